//! The per-user folder that holds the pinned tools. All checkouts share it.

use std::env;
use std::fs::{self, File, TryLockError};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{announce, cargo, find, program_in, read, run};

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
    let installed = || fs::read_to_string(&receipt).is_ok_and(|text| text == recipe);
    if !installed() {
        let _turn = lock(&cache.join(format!("{name}.lock")))?;
        if !installed() {
            fs::create_dir_all(&home).with_context(|| cannot_write(&cache))?;
            install(&home)?;
            fs::write(&receipt, recipe).with_context(|| cannot_write(&cache))?;
        }
    }
    Ok(home)
}

/// The program `name` at exactly `version`: the one on `PATH` if it says that it is that
/// version, or else one that `cargo install` builds from `package` into the cache.
pub fn tool(package: &str, name: &str, version: &str) -> Result<PathBuf> {
    let on_path = find(name).filter(|program| {
        read(Command::new(program).arg("--version")).is_ok_and(|answer| {
            let mut words = answer.split_whitespace();
            words.any(|word| word.trim_start_matches('v') == version)
        })
    });
    match on_path {
        Some(program) => Ok(program),
        None => build_tool(package, name, version, |_| {}),
    }
}

/// The pinned mdBook.
pub fn mdbook() -> Result<PathBuf> {
    tool("mdbook", "mdbook", MDBOOK_VERSION)
}

/// Whether [`build_tool`] has finished with this version of `package`.
pub fn has_tool(package: &str, version: &str) -> Result<bool> {
    let home = folder()?.join(format!("{package}-{version}"));
    Ok(home.join("installed").is_file())
}

/// Puts the program `name` from `package` into the cache, once: its makers' own build if the user
/// has cargo-binstall, or else one from `cargo install`, whose command `adjust` may change.
pub fn build_tool(
    package: &str,
    name: &str,
    version: &str,
    adjust: impl FnOnce(&mut Command),
) -> Result<PathBuf> {
    let home = ensure(&format!("{package}-{version}"), version, |home| {
        if find("cargo-binstall").is_some() {
            match download(package, name, version, home) {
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
            .args([package, "--version", version, "--bin", name])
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
    Ok(program_in(&home.join("bin"), name))
}

fn download(package: &str, name: &str, version: &str, home: &Path) -> Result<()> {
    announce(&format!("Fetching {package} {version} with cargo-binstall"));
    // Its other strategies are a third party's builds, and a build without our settings.
    let options = "--no-confirm --force --strategies crate-meta-data --root";
    run(Command::new("cargo-binstall")
        .args(options.split(' '))
        .arg(home)
        .arg(format!("{package}@{version}")))?;
    // A download may need newer system libraries than this machine has.
    read(Command::new(program_in(&home.join("bin"), name)).arg("--help")).map(drop)
}

/// Holds an exclusive lock until the result is dropped or the process ends.
fn lock(path: &Path) -> Result<File> {
    let file = File::create(path).with_context(|| cannot_write(path))?;
    match file.try_lock() {
        Ok(()) => {}
        Err(TryLockError::WouldBlock) => {
            announce("Waiting for another `cargo xtask` to finish setting up");
            file.lock()?;
        }
        Err(TryLockError::Error(error)) => return Err(error).context(cannot_write(path)),
    }
    Ok(file)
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

fn variable(name: &str) -> Option<PathBuf> {
    let value = env::var_os(name).filter(|value| !value.is_empty());
    value.map(PathBuf::from)
}

fn cannot_write(path: &Path) -> String {
    format!(
        "cannot write to {}: set GUESSWORK_CACHE to a folder that you can write to",
        path.display()
    )
}
