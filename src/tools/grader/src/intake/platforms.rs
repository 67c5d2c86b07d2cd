//! The names that learning platforms give to the files in a download.

use crate::roster::Sender;
use crate::text::pattern;

/// What a platform's name for a file or folder says.
pub struct Label {
    pub sender: Sender,
    pub is_late: bool,
    /// Blackboard adds a text file about each attempt.
    pub is_receipt: bool,
}

/// `due` is written as Blackboard writes a time.
pub fn read(name: &str, due: Option<&str>) -> Option<Label> {
    let label = |name: &str, id: &str, is_late, is_receipt| {
        let sender = Sender::new(name, id);
        Some(Label {
            sender,
            is_late,
            is_receipt,
        })
    };
    let blackboard = pattern!(r"^.*_([^_]+)_attempt_(\d{4}(?:-\d\d){5})(.*)$");
    let anonymous = pattern!(r"^()(LATE_)?(anon_[a-zA-Z0-9]+)_(\d+_.+|text\.html|link\.html)$");
    let canvas = pattern!(r"^([^\s.,()-]+?)_(LATE_)?(\d+)_(\d+_.+|text\.html|link\.html)$");
    if let Some(found) = pattern!(r"^([^_]+)_(\d+)_assignsubmission_[a-z]+").captures(name) {
        label(&found[1], &found[2], false, false)
    } else if let Some(found) = blackboard.captures(name) {
        label(
            "",
            &found[1],
            due.is_some_and(|due| &found[2] > due),
            &found[3] == ".txt",
        )
    } else {
        let found = anonymous.captures(name).or(canvas.captures(name))?;
        label(&found[1], &found[3], found.get(2).is_some(), false)
    }
}
