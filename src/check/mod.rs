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

mod basics;
mod codes;
mod elimination;
mod exact;
mod hangman;
mod harness;
mod inputs;
mod memory;
mod numbers;
mod simulation;
mod strategy;
mod summaries;

pub mod comparisons;
pub mod ownership;
pub mod proofs;
pub mod testing;
pub mod traits;
pub mod types;

pub use basics::*;
pub use codes::*;
pub use elimination::*;
pub use exact::*;
pub use hangman::*;
pub use harness::{Cases, Checker, Comparison, Passed, forbid};
pub use memory::*;
pub use simulation::*;
pub use strategy::*;
pub use summaries::*;
