//! The tasks that open and run notebooks. Their work is done by the Python package `tools`.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use anyhow::Result;
use course::{Course, handout};

use crate::setup::Jupyter;
use crate::shell::{ensure_exist, root};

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
    Setup {
        /// Also make a read-only install in this folder, whose kernel any account can start
        #[arg(long, value_name = "DIR")]
        prefix: Option<PathBuf>,
    },
    /// Run notebooks in the real kernel and store their outputs
    Notebooks {
        /// Store nothing, and fail if a stored output is out of date
        #[arg(long)]
        check: bool,
        /// The notebooks to run [default: every lesson]
        files: Vec<PathBuf>,
    },
    /// Time a lesson's first cell, in this kernel and in a plain one, and then every later cell
    FirstCell {
        /// How many kernels of each kind to start
        #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
        repeats: u8,
    },
    /// Time a class that starts lesson 1 together, and size a machine from it
    Classroom {
        /// How many JupyterLab servers to start, each with a kernel
        #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u16).range(1..))]
        students: u16,
    },
}

pub fn perform(task: Task) -> Result<()> {
    // Before the set-up, so that a mistake does not have to wait for it.
    match &task {
        Task::Notebooks { files, .. } => ensure_exist(files)?,
        Task::Lab {
            student: Some(folder),
            ..
        } => lay_out(folder)?,
        _ => {}
    }
    let jupyter = Jupyter::set_up()?;
    match task {
        Task::Lab {
            student,
            no_browser,
            port,
        } => {
            let settings: [OsString; 3] = [
                student.unwrap_or_default().into(),
                port.to_string().into(),
                (!no_browser).to_string().into(),
            ];
            jupyter.hand_over("kernel", "lab", settings)
        }
        Task::Setup {
            prefix: Some(prefix),
        } => {
            jupyter.install_shared(&prefix)?;
            let prefix = path::absolute(prefix)?;
            println!(
                "Ready. To offer this kernel to every account, run as root:\n  \
                 jupyter kernelspec install \"{}\"\n\
                 Students get their copies of the lessons from:\n  \"{}\"",
                prefix.join("share/jupyter/kernels/rust").display(),
                prefix.join("bin/guesswork-lessons").display()
            );
            Ok(())
        }
        Task::Setup { prefix: None } => {
            println!(
                "Ready. To use this kernel in a Jupyter of your own, run:\n  \
                 jupyter kernelspec install --user \"{}\"",
                jupyter.kernel_folder().display()
            );
            Ok(())
        }
        Task::Notebooks { check, files } => jupyter.run_notebooks(&files, check, 1),
        Task::FirstCell { repeats } => jupyter.run("kernel", "first-cell", [repeats.to_string()]),
        Task::Classroom { students } => jupyter.run("kernel", "classroom", [students.to_string()]),
    }
}

fn lay_out(folder: &Path) -> Result<()> {
    let course = Course::open(&root())?;
    course.report_unlisted();
    let new = handout::lay_out(&course, folder)?;
    let kept = course.lessons().len() - new;
    println!("{}: {new} new, {kept} left as they were", folder.display());
    Ok(())
}
