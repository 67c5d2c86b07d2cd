//! Checks for other computers than this one: Windows, Apple Silicon, and Linux on ARM.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::shell::{announce, cargo, command, find, read, root, run};

const TARGETS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];
const CROSS_RUSTC: &str = "GUESSWORK_CROSS_RUSTC";

const ARM: &str = "aarch64-unknown-linux-gnu";
const ARM_RUSTC: &str = "GUESSWORK_ARM_RUSTC";
const ARM_LINKER: &str = "aarch64-linux-gnu-gcc";
const ARM_EMULATOR: &str = "qemu-aarch64";

/// The compiler that `variable` names, or the usual one.
fn rustc(variable: &str) -> OsString {
    let chosen = env::var_os(variable).filter(|path| !path.is_empty());
    chosen.unwrap_or("rustc".into())
}

/// Adds the standard library of `target`, if the compiler lacks it.
fn add_target(target: &str, variable: &str) -> Result<()> {
    let ask = ["--print", "target-libdir", "--target", target];
    if !Path::new(&read(command(rustc(variable)).args(ask))?).is_dir() {
        announce(&format!("Adding Rust's target {target}"));
        run(command("rustup").args(["target", "add", target])).with_context(|| {
            format!("install {target}, or set {variable} to a rustc that has it")
        })?;
    }
    Ok(())
}

pub fn set_up() -> Result<()> {
    TARGETS
        .iter()
        .try_for_each(|target| add_target(target, CROSS_RUSTC))
}

/// Nothing is linked, so this needs neither system's own tools.
pub fn check() -> Result<()> {
    // The other crates hold nothing that depends on the system.
    let mut check = cargo("check --locked --keep-going -p guesswork -p xtask -p grader");
    for target in TARGETS {
        check.args(["--target", target]);
    }
    // A folder of its own, because another compiler would make Cargo rebuild the usual one.
    check.arg("--target-dir");
    run(check
        .arg(root().join("target").join("platforms"))
        .env("RUSTC", rustc(CROSS_RUSTC)))
}

pub fn set_up_arm() -> Result<()> {
    for program in [ARM_EMULATOR, ARM_LINKER] {
        ensure!(
            find(program).is_some(),
            "the step `arm` needs Linux and `{program}`, which is not on PATH. On Debian or Ubuntu, \
            run `sudo apt install qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross`"
        );
    }
    add_target(ARM, ARM_RUSTC)
}

/// Runs the tests of the vector instructions on an emulated ARM.
pub fn test_on_arm() -> Result<()> {
    let folder = root().join("target").join("arm");
    run(cargo("build --locked --lib --no-default-features")
        .args(["--target", ARM, "--target-dir"])
        .arg(&folder)
        .env("CARGO_INCREMENTAL", "0")
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .env("RUSTC", rustc(ARM_RUSTC)))?;
    // `cargo test` would first compile every crate that any other test uses.
    let built = folder.join(ARM).join("debug");
    run(command(rustc(ARM_RUSTC))
        .args(["tests/suite/vectors.rs", "--test", "--edition=2024"])
        .args(["--target", ARM, "--extern"])
        .arg(format!(
            "guesswork={}",
            built.join("libguesswork.rlib").display()
        ))
        .arg(format!("-Clinker={ARM_LINKER}"))
        // A static program needs no ARM libraries when it runs.
        .arg("-Ctarget-feature=+crt-static")
        .arg("-L")
        .arg(built.join("deps"))
        .arg("--out-dir")
        .arg(&built))?;
    run(command(ARM_EMULATOR).arg(built.join("vectors")))
}
