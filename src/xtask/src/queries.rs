//! `cargo xtask course`: how the Python tools ask the crate `course`. The answers are JSON.

use std::io::{self, Read, Write};
use std::path::PathBuf;

use anyhow::Result;
use course::{Course, Lesson, Notebook, handout};
use serde_json::json;

use crate::shell::root;

#[derive(clap::Subcommand)]
pub enum Query {
    /// The lessons' files
    Lessons,
    /// The library's source files
    Library,
    /// The lesson on standard input, without its solutions
    Blank,
    /// The files in a folder that may be handed out
    Contents { folder: PathBuf },
}

pub fn answer(query: Query) -> Result<()> {
    let course = Course::open(&root())?;
    let answer = match query {
        Query::Lessons => json!(course.lessons()).to_string().into(),
        Query::Library => json!(library_sources(&course)).to_string().into(),
        Query::Blank => {
            let mut solved = Vec::new();
            io::stdin().read_to_end(&mut solved)?;
            Lesson::new(Notebook::parse(&solved)?)?.blank().to_bytes()
        }
        Query::Contents { folder } => {
            let names = handout::contents(&course, &folder)?;
            json!(names).to_string().into()
        }
    };
    Ok(io::stdout().write_all(&answer)?)
}

fn library_sources(course: &Course) -> Vec<PathBuf> {
    let is_program = |name: &str| {
        ["bin/", "xtask/", "tools/"]
            .iter()
            .any(|x| name.starts_with(x))
    };
    let names = course.files_in("src/").filter(|name| !is_program(name));
    names.map(|name| root().join("src").join(name)).collect()
}
