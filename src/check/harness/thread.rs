//! Where there is no `fork`, the cases run on a thread, of which only the time can be watched.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::progress::Progress;
use super::wording::out_of_time;
use crate::support::watchdog::{Ending, watch};

/// The clock also counts the waits for a busy processor, so the limit is this many times longer.
const ALLOWANCE: u64 = 5;

/// Runs `judge` on another thread. Gives its verdict, or one that says why there is none.
pub(super) fn isolate(
    seconds: u32,
    judge: impl FnOnce(&Progress) -> String + Send + 'static,
) -> io::Result<String> {
    let progress = Arc::new(Progress::default());
    let (shared, limit) = (Arc::clone(&progress), ALLOWANCE * u64::from(seconds));
    let ending = watch(
        "guesswork checker",
        Duration::from_secs(limit),
        &mut || progress.cases(),
        move || judge(&shared),
    );
    match ending.map_err(io::Error::other)? {
        Ending::Returned(verdict) => Ok(verdict),
        Ending::Panicked(panic) => std::panic::resume_unwind(panic),
        Ending::Abandoned => {
            let event = format!(
                "has not returned after {limit} seconds.\n  \
                 It is still running: mend it, then restart the kernel to stop it."
            );
            Ok(out_of_time(&progress.call.get(), &event, progress.cases()))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::isolate;

    #[test]
    fn a_call_that_never_returns_is_named() {
        let verdict = isolate(1, |progress| {
            progress.start("wait(1)");
            loop {
                std::thread::park();
            }
        });
        let verdict = verdict.unwrap();
        assert!(verdict.starts_with("✗ wait(1) has not returned after 5 seconds"));
        assert!(verdict.contains("still running"));
        assert_eq!(isolate(9, |_| "✓".to_string()).unwrap(), "✓");
    }
}
