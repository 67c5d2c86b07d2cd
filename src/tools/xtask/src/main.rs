//! `cargo xtask`: sets up the Rust kernel, opens the lessons, builds the book and runs every check.

mod book;
mod checks;
mod grading;
mod hub;
mod lessons;
mod platforms;
mod queries;
mod targets;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

/// Sets up, opens, builds and checks the course.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Task {
    #[command(flatten)]
    Lessons(lessons::Task),
    #[command(flatten)]
    Grading(grading::Task),
    /// Run a JupyterHub for a class, or look after one. This needs root
    Hub(hub::Options),
    /// Build the book
    Book(book::Options),
    #[command(subcommand, hide = true)]
    Course(queries::Query),
    /// Run the checks that need only Rust and Python, or those named
    Test(checks::Options),
}

fn perform(task: Task) -> Result<()> {
    match task {
        Task::Lessons(task) => lessons::perform(task),
        Task::Grading(task) => grading::perform(task),
        Task::Hub(options) => hub::perform(&options),
        Task::Book(options) => book::build(&options),
        Task::Course(query) => queries::answer(query),
        Task::Test(options) => checks::perform(&options),
    }
}

fn main() -> ExitCode {
    match perform(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            setup::shell::report(&error);
            ExitCode::FAILURE
        }
    }
}
