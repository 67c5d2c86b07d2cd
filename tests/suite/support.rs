//! Helpers shared by the tests.
#![allow(dead_code)]

use proptest::test_runner::{Config, RngSeed};

/// Property tests are seeded and quick, and leave no files behind.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(413),
        failure_persistence: None,
        ..Config::default()
    }
}

/// The `guesswork` command with these space-separated arguments.
pub fn guesswork(arguments: &str) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_guesswork"));
    command.args(arguments.split_whitespace());
    command.timeout(std::time::Duration::from_secs(300));
    command
}

/// What a successful run prints when given `input`. It must print nothing on stderr.
pub fn printed(arguments: &str, input: &str) -> String {
    let run = guesswork(arguments)
        .write_stdin(input)
        .assert()
        .success()
        .stderr("");
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// Asserts that a checker failed, with these words in its message.
#[track_caller]
pub fn says(verdict: guesswork::Result<guesswork::check::Passed>, words: &str) {
    let message = verdict.unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}
