//! Checkers for answering a guess and ruling codes out.

use super::cases::{boards, code_pairs, lists};
use super::harness::{Passed, Trial, Verdict, compare, diagnose, run};
use crate::Result;
use crate::mastermind::{Rules, assignment};

const INVERTED: &str = "The mask is inverted: true means that the code stays.";
const AT_LEAST: &str = "A code stays only if it gives exactly that answer, and no higher one.";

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
    run("check_matches", move |trial| {
        for (rules, a, b) in code_pairs() {
            trial.case(format!("check_matches({a}, {b})"));
            let ((placed, misplaced), actual) = (shared(rules, a, b), yours(a, b));
            compare(&placed, &actual, || match actual {
                _ if actual == placed + misplaced => {
                    "Misplaced digits are counted here. A digit matches only in the same place."
                }
                _ if actual > rules.d() => {
                    "That is more than the codes have digits. Are leading zeros being compared?"
                }
                _ => "Count the places in which both codes have the same digit, first to last.",
            })?;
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
    run("misplaced", move |trial| {
        for (rules, a, b) in code_pairs() {
            trial.case(format!("misplaced({a}, {b})"));
            let (placed, misplaced) = shared(rules, a, b);
            let suspects = [
                (placed + misplaced, "A digit in its place is not misplaced."),
                (
                    rules.d() - placed,
                    "A digit that the other code lacks is not misplaced.",
                ),
            ];
            let otherwise = "Count the digits that both codes have, but in different places.";
            diagnose(misplaced, yours(a, b), &suspects, otherwise)?;
        }
        Ok(())
    })
}

/// Tries every guess and answer on small boards: with all codes, and with some already gone.
fn each_round(trial: &Trial, name: &str, attempt: impl Fn(&[u32], u32, u32) -> Verdict) -> Verdict {
    // With only one code, the misconceptions can't be told apart.
    for rules in boards(4).skip(1) {
        let all = rules.codes();
        let some: Vec<u32> = all.iter().copied().step_by(2).collect();
        for codes in [all, some] {
            for &guess in &codes {
                for matches in (0..=rules.d()).rev() {
                    trial.case(format!("{name}(&{codes:?}, {guess}, {matches})"));
                    attempt(&codes, guess, matches)?;
                }
            }
        }
    }
    Ok(())
}

/// Checks `tf_mask(guess_vector, guess, matches)`: true for each code that could be the secret.
///
/// ```
/// assert!(guesswork::check::tf_mask(guesswork::mastermind::assignment::tf_mask).is_ok());
/// ```
pub fn tf_mask(yours: fn(&[u32], u32, u32) -> Vec<bool>) -> Result<Passed> {
    run("tf_mask", move |trial| {
        each_round(trial, "tf_mask", |codes, guess, matches| {
            let mask = |stays: fn(&u32, &u32) -> bool| -> Vec<bool> {
                let answers = codes.iter().map(|&c| assignment::check_matches(c, guess));
                answers.map(|answer| stays(&answer, &matches)).collect()
            };
            let suspects = [(mask(u32::ne), INVERTED), (mask(u32::ge), AT_LEAST)];
            let otherwise = "Give one value for each code: would it have answered the guess so?";
            let actual = yours(codes, guess, matches);
            diagnose(mask(u32::eq), actual, &suspects, otherwise)
        })
    })
}

/// Checks `eliminate(guess_vector, guess, matches)`: the codes that could be the secret, in order.
///
/// ```
/// assert!(guesswork::check::eliminate(guesswork::mastermind::assignment::eliminate).is_ok());
/// ```
pub fn eliminate(yours: fn(&[u32], u32, u32) -> Vec<u32>) -> Result<Passed> {
    run("eliminate", move |trial| {
        each_round(trial, "eliminate", |codes, guess, matches| {
            let kept = |stays: fn(&u32, &u32) -> bool| -> Vec<u32> {
                let fits = |&c: &u32| stays(&assignment::check_matches(c, guess), &matches);
                codes.iter().copied().filter(fits).collect()
            };
            let suspects = [(kept(u32::ne), INVERTED), (kept(u32::ge), AT_LEAST)];
            let otherwise = "Keep, in their order, the codes that would have given this answer.";
            let actual = yours(codes, guess, matches);
            diagnose(kept(u32::eq), actual, &suspects, otherwise)
        })
    })
}

/// Checks `answer_counts(codes, guess, d)`: how many codes would answer 0, 1, … d?
///
/// ```
/// assert!(guesswork::check::answer_counts(|_, _, d| vec![0; d as usize + 1]).is_err());
/// ```
pub fn answer_counts(yours: fn(&[u32], u32, u32) -> Vec<usize>) -> Result<Passed> {
    run("answer_counts", move |trial| {
        for rules in boards(4) {
            let (codes, d) = (rules.codes(), rules.d());
            for &guess in &codes {
                for codes in [&codes[..], &codes[..codes.len().div_ceil(2)]] {
                    trial.case(format!("answer_counts(&{codes:?}, {guess}, {d})"));
                    let count = |matches| assignment::eliminate(codes, guess, matches).len();
                    let suspects = [(
                        (0..d).map(count).collect(),
                        "The winning answer is missing: there are d + 1 answers, from 0 to d.",
                    )];
                    let otherwise = "Entry i counts the codes that answer i, even if none does.";
                    let actual = yours(codes, guess, d);
                    diagnose((0..=d).map(count).collect(), actual, &suspects, otherwise)?;
                }
            }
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
    let codes = Rules::new(3, 2)?.codes();
    run("with_one_lie", move |trial| {
        let rounds = [(12, 0), (12, 1), (13, 1), (21, 0), (23, 1), (32, 2)];
        for history in lists(&rounds, 3) {
            trial.case(format!("with_one_lie(&{codes:?}, &{history:?})"));
            let with_lies = |allowed: &[usize]| -> Vec<u32> {
                let fits = |&code: &u32| {
                    let lie =
                        |round: &&(u32, u32)| assignment::check_matches(code, round.0) != round.1;
                    allowed.contains(&history.iter().filter(lie).count())
                };
                codes.iter().copied().filter(fits).collect()
            };
            let suspects = [
                (
                    with_lies(&[0]),
                    "These codes fit every answer, but one answer is a lie.",
                ),
                (
                    with_lies(&[0, 1]),
                    "Exactly one answer is a lie, so a code that fits all is out.",
                ),
                (
                    with_lies(&[1, 2, 3]),
                    "Only one answer is a lie, so a code that fails two is out.",
                ),
            ];
            let otherwise = "For each code, count the answers that it doesn't fit.";
            diagnose(
                with_lies(&[1]),
                yours(&codes, &history),
                &suspects,
                otherwise,
            )?;
        }
        Ok(())
    })
}
