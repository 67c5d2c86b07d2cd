//! The per-user folder that holds the pinned tools. All checkouts share it.

use std::env;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::files;
use crate::shell::{announce, cargo, find, program_in, read, run, variable};

const MDBOOK_VERSION: &str = "0.5.2";

/// The cache folder, created if need be: `GUESSWORK_CACHE`, or the system's usual place.
pub fn folder() -> Result<PathBuf> {
    let folder = variable("GUESSWORK_CACHE")
        .or_else(|| Some(system_cache()?.join("guesswork")))
        .context("there is no home folder for the cache: set GUESSWORK_CACHE to a folder")?;
    let folder = path::absolute(folder)?;
    fs::create_dir_all(&folder).with_context(|| cannot_write(&folder))?;
    Ok(folder)
}

/// Runs `install` on the cache's subfolder `name`, unless it has finished there before with
/// the same `recipe`, and returns the subfolder.
///
/// Other processes wait their turn. An interrupted `install` runs again on what it left.
pub fn ensure(
    name: &str,
    recipe: &str,
    install: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let cache = folder()?;
    let home = cache.join(name);
    let receipt = home.join("installed");
    if !files::holds(&receipt, recipe.as_bytes()) {
        fs::create_dir_all(&home).with_context(|| cannot_write(&cache))?;
        let turn = files::lock(&cache.join(format!("{name}.lock")));
        let _turn = turn.with_context(|| cannot_write(&cache))?;
        files::once(&receipt, recipe, || install(&home))?;
    }
    Ok(home)
}

/// The pinned mdBook: the one on `PATH` if it is that version, or else one in the cache.
pub fn mdbook() -> Result<PathBuf> {
    let wanted = format!("mdbook v{MDBOOK_VERSION}");
    if read(Command::new("mdbook").arg("--version")).is_ok_and(|answer| answer == wanted) {
        return find("mdbook").context("mdbook is not on PATH");
    }
    build_tool("mdbook", MDBOOK_VERSION, |_| {})
}

/// Whether [`build_tool`] has finished with this version of `package`.
pub fn has_tool(package: &str, version: &str) -> Result<bool> {
    let home = folder()?.join(format!("{package}-{version}"));
    Ok(home.join("installed").is_file())
}

/// Puts the program `package` into the cache, once: its makers' own build if the user
/// has cargo-binstall, or else one from `cargo install`, whose command `adjust` may change.
pub fn build_tool(
    package: &str,
    version: &str,
    adjust: impl FnOnce(&mut Command),
) -> Result<PathBuf> {
    let home = ensure(&format!("{package}-{version}"), version, |home| {
        if find("cargo-binstall").is_some() {
            match download(package, version, home) {
                Ok(()) => return Ok(()),
                Err(error) => announce(&format!("No ready-made {package} works here: {error}")),
            }
        }
        announce(&format!(
            "Building {package} {version}. This takes some minutes, once. \
             If you stop it, the next run carries on."
        ));
        let build = home.join("build");
        let mut install = cargo("install --locked --force");
        install
            .args([package, "--version", version, "--bin", package])
            .arg("--root")
            .arg(home)
            .arg("--target-dir")
            .arg(&build)
            // Optimising these tools takes far longer than it ever saves.
            .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0")
            .env("CARGO_PROFILE_RELEASE_LTO", "off")
            .env("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "16");
        adjust(&mut install);
        run(&mut install).with_context(|| {
            format!("{package} was not built: it needs the network and a C compiler")
        })?;
        Ok(fs::remove_dir_all(build)?)
    })?;
    Ok(program_in(&home.join("bin"), package))
}

fn download(package: &str, version: &str, home: &Path) -> Result<()> {
    announce(&format!("Fetching {package} {version} with cargo-binstall"));
    // Its other strategies are a third party's builds, and a build without our settings.
    let options = "--no-confirm --force --strategies crate-meta-data --root";
    run(Command::new("cargo-binstall")
        .args(options.split(' '))
        .arg(home)
        .arg(format!("{package}@{version}")))?;
    // A download may need newer system libraries than this machine has.
    read(Command::new(program_in(&home.join("bin"), package)).arg("--help")).map(drop)
}

fn system_cache() -> Option<PathBuf> {
    if cfg!(windows) {
        variable("LOCALAPPDATA")
    } else if cfg!(target_os = "macos") {
        Some(env::home_dir()?.join("Library").join("Caches"))
    } else {
        variable("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")))
    }
}

fn cannot_write(path: &Path) -> String {
    format!(
        "cannot write to {}: set GUESSWORK_CACHE to a folder that you can write to",
        path.display()
    )
}
