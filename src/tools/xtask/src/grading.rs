//! Writing, handing out and marking lessons. None of it needs Python or the kernel.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use course::authoring::{self, Exercise};

use crate::shell::{hand_over, root};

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
        kind: Kind,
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

#[derive(Clone, clap::ValueEnum)]
pub enum Kind {
    /// A function to write, with a checker that explains mistakes
    Function,
    /// A function to write, with plain assertions and hidden tests
    Hidden,
    /// Code to mend
    Mend,
    /// A question that you mark
    Written,
}

pub fn perform(task: Task) -> Result<()> {
    match task {
        Task::Release(given) => hand_over(&mut grader("release", given.all)),
        Task::Grade(given) => hand_over(&mut grader("grade", given.all)),
        Task::Progress(given) => hand_over(&mut grader("progress", given.all)),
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
            let kind = match kind {
                Kind::Function => Exercise::Function,
                Kind::Hidden => Exercise::HiddenTests,
                Kind::Mend => Exercise::Mend,
                Kind::Written => Exercise::Written,
            };
            authoring::add_exercise(&file, kind, &name, points)?;
            println!(
                "Added {name}. If the lesson is open, choose File ▸ Reload Notebook from Disk."
            );
            Ok(())
        }
    }
}

/// The grader is a program of its own, so that no other task waits for it to compile.
pub fn grader(task: &str, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
    let mut cargo = Command::new("cargo");
    cargo.args(["run", "--quiet", "--package=grader", "--manifest-path"]);
    cargo
        .arg(root().join("Cargo.toml"))
        .args(["--", task])
        .args(arguments);
    cargo
}
