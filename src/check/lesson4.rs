//! Checkers for lesson 4, the homework. `check_matches` is lesson 2's.

use super::harness::{Cases, Checker, Passed};
use super::inputs::{LESSON_BOARDS, SCAN_SECONDS, boards, lesson_boards, listed};
use super::lesson1::listing;
use super::lesson2::lists_and_guesses;
use super::lesson3::{NINTH_WINS, mean, rows, within};
use super::numbers::{Near, WHOLE_DIVISION};
use super::random_games::{Knows, Play, check_games, same_law};
use crate::mastermind::{Rules, assignment};
use crate::support::dice_log;
use crate::{Dice, Result, seed_from_name};

const INVERTED: &str = "The mask is inverted: true means that the code stays.";
const AT_LEAST: &str = "A code stays only if it gives exactly that answer, and no higher one.";
const EIGHTH_LOSES: &str = "A game of 8 rounds is still a win.";

/// Checks `gen_vector(n, d)`: every code of the board, in ascending order.
///
/// ```
/// use guesswork::{check, mastermind::gen_vector};
///
/// assert!(check::gen_vector(|n, d| gen_vector(n, d).unwrap()).is_ok());
/// ```
pub fn gen_vector(yours: fn(u32, u32) -> Vec<u32>) -> Result<Passed> {
    // The task stops at six digits, as lesson 1's scan of every number is too slow for more.
    let boards = boards(9).filter(|rules| rules.d() <= 4 || rules.n() <= 6);
    let boards = boards.chain(lesson_boards());
    listing("gen_vector", yours, boards.collect())
}

/// Which codes stay, if `stays` says so of their answer and the real one.
fn mask(codes: &[u32], guess: u32, matches: u32, stays: fn(&u32, &u32) -> bool) -> Vec<bool> {
    let answers = codes
        .iter()
        .map(|&code| assignment::check_matches(code, guess));
    answers.map(|answer| stays(&answer, &matches)).collect()
}

/// Checks `tf_mask(guess_vector, guess, matches)`: true for each code that could be the secret.
///
/// ```
/// assert!(guesswork::check::tf_mask(guesswork::mastermind::assignment::tf_mask).is_ok());
/// ```
pub fn tf_mask(yours: fn(&[u32], u32, u32) -> Vec<bool>) -> Result<Passed> {
    Checker::new("tf_mask").run(move |cases| {
        for (codes, guess, d) in lists_and_guesses() {
            for matches in (0..=d).rev() {
                cases.start(format!("tf_mask({}, {guess}, {matches})", listed(&codes)));
                let mask = |stays| mask(&codes, guess, matches, stays);
                cases
                    .compare(mask(u32::eq), yours(&codes, guess, matches))
                    .misconception(mask(u32::ne), INVERTED)
                    .misconception(mask(u32::ge), AT_LEAST)
                    .hint("Give one value for each code: would it have answered the guess so?")?;
            }
        }
        Ok(())
    })
}

/// Checks `eliminate(guess_vector, guess, matches)`: the codes that could be the secret, in order.
///
/// ```
/// assert!(guesswork::check::eliminate(guesswork::mastermind::assignment::eliminate).is_ok());
/// ```
pub fn eliminate(yours: fn(&[u32], u32, u32) -> Vec<u32>) -> Result<Passed> {
    Checker::new("eliminate").run(move |cases| {
        for (codes, guess, d) in lists_and_guesses() {
            for matches in (0..=d).rev() {
                cases.start(format!("eliminate({}, {guess}, {matches})", listed(&codes)));
                let kept = |stays| -> Vec<u32> {
                    let pairs = codes.iter().zip(mask(&codes, guess, matches, stays));
                    pairs
                        .filter_map(|(&code, stays)| stays.then_some(code))
                        .collect()
                };
                cases
                    .compare(kept(u32::eq), yours(&codes, guess, matches))
                    .misconception(kept(u32::ne), INVERTED)
                    .misconception(kept(u32::ge), AT_LEAST)
                    .hint("Keep, in their order, the codes that would have given this answer.")?;
            }
        }
        Ok(())
    })
}

