//! Runs a student's function where a panic, an endless loop or a flood of output does no harm.

mod cases;
mod checker;
#[cfg(unix)]
mod process;
mod progress;
#[cfg_attr(unix, allow(dead_code, reason = "built on Unix only to be tested"))]
mod thread;
mod wording;

pub use cases::{Cases, Comparison};
pub use checker::{Checker, Passed, forbid};
