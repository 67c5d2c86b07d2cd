//! The tasks that open and run notebooks. Their work is done by the Python package `tools`.

use std::path::{self, Path, PathBuf};

use anyhow::{Result, ensure};
use course::{Course, handout};
use setup::Jupyter;
use setup::shell::{delegate, hand_over, root};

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

/// Each task checks what it can before the set-up, so that a mistake does not have to wait for it.
pub fn perform(task: Task) -> Result<()> {
    match task {
        Task::Lab {
            student,
            no_browser,
            port,
        } => lab(student.as_deref(), !no_browser, port),
        Task::Setup { prefix } => set_up(prefix.as_deref()),
        Task::Notebooks { check, files } => run_notebooks(&files, check, 1),
        Task::FirstCell { repeats } => benchmark("first_cell", repeats.into()),
        Task::Classroom { students } => benchmark("classroom", students),
    }
}

fn lab(student: Option<&Path>, browser: bool, port: u16) -> Result<()> {
    let course = Course::open(&root())?;
    let (mut top, mut page) = (root(), "notebooks/".to_owned());
    if let Some(folder) = student {
        course.report_unlisted();
        let new = handout::lay_out(&course, folder)?;
        let kept = course.lessons().len() - new;
        println!("{}: {new} new, {kept} left as they were", folder.display());
        (top, page) = (path::absolute(folder)?, String::new());
    }
    let first = course.lessons().into_iter().next().unwrap_or_default();
    page += &first.file_name().unwrap_or_default().to_string_lossy();
    // JupyterLab parses the options that follow the page.
    let mut lab = Jupyter::set_up()?.task("kernel", "lab")?;
    lab.arg(page).arg("--notebook-dir").arg(top);
    lab.arg(format!("--port={port}"));
    hand_over(lab.args((!browser).then_some("--no-browser")))
}

fn set_up(prefix: Option<&Path>) -> Result<()> {
    let jupyter = Jupyter::set_up()?;
    if let Some(prefix) = prefix {
        jupyter.install_shared(prefix)?;
        let prefix = path::absolute(prefix)?;
        println!(
            "Ready. To offer this kernel to every account, run as root:\n  \
             jupyter kernelspec install \"{}\"\n\
             Students get their copies of the lessons from:\n  \"{}\"",
            prefix.join("share/jupyter/kernels/rust").display(),
            prefix.join("bin/guesswork-lessons").display()
        );
    } else {
        println!(
            "Ready. To use this kernel in a Jupyter of your own, run:\n  \
             jupyter kernelspec install --user \"{}\"",
            jupyter.kernel_folder().display()
        );
    }
    Ok(())
}

pub fn run_notebooks(files: &[PathBuf], check: bool, jobs: usize) -> Result<()> {
    for file in files {
        ensure!(file.exists(), "{} does not exist", file.display());
    }
    let mut runner = Jupyter::set_up()?.task("kernel", if check { "check" } else { "store" })?;
    delegate(runner.arg(jobs.to_string()).args(files))
}

/// Runs a script in `tests/benches`.
fn benchmark(name: &str, count: u16) -> Result<()> {
    let mut python = Jupyter::set_up()?.python(&format!("tests.benches.{name}"));
    delegate(python.arg(count.to_string()))
}
