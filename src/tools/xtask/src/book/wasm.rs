//! Compiles the library for the browser, and puts the widgets beside it.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{copy_own_files, target_folder};
use crate::shell::{announce, cargo, command, read, run};

const TARGET: &str = "wasm32-unknown-unknown";

pub const MISSING_TARGET: &str = "the book's games need Rust's WebAssembly target: \
    run `rustup target add wasm32-unknown-unknown`, or set GUESSWORK_WASM_RUSTC to a rustc that has it";

fn rustc() -> OsString {
    let chosen = env::var_os("GUESSWORK_WASM_RUSTC").filter(|path| !path.is_empty());
    chosen.unwrap_or("rustc".into())
}

/// Asks rustc, since not every Rust comes from rustup.
pub fn target_is_installed() -> Result<bool> {
    let libraries =
        read(command(rustc()).args(["--print", "target-libdir", "--target", TARGET]))
            .context("the rustc for the book's games does not run: check GUESSWORK_WASM_RUSTC")?;
    Ok(Path::new(&libraries).is_dir())
}

pub fn add_target() -> Result<()> {
    if !target_is_installed()? {
        announce("Adding Rust's WebAssembly target");
        run(command("rustup").args(["target", "add", TARGET])).context(MISSING_TARGET)?;
        ensure!(target_is_installed()?, MISSING_TARGET);
    }
    Ok(())
}

pub fn build(destination: &Path) -> Result<()> {
    announce("Building the games for the browser");
    run(cargo("build --package guesswork-web --profile wasm")
        .args(["--target", TARGET, "--target-dir"])
        .arg(target_folder())
        // It replaces RUSTFLAGS, whose flags are meant for this computer and not for a browser.
        .env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+simd128")
        .env("RUSTC", rustc()))?;
    let wasm = target_folder()
        .join(TARGET)
        .join("wasm")
        .join("guesswork_web.wasm");
    run(cargo("run --package guesswork-bindgen --")
        .arg(wasm)
        .arg(destination))?;
    copy_own_files("book/web/widgets/", destination)
}
