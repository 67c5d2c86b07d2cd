//! Makes a chapter of each notebook, and gives every chapter maths, widgets and working links.

mod anchors;
mod archive;
mod cells;
mod downloads;
mod edition;
mod html;
mod lessons;
mod markdown;
mod maths;
mod outputs;
mod pictures;
mod prose;
mod repository;
mod search;
mod widgets;

use anyhow::{Context, Result, ensure};
use course::{Course, Files, Solutions};
use mdbook_preprocessor::PreprocessorContext;
use mdbook_preprocessor::book::{Book, BookItem};
use serde::Deserialize;
use std::fs;
use std::path::Path;

pub use cells::{Converted, convert};
pub use edition::Edition;
pub use prose::Page;

/// The `[preprocessor.lessons]` table of `book.toml`.
#[derive(Deserialize)]
struct Settings {
    /// The part of `SUMMARY.md` that receives the lessons.
    part: String,
    #[serde(flatten)]
    edition: Edition,
}

/// Rewrites the chapters of `book`, and adds one for each notebook.
pub fn preprocess(context: &PreprocessorContext, mut book: Book) -> Result<Book> {
    let settings: Settings = context
        .config
        .get("preprocessor.lessons")?
        .context("book.toml needs a [preprocessor.lessons] table")?;
    let edition = &settings.edition;
    let book_src = context.root.join(&context.config.book.src);
    rewrite_chapters(&mut book.items, edition)?;

    let part = BookItem::PartTitle(settings.part.clone());
    let title_at = book.items.iter().position(|item| *item == part);
    let first = 1 + title_at.with_context(|| {
        format!(
            "SUMMARY.md needs a line `# {}` for the notebooks to follow",
            settings.part
        )
    })?;
    let course = Course::open(&context.root.join(".."))?;
    let mut downloads = Files::new();
    if !edition.search {
        course.report_unlisted();
        let zip = course_zip(&course, &book, &book_src, edition)?;
        downloads.insert("guesswork.zip".into(), zip);
    }
    for (place, file) in (first..).zip(course.lessons()) {
        let chapter = lessons::chapter(&course, &file, &book_src, edition, &mut downloads)?;
        book.items.insert(place, chapter.into());
    }
    if edition.search {
        book.for_each_chapter_mut(|chapter| chapter.content = search::indexed(&chapter.content));
    } else {
        downloads::ensure_no_strays(&course, &book_src, &downloads)?;
        downloads::write(&book_src, &downloads)?;
    }
    Ok(book)
}

/// With it, a copy of the book on any host is enough to run the lessons.
fn course_zip(course: &Course, book: &Book, src: &Path, edition: &Edition) -> Result<Vec<u8>> {
    let mut files = course.published(match edition.unsolved {
        true => Solutions::Removed,
        false => Solutions::Included,
    })?;
    // The contents list a teacher's own chapters, and would not build without them.
    for path in book.chapters().filter_map(|chapter| chapter.path.as_ref()) {
        let name = format!("book/src/{}", path.to_string_lossy().replace('\\', "/"));
        files.insert(name, fs::read(src.join(path))?);
    }
    archive::pack("guesswork/", &files)
}

fn rewrite_chapters(items: &mut [BookItem], edition: &Edition) -> Result<()> {
    for item in items {
        let BookItem::Chapter(chapter) = item else {
            continue;
        };
        // A draft has no path and no text, but may have sub-chapters.
        if let Some(path) = &chapter.path {
            ensure!(
                path.extension().is_none_or(|ending| ending != "ipynb"),
                "SUMMARY.md lists {}, but a notebook becomes a chapter by lying in `notebooks`: move it there, list it in .manifest, and remove that line",
                path.display()
            );
            let page = Page {
                depth: path.components().count().saturating_sub(1),
                edition,
            };
            chapter.content = page
                .rewrite(&chapter.content)
                .with_context(|| path.display().to_string())?;
        }
        rewrite_chapters(&mut chapter.sub_items, edition)?;
    }
    Ok(())
}
