//! What the tests of all stages share.

use std::io::{Write, stderr};
use std::time::Duration;
use std::{process, thread};

/// Fails the test, and says what went wrong and what the likely cause is.
#[track_caller]
pub fn fail(what: &str, why: &str) -> ! {
    panic!("✗ {what}\n  why: {why}");
}

/// Ends the tests if they take so many seconds, where they should take a moment.
pub fn time_limit(seconds: u64) {
    thread::spawn(move || {
        thread::sleep(Duration::from_secs(seconds));
        // `cargo test` would hold back what `eprintln!` writes.
        let _ = writeln!(
            stderr(),
            "\n✗ Your code was still running after {seconds} s.\n  why: Is there a loop that never ends?\n"
        );
        process::exit(1);
    });
}
