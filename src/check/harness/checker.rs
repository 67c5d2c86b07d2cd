//! The way to write a checker.

use std::cell::Cell;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use super::cases::Cases;
#[cfg(unix)]
use super::process::isolate;
use super::progress::Progress;
#[cfg(not(unix))]
use super::thread::isolate;
use super::wording;
use crate::error::{Error, Result};
use crate::support::call_log;
use crate::support::watchdog::panic_message;

/// Tries a function on a list of cases, within limits. Every checker of the course is made with it.
///
/// ```
/// use guesswork::check::{Checker, Passed};
///
/// fn check_double(yours: fn(u32) -> u32) -> guesswork::Result<Passed> {
///     Checker::new("double").run(move |cases| {
///         for number in 0..100 {
///             cases.start(format!("double({number})"));
///             cases
///                 .compare(2 * number, yours(number))
///                 .misconception(number * number, "That is the square.")
///                 .hint("Multiply by 2.")?;
///         }
///         Ok(())
///     })
/// }
///
/// assert_eq!(check_double(|x| x + x)?.to_string(), "✓ double passed 100 cases.");
/// assert!(check_double(|x| x * x).unwrap_err().to_string().ends_with("That is the square."));
/// # Ok::<(), guesswork::Error>(())
/// ```
///
/// # Limits
///
/// On Linux and macOS the cases run in a child process, which is gone when the verdict comes. So
/// what they change, such as a `static`, is not changed for the caller.
///
/// | limit | Linux and macOS | Windows |
/// | --- | --- | --- |
/// | one case | 3 seconds, not counting waits for a busy processor | 15 seconds by the clock, and it keeps running |
/// | all cases | ten times that | none |
/// | memory | 500 MB | none |
/// | endless recursion | a verdict | ends the program |
/// | printed output | the first 20 lines | all of it |
#[derive(Clone, Debug)]
#[must_use]
pub struct Checker {
    name: String,
    seconds: u32,
}

impl Checker {
    /// A checker for the function of this name.
    pub fn new(name: &str) -> Self {
        Self {
            name: name.to_string(),
            seconds: 3,
        }
    }

    /// Allows each case this many seconds in place of 3, and at least 1.
    pub fn seconds(mut self, seconds: u32) -> Self {
        self.seconds = seconds.max(1);
        self
    }

    /// Runs the cases. The error names the first that failed, panicked or broke a limit.
    pub fn run(self, cases: impl FnOnce(&Cases) -> Result<()> + Send + 'static) -> Result<Passed> {
        self.run_boxed(Box::new(cases))
    }

    // Not generic, so that a cell which calls `run` has little to compile.
    fn run_boxed(self, cases: BoxedCases) -> Result<Passed> {
        install_quiet_panic_hook();
        let forbidden = FORBIDDEN.take();
        let verdict = isolate(self.seconds, move |progress| {
            judge(&self.name, cases, forbidden, progress)
        })
        .map_err(|error| Error::new(format!("The checker could not start: {error}.")))?;
        match verdict.starts_with('✓') {
            true => Ok(Passed { verdict }),
            false => Err(Error::new(verdict)),
        }
    }
}

type BoxedCases = Box<dyn FnOnce(&Cases) -> Result<()> + Send>;

/// Runs the cases on this thread, and gives the verdict.
fn judge(name: &str, run: BoxedCases, forbidden: u8, progress: &Progress) -> String {
    IS_JUDGING.set(true);
    progress.call.set(name);
    let cases = Cases::new(progress);
    let attempt = || panic::catch_unwind(AssertUnwindSafe(|| run(&cases)));
    let (outcome, called) = call_log::first_called_during(forbidden, attempt);
    if let Some(function) = called {
        return wording::borrowed(name, function);
    }
    let call = progress.call.get();
    match outcome {
        Ok(Ok(())) => cases.verdict(name),
        Ok(Err(error)) => wording::failed(&call, &error.to_string()),
        Err(panic) => wording::panicked(name, &call, panic_message(&*panic)),
    }
}

thread_local! {
    static IS_JUDGING: Cell<bool> = const { Cell::new(false) };
    /// The set of functions that the next check forbids.
    static FORBIDDEN: Cell<u8> = const { Cell::new(0) };
}

/// Makes the next checker fail if the answer calls the library's function of this name, by
/// whatever path. The functions are those of [`assignment`](crate::mastermind::assignment), and
/// `"optimal"` and `"lookahead"` stand for those strategies.
///
/// ```
/// use guesswork::{check, mastermind::assignment as library};
///
/// check::forbid("check_matches")?;
/// let verdict = check::check_matches(|a, b| library::check_matches(a, b) + 0).unwrap_err();
/// assert!(verdict.to_string().starts_with("✗ check_matches calls the library's check_matches"));
///
/// // Any other function may still be a step.
/// check::forbid("eliminate")?;
/// check::eliminate(|codes, guess, matches| {
///     let pairs = codes.iter().zip(library::tf_mask(codes, guess, matches));
///     pairs.filter(|pair| pair.1).map(|pair| *pair.0).collect()
/// })?;
/// assert!(check::forbid("sort").is_err());
/// # Ok::<(), guesswork::Error>(())
/// ```
pub fn forbid(function: &str) -> Result<()> {
    let Some(place) = call_log::NAMES.iter().position(|name| *name == function) else {
        let names = call_log::NAMES.join(", ");
        return Err(Error::new(format!(
            "A check can't forbid {function:?}: choose from {names}."
        )));
    };
    FORBIDDEN.set(FORBIDDEN.get() | 1 << place);
    Ok(())
}

/// The verdict reports a panic in plain words. Rust's report, with its file paths, would be noise.
fn install_quiet_panic_hook() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IS_JUDGING.get() {
                report(info);
            }
        }));
    });
}

/// A checker's word that your function is right.
///
/// ```
/// let passed = guesswork::check::check_matches(guesswork::mastermind::check_matches)?;
/// assert!(passed.to_string().starts_with("✓ check_matches passed"));
/// # Ok::<(), guesswork::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Passed {
    verdict: String,
}

impl fmt::Display for Passed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.verdict)
    }
}

impl fmt::Debug for Passed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
