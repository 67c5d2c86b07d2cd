//! Checkers for the first steps in Rust.

use super::cases::lists;
use super::harness::{Passed, diagnose, run};
use crate::Result;

/// Checks `how_many(low, high)`: how many whole numbers lie from `low` to `high`, both included?
///
/// ```
/// assert!(guesswork::check::how_many(|low, high| high - low).is_err());
/// ```
pub fn how_many(yours: fn(u32, u32) -> u32) -> Result<Passed> {
    run("how_many", move |trial| {
        for high in 1..=12 {
            for low in 1..=high {
                trial.case(format!("how_many({low}, {high})"));
                let expected = (low..=high).count() as u32;
                let suspects = [(
                    expected - 1,
                    "That counts the steps from low to high. Both ends are numbers too.",
                )];
                let otherwise = "Count the numbers from low to high, both included.";
                diagnose(expected, yours(low, high), &suspects, otherwise)?;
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
    run("digit_sum", move |trial| {
        for number in (0..=1100).chain([8295, 987654321]) {
            trial.case(format!("digit_sum({number})"));
            let text = number.to_string();
            let digits: Vec<u32> = text.chars().filter_map(|c| c.to_digit(10)).collect();
            let expected: u32 = digits.iter().sum();
            let suspects = [
                (
                    expected - digits[0],
                    "The first digit is missing. Go on until nothing is left of the number.",
                ),
                (
                    digits.len() as u32,
                    "That counts the digits. Add their values.",
                ),
            ];
            let otherwise = "number % 10 is the last digit, and number / 10 is all the others.";
            diagnose(expected, yours(number), &suspects, otherwise)?;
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
    run("count_of", move |trial| {
        for list in [vec![]].into_iter().chain(lists(&[5, 6, 7], 4)) {
            for wanted in [5, 6] {
                trial.case(format!("count_of(&{list:?}, {wanted})"));
                let expected = list.iter().filter(|&&item| item == wanted).count() as u32;
                let suspects = [
                    (
                        expected * wanted,
                        "That adds the items up. Add 1 for each of them.",
                    ),
                    (
                        expected.min(1),
                        "That stops at the first one. Look through the whole list.",
                    ),
                ];
                let otherwise = "Start from 0, and add 1 for each item that equals wanted.";
                diagnose(expected, yours(&list, wanted), &suspects, otherwise)?;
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
    run("guesses_needed", move |trial| {
        for size in (1..=130).chain([1000, 1023, 1024, 1_000_000]) {
            trial.case(format!("guesses_needed({size})"));
            let expected = u32::ilog2(size) + 1;
            let suspects = [(
                expected - 1,
                "When one number is left, it still takes a guess to say it.",
            )];
            let otherwise = "A wrong guess at the middle leaves at most size / 2 numbers.";
            diagnose(expected, yours(size), &suspects, otherwise)?;
        }
        Ok(())
    })
}
