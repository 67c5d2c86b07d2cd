//! A notebook's cells as the Markdown of one chapter.

use crate::pictures::Pictures;
use crate::prose::Page;
use crate::{anchors, html, markdown, outputs};
use anyhow::{Context, Result, ensure};
use course::{Cell, Kind, Lesson, Role};
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use std::path::Path;

/// Stands between cells, so that a list in one does not run on into the next.
const BOUNDARY: &str = "<!-- cell -->";

/// A notebook as a chapter.
#[derive(Debug)]
pub struct Converted {
    /// The first heading, as plain text.
    pub title: String,
    /// The whole chapter.
    pub markdown: String,
}

/// Converts a lesson that lies in `folder`. The HTML `notice` follows its title.
pub fn convert(folder: &Path, lesson: &Lesson, notice: &str, page: Page) -> Result<Converted> {
    let (blank, solved) = (lesson.blank(), lesson.solved());
    let mut blocks = Vec::new();
    for (index, role) in lesson.roles().iter().enumerate() {
        let (blank, solved) = (&blank.cells[index], &solved.cells[index]);
        let block = render(blank, solved, role, page, folder);
        blocks.push(block.with_context(|| format!("cell {}", index + 1))?);
    }
    blocks.retain(|block| !block.trim().is_empty());
    let (title, title_end) = blocks
        .first()
        .and_then(|block| opening_title(block))
        .context("the first cell must be Markdown that opens with `# Title`")?;
    blocks[0].insert_str(title_end, &format!("\n\n{notice}\n\n"));
    let chapter = blocks.join(&format!("\n\n{BOUNDARY}\n\n")) + "\n";
    let markdown = anchors::link_own_headings(&chapter);
    Ok(Converted { title, markdown })
}

/// The text of the heading that `markdown` opens with, and where that heading ends.
fn opening_title(markdown: &str) -> Option<(String, usize)> {
    let mut events = markdown::parser(markdown).into_offset_iter();
    let (Event::Start(Tag::Heading { level, .. }), range) = events.next()? else {
        return None;
    };
    let mut title = String::new();
    for (event, _) in events {
        match event {
            Event::Text(text) | Event::Code(text) => title += &text,
            Event::End(TagEnd::Heading(_)) => break,
            _ => {}
        }
    }
    (level == HeadingLevel::H1 && !title.is_empty()).then_some((title, range.end))
}

fn render(blank: &Cell, solved: &Cell, role: &Role, page: Page, folder: &Path) -> Result<String> {
    if !role.is_exercise() {
        return draw(solved, page, folder);
    }
    // A check's stored tick is for the solution, and would stand under the stub.
    let stub = draw(blank, page, folder)?;
    if !role.solution || page.edition.unsolved || page.edition.search {
        return Ok(stub);
    }
    let solution = draw(solved, page, folder)?;
    Ok(format!(
        "{stub}\n\n<details class=\"solution\"><summary>Solution</summary>\n\n{solution}\n\n</details>"
    ))
}

fn draw(cell: &Cell, page: Page, folder: &Path) -> Result<String> {
    match cell.kind {
        Kind::Markdown => {
            let pictures = Pictures {
                attachments: &cell.attachments,
                folder,
            };
            let markdown = page.rewrite_cell(&cell.source, Some(pictures))?;
            ensure!(
                is_closed(&markdown),
                "a code fence, comment or HTML element is left open, so close it in the same cell"
            );
            match cell.has_tag("question") {
                true => question(cell, &markdown),
                false => Ok(markdown),
            }
        }
        Kind::Code => {
            let (listing, outputs) = (fenced(&cell.source), outputs::render(&cell.outputs));
            Ok(format!("{listing}\n\n{outputs}"))
        }
        // Raw cells are meant for other converters.
        Kind::Raw => Ok(String::new()),
    }
}

/// The theme's script lets a reader answer it, and keeps the answer under the cell's id.
fn question(cell: &Cell, markdown: &str) -> Result<String> {
    let cure = "a question needs a cell id, so save the notebook in format 4.5 or later";
    let id = html::escape(cell.id.as_deref().context(cure)?);
    let markdown = markdown.replacen("<details>", r#"<details class="answer">"#, 1);
    Ok(format!(
        "<div class=\"question\" id=\"{id}\">\n\n{markdown}\n\n</div>"
    ))
}

/// Whether whatever follows `markdown` will be read afresh, and outside any fold.
fn is_closed(markdown: &str) -> bool {
    let probe = format!("{markdown}\n\n{BOUNDARY}");
    let (mut last_block, mut folds) = (0, 0);
    for (event, range) in markdown::parser(&probe).into_offset_iter() {
        match event {
            Event::Start(_) => last_block = range.start,
            Event::Html(html) | Event::InlineHtml(html) => {
                folds += html.matches("<details").count() as isize
                    - html.matches("</details>").count() as isize;
            }
            _ => {}
        }
    }
    folds <= 0 && last_block == probe.len() - BOUNDARY.len()
}

fn fenced(source: &str) -> String {
    if source.trim().is_empty() {
        return String::new();
    }
    let longest_run = source.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    let lines: Vec<String> = source.trim_end().lines().map(keep_visible).collect();
    format!("{fence}rust\n{}\n{fence}", lines.join("\n"))
}

/// mdBook hides a Rust line that starts with `# `, and shows `##` as `#`.
fn keep_visible(line: &str) -> String {
    let text = line.trim_start();
    if text == "#" || text.starts_with("# ") || text.starts_with("##") {
        line.replacen('#', "##", 1)
    } else {
        line.to_owned()
    }
}
