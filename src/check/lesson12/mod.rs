//! Checkers for lesson 12, in which the student writes the tests.
//!
//! A test takes the function that it tests as its input, and fails by panicking. It must pass on
//! the right function, and fail on each version with a planted bug.

mod documentation;
mod hangman;
mod mastermind;
mod planted;

pub use documentation::doc_test;
pub use hangman::hangman;
pub use mastermind::{check_matches, eliminate, gen_vector};
