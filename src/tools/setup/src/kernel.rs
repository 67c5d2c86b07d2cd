//! Registers the launcher as Jupyter's Rust kernel, and compiles the library for it ahead of time.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use course::Course;
use serde_json::json;

use crate::files;
use crate::shell::{announce, cargo, delegate, run};

const LAUNCHER: &str = "src/tools/kernel/launcher/";
/// Users copy the kernelspec, so the name and the argument of this script must never change.
const SCRIPT: &str = "launch.py";
const SCRIPT_TEXT: &str = "import sys
from pathlib import Path

from launcher.main import main

sys.exit(main(Path(__file__).parent, Path(sys.argv[1])))
";

/// One install of the launcher. Its `settings.py` reads and explains most of these.
pub struct Kernel {
    /// The folder for the launcher, its settings and the compiled library.
    pub home: PathBuf,
    /// The folder for the kernelspec, which goes on `JUPYTER_PATH`.
    pub data: PathBuf,
    pub python: PathBuf,
    pub rust_version: String,
    pub evcxr: PathBuf,
    pub library: PathBuf,
    pub search_paths: BTreeMap<&'static str, Vec<PathBuf>>,
    pub variables: BTreeMap<&'static str, PathBuf>,
    pub crates: PathBuf,
}

impl Kernel {
    /// The kernelspec names nothing in the checkout, so a copy of it outlasts any update.
    pub fn register(&self, course: &Course) -> Result<()> {
        for name in course.files_in(LAUNCHER) {
            let source = fs::read(course.root().join(LAUNCHER).join(name))?;
            files::update(&self.home.join("launcher").join(name), source)?;
        }
        let script = self.home.join(SCRIPT);
        files::update(&script, SCRIPT_TEXT)?;
        let spec = json!({
            // The flags keep the user's own Python settings and packages out.
            "argv": [self.python, "-Es", "-Xutf8", script, "{connection_file}"],
            "display_name": "Rust",
            "language": "rust",
            "interrupt_mode": "message",
        });
        let file = self.data.join("kernels/rust/kernel.json");
        files::update(&file, format!("{spec:#}"))
    }

    /// `warm_up` is the Python task that tries the kernel, and keeps what it compiles.
    pub fn compile_ahead(&self, course: &Course, mut warm_up: Command) -> Result<()> {
        let state = (state(course, &self.library)?, &self.rust_version);
        let warm = self.home.join(format!("warm-{}", files::digest(state)));
        let folders = fs::read_dir(&self.home)?.flatten();
        let earlier: Vec<_> = folders
            .filter(|entry| entry.file_name().to_string_lossy().starts_with("warm-"))
            .map(|entry| entry.path())
            .filter(|folder| *folder != warm)
            .collect();
        if !warm.is_dir() {
            announce("Compiling the library for the kernel (about a minute)");
            if self.crates.as_os_str().is_empty() {
                // The kernel works offline.
                run(&mut cargo("fetch --quiet"))?;
            }
            // A half-removed folder has an extension.
            let whole = earlier.iter().find(|folder| folder.extension().is_none());
            self.store_settings(whole.unwrap_or(&PathBuf::new()))?;
            let draft = self.home.join("warm.part");
            files::remove(&draft);
            warm_up.args([&self.home, &draft]).arg(&self.rust_version);
            delegate(warm_up.env("JUPYTER_PATH", &self.data))?;
            fs::rename(draft, &warm)?;
        }
        self.store_settings(&warm)?;
        earlier.iter().for_each(|folder| files::remove(folder));
        Ok(())
    }

    fn store_settings(&self, warm: &Path) -> Result<()> {
        let settings = json!({
            "evcxr": self.evcxr,
            "library": self.library,
            "warm": warm,
            "search_paths": self.search_paths,
            "variables": self.variables,
            "crates": self.crates,
        });
        files::update(&self.home.join("settings.json"), format!("{settings:#}"))
    }
}

/// Changes when compiling ahead is worth doing again. Only speed depends on it.
fn state(course: &Course, library: &Path) -> Result<String> {
    let mut times = Vec::new();
    for file in course.library_sources() {
        let file = library.join(file.strip_prefix(course.root())?);
        times.push((file.metadata()?.modified()?, file));
    }
    let manifest = fs::read(library.join("Cargo.toml"))?;
    let lock = fs::read(library.join("Cargo.lock"))?;
    let options = fs::read(course.lessons_folder().join("evcxr.toml"))?;
    Ok(files::digest((times, manifest, lock, options)))
}

#[test]
fn the_compiled_library_is_renewed_when_a_crate_moves_on() -> Result<()> {
    let folder = tempfile::tempdir()?;
    for name in [
        ".manifest",
        "Cargo.toml",
        "Cargo.lock",
        "notebooks/evcxr.toml",
    ] {
        files::update(&folder.path().join(name), "")?;
    }
    let state = || state(&Course::open(folder.path())?, folder.path());
    let before = state()?;
    assert_eq!(state()?, before);
    fs::write(folder.path().join("Cargo.lock"), "version = 4")?;
    assert_ne!(state()?, before);
    Ok(())
}
