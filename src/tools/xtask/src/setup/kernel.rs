//! Finds or installs evcxr's Jupyter kernel, and checks that this Rust suits it.

use std::io::BufRead;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::cache;
use crate::shell::{announce, command, find, read, run};

const KERNEL: &str = "evcxr_jupyter";
const KERNEL_VERSION: &str = "0.22.0";
/// The kernel's own `rust-version`, which is newer than the library's.
const KERNEL_RUST: [u32; 2] = [1, 95];

/// To work out a variable's type, the kernel parses the standard library with rust-analyzer. A
/// profile shows that it spends its time in these crates. The rest compile faster unoptimised.
const OPTIMISED: &str = "boxcar countme dashmap drop_bomb hashbrown indexmap libmimalloc-sys \
    mimalloc parking_lot ra-ap-rustc_lexer ra_ap_base_db ra_ap_hir_def ra_ap_hir_expand \
    ra_ap_intern ra_ap_mbe ra_ap_parser ra_ap_span ra_ap_stdx ra_ap_syntax ra_ap_syntax-bridge \
    ra_ap_tt rowan salsa smol_str text-size thin-vec triomphe";

pub fn ensure_new_rust() -> Result<()> {
    let answer = read(command("rustc").arg("--version"))?;
    let numbers = answer.split([' ', '.']).skip(1).take(2);
    let version: Vec<u32> = numbers.filter_map(|number| number.parse().ok()).collect();
    let [major, minor] = KERNEL_RUST;
    ensure!(
        version.as_slice() >= KERNEL_RUST.as_slice(),
        "the Rust kernel needs Rust {major}.{minor} or later, and this is {answer}: \
         run `rustup update`"
    );
    Ok(())
}

/// Without the standard library's source, the kernel cannot tell the type of `vec![1]`.
pub fn ensure_rust_sources() -> Result<()> {
    if let Some(sources) = env::var_os("RUST_SRC_PATH") {
        ensure!(
            Path::new(&sources).join("core").is_dir(),
            "RUST_SRC_PATH is {}, which has no `core` folder: unset it, or set it to the \
             `library` folder of Rust's source",
            sources.display()
        );
        return Ok(());
    }
    let sysroot = read(command("rustc").args(["--print", "sysroot"]))?;
    let sources = Path::new(&sysroot).join("lib/rustlib/src/rust/library");
    if !sources.is_dir() {
        announce("Adding Rust's `rust-src` component");
        run(command("rustup").args(["component", "add", "rust-src"])).context(
            "the kernel needs the source of Rust's standard library: install your system's \
             `rust-src` package, or set RUST_SRC_PATH to its `library` folder",
        )?;
    }
    Ok(())
}

/// The kernel in the cache, or else the right version from `PATH`, or else a new one.
pub fn install() -> Result<PathBuf> {
    if !cache::has_tool(KERNEL, KERNEL_VERSION)?
        && let Some(program) = find(KERNEL).filter(|program| is_our_version(program))
    {
        return Ok(std::path::absolute(program)?);
    }
    cache::build_tool(KERNEL, KERNEL, KERNEL_VERSION, |cargo| {
        announce("The Rust kernel is the long step: from 3 to 8 minutes on two cores");
        for package in OPTIMISED.split_whitespace() {
            cargo.arg("--config");
            cargo.arg(format!("profile.release.package.{package}.opt-level=2"));
        }
    })
}

/// The kernel has no `--version`, but its file holds the banner that it shows to Jupyter.
fn is_our_version(program: &Path) -> bool {
    let banner = format!("EvCxR {KERNEL_VERSION} - ");
    let (first, others) = (banner.as_bytes()[0], &banner.as_bytes()[1..]);
    let file = fs::read(program).unwrap_or_default();
    let mut rest = file.as_slice();
    // Unlike `windows`, this is quick in an unoptimised build.
    while rest.skip_until(first).is_ok_and(|skipped| skipped > 0) {
        if rest.starts_with(others) {
            return read(command(program).arg("--help")).is_ok();
        }
    }
    false
}
