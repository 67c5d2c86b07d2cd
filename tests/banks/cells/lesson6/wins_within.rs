/// The views that follow each wrong answer to `guess`.
fn misses(view: &View, guess: u32) -> Vec<View> {
    let forks = view.split(guess).unwrap().into_iter();
    forks
        .filter(|fork| fork.0 != view.rules().d())
        .map(|fork| fork.1)
        .collect()
}

use solution::wins_within as wins;

fn walk(view: &View, rounds: u32, guess: fn(&[u32]) -> u32) -> usize {
    if rounds == 0 {
        return 0;
    }
    let forks = misses(view, guess(view.candidates()));
    1 + forks
        .iter()
        .map(|next| walk(next, rounds - 1, guess))
        .sum::<usize>()
}

/// Says: One round too many is played here
mod wrong_has_a_round_too_many {
    fn wins_within(view: &View, rounds: u32) -> usize {
        wins(view, rounds + 1)
    }
}

/// Says: One round too few is played here
mod wrong_has_a_round_too_few {
    fn wins_within(view: &View, rounds: u32) -> usize {
        wins(view, rounds.saturating_sub(1))
    }
}

mod wrong_stops_at_1_not_0 {
    fn wins_within(view: &View, rounds: u32) -> usize {
        wins(view, rounds.max(1))
    }
}

mod wrong_never_counts_down {
    fn wins_within(view: &View, _: u32) -> usize {
        view.candidates().len()
    }
}

mod wrong_counts_only_the_last_round {
    fn wins_within(view: &View, r: u32) -> usize {
        wins(view, r) - wins(view, r.saturating_sub(1))
    }
}

mod wrong_starts_the_game_afresh {
    fn wins_within(view: &View, rounds: u32) -> usize {
        wins(&View::new(view.rules()), rounds)
    }
}

mod wrong_counts_from_the_games_start {
    fn wins_within(view: &View, r: u32) -> usize {
        wins(view, (r + 1).saturating_sub(view.round() as u32))
    }
}

mod wrong_guesses_the_middle_one {
    fn wins_within(view: &View, rounds: u32) -> usize {
        walk(view, rounds, |codes| codes[codes.len() / 2])
    }
}

mod wrong_guesses_the_largest {
    fn wins_within(view: &View, rounds: u32) -> usize {
        walk(view, rounds, |codes| codes[codes.len() - 1])
    }
}

mod wrong_stops_after_eight_rounds {
    fn wins_within(view: &View, rounds: u32) -> usize {
        solution::wins_within(view, rounds.min(8))
    }
}

/// Says: the game ends there
mod wrong_goes_on_after_a_win {
    fn wins_within(view: &View, rounds: u32) -> usize {
        if rounds == 0 {
            return 0;
        }
        let forks = view.split(view.candidates()[0]).unwrap();
        1 + forks
            .iter()
            .map(|fork| wins_within(&fork.1, rounds - 1))
            .sum::<usize>()
    }
}

mod right_counts_the_win_first {
    fn wins_within(view: &View, rounds: u32) -> usize {
        walk(view, rounds, |codes| codes[0])
    }
}

mod right_plays_each_secret {
    fn wins_within(view: &View, rounds: u32) -> usize {
        let codes = view.candidates();
        codes
            .iter()
            .filter(|&&secret| guesses_for(secret, codes) <= rounds)
            .count()
    }
}
