//! Checkers for summing up a row of `rounds_all`.

use super::cases::lists;
use super::harness::{Passed, diagnose, run};
use crate::Result;

/// Short rows of rounds: an easy win, a win in the last round, and a loss, in every order.
fn rows() -> Vec<Vec<u32>> {
    let mut rows = lists(&[5, 8, 9], 5);
    rows.push(vec![9, 1, 2, 9, 9, 9, 3, 4, 5, 6, 7, 8, 9, 9]);
    rows
}

/// Rounded, so that the order of a solution's arithmetic makes no difference.
pub(super) fn rounded(number: f64) -> f64 {
    // Adding zero turns the -0.0 of an empty sum into 0.0.
    (number * 1e4).round() / 1e4 + 0.0
}

fn mean(rounds: &[u32]) -> f64 {
    rounded(f64::from(rounds.iter().sum::<u32>()) / rounds.len() as f64)
}

fn wins(rounds: &[u32]) -> Vec<u32> {
    rounds.iter().copied().filter(|&r| r <= 8).collect()
}

pub(super) const WHOLE_DIVISION: &str =
    "Dividing whole numbers drops the fraction. Convert with `as f64` first.";
const NINTH_WINS: &str =
    "A ninth guess is counted as a win here, but 9 means that the game was lost.";
const EIGHTH_LOSES: &str = "A game of 8 rounds is still a win.";

/// Checks `win_percent(rounds)`: the percentage of games that took 8 rounds or fewer.
///
/// ```
/// let error = guesswork::check::win_percent(|_| 100.0).unwrap_err();
/// assert!(error.to_string().contains("A ninth guess is counted as a win"));
/// ```
pub fn win_percent(yours: fn(&[u32]) -> f64) -> Result<Passed> {
    run("win_percent", move |trial| {
        for row in rows() {
            trial.case(format!("win_percent(&{row:?})"));
            let within = |limit| {
                let games = row.iter().filter(|&&rounds| rounds <= limit).count();
                rounded(100.0 * games as f64 / row.len() as f64)
            };
            let expected = within(8);
            let suspects = [
                (within(9), NINTH_WINS),
                (within(7), EIGHTH_LOSES),
                (
                    expected / 100.0,
                    "That is a share of 1. Multiply it by 100.",
                ),
                (expected.floor(), WHOLE_DIVISION),
            ];
            let otherwise = "Divide the wins by the games, both as f64, and multiply by 100.";
            diagnose(expected, rounded(yours(&row)), &suspects, otherwise)?;
        }
        Ok(())
    })
}

/// Checks `average_rounds(rounds)`: the mean, with a loss counted as the 9 that it reports.
///
/// ```
/// assert!(guesswork::check::average_rounds(|rounds| f64::from(rounds[0])).is_err());
/// ```
pub fn average_rounds(yours: fn(&[u32]) -> f64) -> Result<Passed> {
    run("average_rounds", move |trial| {
        for row in rows() {
            trial.case(format!("average_rounds(&{row:?})"));
            let suspects = [(mean(&row).floor(), WHOLE_DIVISION)];
            let otherwise = "Add up all the games, the lost ones too, and divide by their number.";
            diagnose(mean(&row), rounded(yours(&row)), &suspects, otherwise)?;
        }
        Ok(())
    })
}

/// Checks `average_win(rounds)`: the mean of the games that were won, if any was.
///
/// ```
/// assert!(guesswork::check::average_win(|_| None).is_err());
/// ```
pub fn average_win(yours: fn(&[u32]) -> Option<f64>) -> Result<Passed> {
    run("average_win", move |trial| {
        for row in rows() {
            trial.case(format!("average_win(&{row:?})"));
            let won = wins(&row);
            let expected = (!won.is_empty()).then(|| mean(&won));
            let suspects = [
                (Some(mean(&row)), NINTH_WINS),
                (None, "There is a win here: any game of 8 rounds or fewer."),
                (expected.map(f64::floor), WHOLE_DIVISION),
            ];
            let otherwise =
                "Divide the rounds of the wins by their number. With no win, give None.";
            diagnose(expected, yours(&row).map(rounded), &suspects, otherwise)?;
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
    run("losing_streak", move |trial| {
        for row in rows() {
            trial.case(format!("losing_streak(&{row:?})"));
            let streaks: Vec<usize> = row.split(|&r| r <= 8).map(<[u32]>::len).collect();
            let longest = |streaks: &[usize]| streaks.iter().copied().max().unwrap_or(0);
            let (before, last) = streaks.split_at(streaks.len() - 1);
            let suspects = [
                (
                    streaks.iter().sum(),
                    "That counts all the losses. A win ends a streak.",
                ),
                (
                    longest(before),
                    "A streak that runs to the last game counts too.",
                ),
                (
                    last[0],
                    "That is the last streak. Remember the longest so far.",
                ),
            ];
            let otherwise = "A loss is a 9. Find the most 9s that stand side by side.";
            diagnose(longest(&streaks), yours(&row), &suspects, otherwise)?;
        }
        Ok(())
    })
}

/// Checks `histogram(n, d, rounds)`: a titled, labelled chart with a bar for each number of rounds.
///
/// ```
/// use guesswork::{check, picture::Chart};
///
/// assert!(check::histogram(|_, _, _| Chart::new("", "", "")).is_err());
/// ```
#[cfg(feature = "pictures")]
pub fn histogram(yours: fn(u32, u32, &[u32]) -> crate::picture::Chart) -> Result<Passed> {
    use super::harness::mistake;

    run("histogram", move |trial| {
        for (row, (n, d)) in rows().into_iter().zip([(6, 4), (8, 5)].into_iter().cycle()) {
            trial.case(format!("histogram({n}, {d}, &{row:?})"));
            let chart = yours(n, d, &row);
            let bar = |rounds: u32| {
                let games = row.iter().filter(|&&other| other == rounds).count();
                (f64::from(rounds), games as f64)
            };
            let expected: Vec<_> = (1..=9).map(bar).filter(|bar| bar.1 > 0.0).collect();
            let mut actual: Vec<_> = chart.all_bars().filter(|bar| bar.1 != 0.0).collect();
            actual.sort_by(|a, b| a.0.total_cmp(&b.0));
            let suspects = [
                (
                    expected.iter().map(|&(x, y)| (x - 1.0, y)).collect(),
                    "Rounds are counted from 0 here, but the bar for 1 round stands at x = 1.",
                ),
                (
                    expected.iter().copied().filter(|bar| bar.0 < 9.0).collect(),
                    "The lost games need a bar too, at x = 9.",
                ),
            ];
            let otherwise =
                "A bar is (x, y): a number of rounds, and the games that took that many.";
            diagnose(expected, actual, &suspects, otherwise)?;

            let [title, x_label, y_label] = chart.labels();
            if !title.contains(&n.to_string()) || !title.contains(&d.to_string()) {
                let wanted = format!("a title with {n} and {d} in it");
                return mistake(
                    wanted,
                    format!("{title:?}"),
                    "The title tells the boards apart.",
                );
            }
            if x_label.trim().is_empty() || y_label.trim().is_empty() {
                let labels = format!("{x_label:?} and {y_label:?}");
                return mistake("two labels", labels, "Say what each axis shows.");
            }
        }
        Ok(())
    })
}
