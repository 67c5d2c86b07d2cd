//! Makes a chapter of each of the course's lessons, and the downloads that the chapter offers.

use crate::{Converted, Edition, Page, archive, convert, downloads};
use anyhow::{Context, Result, ensure};
use course::{Companions, Course, Files, Lesson, Library};
use mdbook_preprocessor::book::Chapter;
use std::path::Path;

/// The chapter for the lesson at `file`. Its downloads are added to `downloads`.
pub fn chapter(
    course: &Course,
    file: &Path,
    book_src: &Path,
    edition: &Edition,
    downloads: &mut Files,
) -> Result<Chapter> {
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let path = format!("{name}.md");
    ensure!(
        name.chars()
            .all(|c| c.is_alphanumeric() || "-_".contains(c)),
        "{name}.ipynb: the name becomes a web address, so use only letters, digits, `-` and `_`"
    );
    ensure!(
        !book_src.join(&path).exists() && !["index", "print", "toc", "404"].contains(&&*name),
        "{name}.ipynb: the book already has a page called {name}, so rename the notebook"
    );
    let lesson = Lesson::read(file)?;
    let copy = lesson.student_copy(Library::Path(".."));
    downloads.insert(format!("{name}.ipynb"), copy.to_bytes());

    let companions = Companions::of(&lesson, file, course)?;
    let notice = downloads::how_to_run(&name, &companions);
    if !(companions.starter_crate.is_empty() && companions.data.is_empty()) {
        let zip = archive::pack("", &companions.into_files())?;
        downloads.insert(format!("{name}.zip"), zip);
    }
    let (folder, page) = (course.lessons_folder(), Page { depth: 0, edition });
    let converted = convert(&folder, &lesson, &notice, page);
    let Converted { title, markdown } = converted.with_context(|| format!("{name}.ipynb"))?;
    Ok(Chapter::new(&title, markdown, path, Vec::new()))
}
