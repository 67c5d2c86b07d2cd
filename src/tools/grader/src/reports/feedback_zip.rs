//! The feedback as a zip that the platform passes on to the students.

use std::fs;
use std::path::Path;

use anyhow::Result;
use course::Files;

use super::pages;
use crate::lms;
use crate::results::Row;
use crate::text::{self, listed, zipped};

/// Writes none if no page can go back. Returns what the teacher should be told.
pub fn write(out: &Path, lesson: &str, rows: &[Row]) -> Result<Option<String>> {
    let (mut files, mut left_out) = (Files::new(), Vec::new());
    for row in rows {
        let sheet = row.sheet(lesson);
        let (Some(student), Some(record), true) = (row.student, sheet.record, sheet.has_page)
        else {
            continue;
        };
        let page = pages::feedback(row, sheet)?;
        let platform = lms::named(&record.sender.platform).filter(|_| sheet.is_final);
        match platform.and_then(|platform| platform.feedback(record, student, &page)) {
            Some((name, content)) => drop(files.insert(name, content)),
            None => left_out.push(&row.name),
        }
    }
    let name = format!("feedback-{lesson}.zip");
    if files.is_empty() {
        let _ = fs::remove_file(out.join(name));
        return Ok(None);
    }
    let mut remark = format!(
        "{name} has {} of the pages of feedback, to upload",
        files.len()
    );
    if !left_out.is_empty() {
        remark += &format!(". It lacks those of {}", listed(left_out));
    }
    text::replace(&out.join(name), zipped(files))?;
    Ok(Some(remark))
}
