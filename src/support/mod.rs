//! Private helpers that the rest of the library shares.

pub(crate) mod call_log;
pub(crate) mod dice_log;
pub(crate) mod output_file;
pub(crate) mod report;
#[cfg(feature = "cli")]
pub mod signals;
pub(crate) mod text;
pub(crate) mod watchdog;
