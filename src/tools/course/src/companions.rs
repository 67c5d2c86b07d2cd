//! The files that go with a lesson: the data that it declares, and its crate.

use std::fs;
use std::path::{Component, Path};

use anyhow::{Context, Result, ensure};

use crate::course::{Course, Files};
use crate::lesson::Lesson;
use crate::markers;
use crate::notebook::{Kind, Notebook};

const DECLARATION: &str = "DATA FILE:";

/// By their paths from the lesson's folder.
#[derive(Default)]
pub struct Companions {
    pub data: Files,
    /// What a student starts from, in the folder that has the lesson's name.
    pub starter_crate: Files,
}

impl Companions {
    /// Those of `lesson`, which was read from `path`.
    pub fn of(lesson: &Lesson, path: &Path, course: &Course) -> Result<Self> {
        let find = || {
            let folder = path.parent().context("this is not a file")?;
            let blank = lesson.blank();
            let found = Self {
                data: data(&blank, folder)?,
                starter_crate: starter_crate(&blank, path, course)?,
            };
            found.ensure_complete(&blank, folder)?;
            anyhow::Ok(found)
        };
        find().with_context(|| path.display().to_string())
    }

    /// The data of the lesson at `path`, with what only its hidden tests declare.
    pub fn all_data(lesson: &Lesson, path: &Path) -> Result<Files> {
        data(lesson.notebook(), &path.with_file_name(""))
            .with_context(|| path.display().to_string())
    }

    /// The Rust files of its finished crate, by their paths in that crate. These never leave.
    pub fn solved_crate(path: &Path) -> Result<Files> {
        let folder = path.with_extension("").join("solution");
        let names = rust_files(&folder, "src")?.into_iter();
        names.map(|name| read(&folder, name)).collect()
    }

    pub fn into_files(mut self) -> Files {
        self.data.append(&mut self.starter_crate);
        self.data
    }

    /// Without a file that it names, the lesson would work for the teacher alone.
    fn ensure_complete(&self, blank: &Notebook, folder: &Path) -> Result<()> {
        for (number, cell) in (1..).zip(&blank.cells) {
            let names: Vec<&str> = match cell.kind {
                Kind::Code => cell.source.split('"').collect(),
                _ => (cell.source.split("![").skip(1))
                    .filter_map(|picture| Some(picture.split_once("](")?.1.split_once(')')?.0))
                    .collect(),
            };
            for name in names.iter().filter_map(|name| inner_path(name)) {
                ensure!(
                    self.data.contains_key(&name)
                        || self.starter_crate.contains_key(&name)
                        || !folder.join(&name).is_file(),
                    "cell {number} names {name:?}, which lies beside the lesson: to give students \
                     that file, add the line `// {DECLARATION} {name}`, or else move it away"
                );
            }
        }
        Ok(())
    }
}

fn data(notebook: &Notebook, folder: &Path) -> Result<Files> {
    let lines = notebook.cells.iter().flat_map(|cell| cell.source.lines());
    let declared = lines.filter_map(|line| Some(line.split_once(DECLARATION)?.1));
    let read_declared = |text: &str| {
        let text = text.trim().trim_end_matches("-->").trim().trim_matches('"');
        let name = inner_path(text).with_context(|| {
            format!("the data file {text:?} must lie in the lesson's folder, or below it")
        })?;
        ensure!(
            !name.ends_with(".ipynb"),
            "{name:?} is a notebook, so release it as a lesson and not as data"
        );
        read(folder, name)
    };
    declared.map(read_declared).collect()
}

/// `text` as a path with `/`, if it leads nowhere but down.
fn inner_path(text: &str) -> Option<String> {
    let parts = Path::new(text).components();
    let parts = parts.filter(|part| *part != Component::CurDir);
    let names = parts.map(|part| match part {
        Component::Normal(name) => name.to_str(),
        _ => None,
    });
    Some(names.collect::<Option<Vec<_>>>()?.join("/")).filter(|path| !path.is_empty())
}

/// Cargo.toml, and the Rust files in `src` and `tests`. Of one of the project's own crates, only
/// the project's own files.
fn starter_crate(blank: &Notebook, lesson: &Path, course: &Course) -> Result<Files> {
    let (folder, top) = (lesson.with_file_name(""), lesson.with_extension(""));
    let name = top.file_name().unwrap_or_default().to_string_lossy();
    let manifest = format!("{name}/Cargo.toml");
    if !folder.join(&manifest).is_file() {
        let has_stages = (blank.cells.iter()).any(|cell| cell.metadata.contains_key("stage"));
        ensure!(!has_stages, "it needs its crate beside it, in {name}");
        return Ok(Files::new());
    }
    let mut sources = rust_files(&folder, &format!("{name}/src"))?;
    sources.extend(rust_files(&folder, &format!("{name}/tests"))?);
    if course.owns(&folder.join(&manifest)) {
        sources.retain(|source| course.owns(&folder.join(source)));
    }
    let names = sources.into_iter().chain([manifest]);
    let files: Files = names
        .map(|name| read(&folder, name))
        .collect::<Result<_>>()?;
    for (name, bytes) in &files {
        let regions = markers::regions(&String::from_utf8_lossy(bytes));
        ensure!(
            regions.context(name.clone())?.is_empty(),
            "{name} has markers, but is handed out whole: keep answers in the crate's `solution`"
        );
    }
    Ok(files)
}

fn rust_files(base: &Path, folder: &str) -> Result<Vec<String>> {
    let mut found = Vec::new();
    if base.join(folder).is_dir() {
        for entry in fs::read_dir(base.join(folder))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let (kind, path) = (entry.file_type()?, format!("{folder}/{name}"));
            // An editor's hidden copy of a file may date from before its answers were taken out.
            if name.starts_with('.') {
                continue;
            } else if kind.is_dir() {
                found.extend(rust_files(base, &path)?);
            } else if kind.is_file() && name.ends_with(".rs") {
                found.push(path);
            }
        }
    }
    Ok(found)
}

fn read(folder: &Path, name: String) -> Result<(String, Vec<u8>)> {
    let path = folder.join(&name);
    ensure!(path.is_file(), "there is no file {name:?} beside it");
    let bytes = fs::read(path).with_context(|| format!("cannot read {name:?}"))?;
    Ok((name, bytes))
}
