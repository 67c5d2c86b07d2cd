//! The project's own files. A list names them, as an unpacked zip has no git to ask.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::companions::Companions;
use crate::lesson::Lesson;

/// The list, in the top folder.
pub const MANIFEST: &str = ".manifest";
const LESSONS: &str = "notebooks";

/// Contents by path. A path is relative, and has `/` between its parts.
pub type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Solutions {
    Included,
    Removed,
}

/// A checkout, or the unpacked zip. The default has no files.
#[derive(Default)]
pub struct Course {
    root: PathBuf,
    names: BTreeSet<String>,
}

impl Course {
    /// A listed file that has been deleted is passed over.
    pub fn open(root: &Path) -> Result<Self> {
        let path = root.join(MANIFEST);
        let list = fs::read_to_string(&path);
        let list = list.with_context(|| format!("cannot read {}", path.display()))?;
        let lines = list.trim_start_matches('\u{feff}').lines().map(str::trim);
        let names = lines
            .filter(|line| !line.starts_with('#'))
            .map(|line| line.trim_start_matches("./").replace('\\', "/"))
            .filter(|name| root.join(name).is_file());
        Ok(Self {
            root: root.to_owned(),
            names: names.collect(),
        })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn lessons_folder(&self) -> PathBuf {
        self.root.join(LESSONS)
    }

    /// The listed files in `folder` and below, as paths from there. `folder` ends in `/`.
    pub fn files_in<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = &'a str> {
        (self.names.iter()).filter_map(move |name| name.strip_prefix(folder))
    }

    /// Whether the file at `path` is listed.
    pub fn owns(&self, path: &Path) -> bool {
        let name = || {
            let (path, root) = (path.canonicalize().ok()?, self.root.canonicalize().ok()?);
            Some(path.strip_prefix(root).ok()?.to_str()?.replace('\\', "/"))
        };
        name().is_some_and(|name| self.names.contains(&name))
    }

    /// The listed notebooks that lie directly in `notebooks`, in the order of their names.
    pub fn lessons(&self) -> Vec<PathBuf> {
        let names = self.files_in("notebooks/");
        let names = names.filter(|name| name.ends_with(".ipynb") && !name.contains('/'));
        names.map(|name| self.lessons_folder().join(name)).collect()
    }

    /// The source files of the library, without those of the programs beside it.
    pub fn library_sources(&self) -> Vec<PathBuf> {
        let is_program = |name: &str| name.starts_with("bin/") || name.starts_with("tools/");
        let names = self.files_in("src/").filter(|name| !is_program(name));
        names.map(|name| self.root.join("src").join(name)).collect()
    }

    /// Tells the user of each notebook that lies among the lessons but is not one.
    pub fn report_unlisted(&self) {
        let entries = fs::read_dir(self.lessons_folder()).into_iter().flatten();
        for entry in entries.flatten() {
            let name = format!("{LESSONS}/{}", entry.file_name().to_string_lossy());
            if name.ends_with(".ipynb") && !self.names.contains(&name) {
                eprintln!("note: {name:?} is left out, as {MANIFEST} does not list it");
            }
        }
    }

    /// What the course's zip holds.
    pub fn published(&self, solutions: Solutions) -> Result<Files> {
        let mut files = Files::new();
        let is_wanted = |name: &&String| solutions == Solutions::Included || is_unsolved(name);
        for name in self.names.iter().filter(is_wanted) {
            let path = self.root.join(name);
            let bytes = match name.rsplit_once('/') {
                Some((folder, _)) if name.starts_with(LESSONS) && name.ends_with(".ipynb") => {
                    let lesson = Lesson::read(&path)?;
                    for (name, bytes) in Companions::of(&lesson, &path, self)?.into_files() {
                        files.insert(format!("{folder}/{name}"), bytes);
                    }
                    lesson.published(solutions).to_bytes()
                }
                _ => fs::read(path).with_context(|| format!("cannot read {name}"))?,
            };
            files.insert(name.clone(), bytes);
        }
        Ok(files)
    }
}

/// Whether a zip without solutions has this file. A crate's starter goes with its lesson.
fn is_unsolved(name: &str) -> bool {
    match name.split('/').collect::<Vec<_>>()[..] {
        // The tests hold answers. Cargo needs only their entry points to exist.
        ["tests", .., file] => ["Cargo.toml", "main.rs", "lib.rs"].contains(&file),
        [LESSONS, _] => true,
        // A solution's manifest names the crates that a shared install must hold.
        [LESSONS, .., file] => file == "Cargo.toml",
        _ => true,
    }
}
