//! Reads Markdown, and edits it in place.

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};
use regex::Regex;
use std::ops::Range;
use std::sync::LazyLock;

static LINK_TARGET: LazyLock<Attribute> = LazyLock::new(|| Attribute::new("a", "href"));

/// A range of the text, and what takes its place.
pub type Edit = (Range<usize>, String);

/// An attribute of one kind of HTML element.
pub struct Attribute(Regex);

impl Attribute {
    pub fn new(element: &str, name: &str) -> Self {
        let value = r#"(?:"([^"]*)"|'([^']*)'|([^\s>]+))"#;
        let pattern = format!(r"(?i)<{element}\s[^>]*?\b{name}\s*=\s*{value}");
        Self(Regex::new(&pattern).expect("the pattern is valid"))
    }

    /// Where in `text` its values are written, for the HTML that lies `within`.
    pub fn values(&self, text: &str, within: Range<usize>) -> Vec<Range<usize>> {
        let tags = self.0.captures_iter(&text[within.clone()]);
        let found = tags.filter_map(|tag| tag.iter().skip(1).flatten().next());
        Vec::from_iter(found.map(|at| within.start + at.start()..within.start + at.end()))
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

/// Where the address of each link is written: in the link, in its definition, or in HTML.
pub fn links(markdown: &str) -> Vec<Range<usize>> {
    let find = |address: &str, within: Range<usize>| {
        let start = within.start + markdown[within].rfind(address)?;
        Some(start..start + address.len())
    };
    let parser = parser(markdown);
    let definitions = parser.reference_definitions().iter();
    let mut places: Vec<_> = definitions
        .filter_map(|(_, link)| find(&link.dest, link.span.clone()))
        .collect();
    for (event, range) in parser.into_offset_iter() {
        match event {
            Event::Start(Tag::Link {
                link_type: LinkType::Inline,
                dest_url,
                ..
            }) => places.extend(find(&dest_url, range)),
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => {
                places.extend(LINK_TARGET.values(markdown, range));
            }
            _ => {}
        }
    }
    places
}

/// Of two edits that overlap, only the first is made.
pub fn apply(text: &str, mut edits: Vec<Edit>) -> String {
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
