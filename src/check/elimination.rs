//! Checkers for answering a guess and ruling codes out.

use super::harness::{Passed, compare, run};
use crate::Result;
use crate::mastermind::Rules;

/// Checks `fn check_matches(a: u32, b: u32) -> u32`: in how many places do two codes agree?
///
/// ```
/// assert!(guesswork::check::check_matches(guesswork::mastermind::check_matches).is_ok());
/// assert!(guesswork::check::check_matches(|_, _| 0).is_err());
/// ```
pub fn check_matches(yours: fn(u32, u32) -> u32) -> Result<Passed> {
    let rules = Rules::new(4, 3)?;
    run("check_matches", move |trial| {
        for a in rules.codes() {
            for b in rules.codes() {
                trial.case(format!("check_matches({a}, {b})"));
                compare(
                    &rules.answer(a, b).placed(),
                    &yours(a, b),
                    || "Count the places in which both codes have the same digit.",
                )?;
            }
        }
        Ok(())
    })
}
