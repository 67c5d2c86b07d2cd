//! Rust's targets other than this computer.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use setup::shell::{announce, cargo, command, read, run, variable};

/// A target's name, and the variable that may name a `rustc` that has it.
pub struct Target(pub &'static str, &'static str);

pub const WASM: Target = Target("wasm32-unknown-unknown", "GUESSWORK_WASM_RUSTC");
pub const WINDOWS: Target = Target("x86_64-pc-windows-msvc", "GUESSWORK_CROSS_RUSTC");
pub const APPLE: Target = Target("aarch64-apple-darwin", "GUESSWORK_CROSS_RUSTC");
pub const ARM: Target = Target("aarch64-unknown-linux-gnu", "GUESSWORK_ARM_RUSTC");

impl Target {
    pub fn rustc(&self) -> PathBuf {
        variable(self.1).unwrap_or("rustc".into())
    }

    /// Asks rustc, since not every Rust comes from rustup.
    pub fn is_installed(&self) -> Result<bool> {
        let ask = ["--print=target-libdir", "--target", self.0];
        let libraries = read(command(self.rustc()).args(ask));
        Ok(Path::new(&libraries.with_context(|| format!("check {}", self.1))?).is_dir())
    }

    pub fn cure(&self) -> String {
        let Self(name, variable) = self;
        format!("run `rustup target add {name}`, or set {variable} to a rustc that has it")
    }

    pub fn add(&self) -> Result<()> {
        if !self.is_installed()? {
            announce(&format!("Adding Rust's target {}", self.0));
            run(command("rustup").args(["target", "add", self.0])).context(self.cure())?;
            ensure!(self.is_installed()?, self.cure());
        }
        Ok(())
    }

    /// Builds in `folder`, because another compiler would make Cargo rebuild the usual one.
    pub fn cargo(&self, arguments: &str, folder: &Path) -> Command {
        let mut cargo = cargo(arguments);
        cargo.args(["--target", self.0, "--target-dir"]).arg(folder);
        cargo.env("RUSTC", self.rustc());
        cargo
    }
}
