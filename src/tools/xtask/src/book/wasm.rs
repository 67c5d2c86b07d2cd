//! Compiles the library for the browser, and puts the widgets beside it.

use std::path::Path;

use anyhow::Result;
use setup::shell::{announce, cargo, run};

use super::{copy_own_files, target_folder};
use crate::targets::WASM;

pub fn build(destination: &Path) -> Result<()> {
    announce("Building the games for the browser");
    let mut build = WASM.cargo(
        "build --package guesswork-web --profile wasm",
        &target_folder(),
    );
    // It replaces RUSTFLAGS, whose flags are meant for this computer and not for a browser.
    run(build.env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+simd128"))?;
    let wasm = target_folder().join(WASM.0).join("wasm/guesswork_web.wasm");
    run(cargo("run --package guesswork-bindgen --").args([&wasm, destination]))?;
    copy_own_files("book/web/widgets/", destination)
}