/// Checks `play(n, d, dice)`: one game of the assignment's strategy, and the rounds it took.
///
/// ```
/// use guesswork::{check, mastermind::assignment::play};
///
/// assert!(check::play(|n, d, dice| play(n, d, dice).unwrap()).is_ok());
/// assert!(check::play(|_, _, _| 1).is_err());
/// ```
pub fn play(yours: Play) -> Result<Passed> {
    let hint = "Draw the secret and every guess at random, from the codes that remain.";
    check_games("play", yours, Knows::EveryAnswer, hint)
}

type RunExperiment = fn(&[(u32, u32)], u32, u64) -> Vec<Vec<u32>>;

/// Checks `run_experiment(boards, games, seed)`: `rounds_all`, with a row for each board.
///
/// ```
/// let error = guesswork::check::run_experiment(|_, _, _| Vec::new()).unwrap_err();
/// assert!(error.to_string().contains("a row for each board"));
/// ```
#[expect(
    clippy::type_complexity,
    reason = "students read this type in compiler errors"
)]
pub fn run_experiment(yours: fn(&[(u32, u32)], u32, u64) -> Vec<Vec<u32>>) -> Result<Passed> {
    Checker::new("run_experiment")
        .seconds(SCAN_SECONDS)
        .run(move |cases| {
            let small = [(1, 1), (9, 1), (3, 2)];
            seeded_rows(cases, yours, &small[..1], 1, 7)?;
            seeded_rows(cases, yours, &small[..2], 3, 7)?;
            seeded_rows(cases, yours, &small, 20, 8)?;
            seeded_rows(cases, yours, &small, 0, 8)?;
            seeded_rows(cases, yours, &[], 3, 8)?;
            let short = seeded_rows(cases, yours, &small[1..2], 20, 8)?;
            let long = seeded_rows(cases, yours, &small, 10_000, 8)?;
            let hint = "Row i holds the games of board i in order, each played with its own dice.";
            cases.compare(&short[0][..], &long[1][..20]).hint(hint)?;
            for (&(n, d), row) in small.iter().zip(&long) {
                same_law(cases, Rules::new(n, d)?, Knows::EveryAnswer, row, hint)?;
            }
            let large = seeded_rows(
                cases,
                yours,
                &LESSON_BOARDS,
                1,
                seed_from_name("Student One"),
            )?;
            for (&(n, d), row) in LESSON_BOARDS.iter().zip(&large) {
                same_law(cases, Rules::new(n, d)?, Knows::EveryAnswer, row, hint)?;
            }
            Ok(())
        })
}

/// Your `rounds_all`, if it has the right shape and each game had the right dice.
fn seeded_rows(
    cases: &Cases,
    yours: RunExperiment,
    boards: &[(u32, u32)],
    games: u32,
    seed: u64,
) -> Result<Vec<Vec<u32>>> {
    cases.start(format!("run_experiment(&{boards:?}, {games}, {seed})"));
    let mut rows = Vec::new();
    // The rounds can't show which dice were used, since your `play` may draw in any order.
    let mut asked = dice_log::calls_during(|| rows = yours(boards, games, seed));
    let (wanted, lengths) = (
        vec![games as usize; boards.len()],
        Vec::from_iter(rows.iter().map(Vec::len)),
    );
    cases
        .require(
            lengths == wanted,
            format!("rows of lengths {wanted:?}"),
            format_args!("rows of lengths {lengths:?}"),
        )
        .hint("Give a row for each board, and in it an entry for each game.")?;

    let first = asked.first().copied();
    asked.sort();
    for (&(n, d), row) in boards.iter().zip(&rows) {
        let played = |game| assignment::play(n, d, &mut Dice::for_game(seed, n, d, game));
        // Dice that were made on another thread are not listed. A long row can't match by luck.
        if first.is_none()
            && (1..)
                .zip(row)
                .all(|(game, &rounds)| played(game) == Ok(rounds))
        {
            continue;
        }
        let missing =
            (1..=games.into()).find(|&game| asked.binary_search(&(seed, n, d, game)).is_err());
        let Some(game) = missing else { continue };
        let got = match first {
            Some(first) => format!("none; the first game had Dice::for_game{first:?}"),
            None => "no call of Dice::for_game".to_string(),
        };
        cases
            .require(false, format!("a game with Dice::for_game{:?}", (seed, n, d, game)), format_args!("{got}"))
            .explain(|_| match first {
                None => Some("Each game needs dice of its own, from Dice::for_game."),
                Some((.., 0)) => Some("The games are numbered from 0 here, but the first is game 1."),
                Some((other, ..)) if other != seed => Some("Make each game's dice from the seed that you are given."),
                _ if asked.iter().all(|dice| dice.3 == 1) && games > 1 => Some("Every game has the same dice. Pass on the game's number."),
                _ => None,
            })
            .hint("Use Dice::for_game(seed, n, d, game as u64), and count from 1 again on each board.")?;
    }
    Ok(rows)
}

