//! What came of one check, in words.

use serde::{Deserialize, Serialize};

use crate::sandbox::Ending;
use crate::text::{pattern, start};

const MAX_MESSAGE_BYTES: usize = 4000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    /// A written answer has none.
    #[default]
    #[serde(rename = "")]
    None,
    #[serde(rename = "passed")]
    Passed,
    #[serde(rename = "wrong", alias = "only calls the library")]
    Wrong,
    #[serde(rename = "does not compile")]
    NotCompiled,
    #[serde(rename = "not attempted")]
    NotAttempted,
    /// The machine failed, which says nothing about the work.
    #[serde(rename = "not marked yet")]
    Unfinished,
}

#[derive(Clone, Debug)]
pub struct Verdict {
    pub outcome: Outcome,
    pub message: String,
    /// One line, for the teacher's summary.
    pub mistake: String,
}

impl Verdict {
    fn new(outcome: Outcome, message: &str, mistake: &str) -> Self {
        let (whole, mistake) = (message.trim(), start(mistake.trim(), 200).to_owned());
        let mut message = start(whole, MAX_MESSAGE_BYTES).to_owned();
        message += if message.len() < whole.len() {
            " …"
        } else {
            ""
        };
        Self {
            outcome,
            message,
            mistake,
        }
    }

    pub fn passed(message: &str) -> Self {
        Self::new(Outcome::Passed, message, "")
    }

    pub fn failed(message: &str) -> Self {
        if pattern!("is not attempted|not yet implemented").is_match(message) {
            return Self::new(Outcome::NotAttempted, message, "");
        }
        let found = pattern!(r"(?m)^  (?:why|line): +(.+)$").captures(message);
        Self::new(
            Outcome::Wrong,
            message,
            found.as_ref().map_or("", |x| &x[1]),
        )
    }

    pub fn not_compiled(errors: &[String]) -> Self {
        let errors = errors[..errors.len().min(3)].join("\n\n");
        let headline = pattern!(r"error.*?: (.+)").captures(&errors);
        let mistake = format!(
            "Does not compile: {}",
            headline.as_ref().map_or("", |x| &x[1])
        );
        let message = format!("✗ This does not compile.\n\n{errors}");
        Self::new(Outcome::NotCompiled, &message, &mistake)
    }

    /// For a program that ended before its check did.
    pub fn stopped(ending: Ending, seconds: u64) -> Self {
        let (event, why) = match ending {
            Ending::OutOfTime => (
                format!("was still running after {seconds} s of processor time"),
                "Is there a loop that never ends?",
            ),
            Ending::WroteTooMuch => (
                "wrote too much to the disk".into(),
                "Is there a loop that never ends?",
            ),
            Ending::Crash => (
                "crashed".into(),
                "Does a function call itself without end, or a list grow without end?",
            ),
            _ => (
                "stopped before the check had ended".into(),
                "Does it call exit?",
            ),
        };
        Self::failed(&format!("✗ The program {event}.\n  why:      {why}"))
    }

    pub fn unfinished(cause: &anyhow::Error) -> Self {
        Self::new(
            Outcome::Unfinished,
            "This is not marked yet.",
            &format!("{cause:#}"),
        )
    }

    pub fn is_pass(&self) -> bool {
        self.outcome == Outcome::Passed
    }

    /// The verdict of a program with the teacher's `names` in it, as the student may read it.
    /// `own` is that of their own code alone.
    pub fn with_stand_ins(self, names: &str, own: &Self) -> Self {
        let help = format!("with a correct {names} in place of yours");
        let mut message = match self.outcome {
            Outcome::Passed => return Self::passed(&format!("✓ Passed, {help}.")),
            Outcome::NotCompiled => format!("✗ This does not compile {help}."),
            _ => format!("✗ This fails, even {help}."),
        };
        if own.outcome != Outcome::NotAttempted {
            message += &format!("\n\nWith your own {names}:\n{}", own.message);
        }
        Self::new(self.outcome, &message, &self.mistake)
    }
}
