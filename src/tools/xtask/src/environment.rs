//! Python environments in the cache, for tools that Jupyter's own should not hold.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::cache;
use crate::setup::{find_python, pip_install, python_in};
use crate::shell::{announce, command, run};

/// The Python of the environment `name`, which holds these requirements.
pub fn python_with(name: &str, requirements: &Path) -> Result<PathBuf> {
    let home = cache::ensure(name, &fs::read_to_string(requirements)?, |home| {
        announce(&format!("Installing {name} (under a minute, once)"));
        run(command(find_python()?).args(["-m", "venv"]).arg(home)).context(
            "Python could not make a virtual environment: on Debian and Ubuntu, install \
             `python3-venv`",
        )?;
        pip_install(home, requirements, &[])
    })?;
    Ok(python_in(&home))
}
