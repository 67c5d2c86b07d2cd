//! Makes a chapter of each notebook, and gives every chapter maths, widgets and working links.

mod cells;
mod html;
mod lessons;
mod maths;
mod notebook;
mod outputs;
mod prose;
mod widgets;

use anyhow::{Context, Result};
use mdbook_preprocessor::PreprocessorContext;
use mdbook_preprocessor::book::{Book, BookItem};
use serde::Deserialize;
use std::path::PathBuf;

pub use cells::{Lesson, convert};
pub use prose::Page;

/// The `[preprocessor.lessons]` table of `book.toml`.
#[derive(Deserialize)]
struct Settings {
    /// The folder of notebooks, relative to `book.toml`.
    notebooks: PathBuf,
    /// The part of `SUMMARY.md` that receives them.
    part: String,
    /// Whether the WebAssembly will lie beside the pages. `cargo xtask book` sets it.
    #[serde(default)]
    widgets: bool,
}

/// Rewrites the chapters of `book`, and adds one for each notebook.
pub fn preprocess(context: &PreprocessorContext, mut book: Book) -> Result<Book> {
    let settings: Settings = context
        .config
        .get("preprocessor.lessons")?
        .context("book.toml needs a [preprocessor.lessons] table")?;
    rewrite_chapters(&mut book.items, settings.widgets)?;

    let part = BookItem::PartTitle(settings.part.clone());
    let title_at = book.items.iter().position(|item| *item == part);
    let first = 1 + title_at.with_context(|| {
        format!(
            "SUMMARY.md needs a line `# {}` for the notebooks to follow",
            settings.part
        )
    })?;
    let chapters = lessons::chapters(
        &context.root.join(&settings.notebooks),
        &context.root.join(&context.config.book.src),
        settings.widgets,
    )?;
    book.items
        .splice(first..first, chapters.into_iter().map(BookItem::Chapter));
    Ok(book)
}

fn rewrite_chapters(items: &mut [BookItem], widgets: bool) -> Result<()> {
    for item in items {
        let BookItem::Chapter(chapter) = item else {
            continue;
        };
        // A draft has no path and no text, but may have sub-chapters.
        if let Some(path) = &chapter.path {
            let page = Page {
                depth: path.components().count().saturating_sub(1),
                widgets,
            };
            chapter.content = page
                .rewrite(&chapter.content)
                .with_context(|| path.display().to_string())?;
        }
        rewrite_chapters(&mut chapter.sub_items, widgets)?;
    }
    Ok(())
}
