/// The views that follow each wrong answer to `guess`.
fn misses(view: &View, guess: u32) -> Vec<View> {
    let forks = view.split(guess).unwrap().into_iter();
    forks
        .filter(|fork| fork.0 != view.rules().d())
        .map(|fork| fork.1)
        .collect()
}

use solution::chance_within as chance;

/// `weight` takes a fork's size, the number of candidates and the number of forks.
fn walk(view: &View, rounds: u32, weight: fn(f64, f64, f64) -> f64) -> f64 {
    if rounds == 0 {
        return 0.0;
    }
    let m = view.candidates().len() as f64;
    let mut total = 0.0;
    for &guess in view.candidates() {
        let forks = misses(view, guess);
        let count = forks.len() as f64 + 1.0;
        total += weight(1.0, m, count);
        for next in forks {
            total +=
                weight(next.candidates().len() as f64, m, count) * walk(&next, rounds - 1, weight);
        }
    }
    total
}

/// Says: One round too many is played here
mod wrong_has_a_round_too_many {
    fn chance_within(view: &View, rounds: u32) -> f64 {
        chance(view, rounds + 1)
    }
}

mod wrong_stops_at_1_not_0 {
    fn chance_within(view: &View, rounds: u32) -> f64 {
        chance(view, rounds.max(1))
    }
}

mod wrong_gives_a_percentage {
    fn chance_within(view: &View, rounds: u32) -> f64 {
        100.0 * chance(view, rounds)
    }
}

/// Says: Every answer counts alike here
mod wrong_weighs_the_forks_alike {
    fn chance_within(view: &View, rounds: u32) -> f64 {
        walk(view, rounds, |_, m, forks| 1.0 / m / forks)
    }
}

mod wrong_forgets_the_draws_chance {
    fn chance_within(view: &View, rounds: u32) -> f64 {
        walk(view, rounds, |s, m, _| s / m)
    }
}

mod wrong_starts_the_game_afresh {
    fn chance_within(view: &View, rounds: u32) -> f64 {
        chance(&View::new(view.rules()), rounds)
    }
}

/// Says: Only the first candidate is guessed here
mod wrong_always_draws_the_smallest {
    fn chance_within(view: &View, rounds: u32) -> f64 {
        wins_within(view, rounds) as f64 / view.candidates().len() as f64
    }
}

mod wrong_stops_after_four_rounds {
    fn chance_within(view: &View, rounds: u32) -> f64 {
        solution::chance_within(view, rounds.min(4))
    }
}

mod right_follows_the_hint {
    fn chance_within(view: &View, rounds: u32) -> f64 {
        walk(view, rounds, |s, m, _| (1.0 / m) * (s / m))
    }
}

mod right_loops_over_the_secrets {
    fn chance_within(view: &View, rounds: u32) -> f64 {
        if rounds == 0 {
            return 0.0;
        }
        let (codes, mut total) = (view.candidates(), 0.0);
        for &guess in codes {
            for &secret in codes {
                let forks = view.split(guess).unwrap();
                let (_, next) = forks
                    .iter()
                    .find(|fork| fork.0 == check_matches(guess, secret))
                    .unwrap();
                total += if guess == secret {
                    1.0
                } else {
                    chance_within(next, rounds - 1)
                };
            }
        }
        total / (codes.len() * codes.len()) as f64
    }
}
