//! `cargo xtask`: sets up the Rust kernel, opens the lessons, builds the book and runs every check.

mod book;
mod cache;
mod shell;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

/// Sets up, opens, builds and checks the course.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Task {
    /// Build the book
    Book(book::Options),
    /// Run every check
    Test,
}

fn perform(task: Task) -> Result<()> {
    match task {
        Task::Book(options) => book::build(&options),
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
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
