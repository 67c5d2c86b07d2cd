//! The Rust that the kernel compiles cells with.

use std::collections::BTreeMap;
use std::path::{self, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::shell::{announce, command, read, run, variable};

/// The kernel's own `rust-version`, which is newer than the library's.
const KERNEL_RUST: [u32; 2] = [1, 95];

#[derive(Clone)]
pub struct Toolchain {
    pub version: String,
    pub sysroot: PathBuf,
    /// The folder of the standard library's compiled files.
    pub libraries: PathBuf,
    /// The folder of its source, without which the kernel cannot tell the type of `vec![1]`.
    pub sources: PathBuf,
}

impl Toolchain {
    /// The one that `rustc` means in this checkout, if it suits the kernel.
    pub fn find() -> Result<Self> {
        let ask = |question| read(command("rustc").arg(question));
        let version = ask("--version")?;
        let numbers = version.split([' ', '.']).skip(1).take(2);
        let [major, minor] = KERNEL_RUST;
        ensure!(
            numbers
                .filter_map(|number| number.parse::<u32>().ok())
                .ge(KERNEL_RUST),
            "the Rust kernel needs Rust {major}.{minor} or later, and this is {version}: \
             run `rustup update`"
        );
        let sysroot = PathBuf::from(ask("--print=sysroot")?);
        let chosen = variable("RUST_SRC_PATH");
        let usual = sysroot.join("lib/rustlib/src/rust/library");
        if chosen.is_none() && !usual.is_dir() {
            announce("Adding Rust's `rust-src` component");
            run(command("rustup").args(["component", "add", "rust-src"])).context(
                "the kernel needs the source of Rust's standard library: install your system's \
                 `rust-src` package, or set RUST_SRC_PATH to its `library` folder",
            )?;
        }
        let sources = path::absolute(chosen.unwrap_or(usual))?;
        ensure!(
            sources.join("core").is_dir(),
            "{} has no `core` folder: set RUST_SRC_PATH to the `library` folder of Rust's source, \
             or unset it",
            sources.display()
        );
        Ok(Self {
            version,
            libraries: ask("--print=target-libdir")?.into(),
            sysroot,
            sources,
        })
    }

    /// The folders to put first in each search path. evcxr's own way to the standard library
    /// fails when it builds near the toolchain.
    pub fn search_paths(&self) -> BTreeMap<&'static str, Vec<PathBuf>> {
        let loader = match std::env::consts::OS {
            "windows" => "PATH",
            "macos" => "DYLD_FALLBACK_LIBRARY_PATH",
            _ => "LD_LIBRARY_PATH",
        };
        let mut paths = BTreeMap::from([("PATH", vec![self.sysroot.join("bin")])]);
        paths
            .entry(loader)
            .or_default()
            .push(self.libraries.clone());
        paths
    }
}
