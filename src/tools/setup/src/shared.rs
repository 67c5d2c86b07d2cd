//! `cargo xtask setup --prefix DIR`: one read-only install, whose kernel any account can start.

mod library;
mod programs;

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use course::Course;

use crate::kernel::Kernel;
use crate::python::{self, python_folder, python_in};
use crate::shell::{announce, command, root, run};
use crate::toolchain::Toolchain;
use crate::{Jupyter, files, std_sources};

const MARKER: &str = ".guesswork";
const SYSTEM_PATH: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];
const RUST_PROGRAMS: &str = "cargo rustc rustdoc cargo-clippy clippy-driver cargo-fmt rustfmt";

/// Fills `prefix`, or renews the parts of it that are out of date.
pub fn install(jupyter: &Jupyter, prefix: &Path) -> Result<()> {
    rustix::process::umask(rustix::fs::Mode::from_raw_mode(0o022));
    let (prefix, course) = (claim(prefix)?, Course::open(&root())?);
    let home = prefix.join("kernel");
    fs::create_dir_all(&home)?;
    let _turn = files::lock(&home.join("prepare.lock"))?;

    let python = install_python(jupyter, &prefix.join("python"))?;
    let rust = install_rust(&jupyter.rust, &prefix.join("rust"))?;
    let (library, crates) = (prefix.join("library"), prefix.join("crates"));
    library::copy(&course, &library)?;
    library::vendor(&course, &library, &crates)?;
    std_sources::copy(&rust, &home.join("std"))?;
    let (evcxr, name) = (&jupyter.evcxr, "evcxr_jupyter");
    files::renew(
        &home.join("bin"),
        (evcxr, evcxr.metadata()?.modified()?),
        |folder| files::copy(evcxr.parent().unwrap_or(evcxr), [name], folder),
    )?;
    programs::install(&course, &prefix, &rust)?;

    let mut search_paths = rust.search_paths();
    let programs = search_paths.entry("PATH").or_default();
    programs.extend(SYSTEM_PATH.map(PathBuf::from));
    let kernel = Kernel {
        data: prefix.join("share/jupyter"),
        python,
        rust_version: rust.version,
        evcxr: home.join("bin").join(name),
        library,
        search_paths,
        variables: BTreeMap::from([("RUST_SRC_PATH", home.join("std"))]),
        crates,
        home,
    };
    kernel.register(&course)?;
    // A student's Python cannot store what it compiles.
    let launcher = kernel.home.join("launcher");
    run(command(&kernel.python)
        .args(["-Im", "compileall", "-q"])
        .arg(launcher))?;
    kernel.compile_ahead(&course, jupyter.task("kernel", "warm")?)
}

/// Makes `prefix` ours if it is fit, and returns its real path.
fn claim(prefix: &Path) -> Result<PathBuf> {
    let given = path::absolute(prefix)?;
    let existing = given.ancestors().find(|folder| folder.exists());
    let existing = existing.unwrap_or(&given);
    let (real, rest) = (existing.canonicalize()?, given.strip_prefix(existing)?);
    if let Some(closed) = closed_folder(&real) {
        let closed = closed.display();
        bail!("other accounts cannot enter {closed}: choose a prefix such as /opt/guesswork");
    }
    let prefix: PathBuf = real.join(rest).components().collect();
    let name = prefix.to_string_lossy();
    ensure!(
        !rest.iter().any(|part| part == ".."),
        "{name} leads through a folder that does not exist"
    );
    ensure!(
        !prefix.starts_with(root().canonicalize()?) && !name.contains(':'),
        "{name} is in the repository or has a colon: choose another prefix"
    );
    let is_used = fs::read_dir(&prefix).is_ok_and(|mut entries| entries.next().is_some());
    ensure!(
        !is_used || prefix.join(MARKER).exists(),
        "{name} holds other files: choose a new or empty folder"
    );
    files::update(
        &prefix.join(MARKER),
        "Made by `cargo xtask setup --prefix`.\n",
    )
    .with_context(|| format!("make {name} yours first"))?;
    Ok(prefix)
}

/// The first folder on the way to `path` that other accounts cannot enter.
fn closed_folder(path: &Path) -> Option<&Path> {
    let is_open = |step: &Path| {
        step.metadata()
            .is_ok_and(|x| x.permissions().mode() & 0o001 != 0)
    };
    path.ancestors().filter(|step| !is_open(step)).last()
}

/// Returns a Python with the launcher's packages. The system's own is preferred, as it will stay.
fn install_python(jupyter: &Jupyter, environment: &Path) -> Result<PathBuf> {
    let (pins, program) = (
        python_folder().join("requirements.txt"),
        python_in(environment),
    );
    let names = python::NAMES.split(' ');
    let base = (SYSTEM_PATH.iter())
        .flat_map(|folder| names.clone().map(move |name| Path::new(folder).join(name)))
        .chain([python_in(&jupyter.environment)])
        .filter_map(|python| python.canonicalize().ok())
        .find(|python| closed_folder(python).is_none() && python::is_new_enough(python))
        .context("other accounts can run no Python 3.11 or later: install the system's own")?;
    let recipe = files::digest((&base, fs::read(&pins)?));
    files::once(&environment.join(".recipe"), &recipe, || {
        announce("Installing the kernel's Python packages");
        python::make_environment(&base, environment)?;
        python::pip(environment, "--constraint", &pins, &["pyzmq", "psutil"])
    })?;
    Ok(program)
}

/// Copies rustup's Rust, which lives in somebody's home and changes at their next update.
fn install_rust(rust: &Toolchain, folder: &Path) -> Result<Toolchain> {
    let sysroot = &rust.sysroot;
    let programs = RUST_PROGRAMS
        .split(' ')
        .map(|name| Path::new("bin").join(name));
    let (mut wanted, missing): (Vec<_>, Vec<_>) = programs.partition(|x| sysroot.join(x).is_file());
    if !missing.is_empty() {
        announce("Students will lack clippy or rustfmt: `rustup component add clippy rustfmt`");
    }
    if !sysroot.join("lib/rustlib/multirust-config.toml").exists() {
        if let Some(closed) = closed_folder(sysroot) {
            bail!(
                "other accounts cannot reach the Rust in {}: use rustup's",
                closed.display()
            );
        }
        return Ok(rust.clone());
    }
    let libraries = rust.libraries.strip_prefix(sysroot)?;
    files::renew(folder, (&rust.version, missing), |copy| {
        announce(&format!("Copying {}", rust.version));
        // The compiler's own libraries, and all that is for this computer's target.
        let target = libraries.parent().unwrap_or(libraries);
        let all = files::list(&sysroot.join("lib"))?.into_iter();
        let all = all.map(|file| Path::new("lib").join(file));
        wanted.extend(all.filter(|file| file.iter().count() == 2 || file.starts_with(target)));
        files::copy(sysroot, wanted, copy)
    })?;
    Ok(Toolchain {
        sysroot: folder.to_owned(),
        libraries: folder.join(libraries),
        ..rust.clone()
    })
}

/// The contents of these files, as a recipe.
fn contents(paths: impl IntoIterator<Item = PathBuf>) -> Result<Vec<Vec<u8>>> {
    let read = |path: PathBuf| fs::read(&path).with_context(|| path.display().to_string());
    paths.into_iter().map(read).collect()
}
