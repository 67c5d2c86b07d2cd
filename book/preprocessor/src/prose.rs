//! Edits to Markdown, whether from a chapter or a cell: maths, links, widgets and folds.
//!
//! The parser only finds the places. The text is edited in place, so all else stays as written.

use crate::notebook::Bundle;
use crate::{maths, outputs, widgets};
use anyhow::Result;
use math_core::MathDisplay;
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};
use std::collections::BTreeMap;
use std::ops::Range;

type Edit = (Range<usize>, String);
type Attachments = BTreeMap<String, Bundle>;

/// The page that some Markdown will be part of.
#[derive(Clone, Copy, Debug)]
pub struct Page {
    /// How many folders below the book's root it lies.
    pub depth: usize,
    /// Whether this build of the book has the WebAssembly.
    pub widgets: bool,
}

impl Page {
    /// Rewrites the text of a chapter.
    pub fn rewrite(self, markdown: &str) -> Result<String> {
        self.rewrite_cell(markdown, &Attachments::new())
    }

    pub(crate) fn rewrite_cell(self, markdown: &str, attachments: &Attachments) -> Result<String> {
        let markdown = open_folds(markdown);
        let relink = |address: &str, within: Range<usize>| {
            let new = self.new_address(address, attachments)?;
            let start = within.start + markdown[within].rfind(address)?;
            Some((start..start + address.len(), new))
        };
        let parser = parser(&markdown);
        let definitions = parser.reference_definitions().iter();
        let mut edits: Vec<Edit> = definitions
            .filter_map(|(_, link)| relink(&link.dest, link.span.clone()))
            .collect();
        for (event, range) in parser.into_offset_iter() {
            match event {
                Event::InlineMath(latex) => {
                    edits.push((range, maths::render(&latex, MathDisplay::Inline)?))
                }
                Event::DisplayMath(latex) => {
                    edits.push((range, maths::render(&latex, MathDisplay::Block)?))
                }
                Event::Start(
                    Tag::Link {
                        link_type,
                        dest_url,
                        ..
                    }
                    | Tag::Image {
                        link_type,
                        dest_url,
                        ..
                    },
                ) if link_type == LinkType::Inline => {
                    edits.extend(relink(&dest_url, range));
                }
                Event::Html(line) => {
                    if let Some(name) = widgets::marker(&line) {
                        edits.push((range, widgets::place(name, self.widgets)? + "\n\n"));
                    }
                }
                _ => {}
            }
        }
        Ok(apply(&markdown, edits))
    }

    /// Where a link that works in the repository must point in the book, if somewhere else.
    fn new_address(self, address: &str, attachments: &Attachments) -> Option<String> {
        if let Some(name) = address.strip_prefix("attachment:") {
            return outputs::image_address(attachments.get(&name.replace("%20", " "))?);
        }
        let (path, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
        if path.contains(':') || path.starts_with('/') {
            return None;
        }
        let target = match path.strip_suffix(".ipynb") {
            Some(notebook) => format!("{}.md", notebook.rsplit('/').next()?),
            None => path.strip_prefix("../book/src/")?.to_owned(),
        };
        // Jupyter's anchors keep a heading's capitals and punctuation; mdBook's do not.
        let fragment = fragment
            .to_lowercase()
            .replace(|c: char| !c.is_alphanumeric() && !"#-_".contains(c), "");
        Some(format!("{}{target}{fragment}", "../".repeat(self.depth)))
    }
}

/// Reads Markdown as mdBook does, and maths too.
pub fn parser(markdown: &str) -> Parser<'_> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_MATH;
    Parser::new_ext(markdown, options)
}

fn apply(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(range, _)| range.start);
    let (mut result, mut done) = (String::new(), 0);
    for (range, replacement) in edits {
        if range.start >= done {
            result += &text[done..range.start];
            result += &replacement;
            done = range.end;
        }
    }
    result + &text[done..]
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
