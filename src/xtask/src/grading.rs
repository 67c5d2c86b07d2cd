//! Handing out and marking. The marking, and the variants of a template, are done
//! by the Python package `tools.grading`.

use std::ffi::{OsStr, OsString};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::thread;

use anyhow::{Result, ensure};
use course::handout::{self, Release};
use course::{Course, Lesson, Library, Notebook};

use crate::setup::Jupyter;
use crate::shell::{Reported, ensure_exist, root};

#[derive(clap::Subcommand)]
pub enum Task {
    /// Write copies of lessons to hand out, without solutions or outputs
    Release {
        /// The folder for the copies
        dir: PathBuf,
        /// The solved lessons [default: every lesson]
        lessons: Vec<PathBuf>,
        /// Make the copies fetch the library from this repository, for students without a clone
        #[arg(long, value_name = "URL")]
        git: Option<String>,
        #[command(flatten)]
        class: Class,
    },
    /// Mark submissions into a CSV file, with feedback. This runs the students' code
    Grade {
        /// A folder or zip from Canvas, Moodle or Blackboard, or one with an entry for each student
        submissions: PathBuf,
        /// The solved lessons [default: each lesson that somebody handed in]
        lessons: Vec<PathBuf>,
        /// The folder for grades.csv and the feedback. The marks that it already holds are kept
        #[arg(long, value_name = "DIR", default_value = "grades")]
        out: PathBuf,
        #[command(flatten)]
        class: Class,
        /// How many students to mark at once [default: one for each core]
        #[arg(long, value_name = "N")]
        jobs: Option<NonZero<u8>>,
        /// The roster's column for the marks [default: an empty one named like the lesson]
        #[arg(long, value_name = "HEADING")]
        column: Option<String>,
        /// The deadline, as "2030-01-31 23:59", for Blackboard's files, which don't say "late"
        #[arg(long, value_name = "TIME")]
        due: Option<String>,
        /// Mark this student's work again although it has not changed. Give a name or an id
        #[arg(long, value_name = "STUDENT")]
        regrade: Vec<String>,
    },
}

#[derive(clap::Args)]
pub struct Class {
    /// The class: a gradebook export, or a CSV file of names and ids
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Any secret text, for an assignment whose rules differ from student to student
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,
}

impl Class {
    fn options(&self) -> Result<Vec<OsString>> {
        ensure_exist(&self.roster)?;
        let roster = option("roster", &self.roster);
        Ok(roster.chain(option("seed", &self.seed)).collect())
    }
}

pub fn perform(task: Task) -> Result<()> {
    match task {
        Task::Release {
            dir,
            lessons,
            git,
            class,
        } => release(&dir, lessons, git.as_deref(), &class),
        Task::Grade {
            submissions,
            lessons,
            out,
            class,
            jobs,
            column,
            due,
            regrade,
        } => {
            ensure_exist(lessons.iter().chain([&submissions]))?;
            let cores = || thread::available_parallelism().map_or(1, usize::from);
            let jobs = jobs.map_or_else(cores, |jobs| jobs.get().into());
            let mut options = class.options()?;
            options.extend(option("jobs", [jobs.to_string()]));
            options.extend(option("column", column));
            options.extend(option("due", due));
            options.extend(option("regrade", regrade));
            options.extend(["--".into(), submissions.into(), out.into()]);
            options.extend(lessons.into_iter().map(OsString::from));
            Jupyter::set_up()?.hand_over("grading", "grade", options)
        }
    }
}

fn release(folder: &Path, mut files: Vec<PathBuf>, git: Option<&str>, class: &Class) -> Result<()> {
    ensure_exist(files.iter().chain(&class.roster))?;
    let course = Course::open(&root())?;
    if files.is_empty() {
        course.report_unlisted();
        files = course.lessons();
    }
    let mut all = Vec::new();
    for file in files {
        let solved = Release::read(&file)?;
        match solved.lesson.is_template() {
            true => all.extend(variants(&file, class)?),
            false => all.push(solved),
        }
    }
    let library = git.map_or(Library::Path(".."), Library::Git);
    handout::release(&course, folder, &all, library)?;
    println!("{}: {} released", folder.display(), all.len());
    Ok(())
}

/// The solved lesson of each student on the roster.
fn variants(template: &Path, class: &Class) -> Result<Vec<Release>> {
    let mut python = Jupyter::set_up()?.task_command("grading", "variants")?;
    python.args(class.options()?).arg("--").arg(template);
    let output = python.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), Reported);
    let by_student: Vec<(String, String)> = serde_json::from_slice(&output.stdout)?;
    let release = |(student, solved): (String, String)| {
        Ok(Release {
            lesson: Lesson::new(Notebook::parse(solved.as_bytes())?)?,
            path: template.to_owned(),
            student: Some(student),
        })
    };
    by_student.into_iter().map(release).collect()
}

/// `--name=value` for each value.
fn option(
    name: &str,
    values: impl IntoIterator<Item = impl AsRef<OsStr>>,
) -> impl Iterator<Item = OsString> {
    values.into_iter().map(move |value| {
        let mut argument = OsString::from(format!("--{name}="));
        argument.push(value);
        argument
    })
}
