//! Reads Markdown, and edits it in place.

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};
use regex::Regex;
use std::ops::Range;
use std::sync::LazyLock;

static LINK_TARGET: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?i)<a\s[^>]*?\bhref\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))"#)
        .expect("the pattern is valid")
});

/// A range of the text, and what takes its place.
pub type Edit = (Range<usize>, String);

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
                let tags = LINK_TARGET.captures_iter(&markdown[range.clone()]);
                let found = tags.filter_map(|tag| tag.iter().skip(1).flatten().next());
                places.extend(found.map(|at| range.start + at.start()..range.start + at.end()));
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
