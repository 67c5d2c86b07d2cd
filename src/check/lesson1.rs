//! Checkers for lesson 1, on counting and listing codes.

use super::harness::{Checker, Passed};
use super::inputs::{SCAN_SECONDS, boards, lesson_boards, spread};
use crate::Result;
use crate::mastermind::Rules;

const REPEATS: &str = "This lets a digit repeat, but none may occur twice in a code.";
const ZERO: &str = "This lets a 0 in, but the digits run from 1 to n.";
const SWAPPED: &str = "Are n and d swapped? n is the largest digit, and d is the length of a code.";

/// Checks `count_codes(n, d)`: how many codes does the board have?
///
/// ```
/// let error = guesswork::check::count_codes(|n, d| n.pow(d)).unwrap_err();
/// assert!(error.to_string().contains("lets a digit repeat"));
/// ```
pub fn count_codes(yours: fn(u32, u32) -> u32) -> Result<Passed> {
    let falling = |n: u32, d: u32| (0..d).map(|used| n - used).product::<u32>();
    Checker::new("count_codes").run(move |cases| {
        for rules in boards(9) {
            let (n, d) = (rules.n(), rules.d());
            cases.start(format!("count_codes({n}, {d})"));
            cases
                .compare(falling(n, d), yours(n, d))
                .misconception(n.pow(d), REPEATS)
                .misconception(falling(n + 1, d), ZERO)
                .misconception(
                    falling(n, d) / falling(d, d),
                    "Order matters: 12 and 21 are different codes.",
                )
                .hint("Multiply d numbers: n choices, then n - 1, and so on.")?;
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
    Checker::new("is_code").run(move |cases| {
        for rules in boards(9) {
            let (n, d) = (rules.n(), rules.d());
            for number in numbers_to_try(rules) {
                cases.start(format!("is_code({number}, {n}, {d})"));
                let fault = fault(number, rules);
                cases
                    .compare(fault.is_none(), yours(number, n, d))
                    .explain(|_| fault)
                    .hint("This has d different digits from 1 to n, so it is a code.")?;
            }
        }
        Ok(())
    })
}

/// Every small number, and all that differ by one digit from the smallest or the largest code.
fn numbers_to_try(rules: Rules) -> Vec<u32> {
    let (n, d) = (rules.n(), rules.d());
    let mut numbers: Vec<u32> = (0..=if n <= 4 {
        10u32.pow(d + 1).min(4444)
    } else {
        0
    })
        .collect();
    let smallest = (1..=d).fold(0, |code, digit| code * 10 + digit);
    let largest = (0..d).fold(0, |code, used| code * 10 + n - used);
    for code in [smallest, largest] {
        for place in (0..=d.min(8)).map(|place| 10u32.pow(place)) {
            let without = code - code / place % 10 * place;
            numbers.extend((0..=9).map(|digit| without + digit * place));
        }
    }
    numbers.push(1_000_000_000 + smallest);
    numbers.sort();
    numbers.dedup();
    numbers
}

/// The misconception that would let `number` pass as a code, if it isn't one.
fn fault(number: u32, rules: Rules) -> Option<&'static str> {
    let text = number.to_string();
    let digits: Vec<u32> = text.chars().filter_map(|c| c.to_digit(10)).collect();
    if digits.len() != rules.d() as usize {
        Some("A code has exactly d digits.")
    } else if digits.contains(&0) {
        Some(ZERO)
    } else if digits.iter().any(|&digit| digit > rules.n()) {
        Some("No digit may be larger than n.")
    } else if !rules.repeats() && (1..digits.len()).any(|i| digits[..i].contains(&digits[i])) {
        Some(REPEATS)
    } else {
        None
    }
}

/// Checks `codes_with_repeats(n, d)`: every code in ascending order, when digits may repeat.
///
/// ```
/// use guesswork::{check, mastermind::gen_vector};
///
/// assert!(check::codes_with_repeats(|n, d| gen_vector(n, d).unwrap_or_default()).is_err());
/// ```
pub fn codes_with_repeats(yours: fn(u32, u32) -> Vec<u32>) -> Result<Passed> {
    let small = (1..=4).flat_map(|d| (1..=9).map(move |n| (n, d)));
    let boards = small
        .chain([(2, 5), (3, 6), (8, 5), (9, 6)])
        .flat_map(|(n, d)| Rules::repeating(n, d));
    listing("codes_with_repeats", yours, boards.collect())
}

pub(super) fn listing(
    name: &'static str,
    yours: fn(u32, u32) -> Vec<u32>,
    all: Vec<Rules>,
) -> Result<Passed> {
    Checker::new(name).seconds(SCAN_SECONDS).run(move |cases| {
        for rules in all {
            let (n, d) = (rules.n(), rules.d());
            cases.start(format!("{name}({n}, {d})"));
            cases
                .compare(rules.codes(), yours(n, d))
                .explain(|got| difference(rules, got))
                .hint("Some codes are missing. The range 1..n stops before n; 1..=n has it.")?;
        }
        Ok(())
    })
}

fn difference(rules: Rules, got: &[u32]) -> Option<&'static str> {
    let (n, d) = (rules.n(), rules.d());
    let codes_of = |rules: Result<Rules>| rules.map(Rules::codes).unwrap_or_default();
    let swapped = if rules.repeats() {
        Rules::repeating(d, n)
    } else {
        Rules::new(d, n)
    };
    let mut different = got.to_vec();
    different.sort();
    different.dedup();
    // An empty list for a large board is a search that gave up, not a swap.
    if n != d && n <= 3 && got == codes_of(swapped) {
        Some(SWAPPED)
    } else if let Some(fault) = got.iter().find_map(|&code| fault(code, rules)) {
        Some(fault)
    } else if different.len() < got.len() {
        Some("A code is listed more than once.")
    } else if got.len() == rules.count() {
        Some("The codes are right, but must be in ascending order.")
    } else if d > 1 && rules.repeats() && n >= d && got == codes_of(Rules::new(n, d)) {
        Some("Codes such as 11 are missing. On this board digits may repeat.")
    } else if d > 4 {
        Some("The shorter codes were right. Does a loop or a scan stop too early for long ones?")
    } else {
        None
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
    Checker::new("nth_code").run(move |cases| {
        for rules in boards(5).chain(lesson_boards()).chain(Rules::new(9, 9)) {
            let (n, d) = (rules.n(), rules.d());
            let numbered: Vec<_> = rules.codes().into_iter().enumerate().collect();
            for (index, code) in spread(&numbered, if n <= 6 { 360 } else { 8 }) {
                cases.start(format!("nth_code({n}, {d}, {index})"));
                cases
                    .compare(code, yours(n, d, index))
                    .explain(|&got| fault(got, rules))
                    .hint("That is a code, but from another place in the list. Count from 0.")?;
            }
        }
        Ok(())
    })
}
