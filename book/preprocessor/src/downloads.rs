//! The files that the book holds besides its pages.

use crate::html;
use anyhow::{Context, Result, ensure};
use course::{Companions, Course, Files, MANIFEST};
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

/// Under the book's `src`, since mdBook publishes only files that lie there. Git ignores it.
const FOLDER: &str = "downloads";

/// Tells a reader of the book that this is a copy, and how to get one that runs.
pub fn how_to_run(name: &str, companions: &Companions) -> String {
    let address = html::escape(&format!("{FOLDER}/{name}"));
    let unpack = |what| format!(" Unpack <a href=\"{address}.zip\" download>{what}</a> there too.");
    let more = if !companions.starter_crate.is_empty() {
        unpack("its crate")
    } else if !companions.data.is_empty() {
        unpack("its data")
    } else {
        String::new()
    };
    format!(
        "<p class=\"download\">This page is a copy to read. To run its cells and do its exercises, \
         <a href=\"getting-started.html\">set up the course</a>, which has every lesson. For a fresh copy \
         of this one, <a href=\"{address}.ipynb\" download>download it</a> into the course's folder \
         <code>my-work</code>.{more}</p>"
    )
}

pub fn write(book_src: &Path, downloads: &Files) -> Result<()> {
    let folder = book_src.join(FOLDER);
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    for (name, bytes) in downloads {
        let path = folder.join(name);
        // Writing every time would make `mdbook serve` rebuild for ever.
        if !fs::read(&path).is_ok_and(|old| old == *bytes) {
            fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    Ok(())
}

/// mdBook publishes every file in its `src` that is not Markdown, and no preprocessor can stop it.
pub fn ensure_no_strays(course: &Course, book_src: &Path, downloads: &Files) -> Result<()> {
    let own = course.files_in("book/src/").map(|name| book_src.join(name));
    let written = downloads
        .keys()
        .map(|name| book_src.join(FOLDER).join(name));
    let allowed: Vec<_> = own.chain(written).collect();
    for entry in WalkDir::new(book_src).follow_links(true) {
        let path = entry?.into_path();
        let is_page = path.extension().is_some_and(|ending| ending == "md");
        ensure!(
            path.is_dir() || is_page || allowed.contains(&path),
            "mdBook would publish {}: move it away, list it in {MANIFEST}, or build with \
             `cargo xtask book`, which leaves it out",
            path.display()
        );
    }
    Ok(())
}
