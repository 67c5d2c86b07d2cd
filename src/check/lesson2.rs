//! Checkers for lesson 2, on answering a guess and ruling codes out.

use super::harness::{Checker, Passed};
use super::inputs::{boards, lesson_boards, listed, lists, spread};
use crate::Result;
use crate::mastermind::{Rules, assignment};

/// Every pair of codes on the boards up to (4, 4), and 400 pairs of each length up to 9.
fn code_pairs() -> Vec<(Rules, u32, u32)> {
    let mut pairs = Vec::new();
    for rules in boards(4).chain((1..=9).flat_map(|d| Rules::new(9, d))) {
        let codes = spread(&rules.codes(), if rules.n() <= 4 { 24 } else { 20 });
        for &a in &codes {
            pairs.extend(codes.iter().map(|&b| (rules, a, b)));
        }
    }
    pairs
}

/// The digits that both codes have: in the same place, and in different places.
fn shared(rules: Rules, a: u32, b: u32) -> (u32, u32) {
    let answer = rules.with_misplaced().answer(a, b);
    (answer.placed(), answer.misplaced().unwrap_or(0))
}

/// Checks `check_matches(a, b)`: in how many places do two codes agree?
///
/// ```
/// assert!(guesswork::check::check_matches(guesswork::mastermind::check_matches).is_ok());
/// assert!(guesswork::check::check_matches(|_, _| 0).is_err());
/// ```
pub fn check_matches(yours: fn(u32, u32) -> u32) -> Result<Passed> {
    Checker::new("check_matches").run(move |cases| {
        for (rules, a, b) in code_pairs() {
            cases.start(format!("check_matches({a}, {b})"));
            let (placed, misplaced) = shared(rules, a, b);
            cases
                .compare(placed, yours(a, b))
                .misconception(
                    placed + misplaced,
                    "Misplaced digits are counted here. A digit matches only in the same place.",
                )
                .misconception_if(
                    |&got| got > rules.d(),
                    "That is more than the codes have digits. Are leading zeros being compared?",
                )
                .hint("Count the places in which both codes have the same digit, first to last.")?;
        }
        Ok(())
    })
}

/// Checks `misplaced(a, b)`: how many digits do both codes have, but in different places?
///
/// ```
/// assert!(guesswork::check::misplaced(guesswork::mastermind::check_matches).is_err());
/// ```
pub fn misplaced(yours: fn(u32, u32) -> u32) -> Result<Passed> {
    Checker::new("misplaced").run(move |cases| {
        for (rules, a, b) in code_pairs() {
            cases.start(format!("misplaced({a}, {b})"));
            let (placed, misplaced) = shared(rules, a, b);
            cases
                .compare(misplaced, yours(a, b))
                .misconception(placed + misplaced, "A digit in its place is not misplaced.")
                .misconception(
                    rules.d() - placed,
                    "A digit that the other code lacks is not misplaced.",
                )
                .hint("Count the digits that both codes have, but in different places.")?;
        }
        Ok(())
    })
}

/// Lists of codes, each with a guess and its length. A list is whole, or lacks some codes and may
/// lack the guess, or is out of order, or is empty.
pub(super) fn lists_and_guesses() -> Vec<(Vec<u32>, u32, u32)> {
    let mut all = Vec::new();
    // With only one code, the misconceptions can't be told apart.
    for rules in boards(4).skip(1).chain(lesson_boards()) {
        let whole = rules.codes();
        let guesses = spread(&whole, if rules.n() <= 4 { 24 } else { 2 });
        let some: Vec<u32> = whole.iter().copied().step_by(2).take(500).collect();
        let backwards = some.iter().copied().rev().collect();
        for codes in [whole, some, backwards] {
            all.extend(
                guesses
                    .iter()
                    .map(|&guess| (codes.clone(), guess, rules.d())),
            );
        }
    }
    all.push((vec![123456789, 213456789, 987654321], 123456798, 9));
    all.push((Vec::new(), 12, 2));
    all
}

/// Checks `answer_counts(codes, guess, d)`: how many codes would answer 0, 1, … d?
///
/// ```
/// assert!(guesswork::check::answer_counts(|_, _, d| vec![0; d as usize + 1]).is_err());
/// ```
pub fn answer_counts(yours: fn(&[u32], u32, u32) -> Vec<usize>) -> Result<Passed> {
    Checker::new("answer_counts").run(move |cases| {
        for (codes, guess, d) in lists_and_guesses() {
            cases.start(format!("answer_counts({}, {guess}, {d})", listed(&codes)));
            let count = |matches| assignment::eliminate(&codes, guess, matches).len();
            let counts: Vec<usize> = (0..=d).map(count).collect();
            cases
                .compare(&counts[..], &yours(&codes, guess, d))
                .misconception(
                    &counts[..d as usize],
                    "The winning answer is missing: there are d + 1 answers, from 0 to d.",
                )
                .hint("Entry i counts the codes that answer i, even if none does.")?;
        }
        Ok(())
    })
}

/// Checks `with_one_lie(codes, history)`: the codes that fit all answers but exactly one.
///
/// ```
/// assert!(guesswork::check::with_one_lie(|codes, _| codes.to_vec()).is_err());
/// ```
#[expect(
    clippy::type_complexity,
    reason = "students read this type in compiler errors"
)]
pub fn with_one_lie(yours: fn(&[u32], &[(u32, u32)]) -> Vec<u32>) -> Result<Passed> {
    Checker::new("with_one_lie").run(move |cases| {
        let tiny = lists(&[(12, 0), (12, 1), (13, 1), (21, 0), (23, 1), (32, 2)], 3);
        // A game against the secret 5162, with a lie in round 2.
        let game = [
            (1234, 0),
            (3152, 0),
            (4162, 3),
            (6541, 0),
            (5316, 1),
            (2165, 2),
            (5123, 2),
            (5164, 3),
        ];
        let long = Vec::from_iter(
            (1..=game.len())
                .chain([0])
                .map(|rounds| game[..rounds].to_vec()),
        );
        let (small, large) = (Rules::new(3, 2)?.codes(), Rules::new(6, 4)?.codes());
        let some = spread(&large, 100);
        for (codes, histories) in [(small, tiny), (large, long.clone()), (some, long)] {
            for history in histories {
                cases.start(format!("with_one_lie({}, &{history:?})", listed(&codes)));
                let with_lies = |allowed: fn(usize) -> bool| -> Vec<u32> {
                    let is_lie =
                        |code, &(guess, answer)| assignment::check_matches(code, guess) != answer;
                    let lies = |code| history.iter().filter(|round| is_lie(code, round)).count();
                    codes
                        .iter()
                        .copied()
                        .filter(|&code| allowed(lies(code)))
                        .collect()
                };
                // The exercise asks for no order.
                let mut got = yours(&codes, &history);
                got.sort();
                cases
                    .compare(with_lies(|lies| lies == 1), got)
                    .misconception(
                        with_lies(|lies| lies == 0),
                        "These codes fit every answer, but one answer is a lie.",
                    )
                    .misconception(
                        with_lies(|lies| lies <= 1),
                        "Exactly one answer is a lie, so a code that fits all is out.",
                    )
                    .misconception(
                        with_lies(|lies| lies >= 1),
                        "Only one answer is a lie, so a code that fails two is out.",
                    )
                    .hint("For each code, count the answers that it doesn't fit.")?;
            }
        }
        Ok(())
    })
}
