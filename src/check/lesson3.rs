//! Checkers for lesson 3, on the experiment.

use rand::RngExt;

use super::harness::{Checker, Passed};
use super::inputs::{listed, lists};
use super::numbers::{Near, WHOLE_DIVISION};
use super::random_games::{Knows, Play, check_games};
use crate::{Dice, Result};

pub(super) const NINTH_WINS: &str =
    "A ninth guess is counted as a win here, but 9 means that the game was lost.";
/// An easy win, a win in the last round and a loss, in every order. Then rows as long as the lessons'.
pub(super) fn rows() -> Vec<Vec<u32>> {
    let (mut rows, mut dice) = (lists(&[5, 8, 9], 5), Dice::new(7));
    rows.push(vec![9, 1, 2, 9, 9, 9, 3, 4, 5, 6, 7, 8, 9, 9]);
    for games in [20, 20_000] {
        rows.push(
            (0..games)
                .map(|_| dice.random_range(1..=20).min(9))
                .collect(),
        );
    }
    rows
}

pub(super) fn mean(rounds: &[u32]) -> f64 {
    f64::from(rounds.iter().sum::<u32>()) / rounds.len() as f64
}

pub(super) fn within(rounds: &[u32], limit: u32) -> Vec<u32> {
    rounds.iter().copied().filter(|&r| r <= limit).collect()
}

/// Checks `average_win(rounds)`: the mean of the games that were won, if any was.
///
/// ```
/// assert!(guesswork::check::average_win(|_| None).is_err());
/// ```
pub fn average_win(yours: fn(&[u32]) -> Option<f64>) -> Result<Passed> {
    Checker::new("average_win").run(move |cases| {
        for row in rows().into_iter().chain([Vec::new()]) {
            cases.start(format!("average_win({})", listed(&row)));
            let won = within(&row, 8);
            let average = (!won.is_empty()).then(|| mean(&won));
            cases
                .compare(average.map(Near), yours(&row).map(Near))
                .misconception(Some(Near(mean(&row))), NINTH_WINS)
                .misconception(None, "There is a win here: any game of 8 rounds or fewer.")
                .misconception(average.map(f64::floor).map(Near), WHOLE_DIVISION)
                .hint("Divide the rounds of the wins by their number. With no win, give None.")?;
        }
        Ok(())
    })
}

/// Checks `losing_streak(rounds)`: the most losses in a row.
///
/// ```
/// assert!(guesswork::check::losing_streak(|_| 0).is_err());
/// ```
pub fn losing_streak(yours: fn(&[u32]) -> usize) -> Result<Passed> {
    Checker::new("losing_streak").run(move |cases| {
        for row in rows().into_iter().chain([Vec::new()]) {
            cases.start(format!("losing_streak({})", listed(&row)));
            let streaks: Vec<usize> = row.split(|&r| r <= 8).map(<[u32]>::len).collect();
            let longest = |streaks: &[usize]| streaks.iter().copied().max().unwrap_or(0);
            let (before, last) = streaks.split_at(streaks.len() - 1);
            cases
                .compare(longest(&streaks), yours(&row))
                .misconception(
                    streaks.iter().sum(),
                    "That counts all the losses. A win ends a streak.",
                )
                .misconception(
                    longest(before),
                    "A streak that runs to the last game counts too.",
                )
                .misconception(
                    last[0],
                    "That is the last streak. Remember the longest so far.",
                )
                .hint("A loss is a 9. Find the most 9s that stand side by side.")?;
        }
        Ok(())
    })
}

/// Checks `play_forgetful(n, d, dice)`: like `play`, but each guess fits only the last answer.
///
/// ```
/// use guesswork::{check, mastermind::assignment::play};
///
/// assert!(check::play_forgetful(|n, d, dice| play(n, d, dice).unwrap()).is_err());
/// ```
pub fn play_forgetful(yours: Play) -> Result<Passed> {
    let hint = "In each round, start again from all the codes and keep those that fit one answer.";
    check_games("play_forgetful", yours, Knows::LastAnswer, hint)
}
