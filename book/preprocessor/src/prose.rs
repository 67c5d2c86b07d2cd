//! Edits to Markdown, whether from a chapter or a cell: maths, links, widgets and folds.
//!
//! The parser only finds the places. The text is edited in place, so all else stays as written.

use crate::markdown::{Attribute, Edit, apply, links, parser};
use crate::pictures::Pictures;
use crate::{Edition, anchors, maths, repository, widgets};
use anyhow::Result;
use math_core::MathDisplay;
use pulldown_cmark::{Event, Tag};
use std::ops::Range;
use std::sync::LazyLock;

static IMAGE_SOURCE: LazyLock<Attribute> = LazyLock::new(|| Attribute::new("img", "src"));

/// The page that some Markdown will be part of.
#[derive(Clone, Copy, Debug)]
pub struct Page<'a> {
    /// How many folders below the book's root it lies.
    pub depth: usize,
    /// The build that it belongs to.
    pub edition: &'a Edition,
}

impl Page<'_> {
    /// Rewrites the text of a chapter.
    pub fn rewrite(self, markdown: &str) -> Result<String> {
        let address = self.edition.repository.as_deref();
        self.rewrite_cell(&repository::fill_in(markdown, address)?, None)
    }

    /// A chapter has no `pictures` to embed: mdBook publishes the files beside it.
    pub(crate) fn rewrite_cell(self, markdown: &str, pictures: Option<Pictures>) -> Result<String> {
        let markdown = open_folds(markdown);
        let markdown = apply(&markdown, maths::loose_formulas(&markdown));
        let replace = |address: &str, within: Range<usize>, new: Option<String>| {
            let start = within.start + markdown[within].rfind(address)?;
            Some((start..start + address.len(), new?))
        };
        let embed = |address: &str, within| -> Result<Option<Edit>> {
            let embedded = pictures
                .map(|pictures| pictures.embed(address))
                .transpose()?;
            Ok(replace(
                address,
                within,
                embedded.flatten().or(self.new_address(address)),
            ))
        };
        let relink = |at: Range<usize>| Some((at.clone(), self.new_address(&markdown[at])?));
        let mut edits: Vec<Edit> = links(&markdown).into_iter().filter_map(relink).collect();
        let mut events = parser(&markdown).into_offset_iter();
        while let Some((event, range)) = events.next() {
            match event {
                Event::InlineMath(latex) => {
                    edits.push((range, maths::render(&latex, MathDisplay::Inline)?))
                }
                Event::DisplayMath(latex) => {
                    edits.push((range, maths::render(&latex, MathDisplay::Block)?))
                }
                Event::Start(Tag::Image { dest_url, id, .. }) => {
                    let definition = events.reference_definitions().get(&id);
                    edits.extend(embed(
                        &dest_url,
                        definition.map_or(range, |link| link.span.clone()),
                    )?);
                }
                Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => {
                    for source in IMAGE_SOURCE.values(&markdown, range) {
                        edits.extend(embed(&markdown[source.clone()], source)?);
                    }
                }
                Event::Html(line) => {
                    if let Some(name) = widgets::marker(&line) {
                        edits.push((range, widgets::place(name, self.edition.widgets)? + "\n\n"));
                    }
                }
                _ => {}
            }
        }
        Ok(apply(&markdown, edits))
    }

    /// Where a link that works in the repository must point in the book, if somewhere else.
    fn new_address(self, address: &str) -> Option<String> {
        let (path, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
        if path.contains(':') || path.starts_with('/') {
            return None;
        }
        let target = match path.strip_suffix(".ipynb") {
            Some(notebook) => format!("{}.md", notebook.rsplit('/').next()?),
            None => path.strip_prefix("../book/src/")?.to_owned(),
        };
        let fragment = match fragment {
            "" => String::new(),
            _ => anchors::respelled(fragment),
        };
        Some(format!("{}{target}{fragment}", "../".repeat(self.depth)))
    }
}

/// Puts blank lines inside each `<details>`: without them its Markdown would show as typed.
fn open_folds(markdown: &str) -> String {
    let mut edits = Vec::new();
    for (event, range) in parser(markdown).into_offset_iter() {
        let at_margin = range.start == 0 || markdown[..range.start].ends_with('\n');
        let block = &markdown[range.clone()];
        if !at_margin {
            continue;
        }
        match event {
            Event::Start(Tag::HtmlBlock)
                if block.starts_with("<details") || block.starts_with("</details>") =>
            {
                let lines: Vec<&str> = block
                    .split("</summary>")
                    .map(|part| part.trim_start_matches(' '))
                    .collect();
                edits.push((
                    range,
                    lines
                        .join("</summary>\n\n")
                        .replace("</details>", "\n\n</details>\n\n"),
                ));
            }
            Event::Start(Tag::Paragraph) if !block.contains("<details") => {
                if let Some(text) = block.trim_end().strip_suffix("</details>") {
                    edits.push((range, format!("{text}\n\n</details>\n")));
                }
            }
            _ => {}
        }
    }
    apply(markdown, edits)
}
