//! Checkers for lesson 6, on answers that account for every secret.

use std::hint::black_box;
use std::time::{Duration, Instant};

use super::harness::{Checker, Passed};
use super::inputs::{described, unsolved, views};
use super::numbers::Near;
use crate::Result;
use crate::mastermind::{Code, Game, Rules, View};

const EXTRA_ROUND: &str = "One round too many is played here. With 0 rounds nothing is won.";
const MISSING_ROUND: &str = "One round too few is played here. With 1 round one guess is made.";

/// Checks `games_needed(points)`: the fewest games N for which 98 / √N is at most `points`.
///
/// ```
/// let error = guesswork::check::games_needed(|points| (98.0 / points).ceil() as u64).unwrap_err();
/// assert!(error.to_string().contains("Square"));
/// ```
pub fn games_needed(yours: fn(f64) -> u64) -> Result<Passed> {
    Checker::new("games_needed").run(move |cases| {
        let try_with = |points: f64| {
            cases.start(format!("games_needed({points:?})"));
            let root = 98.0 / points;
            let games = (root * root).ceil() as u64;
            cases
                .compare(games, yours(points))
                .misconception(
                    (root * root) as u64,
                    "That is one game too few. Round up, with ceil().",
                )
                .misconception(root.ceil() as u64, "That is √N. Square it.")
                .misconception(
                    (root.ceil() as u64).pow(2),
                    "Round up after squaring, not before.",
                )
                .misconception(
                    games + 1,
                    "That is one game too many. ceil() leaves a whole number as it is.",
                )
                .misconception(
                    u32::MAX.into(),
                    "That is the largest u32. Convert straight to a u64.",
                )
                .hint("Solve 98 / √N = points for N, and round up.")
        };
        // Each N is far from a whole number, or is a power of two and so exact in an f64.
        [
            24.5, 49.0, 98.0, 200.0, 20.0, 10.0, 5.0, 3.0, 0.9, 0.3, 0.03,
        ]
        .into_iter()
        .try_for_each(try_with)?;

        // Counting upward is right too, but would need a minute for the last case.
        let is_quick = |_| {
            let started = Instant::now();
            black_box(yours(black_box(0.03)));
            started.elapsed() < Duration::from_micros(200)
        };
        if (0..3).any(is_quick) {
            try_with(0.0009)
        } else {
            Ok(())
        }
    })
}

/// Checks `wins_within(view, rounds)`: how many candidates are cracked in so many more rounds by
/// always guessing the smallest.
///
/// ```
/// let error = guesswork::check::wins_within(|view, _| view.candidates().len()).unwrap_err();
/// assert!(error.to_string().contains("expected: 1"));
/// ```
pub fn wins_within(yours: fn(&View, u32) -> usize) -> Result<Passed> {
    fn wins(view: &View, rounds: u32) -> usize {
        if rounds == 0 {
            return 0;
        }
        let next = unsolved(view, view.candidates()[0]);
        1 + next
            .iter()
            .map(|next| wins(next, rounds - 1))
            .sum::<usize>()
    }
    // Playing each secret of (8, 5) on its own is slow, but right.
    Checker::new("wins_within").seconds(10).run(move |cases| {
        let try_with = |view: &View, rounds: u32| {
            cases.start(format!("wins_within(view, {rounds}) {}", described(view)));
            let right = wins(view, rounds);
            cases
                .compare(right, yours(view, rounds))
                .misconception_if(|&got| got == wins(view, rounds + 1), EXTRA_ROUND)
                .misconception_if(|&got| got == wins(view, rounds.saturating_sub(1)), MISSING_ROUND)
                .misconception_if(|&got| got > right, "The winning answer is one win, and the game ends there: don't go on into its view.")
                .hint("Guess the smallest candidate, and add its own win to the wins of every other part.")
        };
        for view in views(&[(2, 1), (3, 2), (4, 3), (9, 1), (6, 4)], 2)? {
            (1..=10).chain([0]).try_for_each(|rounds| try_with(&view, rounds))?;
        }
        try_with(&View::new(Rules::new(8, 5)?), 8)
    })
}

