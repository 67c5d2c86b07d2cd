//! Runs a student's doc-test with the real `rustdoc`.

use std::path::Path;
use std::process::{Command, Output};
use std::{env, fs, io};

use crate::check::harness::{Checker, Passed};
use crate::error::Error;
use crate::{Result, fresh_seed};

const NAME: &str = "DOCUMENTATION";
const FUNCTION: &str = "pub fn check_matches(a: u32, b: u32) -> u32 {
    let (a, b) = (a.to_string(), b.to_string());
    for code in [&a, &b] {
        let is_code = code.chars().all(|x| x != '0' && code.matches(x).count() == 1);
        assert!(is_code && a.len() == b.len(), \"{a} and {b} are not codes of one board\");
    }
    a.chars().zip(b.chars()).filter(|&(x, _y)| COUNTS).count() as u32
}";
const IN_PLACE: &str = "x == _y";
const ANYWHERE: &str = "b.contains(x)";
/// A hidden first line for each example. The checker's limits don't reach the programs that
/// `rustdoc` starts, so an endless one must end itself.
const TIME_LIMIT: &str = "# std::thread::spawn(|| { \
    std::thread::sleep(std::time::Duration::from_secs(10)); \
    eprintln!(\"error: the example has not ended after 10 seconds\"); std::process::exit(1) });";

/// The comment with a time limit in each example, or else what it lacks and a hint.
fn prepared(comment: &str) -> Result<String, (&'static str, &'static str)> {
    let (mut lines, mut in_example) = (Vec::new(), false);
    let (mut has_sentence, mut has_example) = (false, false);
    for line in comment.lines().map(str::trim).filter(|l| !l.is_empty()) {
        let Some(text) = line.strip_prefix("///").map(str::trim) else {
            return Err(("/// on every line", "A doc comment has three slashes."));
        };
        // rustdoc would not call it, with the time limit's statement beside it.
        if in_example && text.starts_with("fn main(") {
            let hint = "Write only the statements: rustdoc puts a main around them.";
            return Err(("an example with no fn main", hint));
        }
        lines.push(text);
        if !text.starts_with("```") && !text.starts_with("~~~") {
            has_sentence |= !in_example && !text.is_empty() && !text.starts_with('#');
            continue;
        }
        in_example = !in_example;
        if in_example {
            if !matches!(text[3..].trim(), "" | "rust") {
                let hint = "A word after the backticks changes how, or whether, an example is run.";
                return Err(("three backticks on a line of their own", hint));
            }
            has_example = true;
            lines.push(TIME_LIMIT);
        }
    }
    if in_example {
        let hint = "The example never ends. Put a line of three backticks below it.";
        return Err(("an example between backticks", hint));
    }
    if !has_example {
        let hint = "Put a line of three backticks above the example, and another below it.";
        return Err(("an example between backticks", hint));
    }
    if !has_sentence {
        let hint = "Say what the function does, above the example.";
        return Err(("a sentence", hint));
    }
    Ok(lines.iter().map(|line| format!("/// {line}\n")).collect())
}

/// Why the doc-tests of this `source` fail, if they do.
fn failure(folder: &Path, source: &str) -> io::Result<Option<String>> {
    fs::write(folder.join("lib.rs"), source)?;
    let run = |program: &str, arguments: &[&str]| -> io::Result<Output> {
        Command::new(program)
            .args(["lib.rs", "--edition=2021", "--crate-name=mastermind"])
            .args(arguments)
            .current_dir(folder)
            .env("RUST_BACKTRACE", "0")
            .output()
    };
    let built = run("rustc", &["--crate-type=lib"])?;
    if !built.status.success() {
        return Err(io::Error::other(String::from_utf8_lossy(&built.stderr)));
    }
    let tested = run(
        "rustdoc",
        &["--test", "--extern=mastermind=libmastermind.rlib"],
    )?;
    let report = String::from_utf8_lossy(&tested.stdout);
    if !report.contains("test result:") {
        return Err(io::Error::other(String::from_utf8_lossy(&tested.stderr)));
    }
    Ok((!tested.status.success()).then(|| cause(&report)))
}

/// The compiler's first error in a report, or else the message of the first panic.
fn cause(report: &str) -> String {
    if let Some(error) = report.lines().find(|line| line.starts_with("error")) {
        return error.to_string();
    }
    let message = report.lines().skip_while(|line| !line.contains("panicked"));
    let message = message
        .skip(1)
        .take_while(|line| !line.starts_with("note:"));
    Vec::from_iter(message.flat_map(str::split_whitespace)).join(" ")
}

/// The failures of the comment's examples on the right function, and on the wrong one.
fn failures(comment: &str) -> io::Result<(Option<String>, Option<String>)> {
    let name = format!("guesswork-{}-{}", std::process::id(), fresh_seed());
    let folder = env::temp_dir().join(name);
    fs::create_dir(&folder)?;
    let on = |counts| {
        failure(
            &folder,
            &(comment.to_string() + &FUNCTION.replace("COUNTS", counts)),
        )
    };
    let both = on(IN_PLACE).and_then(|right| match right {
        Some(_) => Ok((right, None)),
        None => Ok((None, on(ANYWHERE)?)),
    });
    fs::remove_dir_all(&folder).and(both)
}

/// Checks a doc comment for `mastermind::check_matches`. It needs a sentence, and an example that
/// passes `rustdoc --test` but would fail if misplaced digits counted.
///
/// It runs `rustc` and `rustdoc`, which must be on the `PATH`.
///
/// ```
/// let verdict = guesswork::check::testing::doc_test("/// Counts the matches.");
/// assert!(verdict.unwrap_err().to_string().contains("an example"));
/// ```
pub fn doc_test(comment: &str) -> Result<Passed> {
    if comment.trim().is_empty() || comment.contains("todo!()") {
        return Err(Error::new(format!(
            "✗ {NAME} is not attempted yet: it is empty, or has a todo!()."
        )));
    }
    // Outside the checker, whose clock would count the wait for the compiler against the student.
    let outcome = match prepared(comment) {
        Ok(comment) => Ok(failures(&comment).map_err(|error| {
            Error::new(format!(
                "The checker could not run rustc and rustdoc: {error}."
            ))
        })?),
        Err(lack) => Err(lack),
    };
    Checker::new(NAME).run(move |cases| {
        cases.start(NAME);
        let (on_right, on_wrong) = match outcome {
            Ok(failures) => failures,
            Err((what, hint)) => {
                return cases
                    .require(false, what, format_args!("a comment that lacks this"))
                    .hint(hint);
            }
        };
        if let Some(cause) = on_right {
            cases.start("rustdoc --test on the right check_matches");
            return cases
                .require(false, "no failure", format_args!("{cause}"))
                .misconception_if(
                    |_| cause.contains("cannot find function"),
                    "An example stands outside the library, so write mastermind::check_matches.",
                )
                .misconception_if(
                    |_| cause.contains("guesswork"),
                    "Here the library is named mastermind, so write mastermind::check_matches.",
                )
                .misconception_if(
                    |_| cause.contains("not codes of one board"),
                    "By rule M1, a code has no 0 and repeats no digit, and both have one length.",
                )
                .hint("The example must compile, and be true by rule M4.");
        }
        cases.start("rustdoc --test on a check_matches that counts misplaced digits too");
        cases
            .require(on_wrong.is_some(), "a failure", format_args!("ok"))
            .hint("Assert the answer for two codes on which the two readings disagree.")?;
        cases.set_score("passes rustdoc --test, and its example catches the planted bug".into());
        Ok(())
    })
}
