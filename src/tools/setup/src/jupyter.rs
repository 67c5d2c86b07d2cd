//! Jupyter with the Rust kernel, in the cache.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use anyhow::{Context, Result};
use course::Course;

use crate::kernel::Kernel;
use crate::python::{self, pip_install, python_folder, python_in};
use crate::shell::{announce, cargo, command, delegate, read, report, root, variable};
use crate::toolchain::Toolchain;
use crate::{cache, evcxr, files, std_sources};

const ENVIRONMENT: &str = "python";

pub struct Jupyter {
    pub(crate) environment: PathBuf,
    pub(crate) evcxr: PathBuf,
    pub(crate) rust: Toolchain,
    /// This checkout's folder in the cache: its kernel registration and its compiled library.
    home: PathBuf,
}

impl Jupyter {
    /// Does whatever part of the set-up is not done yet.
    pub fn set_up() -> Result<Self> {
        let jupyter = Self::install()?;
        jupyter.prepare_kernel()?;
        Ok(jupyter)
    }

    /// Installs what all checkouts share. The quick steps come first, so that anything missing is
    /// reported before the long wait.
    pub fn install() -> Result<Self> {
        let (rust, cache) = (Toolchain::find()?, cache::folder()?);
        if !cache.join(ENVIRONMENT).is_dir() {
            python::find_python()?;
        }
        let requirements = python_folder().join("requirements.txt");
        let mut environment = None;
        let evcxr = thread::scope(|scope| {
            scope.spawn(|| {
                // A failure is told at once, not after the minutes that the kernel may take.
                let outcome = python::environment(ENVIRONMENT, "JupyterLab", &requirements);
                environment = outcome.inspect_err(report).ok();
            });
            // The library's crates come meanwhile. If that fails, compiling the library says why.
            scope.spawn(|| read(&mut cargo("fetch --locked")));
            evcxr::install()
        })?;
        Ok(Self {
            environment: environment.context("Jupyter was not installed: see the error above")?,
            evcxr,
            rust,
            home: cache.join("checkouts").join(files::digest(root())),
        })
    }

    fn prepare_kernel(&self) -> Result<()> {
        fs::create_dir_all(&self.home)?;
        let _turn = files::lock(&self.home.join("prepare.lock"))?;
        let mut sources = self.home.join("std");
        if std_sources::copy(&self.rust, &sources).is_err() {
            announce("The kernel will read all of Rust's source, and so start more slowly");
            sources = self.rust.sources.clone();
        }
        let mut variables = BTreeMap::from([("RUST_SRC_PATH", sources)]);
        // Another Jupyter may lack these, or start the kernel where rustup chooses another Rust.
        for name in ["CARGO_HOME", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN"] {
            variables.extend(variable(name).map(|value| (name, value)));
        }
        let kernel = Kernel {
            home: self.home.clone(),
            data: self.home.clone(),
            python: python_in(&self.environment),
            rust_version: self.rust.version.clone(),
            evcxr: self.evcxr.clone(),
            library: root(),
            search_paths: self.rust.search_paths(),
            variables,
            crates: PathBuf::new(),
        };
        let course = Course::open(&root())?;
        kernel.register(&course)?;
        kernel.compile_ahead(&course, self.task("kernel", "warm")?)
    }

    /// The folder that tells Jupyter how to start the kernel.
    pub fn kernel_folder(&self) -> PathBuf {
        self.home.join("kernels").join("rust")
    }

    #[cfg(not(unix))]
    pub fn install_shared(&self, _prefix: &Path) -> Result<()> {
        anyhow::bail!("--prefix needs Linux or macOS")
    }

    /// Makes or renews a read-only install in `prefix`, whose kernel any account can start.
    #[cfg(unix)]
    pub fn install_shared(&self, prefix: &Path) -> Result<()> {
        crate::shared::install(self, prefix)
    }

    /// Adds pytest, ruff and mypy.
    pub fn install_test_tools(&self) -> Result<()> {
        let requirements = python_folder().join("requirements-test.txt");
        let recipe = fs::read_to_string(&requirements)?;
        cache::ensure(&format!("{ENVIRONMENT}/test-tools"), &recipe, |_| {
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

    /// A task of the Python package `tools.<job>`, in the user's own working folder.
    pub fn task(&self, job: &str, task: &str) -> Result<Command> {
        let mut python = self.python(&format!("tools.{job}"));
        python.arg(task).current_dir(env::current_dir()?);
        // A file in the working folder must not be taken for a Python module.
        python.env("PYTHONSAFEPATH", "1");
        Ok(python)
    }

    /// Runs a [`task`](Self::task) to its end.
    pub fn run(
        &self,
        job: &str,
        task: &str,
        arguments: impl IntoIterator<Item: AsRef<OsStr>>,
    ) -> Result<()> {
        delegate(self.task(job, task)?.args(arguments))
    }
}
