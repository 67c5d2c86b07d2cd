//! Checkers for answers that account for every secret.

use super::harness::{Passed, compare, diagnose, run};
use super::summaries::rounded;
use super::views::{described, unsolved, views};
use crate::Result;
use crate::mastermind::{Code, View};

const EXTRA_ROUND: &str = "One round too many is played here. With 0 rounds nothing is won.";
const MISSING_ROUND: &str = "One round too few is played here. With 1 round one guess is made.";

/// Checks `games_needed(points)`: the fewest games N for which 98 / √N is at most `points`.
///
/// ```
/// let error = guesswork::check::games_needed(|points| (98.0 / points).ceil() as u64).unwrap_err();
/// assert!(error.to_string().contains("Square"));
/// ```
pub fn games_needed(yours: fn(f64) -> u64) -> Result<Passed> {
    run("games_needed", move |trial| {
        // No N is near a whole number but those that are exact, so rounding can't fail a solution.
        for points in [49.0, 20.0, 10.0, 5.0, 3.0, 1.0, 0.3, 0.03, 0.0009] {
            trial.case(format!("games_needed({points:?})"));
            let root: f64 = 98.0 / points;
            let suspects = [
                (
                    (root * root) as u64,
                    "That is one game too few. Round up, with ceil().",
                ),
                (root.ceil() as u64, "That is √N. Square it."),
                (
                    (root.ceil() as u64).pow(2),
                    "Round up after squaring, not before.",
                ),
            ];
            let otherwise = "Solve 98 / √N = points for N, and round up.";
            diagnose(
                (root * root).ceil() as u64,
                yours(points),
                &suspects,
                otherwise,
            )?;
        }
        Ok(())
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
    let views = views(&[(2, 1), (3, 2), (4, 3), (6, 4)])?;
    run("wins_within", move |trial| {
        for view in &views {
            for rounds in (1..=8).chain([0]) {
                trial.case(format!("wins_within(view, {rounds}) {}", described(view)));
                let (expected, actual) = (wins(view, rounds), yours(view, rounds));
                let suspects = [
                    (wins(view, rounds + 1), EXTRA_ROUND),
                    (wins(view, rounds.saturating_sub(1)), MISSING_ROUND),
                ];
                let otherwise = match actual > expected {
                    true => {
                        "The winning answer is one win, and the game ends there: don't go on into its view."
                    }
                    false => "Add the guess's own win to the wins of every other part.",
                };
                diagnose(expected, actual, &suspects, otherwise)?;
            }
        }
        Ok(())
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
    let views = views(&[(2, 1), (3, 2), (4, 2), (4, 3)])?;
    run("chance_within", move |trial| {
        for view in &views {
            for rounds in (1..=4).chain([0]) {
                trial.case(format!("chance_within(view, {rounds}) {}", described(view)));
                let right = |rounds| rounded(chance(view, rounds, usize::MAX, true));
                let suspects = [
                    (right(rounds + 1), EXTRA_ROUND),
                    (right(rounds.saturating_sub(1)), MISSING_ROUND),
                    (
                        rounded(chance(view, rounds, usize::MAX, false)),
                        "Every answer counts alike here. Weigh each by the size of its part.",
                    ),
                    (
                        rounded(chance(view, rounds, 1, true)),
                        "Only the first candidate is guessed here. Average over all of them.",
                    ),
                ];
                let otherwise = "Weigh every fork by (1 / m) * (s / m). Multiply that by 1 for \
                                 the winning fork, and by the chance from its view for any other.";
                diagnose(
                    right(rounds),
                    rounded(yours(view, rounds)),
                    &suspects,
                    otherwise,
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
        view.candidates().len() + view.candidates().iter().map(after).min().unwrap_or(0)
    }
    let views = views(&[(2, 1), (3, 2), (4, 2), (4, 3), (5, 2), (4, 4)])?;
    run("best_total", move |trial| {
        for view in &views {
            trial.case(format!("best_total {}", described(view)));
            let (expected, actual) = (best(view), yours(view));
            compare(&expected, &actual, || match actual > expected {
                true => {
                    "A cheaper strategy exists. Try every candidate, and keep the smallest total."
                }
                false => {
                    "No strategy is that cheap. A guess costs 1 for each candidate, and every \
                          part but the winning one adds its own best total."
                }
            })?;
        }
        Ok(())
    })
}
