//! Checkers for counting and listing codes.

use super::cases::boards;
use super::harness::{Passed, compare, diagnose, run};
use crate::Result;
use crate::mastermind::Rules;

const REPEATS: &str = "Repeats are allowed here, but no digit may occur twice in a code.";
const ZERO: &str = "Zero is included here, but the digits run from 1 to n.";
const SWAPPED: &str = "Are n and d swapped? n is the largest digit, and d is the length of a code.";

/// Checks `count_codes(n, d)`: how many codes does the board have?
///
/// ```
/// let error = guesswork::check::count_codes(|n, d| n.pow(d)).unwrap_err();
/// assert!(error.to_string().contains("Repeats are allowed"));
/// ```
pub fn count_codes(yours: fn(u32, u32) -> u32) -> Result<Passed> {
    let falling = |n: u32, d: u32| (0..d).map(|used| n.saturating_sub(used)).product::<u32>();
    run("count_codes", move |trial| {
        for rules in boards(9) {
            let (n, d) = (rules.n(), rules.d());
            trial.case(format!("count_codes({n}, {d})"));
            let suspects = [
                (n.pow(d), REPEATS),
                (falling(n + 1, d), ZERO),
                (
                    falling(n, d) / falling(d, d),
                    "Order matters: 12 and 21 are different codes.",
                ),
            ];
            let otherwise = "Multiply d numbers: n choices, then n - 1, and so on.";
            diagnose(falling(n, d), yours(n, d), &suspects, otherwise)?;
        }
        Ok(())
    })
}

/// Checks `is_code(number, n, d)`: is `number` a code of the board (n, d)?
///
/// ```
/// assert!(guesswork::check::is_code(|_, _, _| true).is_err());
/// ```
pub fn is_code(yours: fn(u32, u32, u32) -> bool) -> Result<Passed> {
    run("is_code", move |trial| {
        for rules in boards(4) {
            let (n, d) = (rules.n(), rules.d());
            for number in 1..=4444.min(10u32.pow(d + 1)) {
                trial.case(format!("is_code({number}, {n}, {d})"));
                let expected = rules.check(number).is_ok();
                compare(&expected, &yours(number, n, d), || {
                    fault(number, rules, false)
                        .unwrap_or("This has d different digits from 1 to n, so it is a code.")
                })?;
            }
        }
        Ok(())
    })
}

/// The misconception that would let `number` pass as a code, if it isn't one.
fn fault(number: u32, rules: Rules, repeats: bool) -> Option<&'static str> {
    let text = number.to_string();
    let digits: Vec<u32> = text.chars().filter_map(|c| c.to_digit(10)).collect();
    if digits.contains(&0) {
        Some(ZERO)
    } else if digits.len() != rules.d() as usize {
        Some("A code has exactly d digits.")
    } else if digits.iter().any(|&digit| digit > rules.n()) {
        Some("No digit may be larger than n.")
    } else if !repeats && (1..digits.len()).any(|i| digits[..i].contains(&digits[i])) {
        Some(REPEATS)
    } else {
        None
    }
}

/// Checks `gen_vector(n, d)`: every code of the board, in ascending order.
///
/// ```
/// use guesswork::{check, mastermind::gen_vector};
///
/// assert!(check::gen_vector(|n, d| gen_vector(n, d).unwrap()).is_ok());
/// ```
pub fn gen_vector(yours: fn(u32, u32) -> Vec<u32>) -> Result<Passed> {
    let boards = boards(5).chain(Rules::new(6, 4)).chain(Rules::new(9, 3));
    listing("gen_vector", yours, boards.collect())
}

/// Checks `codes_with_repeats(n, d)`: every code in ascending order, when digits may repeat.
///
/// ```
/// use guesswork::{check, mastermind::gen_vector};
///
/// assert!(check::codes_with_repeats(|n, d| gen_vector(n, d).unwrap_or_default()).is_err());
/// ```
pub fn codes_with_repeats(yours: fn(u32, u32) -> Vec<u32>) -> Result<Passed> {
    let boards = (1..=4).flat_map(|d| (1..=6).flat_map(move |n| Rules::repeating(n, d)));
    listing("codes_with_repeats", yours, boards.collect())
}

fn listing(name: &'static str, yours: fn(u32, u32) -> Vec<u32>, all: Vec<Rules>) -> Result<Passed> {
    run(name, move |trial| {
        for rules in all {
            let (n, d) = (rules.n(), rules.d());
            trial.case(format!("{name}({n}, {d})"));
            let (expected, actual) = (rules.codes(), yours(n, d));
            compare(&expected, &actual, || {
                let swapped = if rules.repeats() {
                    Rules::repeating(d, n)
                } else {
                    Rules::new(d, n)
                };
                if n != d && actual == swapped.map(Rules::codes).unwrap_or_default() {
                    return SWAPPED.to_string();
                }
                difference(rules, &expected, &actual)
            })?;
        }
        Ok(())
    })
}

fn difference(rules: Rules, expected: &[u32], actual: &[u32]) -> String {
    let intruder = |&code| Some((code, fault(code, rules, rules.repeats())?));
    if let Some((code, reason)) = actual.iter().find_map(intruder) {
        return format!("{code} is not a code. {reason}");
    }
    match expected.iter().find(|code| !actual.contains(code)) {
        Some(code) if fault(*code, rules, false).is_some() => {
            format!("{code} is missing. On this board digits may repeat.")
        }
        Some(code) => format!("{code} is missing. The range 1..n stops before n; 1..=n has it."),
        None if actual.len() > expected.len() => "A code is listed more than once.".to_string(),
        None => "The codes are right, but must be in ascending order.".to_string(),
    }
}

/// Checks `nth_code(n, d, index)`: the code at `index`, counted from 0, of the ascending list.
///
/// ```
/// use guesswork::{check, mastermind::gen_vector};
///
/// assert!(check::nth_code(|n, d, _| gen_vector(n, d).unwrap()[0]).is_err());
/// ```
pub fn nth_code(yours: fn(u32, u32, usize) -> u32) -> Result<Passed> {
    run("nth_code", move |trial| {
        for rules in boards(5).chain(Rules::new(9, 6)) {
            let (n, d, codes) = (rules.n(), rules.d(), rules.codes());
            let step = if n == 9 { 6047 } else { 1 };
            for (index, &code) in codes.iter().enumerate().step_by(step) {
                trial.case(format!("nth_code({n}, {d}, {index})"));
                let actual = yours(n, d, index);
                compare(&code, &actual, || {
                    fault(actual, rules, false).unwrap_or(
                        "That is a code, but from another place in the list. Count from 0.",
                    )
                })?;
            }
        }
        Ok(())
    })
}
