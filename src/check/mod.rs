//! Checkers for the lessons' exercises.
//!
//! Each takes your function and tries it on small cases, smallest first. The error shows the first
//! case that went wrong, and the likely reason. A function that panics or never returns is reported
//! too, and costs you no variables.
//!
//! ```
//! fn check_matches(a: u32, b: u32) -> u32 {
//!     todo!()
//! }
//! let error = guesswork::check::check_matches(check_matches).unwrap_err();
//! assert!(error.to_string().contains("not attempted"));
//! ```

mod basics;
mod cases;
mod codes;
mod elimination;
mod exact;
mod hangman;
mod harness;
mod memory;
mod simulation;
mod strategy;
mod summaries;
mod views;

pub use basics::*;
pub use codes::*;
pub use elimination::*;
pub use exact::*;
pub use hangman::*;
pub use harness::Passed;
pub use memory::*;
pub use simulation::*;
pub use strategy::*;
pub use summaries::*;