/// Checks `win_percent(rounds)`: the percentage of games that took 8 rounds or fewer.
///
/// ```
/// let error = guesswork::check::win_percent(|_| 100.0).unwrap_err();
/// assert!(error.to_string().contains("A ninth guess is counted as a win"));
/// ```
pub fn win_percent(yours: fn(&[u32]) -> f64) -> Result<Passed> {
    Checker::new("win_percent").run(move |cases| {
        for row in rows() {
            cases.start(format!("win_percent({})", listed(&row)));
            let percent = |limit| 100.0 * within(&row, limit).len() as f64 / row.len() as f64;
            cases
                .compare(Near(percent(8)), Near(yours(&row)))
                .misconception(Near(percent(9)), NINTH_WINS)
                .misconception(Near(percent(7)), EIGHTH_LOSES)
                .misconception(
                    Near(percent(8) / 100.0),
                    "That is a share of 1. Multiply it by 100.",
                )
                .misconception(Near(percent(8).floor()), WHOLE_DIVISION)
                .hint(
                    "Divide the wins by the games, both as f64, and multiply by 100. Don't round.",
                )?;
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
    Checker::new("average_rounds").run(move |cases| {
        for row in rows() {
            cases.start(format!("average_rounds({})", listed(&row)));
            cases
                .compare(Near(mean(&row)), Near(yours(&row)))
                .misconception(Near(mean(&row).floor()), WHOLE_DIVISION)
                .hint("Add up all the games, the lost ones too, and divide by their number.")?;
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
    Checker::new("histogram").run(move |cases| {
        for (row, (n, d)) in rows().into_iter().zip(LESSON_BOARDS.into_iter().cycle()) {
            cases.start(format!("histogram({n}, {d}, {})", listed(&row)));
            let chart = yours(n, d, &row);
            let bar = |rounds: u32| {
                let games = row.iter().filter(|&&other| other == rounds).count();
                (f64::from(rounds), games as f64)
            };
            let bars: Vec<_> = (1..=9).map(bar).filter(|bar| bar.1 > 0.0).collect();
            let mut got: Vec<_> = chart.all_bars().filter(|bar| bar.1 != 0.0).collect();
            got.sort_by(|a, b| a.0.total_cmp(&b.0));
            let shifted = bars.iter().map(|&(x, y)| (x - 1.0, y)).collect();
            let wins = bars.iter().copied().filter(|bar| bar.0 < 9.0).collect();
            cases
                .compare(bars, got)
                .misconception(
                    shifted,
                    "Rounds are counted from 0 here, but the bar for 1 round stands at x = 1.",
                )
                .misconception(wins, "The lost games need a bar too, at x = 9.")
                .hint("A bar is (x, y): a number of rounds, and the games that took that many.")?;

            let [title, x_label, y_label] = chart.labels();
            let names_board = title.contains(&n.to_string()) && title.contains(&d.to_string());
            cases
                .require(
                    names_board,
                    format!("a title with {n} and {d} in it"),
                    title,
                )
                .hint("The title tells the boards apart.")?;
            let is_labelled = !x_label.trim().is_empty() && !y_label.trim().is_empty();
            cases
                .require(is_labelled, "two labels", [x_label, y_label])
                .hint("Say what each axis shows.")?;
        }
        Ok(())
    })
}
