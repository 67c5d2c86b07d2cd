//! The files that the book holds besides its pages.

use crate::html;
use anyhow::{Context, Result, ensure};
use course::{Companions, Course, Files, MANIFEST};
use std::fs;
use std::path::Path;

/// Under the book's `src`, since mdBook publishes only files that lie there. Git ignores it.
const FOLDER: &str = "downloads";

/// What a reader needs in order to run a lesson.
#[derive(Clone, Copy, PartialEq)]
pub enum Offer {
    Notebook,
    WithCrate,
    WithData,
}

impl Offer {
    pub fn of(companions: &Companions) -> Self {
        if !companions.starter_crate.is_empty() {
            Self::WithCrate
        } else if !companions.data.is_empty() {
            Self::WithData
        } else {
            Self::Notebook
        }
    }
}

/// Tells a reader of the book that this is a copy, and how to get one that runs.
pub fn how_to_run(name: &str, offer: Offer) -> String {
    let address = html::escape(&format!("{FOLDER}/{name}"));
    let unpack = |what| format!(" Unpack <a href=\"{address}.zip\" download>{what}</a> there too.");
    let more = match offer {
        Offer::Notebook => String::new(),
        Offer::WithCrate => unpack("its crate"),
        Offer::WithData => unpack("its data"),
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
    let mut waiting = vec![book_src.to_owned()];
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            for entry in fs::read_dir(path)? {
                waiting.push(entry?.path());
            }
        } else {
            ensure!(
                allowed.contains(&path) || path.extension().is_some_and(|ending| ending == "md"),
                "mdBook would publish {}: move it away, list it in {MANIFEST}, or build with \
                 `cargo xtask book`, which leaves it out",
                path.display()
            );
        }
    }
    Ok(())
}
