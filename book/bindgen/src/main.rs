//! `guesswork-bindgen WASM FOLDER` does what `wasm-bindgen --target web` does.
//!
//! That tool must have the same version as the `wasm-bindgen` crate. As a crate of this
//! workspace it gets both from `Cargo.lock`, and `cargo xtask lab` never compiles it.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, folder] = arguments.as_slice() else {
        bail!("usage: guesswork-bindgen WASM FOLDER");
    };
    Bindgen::new()
        .input_path(wasm)
        .out_name("guesswork")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .generate(folder)
}
