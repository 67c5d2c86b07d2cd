//! The shared install's copy of the library, and the crates that take the place of the network.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use course::Course;
use serde_json::json;
use tempfile::TempDir;

use super::contents;
use crate::files;
use crate::shell::{cargo, command, read, root};

pub fn own_files(course: &Course) -> Vec<PathBuf> {
    let top = ["Cargo.toml", "Cargo.lock", "LICENSE"].map(|name| root().join(name));
    [&top[..], &course.library_sources()].concat()
}

/// Takes no tests, as they hold solutions.
pub fn copy(course: &Course, folder: &Path) -> Result<()> {
    let own = own_files(course);
    let names = Vec::from_iter(own.iter().filter_map(|file| file.strip_prefix(root()).ok()));
    files::renew(folder, (&names, contents(own.clone())?), |folder| {
        files::copy(&root(), &names, folder)?;
        Ok(fs::write(folder.join("Cargo.toml"), lone_manifest()?)?)
    })
}

/// For a package, Cargo writes a manifest that needs no workspace.
fn lone_manifest() -> Result<String> {
    let target = TempDir::new()?;
    let package = "package --package=guesswork --no-verify --allow-dirty --exclude-lockfile";
    read(cargo(package).arg("--target-dir").arg(target.path()))?;
    let packages = target.path().join("package");
    let found = files::list(&packages)?;
    let name = found
        .iter()
        .find_map(|file| file.to_str()?.strip_suffix(".crate"));
    let name = name.context("Cargo wrote no package")?;
    let (archive, member) = (format!("{name}.crate"), format!("{name}/Cargo.toml"));
    read(
        command("tar")
            .current_dir(packages)
            .args(["-xzOf", &archive, &member]),
    )
}

/// Copies the crates that the notebooks and the lessons' crates need, at the versions in Cargo.lock.
pub fn vendor(course: &Course, library: &Path, folder: &Path) -> Result<()> {
    let notebook = format!(
        "[workspace]\n[package]\nname = 'lesson'\n[dependencies.guesswork]\npath = {}\n\
         default-features = false\nfeatures = ['notebook']",
        json!(library)
    );
    let crates = course
        .lessons()
        .into_iter()
        .map(|lesson| lesson.with_extension(""));
    let paths = crates.flat_map(|x| [x.join("Cargo.toml"), x.join("solution/Cargo.toml")]);
    let manifests = [
        vec![notebook.into_bytes()],
        contents(paths.filter(|x| x.is_file()))?,
    ]
    .concat();
    let pins = contents(["Cargo.toml", "Cargo.lock"].map(|name| library.join(name)))?;
    files::renew(folder, (&manifests, pins), |folder| {
        let scratch = TempDir::new()?;
        let mut vendor = cargo("vendor --respect-source-config");
        for (number, manifest) in manifests.iter().enumerate() {
            let stand_in = scratch.path().join(number.to_string());
            files::update(&stand_in.join("Cargo.toml"), manifest)?;
            files::update(&stand_in.join("src/lib.rs"), "")?;
            files::copy(library, ["Cargo.lock"], &stand_in)?;
            vendor.arg(if number == 0 {
                "--manifest-path"
            } else {
                "--sync"
            });
            vendor.arg(stand_in.join("Cargo.toml"));
        }
        let crates = scratch.path().join("crates");
        read(vendor.arg(&crates))?;
        // A crate's own files may be readable by their owner alone.
        files::copy_folder(&crates, folder)
    })
}
