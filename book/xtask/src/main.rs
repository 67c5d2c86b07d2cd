//! `cargo xtask`: sets up the Rust kernel, opens the lessons, builds the book and runs every check.

mod book;
mod cache;
mod setup;
mod shell;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use setup::Jupyter;

/// Sets up, opens, builds and checks the course.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Task {
    /// Build the book
    Book(book::Options),
    /// Run notebooks in the real kernel and store their outputs
    Notebooks {
        /// Store nothing, and fail if a stored output is out of date
        #[arg(long)]
        check: bool,
        /// The notebooks to run [default: every lesson]
        files: Vec<PathBuf>,
    },
    /// Run every check
    Test,
}

fn perform(task: Task) -> Result<()> {
    match task {
        Task::Book(options) => book::build(&options),
        Task::Notebooks { check, files } => Jupyter::set_up()?.run_notebooks(&files, check, 1),
        Task::Test => {
            shell::run(&mut shell::cargo("test --workspace"))?;
            book::test()
        }
    }
}

fn main() -> ExitCode {
    match perform(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            if !error.is::<shell::Reported>() {
                eprintln!("error: {error:#}");
            }
            ExitCode::FAILURE
        }
    }
}
