//! `cargo xtask release`: proves lessons, and writes the copies to hand out.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use course::handout::{self, Release};
use course::{Course, Library};

use crate::lesson::Lesson;
use crate::marking::{Crates, Marker, Purpose};
use crate::roster::Roster;
use crate::sandbox::{self, Sandbox};
use crate::text::{announce, digest};
use crate::variants;

#[derive(clap::Args)]
pub struct Options {
    /// The folder for the copies
    dir: PathBuf,
    /// The solved lessons [default: every lesson]
    lessons: Vec<PathBuf>,
    /// Make the copies fetch the library from this repository, for students without a clone
    #[arg(long, value_name = "URL")]
    git: Option<String>,
    /// The class: a gradebook export, or a CSV file of names and ids
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Any secret text, for an assignment whose rules differ from student to student
    #[arg(
        long,
        value_name = "TEXT",
        default_value = "",
        hide_default_value = true
    )]
    seed: String,
}

pub fn release(course: &Course, launcher: &Path, options: &Options) -> Result<()> {
    let roster = options.roster.as_deref().map(Roster::read).transpose()?;
    let (roster, mut paths) = (roster.unwrap_or_default(), options.lessons.clone());
    if paths.is_empty() {
        course.report_unlisted();
        paths = course.lessons();
    }
    let (sandbox, mut all) = (Sandbox::limits_only(launcher)?, Vec::new());
    let lessons = paths.iter().map(|path| Lesson::read(path, course));
    sandbox::stop_on_signals()?;
    for lesson in lessons.collect::<Result<Vec<_>>>()? {
        let path = || lesson.path.clone();
        if !lesson.source.is_template() {
            prove(course, &lesson, &sandbox)?;
            all.push(Release {
                path: path(),
                lesson: lesson.source,
                student: None,
            });
            continue;
        }
        variants::ensure_possible(&lesson, &roster, &options.seed)?;
        variants::announce_twins(&roster, &options.seed);
        for (at, student) in roster.students.iter().enumerate() {
            let (id, seed) = (student.clean_id(), &options.seed);
            let variant = variants::variant(&lesson, student, &id, seed, course)?;
            if at == 0 {
                prove(course, &variant, &sandbox)?;
            }
            let student = Some(student.folder_name.clone());
            all.push(Release {
                path: path(),
                lesson: variant.source,
                student,
            });
        }
    }
    let library = options
        .git
        .as_deref()
        .map_or(Library::Path(".."), Library::Git);
    handout::release(course, &options.dir, &all, library)?;
    println!("{}: {} released", options.dir.display(), all.len());
    Ok(())
}

/// A proof is remembered until the lesson or the checkers change.
fn prove(course: &Course, lesson: &Lesson, sandbox: &Sandbox) -> Result<()> {
    let name = digest([lesson.fingerprint(), Crates::fingerprint(course)?]);
    let receipt = course
        .root()
        .join("target/grading")
        .join(format!("proved-{name}"));
    if !lesson.questions.is_empty() && !receipt.exists() {
        announce(&format!(
            "Trying the solution and the blank of {}",
            lesson.name()
        ));
        let (crates, purpose) = (&Crates::build(course, lesson)?, Purpose::Proof);
        Marker {
            lesson,
            sandbox,
            crates,
            purpose,
        }
        .prove()?;
        fs::write(receipt, "")?;
    }
    Ok(())
}
