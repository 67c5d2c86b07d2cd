//! Building and checking the book.

use anyhow::Result;

use crate::cache;
use crate::shell::{command, run};

/// The options of `cargo xtask book`.
#[derive(clap::Args)]
pub struct Options {}

/// `cargo xtask book`.
pub fn build(_options: &Options) -> Result<()> {
    run(command(cache::mdbook()?).args(["build", "book"]))
}

/// The book's part of `cargo xtask test`.
pub fn test() -> Result<()> {
    build(&Options {})
}
