//! The options of `cargo xtask grade`.

use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::text::pattern;

#[derive(clap::Args)]
pub struct Options {
    /// A folder or zip from Canvas, Moodle or Blackboard, or one with an entry for each student
    pub(super) submissions: PathBuf,
    /// The solved lessons [default: each lesson that somebody handed in]
    pub(super) lessons: Vec<PathBuf>,
    /// The folder for grades.csv and the feedback. The marks that it already holds are kept
    #[arg(long, value_name = "DIR", default_value = "grades")]
    pub(super) out: PathBuf,
    /// The class: a gradebook export, or a CSV file of names and ids
    #[arg(long, value_name = "FILE")]
    pub(super) roster: Option<PathBuf>,
    /// The secret text that `release` was given, for rules that differ from student to student
    #[arg(long, value_name = "TEXT")]
    pub(super) seed: Option<String>,
    /// How many students to mark at once [default: one for each core]
    #[arg(long, value_name = "N")]
    pub(super) jobs: Option<NonZero<u8>>,
    /// The roster's column for the marks [default: an empty one named like the lesson]
    #[arg(long, value_name = "HEADING")]
    pub(super) column: Option<String>,
    /// What the platform takes for full marks in that column, if the roster does not say
    #[arg(long, value_name = "POINTS", value_parser = points)]
    pub(super) maximum: Option<f64>,
    /// The deadline, as "2030-01-31 23:59", for Blackboard's files, which don't say "late"
    #[arg(long, value_name = "TIME", value_parser = deadline)]
    pub(super) due: Option<String>,
    /// Mark this student's work again although it has not changed. Give a name, an id or `all`
    #[arg(long, value_name = "STUDENT")]
    pub(super) regrade: Vec<String>,
    /// Leave Clippy's advice out of the feedback, which is quicker
    #[arg(long)]
    pub(super) no_clippy: bool,
    /// Run the students' code with all your rights, where this system has no sandbox
    #[arg(long)]
    pub(super) no_sandbox: bool,
}

fn points(text: &str) -> Result<f64> {
    let points = text
        .parse()
        .ok()
        .filter(|x: &f64| x.is_finite() && *x > 0.0);
    points.context("write a number above 0, such as 100 or 12.5")
}

/// As Blackboard writes the last second of that minute.
fn deadline(text: &str) -> Result<String> {
    let time =
        pattern!(r"^(\d{4})-(0?[1-9]|1[0-2])-(0?[1-9]|[12]\d|3[01]) +([01]?\d|2[0-3]):([0-5]\d)$");
    let found = time
        .captures(text)
        .context("write it as \"2030-01-31 23:59\"")?;
    Ok((1..=5)
        .map(|at| format!("{:0>2}-", &found[at]))
        .collect::<String>()
        + "59")
}
