//! Python, its virtual environments and pip.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::cache;
use crate::shell::{announce, command, program_in, read, root, run};

/// What pip prints when it cannot reach the index, or loses it.
const NETWORK_FAULTS: [&str; 7] = [
    "connection broken",
    "ConnectionError",
    "Connection broken",
    "ProxyError",
    "SSLError",
    "timed out",
    "Max retries exceeded",
];

/// The folder of the Python package `tools`.
pub fn python_folder() -> PathBuf {
    root().join("src").join("tools")
}

pub fn install_jupyter() -> Result<PathBuf> {
    let requirements = python_folder().join("requirements.txt");
    cache::ensure("python", &fs::read_to_string(&requirements)?, |home| {
        let python = find_python()?;
        announce("Installing JupyterLab (about a minute, once)");
        run(command(python).args(["-m", "venv"]).arg(home)).context(
            "Python could not make a virtual environment: on Debian and Ubuntu, install \
             `python3-venv`",
        )?;
        // Few of its modules are ever imported, and Python compiles those when they are.
        pip_install(home, &requirements, &["--no-compile"])
    })
}

pub fn find_python() -> Result<&'static str> {
    let new_enough = "import sys; sys.exit(sys.version_info < (3, 11))";
    let names = "python3 python py python3.14 python3.13 python3.12 python3.11";
    names
        .split(' ')
        .find(|name| read(command(name).args(["-c", new_enough])).is_ok())
        .context("Jupyter needs Python 3.11 or later: install it and put `python3` on PATH")
}

pub fn pip_install(environment: &Path, requirements: &Path, options: &[&str]) -> Result<()> {
    let pip = "-m pip install --quiet --disable-pip-version-check --requirement";
    let python = python_in(environment);
    let Err(error) = read(
        command(&python)
            .args(pip.split(' '))
            .arg(requirements)
            .args(options),
    ) else {
        return Ok(());
    };
    let said = error.to_string();
    let cause = if said.contains("No space left") || said.contains("not enough space") {
        "the disk is full".to_owned()
    } else if NETWORK_FAULTS.iter().any(|fault| said.contains(fault)) {
        "pip could not reach its index. Check the network and try again".to_owned()
    } else {
        let version = read(command(&python).arg("--version"))?;
        format!("pip, in {version}, says why above")
    };
    bail!("{said}\nThe Python packages were not installed: {cause}.")
}

pub fn python_in(environment: &Path) -> PathBuf {
    let programs = if cfg!(windows) { "Scripts" } else { "bin" };
    program_in(&environment.join(programs), "python")
}
