//! Checks for other computers than this one: Windows, Apple Silicon, and Linux on ARM.

use anyhow::{Result, ensure};
use setup::shell::{command, find, root, run};

use crate::targets::{APPLE, ARM, WINDOWS};

const ARM_LINKER: &str = "aarch64-linux-gnu-gcc";
const ARM_EMULATOR: &str = "qemu-aarch64";

/// Nothing is linked, so this needs neither system's own tools.
pub fn check() -> Result<()> {
    // The other crates hold nothing that depends on the system.
    let check = "check --locked --keep-going -p guesswork -p xtask -p grader";
    let mut check = WINDOWS.cargo(check, &root().join("target").join("platforms"));
    run(check.args(["--target", APPLE.0]))
}

pub fn set_up_arm() -> Result<()> {
    for program in [ARM_EMULATOR, ARM_LINKER] {
        ensure!(
            find(program).is_some(),
            "the step `arm` needs Linux and `{program}`, which is not on PATH. On Debian or Ubuntu, \
            run `sudo apt install qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross`"
        );
    }
    ARM.add()
}

/// Runs the tests of the vector instructions on an emulated ARM.
pub fn test_on_arm() -> Result<()> {
    let folder = root().join("target").join("arm");
    run(ARM
        .cargo("build --locked --lib --no-default-features", &folder)
        .env("CARGO_INCREMENTAL", "0")
        .env("CARGO_PROFILE_DEV_DEBUG", "false"))?;
    // `cargo test` would first compile every crate that any other test uses.
    let built = folder.join(ARM.0).join("debug");
    run(command(ARM.rustc())
        .args(["tests/suite/vectors.rs", "--test", "--edition=2024"])
        .args(["--target", ARM.0, "--extern"])
        .arg(format!("guesswork={}/libguesswork.rlib", built.display()))
        .arg(format!("-Clinker={ARM_LINKER}"))
        // A static program needs no ARM libraries when it runs.
        .arg("-Ctarget-feature=+crt-static")
        .arg("-L")
        .arg(built.join("deps"))
        .arg("--out-dir")
        .arg(&built))?;
    run(command(ARM_EMULATOR).arg(built.join("vectors")))
}
