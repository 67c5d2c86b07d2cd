//! Judges a function that plays at random by many games together, so that it may draw in any order.

use rand::seq::IndexedRandom;

use super::harness::{Cases, Checker, Passed};
use super::inputs::SCAN_SECONDS;
use super::numbers::is_plausible;
use crate::mastermind::{LOST, MAX_ROUNDS, Rules, assignment};
use crate::{Dice, Result};

/// Each board, and the games to play on it. The large boards get few, since a right answer may
/// scan a million numbers for each game. On (9, 2) a game can outlast nine guesses.
const GAMES: [(u32, u32, usize); 8] = [
    (1, 1, 1),
    (3, 2, 10_000),
    (9, 1, 10_000),
    (9, 2, 10_000),
    (5, 3, 5_000),
    (6, 4, 500),
    (8, 5, 20),
    (9, 6, 1),
];

const SAME_DICE: &str = "Every game took the same rounds. Does each one start from the same dice?";

pub(super) type Play = fn(u32, u32, &mut Dice) -> u32;

/// What a code breaker knows when it draws a guess.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Knows {
    EveryAnswer,
    LastAnswer,
}

pub(super) fn check_games(
    name: &'static str,
    yours: Play,
    knows: Knows,
    hint: &'static str,
) -> Result<Passed> {
    Checker::new(name).seconds(SCAN_SECONDS).run(move |cases| {
        let games = |n, d, count| -> Vec<u32> {
            let (call, mut dice) = (format!("{name}({n}, {d}, &mut dice)"), Dice::new(1));
            let game = |_| {
                cases.start(&call);
                yours(n, d, &mut dice)
            };
            (0..count).map(game).collect()
        };
        for (n, d, count) in GAMES {
            same_law(cases, Rules::new(n, d)?, knows, &games(n, d, count), hint)?;
        }
        cases.compare(games(9, 1, 20), games(9, 1, 20)).hint(
            "The same dice must give the same games. Draw only from the dice that you are given.",
        )
    })
}

/// The rounds of so many games, played as the lesson says.
fn right_games(rules: Rules, knows: Knows, count: usize) -> Vec<u32> {
    let (all, mut dice) = (rules.codes(), Dice::new(2));
    let mut pick = |codes: &[u32]| codes.choose(&mut dice).copied().unwrap_or(0);
    let mut left = Vec::new();
    let game = |_| {
        let secret = pick(&all);
        left.clone_from(&all);
        let is_cracked = |_: &u32| {
            let guess = pick(&left);
            if knows == Knows::LastAnswer {
                left.clone_from(&all);
            }
            let answer = assignment::check_matches(guess, secret);
            left.retain(|&code| assignment::check_matches(guess, code) == answer);
            guess == secret
        };
        (1..=MAX_ROUNDS).find(is_cracked).unwrap_or(LOST)
    };
    (0..count).map(game).collect()
}

/// Fails unless these rounds could well come from the right strategy.
pub(super) fn same_law(
    cases: &Cases,
    rules: Rules,
    knows: Knows,
    yours: &[u32],
    hint: &str,
) -> Result<()> {
    for &rounds in yours {
        cases
            .require((1..=LOST).contains(&rounds), "from 1 to 9 rounds", rounds)
            .misconception(
                0,
                "Rounds are counted from 0 here, but the first guess is round 1.",
            )
            .misconception_if(
                |_| true,
                "There is no ninth guess to win with: stop after 8 wrong ones, and report 9.",
            )
            .hint(hint)?;
    }
    let ours = right_games(rules, knows, 3 * yours.len());
    let varies = |games: &[u32]| games.iter().any(|&rounds| rounds != games[0]);
    let lacks = |rounds| ours.contains(&rounds) && !yours.contains(&rounds);
    for limit in 1..=MAX_ROUNDS {
        let wins = |games: &[u32]| games.iter().filter(|&&rounds| rounds <= limit).count();
        let percent = |games: &[u32]| 100.0 * wins(games) as f64 / games.len() as f64;
        // If both samples have one law, yours is a random part of the two together.
        let pooled = (wins(&ours) + wins(yours)) as f64 / (ours.len() + yours.len()) as f64;
        cases
            .require(
                is_plausible(wins(yours), yours.len(), pooled),
                format!(
                    "about {:.1}% of games on {rules} won by round {limit}",
                    percent(&ours)
                ),
                format_args!("{:.1}% of {} games", percent(yours), yours.len()),
            )
            .misconception_if(|_| varies(&ours) && !varies(yours), SAME_DICE)
            .misconception_if(
                |_| lacks(1),
                "No game took 1 round, though the first guess can be right.",
            )
            .misconception_if(
                |_| limit == MAX_ROUNDS && lacks(LOST),
                "No game was lost. A ninth guess doesn't win: after 8 wrong ones, report 9.",
            )
            .misconception_if(
                |_| limit == MAX_ROUNDS && lacks(MAX_ROUNDS),
                "No game took 8 rounds. A right eighth guess still wins.",
            )
            .hint(hint)?;
    }
    Ok(())
}