/// Checks `chance_within(view, rounds)`: the chance that random guesses win in so many more rounds.
///
/// ```
/// let error = guesswork::check::chance_within(|_, _| 1.0).unwrap_err();
/// assert!(error.to_string().contains("expected: 0.5"));
/// ```
pub fn chance_within(yours: fn(&View, u32) -> f64) -> Result<Passed> {
    /// With every candidate as a guess or only the first `guesses`; with the parts weighed or not.
    fn chance(view: &View, rounds: u32, guesses: usize, weighed: bool) -> f64 {
        if rounds == 0 {
            return 0.0;
        }
        let count = view.candidates().len();
        let after = |&guess: &Code| {
            let next = unsolved(view, guess);
            let weight = |size: usize| match weighed {
                true => size as f64 / count as f64,
                false => 1.0 / (next.len() + 1) as f64,
            };
            let later = |next: &View| {
                weight(next.candidates().len()) * chance(next, rounds - 1, guesses, weighed)
            };
            weight(1) + next.iter().map(later).sum::<f64>()
        };
        let tried = view.candidates().iter().take(guesses);
        tried.map(after).sum::<f64>() / count.min(guesses) as f64
    }
    Checker::new("chance_within").run(move |cases| {
        for view in &views(&[(2, 1), (3, 2), (4, 2), (5, 1), (4, 3), (5, 2)], 2)? {
            // A right answer may recurse for each secret, and not for each fork. Many rounds of a
            // large view would take it minutes.
            let most = if view.candidates().len() <= 12 { 8 } else { 3 };
            for rounds in [1, 2, 3, 4, 8, 0].into_iter().filter(|&x| x <= most) {
                cases.start(format!("chance_within(view, {rounds}) {}", described(view)));
                let right = |rounds| Near(chance(view, rounds, usize::MAX, true));
                cases
                    .compare(right(rounds), Near(yours(view, rounds)))
                    .misconception_if(|&got| got == right(rounds + 1), EXTRA_ROUND)
                    .misconception_if(|&got| got == right(rounds.saturating_sub(1)), MISSING_ROUND)
                    .misconception_if(
                        |&got| got == Near(chance(view, rounds, usize::MAX, false)),
                        "Every answer counts alike here. Weigh each by the size of its part.",
                    )
                    .misconception_if(
                        |&got| got == Near(chance(view, rounds, 1, true)),
                        "Only the first candidate is guessed here. Average over all of them.",
                    )
                    .hint(
                        "Weigh every fork by (1 / m) * (s / m). Multiply that by 1 for the \
                         winning fork, and by the chance from its view for any other.",
                    )?;
            }
        }
        Ok(())
    })
}

/// Checks `best_total(view)`: the fewest total guesses of any strategy that guesses candidates.
///
/// ```
/// let error = guesswork::check::best_total(|view| view.candidates().len()).unwrap_err();
/// assert!(error.to_string().contains("expected: 3"));
/// ```
pub fn best_total(yours: fn(&View) -> usize) -> Result<Passed> {
    fn best(view: &View) -> usize {
        let after = |&guess: &Code| unsolved(view, guess).iter().map(best).sum();
        let totals = view.candidates().iter().map(after);
        view.candidates().len() + totals.min().unwrap_or(0)
    }
    Checker::new("best_total").run(move |cases| {
        let small = views(&[(2, 1), (3, 2), (4, 2), (4, 3), (5, 2), (4, 4), (5, 3)], 2)?;
        // The start of (5, 3) would take seconds, so that board is tried from its second round.
        let early = small.iter().filter(|view| view.candidates().len() < 60);
        // Only late on a larger board would a guess that is no candidate do better.
        let large = views(&[(6, 4)], 4)?;
        let late = large.iter().filter(|view| view.candidates().len() <= 10);
        // Here the best guess is not one of those that make the most parts.
        let mut subtle = Game::new(Rules::new(6, 4)?, 1546)?;
        for guess in [1234, 1325, 1462] {
            subtle.guess(guess)?;
        }
        for view in early.chain(late).chain([&subtle.view()]) {
            cases.start(format!("best_total {}", described(view)));
            let cheapest = best(view);
            cases
                .compare(cheapest, yours(view))
                .misconception_if(
                    |&got| got > cheapest,
                    "A cheaper strategy exists. Try every candidate, and keep the smallest total.",
                )
                .hint(
                    "No strategy that guesses only candidates is that cheap. A guess costs 1 for each candidate, and every \
                     part but the winning one adds its own best total.",
                )?;
        }
        Ok(())
    })
}
