//! Links to headings. Jupyter's anchors keep a heading's capitals and punctuation; mdBook's do not.

use crate::markdown::{apply, links, parser};
use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, Tag, TagEnd};

/// mdBook's spelling of an anchor that Jupyter spells as `fragment`. Both start with `#`.
pub fn respelled(fragment: &str) -> String {
    let name = percent_decode_str(fragment).decode_utf8_lossy();
    let is_dropped = |c: char| !c.is_alphanumeric() && !"-_".contains(c);
    format!("#{}", name.to_lowercase().replace(is_dropped, ""))
}

/// Respells a lesson's links to its own headings. A link to an `id` of the author's stays.
pub fn link_own_headings(markdown: &str) -> String {
    let (mut anchors, mut heading) = (Vec::new(), String::new());
    for event in parser(markdown) {
        match event {
            Event::Start(Tag::Heading { .. }) => heading = "#".into(),
            Event::Text(text) | Event::Code(text) => heading += &text,
            Event::End(TagEnd::Heading(_)) => anchors.push(heading.replace(' ', "-")),
            _ => {}
        }
    }
    let edit = |range: std::ops::Range<usize>| {
        let address = &markdown[range.clone()];
        let decoded = percent_decode_str(address).decode_utf8_lossy().into_owned();
        anchors
            .contains(&decoded)
            .then(|| (range, respelled(address)))
    };
    apply(
        markdown,
        links(markdown).into_iter().filter_map(edit).collect(),
    )
}
