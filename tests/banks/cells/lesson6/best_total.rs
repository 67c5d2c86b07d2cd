/// The views that follow each wrong answer to `guess`.
fn misses(view: &View, guess: u32) -> Vec<View> {
    let forks = view.split(guess).unwrap().into_iter();
    forks
        .filter(|fork| fork.0 != view.rules().d())
        .map(|fork| fork.1)
        .collect()
}

fn totals(view: &View, rest: fn(&View) -> usize) -> Vec<usize> {
    let after = |&guess: &u32| misses(view, guess).iter().map(rest).sum::<usize>();
    view.candidates()
        .iter()
        .map(|guess| view.candidates().len() + after(guess))
        .collect()
}

fn best(view: &View) -> usize {
    totals(view, best).into_iter().min().unwrap()
}

fn worst(view: &View) -> usize {
    totals(view, worst).into_iter().max().unwrap()
}

fn capped(view: &View) -> usize {
    totals(view, capped).into_iter().fold(100, usize::min)
}

/// Says: A cheaper strategy exists
mod wrong_takes_the_dearest {
    fn best_total(view: &View) -> usize {
        worst(view)
    }
}

mod wrong_starts_the_search_at_100 {
    fn best_total(view: &View) -> usize {
        capped(view)
    }
}

mod wrong_guesses_the_smallest {
    fn best_total(view: &View) -> usize {
        total_guesses(view, smallest)
    }
}

mod wrong_trusts_minimax {
    fn best_total(view: &View) -> usize {
        total_guesses(view, |view| {
            let largest = |guess: &Code| view.parts(*guess).into_iter().max();
            view.candidates()
                .iter()
                .copied()
                .min_by_key(largest)
                .unwrap()
        })
    }
}

mod wrong_leaves_out_this_guess {
    fn best_total(view: &View) -> usize {
        best(view) - view.candidates().len()
    }
}

mod wrong_starts_the_game_afresh {
    fn best_total(view: &View) -> usize {
        best(&View::new(view.rules()))
    }
}

mod wrong_chooses_only_the_first_guess {
    fn best_total(view: &View) -> usize {
        totals(view, |next| total_guesses(next, smallest))
            .into_iter()
            .min()
            .unwrap()
    }
}

/// Says: that cheap
mod wrong_guesses_outsiders_too {
    fn best_total(view: &View) -> usize {
        let count = view.candidates().len();
        let after = |&guess: &Code| {
            let forks = misses(view, guess);
            let tells = forks.iter().all(|next| next.candidates().len() < count);
            tells.then(|| forks.iter().map(solution::best_total).sum::<usize>())
        };
        count + view.codes().iter().filter_map(after).min().unwrap()
    }
}

mod right_collects_the_totals {
    fn best_total(view: &View) -> usize {
        best(view)
    }
}

/// Says: A cheaper strategy
mod wrong_tries_only_the_most_parts {
    fn best_total(view: &View) -> usize {
        let m = view.candidates().len();
        if m <= 2 {
            return 2 * m - 1;
        }
        let most = view
            .candidates()
            .iter()
            .map(|&g| view.parts(g).len())
            .max()
            .unwrap();
        view.candidates()
            .iter()
            .filter(|&&g| view.parts(g).len() == most)
            .map(|&g| {
                m + view
                    .split(g)
                    .unwrap()
                    .iter()
                    .filter(|(a, _)| *a != view.rules().d())
                    .map(|(_, n)| best_total(n))
                    .sum::<usize>()
            })
            .min()
            .unwrap()
    }
}
