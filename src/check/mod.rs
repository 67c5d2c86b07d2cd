//! Checkers for the lessons' exercises, and the [`Checker`] with which to write your own.
//!
//! Each takes your function and tries it on many cases, smallest first. The error shows the first
//! case that went wrong, and the likely reason. A function that panics or never returns is reported
//! too, and costs you no variables. [`Checker`] lists the limits.
//!
//! [`play`], [`play_forgetful`], [`run_experiment`] and [`deal`] judge by statistics. Each fails a
//! right answer with a chance under one in a million.
//!
//! ```
//! fn check_matches(a: u32, b: u32) -> u32 {
//!     todo!()
//! }
//! let error = guesswork::check::check_matches(check_matches).unwrap_err();
//! assert!(error.to_string().contains("not attempted"));
//! ```

mod harness;
mod inputs;
mod numbers;
mod random_games;

pub use harness::{Cases, Checker, Comparison, Passed, forbid};

mod lesson0;
mod lesson1;
mod lesson2;
mod lesson3;
mod lesson4;
mod lesson5;
mod lesson6;
mod lesson7;
mod lesson8;

pub use lesson0::*;
pub use lesson1::*;
pub use lesson2::*;
pub use lesson3::*;
pub use lesson4::*;
pub use lesson5::*;
pub use lesson6::*;
pub use lesson7::*;
pub use lesson8::*;

// From here on each lesson has a module, as names such as `eliminate` come up again.
#[path = "lesson9.rs"]
pub mod ownership;

#[path = "lesson10.rs"]
pub mod types;

#[path = "lesson11.rs"]
pub mod traits;

#[path = "lesson12/mod.rs"]
pub mod testing;

#[path = "lesson13.rs"]
pub mod comparisons;

#[path = "lesson15.rs"]
pub mod proofs;

#[path = "lesson16.rs"]
pub mod iterators;

#[path = "lesson17/mod.rs"]
pub mod tournament;
