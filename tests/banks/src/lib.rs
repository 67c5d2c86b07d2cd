//! Holds every exercise to a hint, a stub that fails, a solution that passes, and a bank of answers.
//!
//! The banks are in `cells`, and are model-written. The book's Contributing describes them.
//! `cargo test -p guesswork-banks -- --nocapture` shows every verdict, and its time.

#![cfg(test)]

mod bank;

include!(concat!(env!("OUT_DIR"), "/tests.rs"));
