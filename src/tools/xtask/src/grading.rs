//! Writing, handing out and marking lessons. None of it needs Python or the kernel.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use course::authoring::{self, Exercise};
use setup::shell::{hand_over, program};

#[derive(clap::Subcommand)]
pub enum Task {
    /// Prove lessons, and write copies of them to hand out
    Release(Arguments),
    /// Mark submissions into a CSV file, with feedback
    Grade(Arguments),
    /// Show which of your exercises pass, and which to do next
    Progress(Arguments),
    /// Start a lesson of your own, with one exercise of each kind
    NewLesson { file: PathBuf },
    /// Add an exercise at the end of a lesson
    AddExercise {
        file: PathBuf,
        /// The function's name, which also names the exercise in the marks
        name: String,
        #[arg(long, default_value = "function")]
        kind: Exercise,
        #[arg(long, default_value_t = 1.0)]
        points: f64,
    },
}

/// The grader parses these, `--help` too.
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Arguments {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    all: Vec<OsString>,
}

pub fn perform(task: Task) -> Result<()> {
    match task {
        Task::Release(given) => grader("release", &given.all),
        Task::Grade(given) => grader("grade", &given.all),
        Task::Progress(given) => grader("progress", &given.all),
        Task::NewLesson { file } => {
            authoring::new_lesson(&file)?;
            println!("Wrote {}. Edit it in `cargo xtask lab`.", file.display());
            Ok(())
        }
        Task::AddExercise {
            file,
            name,
            kind,
            points,
        } => {
            authoring::add_exercise(&file, kind, &name, points)?;
            println!(
                "Added {name}. If the lesson is open, choose File ▸ Reload Notebook from Disk."
            );
            Ok(())
        }
    }
}

/// The grader is a program of its own, so that no other task waits for it to compile.
pub fn grader(task: &str, arguments: &[OsString]) -> Result<()> {
    hand_over(program("grader").arg(task).args(arguments))
}
