//! The tasks that need Jupyter. Their work is done by the Python package `course`.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::setup::Jupyter;

#[derive(clap::Subcommand)]
pub enum Task {
    /// Set up Jupyter and the Rust kernel, and open the first lesson
    Lab {
        /// Work on copies without the solutions, in this folder. Files already there are kept
        #[arg(long, value_name = "DIR")]
        student: Option<PathBuf>,
        /// Print the address instead of opening a browser
        #[arg(long)]
        no_browser: bool,
        /// The first port to try
        #[arg(long, default_value_t = 8888)]
        port: u16,
    },
    /// Set up Jupyter and the Rust kernel, and open nothing
    Setup,
    /// Run notebooks in the real kernel and store their outputs
    Notebooks {
        /// Store nothing, and fail if a stored output is out of date
        #[arg(long)]
        check: bool,
        /// The notebooks to run [default: every lesson]
        files: Vec<PathBuf>,
    },
    /// Write copies of lessons to hand out, without solutions or outputs
    Release {
        /// The folder for the copies
        dir: PathBuf,
        /// The solved lessons [default: every lesson]
        lessons: Vec<PathBuf>,
        /// Make the copies fetch the library from this repository, for students without a clone
        #[arg(long, value_name = "URL")]
        git: Option<String>,
    },
    /// Mark submissions into a CSV file, with feedback. This runs the students' code
    Grade {
        /// A folder that holds a folder, or one notebook, for each student
        submissions: PathBuf,
        /// The solved lessons [default: each lesson that somebody handed in]
        lessons: Vec<PathBuf>,
        /// The folder for grades.csv and the feedback
        #[arg(long, value_name = "DIR", default_value = "grades")]
        out: PathBuf,
    },
    /// Time a lesson's first cell, in this kernel and in a plain one, and then every later cell
    FirstCell {
        /// How many kernels of each kind to start
        #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
        repeats: u8,
    },
}

pub fn perform(task: Task) -> Result<()> {
    ensure_inputs_exist(&task)?;
    let jupyter = Jupyter::set_up()?;
    match task {
        Task::Lab {
            student,
            no_browser,
            port,
        } => {
            if let Some(folder) = &student {
                jupyter.course("lay-out", [folder])?;
            }
            let settings: [OsString; 3] = [
                student.unwrap_or_default().into(),
                port.to_string().into(),
                (!no_browser).to_string().into(),
            ];
            jupyter.hand_over("lab", settings)
        }
        Task::Setup => {
            println!(
                "Ready. To use this kernel in a Jupyter of your own, run:\n  \
                 jupyter kernelspec install --user \"{}\"",
                jupyter.kernel_folder().display()
            );
            Ok(())
        }
        Task::Notebooks { check, files } => jupyter.run_notebooks(&files, check, 1),
        Task::Release { dir, lessons, git } => {
            let git = git.unwrap_or_default().into();
            jupyter.course("release", [dir, git].into_iter().chain(lessons))
        }
        Task::Grade {
            submissions,
            lessons,
            out,
        } => jupyter.course("grade", [submissions, out].into_iter().chain(lessons)),
        Task::FirstCell { repeats } => jupyter.course("first-cell", [repeats.to_string()]),
    }
}

/// A mistyped path should not have to wait for the set-up.
fn ensure_inputs_exist(task: &Task) -> Result<()> {
    let inputs: Vec<_> = match task {
        Task::Notebooks { files, .. } | Task::Release { lessons: files, .. } => {
            files.iter().collect()
        }
        Task::Grade {
            submissions,
            lessons,
            ..
        } => lessons.iter().chain([submissions]).collect(),
        _ => Vec::new(),
    };
    for path in inputs {
        ensure!(path.exists(), "{} does not exist", path.display());
    }
    Ok(())
}
