//! Private helpers that the rest of the library shares.

#[cfg_attr(
    not(feature = "check"),
    expect(dead_code, reason = "only checkers read it")
)]
pub(crate) mod call_log;
#[cfg_attr(
    not(feature = "check"),
    expect(dead_code, reason = "only checkers read it")
)]
pub(crate) mod dice_log;
pub(crate) mod output_file;
pub(crate) mod report;
#[cfg(feature = "cli")]
pub mod signals;
pub(crate) mod text;
pub(crate) mod watchdog;
