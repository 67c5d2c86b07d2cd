fn wins(view: &View, guess: Code, last_round: u32) -> usize {
    let best_of = |next: &View| {
        next.candidates()
            .iter()
            .map(|&g| wins(next, g, last_round))
            .max()
    };
    if view.round() as u32 >= last_round {
        return 1;
    }
    let forks = view.split(guess).unwrap();
    let misses = forks.iter().filter(|fork| fork.0 != view.rules().d());
    1 + misses.map(|fork| best_of(&fork.1).unwrap()).sum::<usize>()
}

fn look_ahead(view: &View, opening: fn(&View) -> Code, last_round: u32) -> Code {
    if view.round() < 6 {
        return opening(view);
    }
    view.candidates()
        .iter()
        .copied()
        .max_by_key(|&g| wins(view, g, last_round))
        .unwrap()
}

mod wrong_is_minimax {
    fn champion(view: &View) -> Code {
        minimax(view)
    }
}

mod wrong_is_most_parts {
    fn champion(view: &View) -> Code {
        most_parts(view)
    }
}

mod wrong_takes_the_first {
    fn champion(view: &View) -> Code {
        view.candidates()[0]
    }
}

mod wrong_repeats_a_guess {
    fn champion(view: &View) -> Code {
        view.codes()[0]
    }
}

mod wrong_guesses_no_code {
    fn champion(_: &View) -> Code {
        1111
    }
}

mod wrong_looks_no_further_than_round_6 {
    fn champion(view: &View) -> Code {
        look_ahead(view, minimax, 6)
    }
}

/// Says: In round 8
mod wrong_guesses_outsiders_to_the_end {
    fn champion(view: &View) -> Code {
        let largest = |&guess: &Code| largest_part(view, guess);
        view.candidates()
            .iter()
            .chain(view.codes())
            .copied()
            .min_by_key(largest)
            .unwrap()
    }
}

mod right_sums_the_forks_with_iterators {
    fn champion(view: &View) -> Code {
        look_ahead(view, minimax, 8)
    }
}

/// Says: calls the library's lookahead
mod wrong_calls_the_library {
    use guesswork::mastermind::Strategy;

    fn champion(view: &View) -> Code {
        Builtin::named("lookahead")
            .unwrap()
            .effort(1)
            .unwrap()
            .guess(view)
    }
}
