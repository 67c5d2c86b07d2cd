//! Builds the API reference into the book, with a way back from each of its pages.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use setup::files;
use setup::shell::{announce, cargo, run};

use super::target_folder;

const REDIRECT: &str = r#"<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>API reference</title>
<link rel="icon" href="data:,">
<meta http-equiv="refresh" content="0; url=guesswork/index.html">
<a href="guesswork/index.html">API reference</a></html>
"#;
/// Rustdoc opens every page's content with this.
const CONTENT: &str = r#"<div class="main-heading">"#;

/// Documents the library.
pub fn rustdoc() -> Command {
    let mut cargo = cargo("doc --no-deps --lib --target-dir");
    cargo.arg(target_folder());
    cargo
}

/// The crate's front page replaces the chapter of the same name, so the contents link to it.
pub fn build(destination: &Path) -> Result<()> {
    announce("Building the API reference");
    run(&mut rustdoc())?;
    files::copy_folder(&target_folder().join("doc"), destination)?;
    let mut linked = 0;
    for file in files::list(destination)? {
        if file.extension().is_some_and(|ending| ending == "html") {
            let path = destination.join(&file);
            let up = "../".repeat(file.components().count());
            let page = fs::read_to_string(&path)?;
            let link =
                format!(r#"<p><a href="{up}index.html">← The guesswork book</a></p>{CONTENT}"#);
            linked += usize::from(page.contains(CONTENT));
            fs::write(path, page.replacen(CONTENT, &link, 1))?;
        }
    }
    ensure!(
        linked > 0,
        "this rustdoc lays its pages out in a new way: update {}",
        file!()
    );
    Ok(fs::write(destination.join("index.html"), REDIRECT)?)
}
