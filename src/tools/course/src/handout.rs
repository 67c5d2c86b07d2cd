//! Folders of students' copies: writing them, and telling what in one may be given out.

use std::fs;
use std::io::Write;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::Builder;

use crate::{Companions, Course, Files, Lesson, Library};

const KERNEL_SETTINGS: &str = "evcxr.toml";

/// One solved lesson to release.
pub struct Release {
    pub lesson: Lesson,
    /// Its file, beside which its data and crate lie.
    pub path: PathBuf,
    /// The subfolder of the one student whom it is for.
    pub student: Option<String>,
}

impl Release {
    /// The lesson at `path`, for the whole class.
    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self {
            lesson: Lesson::read(path)?,
            path: path.to_owned(),
            student: None,
        })
    }
}

/// Writes copies to hand out. A faulty lesson, or a file in the way, stops it before any is written.
pub fn release(course: &Course, folder: &Path, all: &[Release], library: Library) -> Result<()> {
    let mut files = Files::new();
    for Release {
        lesson,
        path,
        student,
    } in all
    {
        let prefix = student.as_ref().map(|name| format!("{name}/"));
        let prefix = prefix.unwrap_or_default();
        let copy = format!("{prefix}{}", file_name(path));
        ensure!(!exists(&folder.join(&copy)), in_the_way(folder, &copy));
        let earlier = files.insert(copy, lesson.student_copy(library).to_bytes());
        ensure!(
            earlier.is_none(),
            "two of the lessons have the same file name: give each once"
        );
        for (name, bytes) in Companions::of(lesson, path, course)?.into_files() {
            let name = format!("{prefix}{name}");
            // Lessons may share a data file.
            let target = folder.join(&name);
            ensure!(
                !exists(&target) || fs::read(&target).is_ok_and(|old| old == bytes),
                in_the_way(folder, &name)
            );
            ensure!(
                files.get(&name).is_none_or(|other| *other == bytes),
                "two of the lessons have different files called {name}: rename one"
            );
            files.insert(name, bytes);
        }
    }
    write_missing(course, folder, files)
}

/// Writes the students' copies of all the course's lessons.
pub fn release_lessons(course: &Course, folder: &Path) -> Result<()> {
    let all = course
        .lessons()
        .into_iter()
        .map(|path| Release::read(&path));
    let all = all.collect::<Result<Vec<_>>>()?;
    release(course, folder, &all, Library::Path(".."))
}

/// Gives a student's own folder each lesson that it lacks, and returns how many that was.
pub fn lay_out(course: &Course, folder: &Path) -> Result<usize> {
    make_folder(course, folder)?;
    let library = way_to_library(course, folder)?;
    let (mut files, mut new) = (Files::new(), 0);
    for path in course.lessons() {
        let (lesson, name) = (Lesson::read(&path)?, file_name(&path));
        let companions = Companions::of(&lesson, &path, course)?;
        files.extend(companions.data);
        // The student may have moved or removed some of a crate's files on purpose.
        if !exists(&folder.join(&name).with_extension("").join("Cargo.toml")) {
            files.extend(companions.starter_crate);
        }
        new += usize::from(!exists(&folder.join(&name)));
        let copy = lesson.student_copy(Library::Path(&library));
        files.insert(name, copy.to_bytes());
    }
    write_missing(course, folder, files)?;
    Ok(new)
}

/// The files in `folder` that may be given to students: those that [`release`] would write there.
/// Fails if a notebook in it is not a student's copy.
pub fn contents(course: &Course, folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    let entries = fs::read_dir(folder);
    for entry in entries.with_context(|| format!("cannot list {}", folder.display()))? {
        let path = entry?.path();
        let name = file_name(&path);
        if is_notebook(&path) && !name.starts_with('.') {
            let lesson = Lesson::read(&path)?;
            ensure!(
                lesson.is_student_copy(),
                "{} may hold solutions or hidden tests: hand out a fresh copy from \
                 `cargo xtask release`, with its answer cells as they are",
                path.display()
            );
            let companions = Companions::of(&lesson, &path, course)?;
            names.extend(companions.into_files().into_keys());
            names.push(name);
        } else if name == KERNEL_SETTINGS {
            names.push(name);
        }
    }
    names.sort();
    names.dedup();
    Ok(names)
}

/// Replaces nothing, and leaves no file half written.
fn write_missing(course: &Course, folder: &Path, mut files: Files) -> Result<()> {
    make_folder(course, folder)?;
    let settings = fs::read(course.lessons_folder().join(KERNEL_SETTINGS));
    let settings = settings.with_context(|| format!("cannot read {KERNEL_SETTINGS}"))?;
    files.insert(KERNEL_SETTINGS.into(), settings);
    // In reverse, a crate's Cargo.toml follows its `src` and `tests`, and so shows it to be whole.
    for (name, bytes) in files.iter().rev() {
        let path = folder.join(name);
        let is_blocked = path.ancestors().any(Path::is_file);
        if !is_blocked && !exists(&path) {
            write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    Ok(())
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let path = path::absolute(path)?;
    let folder = path.parent().expect("the file is in a folder");
    fs::create_dir_all(folder)?;
    // `tempfile_in` would make a file that no other account can read.
    let mut draft = Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?;
    draft.write_all(bytes)?;
    draft.persist(path)?;
    Ok(())
}

fn make_folder(course: &Course, folder: &Path) -> Result<()> {
    let shown = folder.display();
    fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {shown}"))?;
    let own = [course.root(), &course.lessons_folder()].map(|own| own.canonicalize().ok());
    ensure!(
        !own.contains(&Some(folder.canonicalize()?)),
        "{shown} is the course's own folder: choose a new one, such as my-work"
    );
    Ok(())
}

/// Relative from inside the checkout, so that the two can move together.
fn way_to_library(course: &Course, folder: &Path) -> Result<String> {
    let folder = folder.canonicalize()?;
    Ok(match folder.strip_prefix(course.root().canonicalize()?) {
        Ok(inside) => vec![".."; inside.components().count()].join("/"),
        Err(_) => {
            (path::absolute(course.root())?.to_string_lossy()).replace(path::MAIN_SEPARATOR, "/")
        }
    })
}

fn in_the_way(folder: &Path, name: &str) -> String {
    let path = folder.join(name);
    format!(
        "{} exists: remove it or choose another folder",
        path.display()
    )
}

/// A broken link counts.
fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn is_notebook(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "ipynb")
}

fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}
