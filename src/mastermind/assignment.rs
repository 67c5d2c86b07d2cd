//! The assignment as written: integers for codes, a true/false mask and one plain loop.
//!
//! This is the version to read first. It is kept simple on purpose and is never tuned.
//!
//! ```
//! use guesswork::{Dice, mastermind::assignment};
//!
//! let rounds = assignment::play(6, 4, &mut Dice::new(7))?;
//! assert!((1..=9).contains(&rounds));
//! # Ok::<(), guesswork::Error>(())
//! ```

use rand::RngExt;

use super::Rules;
use crate::support::call_log::{Function, record};
use crate::{Dice, Result};

/// Every code of `d` different digits from 1 to `n`, in ascending order.
///
/// ```
/// use guesswork::mastermind::gen_vector;
///
/// assert_eq!(gen_vector(3, 2)?, [12, 13, 21, 23, 31, 32]);
/// # Ok::<(), guesswork::Error>(())
/// ```
pub fn gen_vector(n: u32, d: u32) -> Result<Vec<u32>> {
    record(Function::GenVector); // Tells a check that the library did the work.
    Rules::new(n, d)?; // Stops here, with the reason, if there is no such board.

    // Start from the code with no digits, and make every code one digit longer, d times.
    let mut codes = vec![0];
    for _ in 0..d {
        let mut longer = Vec::new();
        for code in codes {
            for digit in 1..=n {
                if !has_digit(code, digit) {
                    longer.push(code * 10 + digit);
                }
            }
        }
        codes = longer;
    }
    Ok(codes)
}

fn has_digit(mut code: u32, digit: u32) -> bool {
    while code != 0 {
        if code % 10 == digit {
            return true;
        }
        code /= 10;
    }
    false
}

/// In how many places two codes have the same digit, lined up by their last digits.
///
/// ```
/// use guesswork::mastermind::check_matches;
///
/// assert_eq!(check_matches(8295, 6275), 2);
/// assert_eq!(check_matches(1023, 23), 2);
/// ```
pub fn check_matches(mut a: u32, mut b: u32) -> u32 {
    record(Function::CheckMatches);
    let mut matches = 0;
    while a != 0 && b != 0 {
        if a % 10 == b % 10 {
            matches += 1;
        }
        a /= 10;
        b /= 10;
    }
    matches
}

/// For each code, whether it could be the secret, given that `guess` was answered with `matches`.
///
/// ```
/// use guesswork::mastermind::assignment::tf_mask;
///
/// assert_eq!(tf_mask(&[12, 13, 21, 32], 12, 1), [false, true, false, true]);
/// ```
pub fn tf_mask(guess_vector: &[u32], guess: u32, matches: u32) -> Vec<bool> {
    record(Function::TfMask);
    let mut tf = vec![true; guess_vector.len()];
    for i in 0..guess_vector.len() {
        if check_matches(guess_vector[i], guess) != matches {
            tf[i] = false;
        }
    }
    tf
}

/// The codes for which [`tf_mask`] is true.
///
/// ```
/// use guesswork::mastermind::assignment::eliminate;
///
/// assert_eq!(eliminate(&[12, 13, 21, 32], 12, 1), [13, 32]);
/// ```
pub fn eliminate(guess_vector: &[u32], guess: u32, matches: u32) -> Vec<u32> {
    record(Function::Eliminate);
    let tf = tf_mask(guess_vector, guess, matches);
    let mut kept = Vec::new();
    for i in 0..guess_vector.len() {
        if tf[i] {
            kept.push(guess_vector[i]);
        }
    }
    kept
}

/// Plays one game against a random secret. Returns the rounds it took, or 9 if it was lost.
///
/// ```
/// use guesswork::{Dice, mastermind::assignment::play};
///
/// assert_eq!(play(1, 1, &mut Dice::new(7))?, 1);
/// # Ok::<(), guesswork::Error>(())
/// ```
pub fn play(n: u32, d: u32, dice: &mut Dice) -> Result<u32> {
    record(Function::Play);
    let mut guess_vector = gen_vector(n, d)?;
    let code = pick(&guess_vector, dice);
    let mut guess = pick(&guess_vector, dice);
    let mut rounds = 1;
    while guess != code && rounds <= 8 {
        let matches = check_matches(guess, code);
        guess_vector = eliminate(&guess_vector, guess, matches);
        guess = pick(&guess_vector, dice);
        rounds += 1;
    }
    Ok(rounds)
}

fn pick(guess_vector: &[u32], dice: &mut Dice) -> u32 {
    guess_vector[dice.random_range(0..guess_vector.len())]
}
