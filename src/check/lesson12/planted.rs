//! Runs a student's test on the right function and on versions with a planted bug.
//!
//! Only behaviour may tell the versions apart. So the test always gets the same function, which
//! asks [`answer`] what to return; the versions come in a random order; and a failure catches a bug
//! only if the bug has changed a result.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use rand::seq::SliceRandom;

use crate::check::harness::{Cases, Checker, Passed};
use crate::support::watchdog::panic_message;
use crate::{Dice, Result, fresh_seed};

const RUNS_OF_THE_RIGHT_VERSION: usize = 6;
const RUNS_OF_EACH_BUG: usize = 2;

/// A wrong version of a function. It never panics, or a test would need no assertion to catch it.
pub(super) struct Bug<V> {
    pub(super) version: V,
    /// Says what kind of fault it is, but not which case shows it.
    pub(super) clue: &'static str,
}

/// One run of the test.
#[derive(Default)]
struct Run {
    /// The position of the planted bug in its list.
    bug: Option<usize>,
    last_call: Option<String>,
    has_shown_bug: bool,
    has_left_rules: bool,
}

thread_local! {
    static RUN: RefCell<Run> = RefCell::default();
}

/// What the function under test returns for `call`: the `right` result, or the planted bug's.
/// It panics if `right` is an error, which says why the rules don't cover the call.
pub(super) fn answer<V, T: PartialEq>(
    call: String,
    right: Result<T>,
    bugs: &[Bug<V>],
    wrong: impl FnOnce(&V) -> T,
) -> T {
    RUN.with_borrow_mut(|run| {
        run.last_call = Some(call);
        run.has_left_rules = right.is_err();
        let right = right.unwrap_or_else(|error| panic!("{error}"));
        let Some(bug) = run.bug.and_then(|at| bugs.get(at)) else {
            return right;
        };
        let result = wrong(&bug.version);
        run.has_shown_bug |= result != right;
        result
    })
}

/// Runs the test once. Gives its message too, if it failed.
fn run(test: &impl Fn(), bug: Option<usize>) -> (Run, Option<String>) {
    RUN.set(Run {
        bug,
        ..Run::default()
    });
    let failure = catch_unwind(AssertUnwindSafe(test)).err().map(|panic| {
        let words: Vec<&str> = panic_message(&*panic).split_whitespace().collect();
        let message = words.join(" ");
        if message.starts_with("not yet implemented") {
            resume_unwind(panic);
        }
        message
    });
    (RUN.take(), failure)
}

/// The test must call the function, and must not fail while all its results are right.
fn require_no_false_alarm(
    cases: &Cases,
    name: &str,
    run: &Run,
    failure: Option<&str>,
) -> Result<()> {
    if let Some(message) = failure {
        cases.start(match &run.last_call {
            Some(call) => format!("{name} fails on a right version, after {call}"),
            None => format!("{name} fails before it has called the function"),
        });
        return cases
            .require(false, "no failure", format_args!("{message}"))
            .misconception_if(
                |_| run.has_left_rules,
                "This input is not allowed, so the function has no answer to test.",
            )
            .hint("The test is wrong here, not the function. Work the case out from the rules.");
    }
    cases
        .require(run.last_call.is_some(), "a call", format_args!("none"))
        .hint("Call the function that your test is given as its input, and assert what it returns.")
}

/// Passes a `test` that accepts the right version and catches all the `bugs`.
pub(super) fn score<V: Sync>(
    name: &'static str,
    bugs: &'static [Bug<V>],
    test: impl Fn() + Send + 'static,
) -> Result<Passed> {
    Checker::new(name).run(move |cases| {
        let mut order = vec![None; RUNS_OF_THE_RIGHT_VERSION];
        order.extend((0..bugs.len()).flat_map(|at| [Some(at); RUNS_OF_EACH_BUG]));
        order[1..].shuffle(&mut Dice::new(fresh_seed()));

        // For each bug that escaped: whether the test had a wrong result in hand.
        let mut escapes = vec![None; bugs.len()];
        for bug in order {
            cases.start(name);
            let (run, failure) = run(&test, bug);
            if !run.has_shown_bug {
                require_no_false_alarm(cases, name, &run, failure.as_deref())?;
            }
            if let (Some(at), None) = (bug, failure) {
                escapes[at] = Some(run.has_shown_bug);
            }
        }

        let (all, escaped) = (bugs.len(), escapes.iter().flatten().count());
        let Some(first) = escapes.iter().position(Option::is_some) else {
            cases.set_score(format!("caught all {all} planted bugs"));
            return Ok(());
        };
        let clue = format!("One that escaped {}", bugs[first].clue);
        cases
            .require(
                false,
                format_args!("all {all} planted bugs caught"),
                format_args!("{} of {all} caught", all - escaped),
            )
            .misconception_if(
                |_| escapes[first] == Some(true),
                &format!("{clue} It gave your test a wrong result, and no assertion noticed."),
            )
            .hint(&clue)
    })
}
