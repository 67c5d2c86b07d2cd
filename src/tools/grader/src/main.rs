//! The commands to which `cargo xtask` passes its arguments.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, io};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use course::Course;
use grader::roster::{Roster, Student};
use grader::{grade, progress, release, sandbox};

#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Task {
    /// Mark submissions into a CSV file, with feedback
    Grade(grade::Options),
    /// Prove lessons, and write copies of them to hand out
    Release(release::Options),
    /// Show which exercises pass, and which to do next
    Progress(progress::Options),
    /// Print a roster's students as JSON, for the hub
    Roster { file: PathBuf },
    /// Put `progress` and what it needs into a shared install's folder
    Install { folder: PathBuf, rust: PathBuf },
    #[command(flatten)]
    Sandbox(sandbox::Task),
}

fn open_course() -> Result<Course> {
    // `cargo run` sets the variable afresh, so a checkout that was moved still finds itself.
    let own = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let root = Path::new(&own).ancestors().nth(3);
    Course::open(root.context("cannot find the course's folder")?)
}

fn perform(task: Task) -> Result<()> {
    let own = env::current_exe()?;
    match task {
        Task::Sandbox(task) => sandbox::perform(task),
        Task::Grade(options) => grade::grade(&open_course()?, &own, &options),
        Task::Release(options) => release::release(&open_course()?, &own, &options),
        Task::Progress(options) => progress::show(open_course, &own, &options),
        Task::Install { folder, rust } => progress::install(&open_course()?, &own, &folder, &rust),
        Task::Roster { file } => {
            let students = Roster::read(&file)?.students;
            ensure!(
                students.iter().all(Student::has_lasting_id),
                "{} has only numbers that change with each assignment: use Moodle's grade export",
                file.display()
            );
            Ok(serde_json::to_writer(io::stdout(), &students)?)
        }
    }
}

fn main() -> ExitCode {
    match perform(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(_) if sandbox::is_stopping() => ExitCode::from(130),
        Err(error) => {
            let plain = |letter: char| letter.is_control() && letter != '\n';
            eprintln!("error: {}", format!("{error:#}").replace(plain, "\u{fffd}"));
            ExitCode::FAILURE
        }
    }
}
