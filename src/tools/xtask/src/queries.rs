//! `cargo xtask course`: how the Python tools ask the Rust ones. The answers are JSON.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use course::{Course, handout};
use serde_json::json;
use setup::Jupyter;
use setup::shell::root;

use crate::grading::grader;

#[derive(clap::Subcommand)]
pub enum Query {
    /// The lessons' files
    Lessons,
    /// Make a shared install, without preparing this checkout's own kernel
    Share { prefix: PathBuf },
    /// Write the students' copies of the lessons, as `release` does but without its proof
    Copies { folder: PathBuf },
    /// Run one of the grader's own tasks
    Grader { task: String, paths: Vec<OsString> },
    /// The files in a folder that may be handed out
    Contents { folder: PathBuf },
}

pub fn answer(query: Query) -> Result<()> {
    let course = Course::open(&root())?;
    let answer = match query {
        Query::Lessons => json!(course.lessons()),
        Query::Contents { folder } => json!(handout::contents(&course, &folder)?),
        Query::Copies { folder } => return handout::release_lessons(&course, &folder),
        Query::Share { prefix } => return Jupyter::install()?.install_shared(&prefix),
        Query::Grader { task, paths } => return grader(&task, &paths),
    };
    println!("{answer}");
    Ok(())
}
