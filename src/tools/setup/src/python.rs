//! Python, its virtual environments and pip.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use crate::cache;
use crate::shell::{announce, command, program_in, read, root, run};

pub(crate) const NAMES: &str = "python3 python py python3.14 python3.13 python3.12 python3.11";

/// The folder of the Python package `tools`.
pub fn python_folder() -> PathBuf {
    root().join("src").join("tools")
}

pub fn python_in(environment: &Path) -> PathBuf {
    let programs = if cfg!(windows) { "Scripts" } else { "bin" };
    program_in(&environment.join(programs), "python")
}

/// The cache's environment `name`, which holds these requirements.
pub fn environment(name: &str, title: &str, requirements: &Path) -> Result<PathBuf> {
    cache::ensure(name, &fs::read_to_string(requirements)?, |home| {
        let python = find_python()?;
        announce(&format!("Installing {title} (about a minute, once)"));
        make_environment(python, home)?;
        // Few of the modules are ever imported, and Python compiles those when they are.
        pip_install(home, requirements, &["--no-compile"])
    })
}

pub fn pip_install(environment: &Path, requirements: &Path, options: &[&str]) -> Result<()> {
    pip(environment, "--requirement", requirements, options)
}

pub(crate) fn pip(environment: &Path, flag: &str, list: &Path, more: &[&str]) -> Result<()> {
    let install = "-I -m pip install --quiet --disable-pip-version-check".split(' ');
    let mut pip = command(python_in(environment));
    // Read, not shown, since Cargo may be printing meanwhile.
    read(pip.args(install).arg(flag).arg(list).args(more)).map_err(|said| {
        anyhow!("{said}\nThe Python packages were not installed: pip says why, above.")
    })?;
    Ok(())
}

pub(crate) fn find_python() -> Result<&'static str> {
    (NAMES.split(' ').find(|name| is_new_enough(name)))
        .context("Jupyter needs Python 3.11 or later: install it and put `python3` on PATH")
}

pub(crate) fn is_new_enough(python: impl AsRef<OsStr>) -> bool {
    let check = "import sys; sys.exit(sys.version_info < (3, 11))";
    read(command(python).args(["-I", "-c", check])).is_ok()
}

pub(crate) fn make_environment(python: impl AsRef<OsStr>, folder: &Path) -> Result<()> {
    run(command(python).args(["-Im", "venv"]).arg(folder)).context(
        "Python could not make a virtual environment: on Debian and Ubuntu, install `python3-venv`",
    )
}
