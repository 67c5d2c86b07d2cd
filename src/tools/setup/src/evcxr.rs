//! Finds or installs evcxr's Jupyter kernel.

use std::fs;
use std::io::BufRead;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::cache;
use crate::shell::{announce, command, find, read};

const KERNEL: &str = "evcxr_jupyter";
const KERNEL_VERSION: &str = "0.22.0";

/// To work out a variable's type, the kernel parses the standard library with rust-analyzer. A
/// profile shows that it spends its time in these crates. The rest compile faster unoptimised.
const OPTIMISED: &str = "boxcar countme dashmap drop_bomb hashbrown indexmap libmimalloc-sys \
    mimalloc parking_lot ra-ap-rustc_lexer ra_ap_base_db ra_ap_hir_def ra_ap_hir_expand \
    ra_ap_intern ra_ap_mbe ra_ap_parser ra_ap_span ra_ap_stdx ra_ap_syntax ra_ap_syntax-bridge \
    ra_ap_tt rowan salsa smol_str text-size thin-vec triomphe";

/// The kernel in the cache, or else the right version from `PATH`, or else a new one.
pub fn install() -> Result<PathBuf> {
    if !cache::has_tool(KERNEL, KERNEL_VERSION)?
        && let Some(program) = find(KERNEL).filter(|program| is_our_version(program))
    {
        return Ok(std::path::absolute(program)?);
    }
    cache::build_tool(KERNEL, KERNEL_VERSION, |cargo| {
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
