//! Installs the Rust kernel and Jupyter into the cache, leaving the user's own Jupyter alone.

mod kernel;
mod python;

use std::ffi::OsStr;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, iter, panic, thread};

use anyhow::{Context, Result, ensure};

use crate::cache;
use crate::shell::{Reported, announce, cargo, command, hand_over, read, report, root};
pub use python::{find_python, pip_install, python_folder, python_in};

const NO_JUPYTER: &str = "Jupyter was not installed: see the error above";
const PYTHON_IS_BROKEN: &str =
    "the cache's Python no longer starts: delete the cache's `python` folder and try again";

/// Jupyter with the Rust kernel, ready to use.
pub struct Jupyter {
    environment: PathBuf,
    evcxr: PathBuf,
    /// This checkout's folder in the cache: its kernel registration and its compiled library.
    home: PathBuf,
}

impl Jupyter {
    /// Does whatever part of the set-up is not done yet. The quick steps come first, so that
    /// anything missing is reported before the long wait.
    pub fn set_up() -> Result<Self> {
        kernel::ensure_new_rust()?;
        kernel::ensure_rust_sources()?;
        if !cache::folder()?.join("python").is_dir() {
            find_python()?;
        }
        let (environment, evcxr) = thread::scope(|scope| {
            // A failure is told at once, not after the minutes that the kernel may take.
            let jupyter = scope.spawn(|| python::install_jupyter().inspect_err(report));
            // The library's crates come meanwhile. If that fails, compiling the library says why.
            scope.spawn(|| read(&mut cargo("fetch --locked")));
            let evcxr = kernel::install();
            let jupyter = jupyter
                .join()
                .unwrap_or_else(|fault| panic::resume_unwind(fault));
            (jupyter, evcxr)
        });
        let evcxr = evcxr?;
        let jupyter = Self {
            environment: environment.ok().context(NO_JUPYTER)?,
            evcxr,
            home: checkout_home()?,
        };
        jupyter.run("kernel", "prepare", [&jupyter.evcxr, &jupyter.home])?;
        Ok(jupyter)
    }

    /// The folder that tells Jupyter how to start the kernel.
    pub fn kernel_folder(&self) -> PathBuf {
        self.home.join("kernels").join("rust")
    }

    /// Makes or renews a read-only install in `prefix`, whose kernel any account can start.
    pub fn install_shared(&self, prefix: &Path) -> Result<()> {
        self.run("kernel", "share", [&self.evcxr, prefix])
    }

    /// Adds pytest, ruff and mypy.
    pub fn install_test_tools(&self) -> Result<()> {
        let requirements = python_folder().join("requirements-test.txt");
        let recipe = fs::read_to_string(&requirements)?;
        let name = Path::new("python").join("test-tools");
        cache::ensure(&name.to_string_lossy(), &recipe, |_| {
            announce("Installing pytest, ruff and mypy");
            pip_install(&self.environment, &requirements, &[])
        })?;
        Ok(())
    }

    /// `python -m module`, seeing only this Jupyter and this kernel.
    pub fn python(&self, module: &str) -> Command {
        let own = self.environment.join("jupyter");
        let mut python = command(python_in(&self.environment));
        python
            .args(["-m", module])
            .env("PYTHONPATH", root().join("src"))
            .env("PYTHONUTF8", "1")
            .env("JUPYTER_PATH", &self.home)
            .env("JUPYTER_CONFIG_DIR", own.join("config"))
            .env("JUPYTER_DATA_DIR", own.join("data"))
            .env("JUPYTER_RUNTIME_DIR", own.join("runtime"))
            .env_remove("JUPYTER_CONFIG_PATH")
            .env("GUESSWORK_EVCXR", &self.evcxr)
            .envs(env::current_exe().map(|xtask| ("GUESSWORK_XTASK", xtask)));
        python
    }

    /// Runs a task of the Python package `tools.<job>` in the user's own working folder.
    pub fn run(
        &self,
        job: &str,
        task: &str,
        arguments: impl IntoIterator<Item = impl AsRef<OsStr>>,
    ) -> Result<()> {
        let status = self.task_command(job, task)?.args(arguments).status();
        ensure!(status.context(PYTHON_IS_BROKEN)?.success(), Reported);
        Ok(())
    }

    /// Like [`run`](Self::run), but the task takes this process's place.
    pub fn hand_over(
        &self,
        job: &str,
        task: &str,
        arguments: impl IntoIterator<Item = impl AsRef<OsStr>>,
    ) -> Result<()> {
        hand_over(self.task_command(job, task)?.args(arguments))
    }

    fn task_command(&self, job: &str, task: &str) -> Result<Command> {
        let mut python = self.python(&format!("tools.{job}"));
        python.arg(task).current_dir(env::current_dir()?);
        // A file in the working folder must not be taken for a Python module.
        python.env("PYTHONSAFEPATH", "1");
        Ok(python)
    }

    /// `cargo xtask notebooks`.
    pub fn run_notebooks(&self, files: &[PathBuf], check: bool, jobs: usize) -> Result<()> {
        let files = files.iter().map(|file| file.as_os_str().to_owned());
        let arguments = iter::once(jobs.to_string().into()).chain(files);
        self.run("kernel", if check { "check" } else { "store" }, arguments)
    }
}

fn checkout_home() -> Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    root().hash(&mut hasher);
    let name = format!("{:016x}", hasher.finish());
    Ok(cache::folder()?.join("checkouts").join(name))
}
