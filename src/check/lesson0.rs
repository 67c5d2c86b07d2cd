//! Checkers for lesson 0, the first steps in Rust.

use super::harness::{Checker, Passed};
use super::inputs::{listed, lists};
use crate::Result;

/// Checks `how_many(low, high)`: how many whole numbers lie from `low` to `high`, both included?
///
/// ```
/// assert!(guesswork::check::how_many(|low, high| high - low).is_err());
/// ```
pub fn how_many(yours: fn(u32, u32) -> u32) -> Result<Passed> {
    Checker::new("how_many").run(move |cases| {
        for high in (1..=12).chain([100, 1000]) {
            for low in (1..=high).chain([0]) {
                cases.start(format!("how_many({low}, {high})"));
                cases
                    .compare(high - low + 1, yours(low, high))
                    .misconception(
                        high - low,
                        "That counts the steps from low to high. Both ends are numbers too.",
                    )
                    .hint("Count the numbers from low to high, both included.")?;
            }
        }
        Ok(())
    })
}

/// Checks `digit_sum(number)`: what do its digits add up to?
///
/// ```
/// assert!(guesswork::check::digit_sum(|number| number % 10).is_err());
/// ```
pub fn digit_sum(yours: fn(u32) -> u32) -> Result<Passed> {
    Checker::new("digit_sum").run(move |cases| {
        for number in (0..=1100).chain([8295, 60_480, 1_000_000, 987_654_321, u32::MAX]) {
            cases.start(format!("digit_sum({number})"));
            let text = number.to_string();
            let digits: Vec<u32> = text.chars().filter_map(|c| c.to_digit(10)).collect();
            let sum: u32 = digits.iter().sum();
            cases
                .compare(sum, yours(number))
                .misconception(
                    sum - digits[0],
                    "The first digit is missing. Go on until nothing is left of the number.",
                )
                .misconception(
                    digits.len() as u32,
                    "That counts the digits. Add their values.",
                )
                .hint("number % 10 is the last digit, and number / 10 is all the others.")?;
        }
        Ok(())
    })
}

/// Checks `count_of(list, wanted)`: how often does `wanted` occur in `list`?
///
/// ```
/// assert!(guesswork::check::count_of(|list, _| list.len() as u32).is_err());
/// ```
pub fn count_of(yours: fn(&[u32], u32) -> u32) -> Result<Passed> {
    Checker::new("count_of").run(move |cases| {
        let long = (1..=100).map(|secret: u32| secret.ilog2() + 1).collect();
        let others = vec![vec![0, 1, 0], long, vec![7; 300]];
        for list in [vec![vec![]], lists(&[5, 6, 7], 4), others].concat() {
            for wanted in [5, 6, 7, 1, 0] {
                cases.start(format!("count_of({}, {wanted})", listed(&list)));
                let count = list.iter().filter(|&&item| item == wanted).count() as u32;
                cases
                    .compare(count, yours(&list, wanted))
                    .misconception(
                        count * wanted,
                        "That adds the items up. Add 1 for each of them.",
                    )
                    .misconception(
                        count.min(1),
                        "That stops at the first one. Look through the whole list.",
                    )
                    .hint("Start from 0, and add 1 for each item that equals wanted.")?;
            }
        }
        Ok(())
    })
}

/// Checks `guesses_needed(size)`: how many guesses at higher-or-lower always find one of `size`?
///
/// ```
/// assert!(guesswork::check::guesses_needed(|size| size).is_err());
/// ```
pub fn guesses_needed(yours: fn(u32) -> u32) -> Result<Passed> {
    Checker::new("guesses_needed").run(move |cases| {
        for size in (1..=130).chain([1000, 1023, 1024, 1_000_000, (1 << 29) - 1, 1_000_000_000]) {
            cases.start(format!("guesses_needed({size})"));
            let halvings = u32::ilog2(size);
            cases
                .compare(halvings + 1, yours(size))
                .misconception(
                    halvings,
                    "When one number is left, it still takes a guess to say it.",
                )
                .misconception_if(
                    |_| size > 1_000_000,
                    "Smaller sizes were right. Is a logarithm rounded? Whole numbers are exact.",
                )
                .hint("A wrong guess at the middle leaves at most size / 2 numbers.")?;
        }
        Ok(())
    })
}
