//! The text of a chapter as the search index should see it.

use crate::markdown::{apply, parser};
use pulldown_cmark::Event;
use regex::Regex;

/// Leaves out folds, which hold hints, solutions and answers, wherever they stand.
pub fn indexed(markdown: &str) -> String {
    let fold_tag = Regex::new(r"(?i)<details\b|</details\s*>").expect("the pattern is valid");
    let (mut opened, mut folds) = (Vec::new(), Vec::new());
    for (event, range) in parser(markdown).into_offset_iter() {
        if !matches!(event, Event::Html(_) | Event::InlineHtml(_)) {
            continue;
        }
        for tag in fold_tag.find_iter(&markdown[range.clone()]) {
            if !tag.as_str().starts_with("</") {
                opened.push(range.start + tag.start());
            } else if let Some(start) = opened.pop() {
                folds.push((start..range.start + tag.end(), String::new()));
            }
        }
    }
    apply(markdown, folds)
}
