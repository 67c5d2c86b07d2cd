//! Checkers for functions that draw random numbers.
//!
//! They judge many games together, so a solution may draw in any order and from any source.

use rand::seq::IndexedRandom;

use super::harness::{Passed, Trial, Verdict, mistake, run};
use crate::mastermind::{LOST, MAX_ROUNDS, Rules, assignment};
use crate::{Dice, Result};

/// By the Dvoretzky–Kiefer–Wolfowitz inequality, the cumulative shares of 10,000 games stray 0.03
/// from the truth with a chance under 2 exp(−18) = 3.1e-8. Two samples of one law are therefore
/// 0.06 apart with a chance under 6.2e-8, and no checker here compares more than four pairs.
const GAMES: usize = 10_000;
const TOLERANCE: f64 = 0.06;

type Play = fn(u32, u32, &mut Dice) -> u32;

/// Checks `play(n, d, dice)`: one game of the assignment's strategy, and the rounds it took.
///
/// ```
/// use guesswork::{check, mastermind::assignment::play};
///
/// assert!(check::play(|n, d, dice| play(n, d, dice).unwrap()).is_ok());
/// assert!(check::play(|_, _, _| 1).is_err());
/// ```
pub fn play(yours: Play) -> Result<Passed> {
    let advice = "Draw the secret and every guess at random, from the codes that remain.";
    run("play", move |trial| {
        same_law(trial, "play", yours, thorough, advice)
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
    let advice =
        "In each round, start again from all the codes and keep those that fit one answer.";
    run("play_forgetful", move |trial| {
        same_law(trial, "play_forgetful", yours, forgetful, advice)
    })
}

fn thorough(n: u32, d: u32, dice: &mut Dice) -> u32 {
    assignment::play(n, d, dice).unwrap_or(LOST)
}

fn forgetful(n: u32, d: u32, dice: &mut Dice) -> u32 {
    let all = Rules::new(n, d).map(Rules::codes).unwrap_or_default();
    let mut pick = |codes: &[u32]| codes.choose(dice).copied().unwrap_or(0);
    let (code, mut guess) = (pick(&all), pick(&all));
    for round in 1..=MAX_ROUNDS {
        if guess == code {
            return round;
        }
        let matches = assignment::check_matches(guess, code);
        guess = pick(&assignment::eliminate(&all, guess, matches));
    }
    LOST
}

fn sample(play: Play, n: u32, d: u32, seed: u64) -> Vec<u32> {
    let mut dice = Dice::new(seed);
    (0..GAMES).map(|_| play(n, d, &mut dice)).collect()
}

fn same_law(trial: &Trial, name: &str, yours: Play, ours: Play, advice: &str) -> Verdict {
    // (9, 2) is the smallest board on which a game can outlast nine guesses.
    for (n, d) in [(1, 1), (3, 2), (9, 1), (9, 2)] {
        let mut dice = Dice::new(1);
        let game = |_| {
            trial.case(format!("{name}({n}, {d}, &mut dice)"));
            yours(n, d, &mut dice)
        };
        let actual: Vec<u32> = (0..GAMES).map(game).collect();
        agree(&sample(ours, n, d, 2), &actual, advice)?;
    }
    Ok(())
}

/// Fails unless two samples of rounds could well come from the same strategy.
fn agree(expected: &[u32], actual: &[u32], advice: &str) -> Verdict {
    if let Some(&rounds) = actual.iter().find(|rounds| !(1..=LOST).contains(rounds)) {
        let reason = match rounds {
            0 => "Rounds are counted from 0 here, but the first guess is round 1.",
            _ => "There is no ninth guess to win with: stop after 8 wrong ones, and report 9.",
        };
        return mistake("from 1 to 9 rounds", rounds, reason);
    }
    let share = |games: &[u32], limit: u32| {
        games.iter().filter(|&&rounds| rounds <= limit).count() as f64 / games.len() as f64
    };
    let is_off = |&limit: &u32| (share(expected, limit) - share(actual, limit)).abs() > TOLERANCE;
    let Some(limit) = (1..=MAX_ROUNDS).find(is_off) else {
        return Ok(());
    };
    let varies = |games: &[u32]| games.iter().any(|&rounds| rounds != games[0]);
    let reason = if varies(expected) && !varies(actual) {
        "Every game took the same rounds. Does each one start from the same dice?"
    } else if !actual.contains(&1) {
        "No game took 1 round, though the first guess can be right."
    } else if limit == MAX_ROUNDS && !actual.contains(&LOST) {
        "No game was lost. A ninth guess doesn't win: after 8 wrong ones, report 9."
    } else if limit == MAX_ROUNDS && !actual.contains(&MAX_ROUNDS) {
        "No game took 8 rounds. A right eighth guess still wins."
    } else {
        advice
    };
    let words = |games| {
        format!(
            "{:.0}% of games won by round {limit}",
            100.0 * share(games, limit)
        )
    };
    mistake(format!("about {}", words(expected)), words(actual), reason)
}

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
    run("run_experiment", move |trial| {
        let boards = [(1, 1), (9, 1), (3, 2)];
        for (boards, games) in [(&boards[..1], 1), (&boards[..2], 3), (&boards[..], GAMES)] {
            trial.case(format!("run_experiment(&{boards:?}, {games}, 7)"));
            let rounds_all = yours(boards, games as u32, 7);
            let lengths: Vec<usize> = rounds_all.iter().map(Vec::len).collect();
            if lengths != vec![games; boards.len()] {
                return mistake(
                    format!("rows of lengths {:?}", vec![games; boards.len()]),
                    format!("rows of lengths {lengths:?}"),
                    "Give a row for each board, and in it an entry for each game.",
                );
            }
            if games == GAMES {
                for (&(n, d), row) in boards.iter().zip(&rounds_all) {
                    let advice = "Row i holds the games of board i, each with dice of its own.";
                    agree(&sample(thorough, n, d, 2), row, advice)?;
                }
                trial.case(format!("run_experiment(&{boards:?}, {games}, 8)"));
                if yours(boards, games as u32, 8) == rounds_all {
                    let reason = "Make each game's dice from the seed that you are given.";
                    return mistake("other games than for seed 7", "the same games", reason);
                }
            }
        }
        Ok(())
    })
}
