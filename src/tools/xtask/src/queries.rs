//! `cargo xtask course`: how the Python tools ask the Rust ones. The answers are JSON.

use std::path::PathBuf;

use anyhow::Result;
use course::handout::{self, Release};
use course::{Course, Library};
use serde_json::json;

use crate::grading::grader;
use crate::shell::{hand_over, root};

#[derive(clap::Subcommand)]
pub enum Query {
    /// The lessons' files
    Lessons,
    /// The library's source files
    Library,
    /// The names of the project's own files in one of its folders
    Files { folder: String },
    /// Write the students' copies of the lessons, as `release` does but without its proof
    Copies { folder: PathBuf },
    /// Run one of the grader's own tasks
    Grader { task: String, paths: Vec<PathBuf> },
    /// The files in a folder that may be handed out
    Contents { folder: PathBuf },
}

pub fn answer(query: Query) -> Result<()> {
    let course = Course::open(&root())?;
    let answer = match query {
        Query::Lessons => json!(course.lessons()),
        Query::Library => json!(course.library_sources()),
        Query::Files { folder } => json!(Vec::from_iter(course.files_in(&folder))),
        Query::Contents { folder } => json!(handout::contents(&course, &folder)?),
        Query::Copies { folder } => {
            let all = course
                .lessons()
                .into_iter()
                .map(|path| Release::read(&path));
            let all = all.collect::<Result<Vec<_>>>()?;
            return handout::release(&course, &folder, &all, Library::Path(".."));
        }
        Query::Grader { task, paths } => return hand_over(&mut grader(&task, paths)),
    };
    println!("{answer}");
    Ok(())
}
