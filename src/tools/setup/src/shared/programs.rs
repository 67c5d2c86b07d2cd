//! The shared install's `bin` folder: what a student can type in a terminal.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use anyhow::Result;
use course::{Course, handout};
use serde_json::json;
use tempfile::TempDir;

use super::{contents, library};
use crate::files;
use crate::shell::{announce, program, read, root};
use crate::toolchain::Toolchain;

const PROGRESS: &str = r#"exec "$prefix/grader/grader" progress --prefix="$prefix" "${1:-$HOME}""#;
/// The crates that `guesswork-progress` is built from, besides the library.
const GRADER: [&str; 2] = ["src/tools/course/", "src/tools/grader/"];

pub fn install(course: &Course, prefix: &Path, rust: &Toolchain) -> Result<()> {
    install_lessons(course, &prefix.join("lessons"))?;
    install_grader(course, &prefix.join("grader"), rust)?;
    let config = format!(
        "[source.crates-io]\nreplace-with = \"installed\"\n[source.installed]\ndirectory = {}\n",
        json!(prefix.join("crates"))
    );
    files::update(&prefix.join("cargo.toml"), config)?;

    let places = format!("prefix={} rust={}", quote(prefix), quote(&rust.sysroot));
    for (name, body) in [
        ("cargo", include_str!("rust.sh")),
        ("rustc", include_str!("rust.sh")),
        ("guesswork-lessons", include_str!("lessons.sh")),
        ("guesswork-progress", PROGRESS),
    ] {
        let script = prefix.join("bin").join(name);
        files::update(
            &script,
            format!("#!/bin/sh\n{places} name={name}\n{body}\n"),
        )?;
        fs::set_permissions(script, Permissions::from_mode(0o755))?;
    }
    Ok(())
}

fn quote(path: &Path) -> String {
    format!("'{}'", path.to_string_lossy().replace('\'', r"'\''"))
}

fn install_lessons(course: &Course, folder: &Path) -> Result<()> {
    let copies = TempDir::new()?;
    handout::release_lessons(course, copies.path())?;
    let names = files::list(copies.path())?;
    let recipe = (
        &names,
        contents(names.iter().map(|x| copies.path().join(x)))?,
    );
    files::renew(folder, recipe, |new| {
        files::copy(copies.path(), &names, new)
    })
}

fn install_grader(course: &Course, folder: &Path, rust: &Toolchain) -> Result<()> {
    let mut sources = [library::own_files(course), course.lessons()].concat();
    for tool in GRADER {
        sources.extend(
            course
                .files_in(tool)
                .map(|name| root().join(tool).join(name)),
        );
    }
    files::renew(folder, (contents(sources)?, &rust.version), |folder| {
        announce("Compiling `guesswork-progress` (a few minutes, once)");
        read(
            program("grader")
                .arg("install")
                .args([folder, &rust.sysroot]),
        )?;
        Ok(fs::set_permissions(
            folder.join("grader"),
            Permissions::from_mode(0o755),
        )?)
    })
}
