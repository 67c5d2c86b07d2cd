//! Checks that every link in the built book leads somewhere, anchors included.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use html5gum::{DefaultEmitter, Token, Tokenizer};
use percent_encoding::percent_decode_str;

use super::files;
use crate::shell::announce;

/// The book's files by their address. Looking names up here, and not on the disk, catches a
/// wrong capital on systems that would forgive it.
type Site = BTreeMap<String, Page>;

#[derive(Default)]
struct Page {
    ids: BTreeSet<String>,
    links: Vec<Link>,
}

struct Link {
    address: String,
    /// Whether the browser fetches it unasked, as it does a picture or a script.
    fetched: bool,
}

pub fn check(folder: &Path, sources: &Path) -> Result<()> {
    announce("Checking the book's links");
    let mut site = Site::new();
    for file in files(folder)? {
        let page = match file.extension() {
            Some(extension) if extension == "html" => {
                parse(&fs::read_to_string(folder.join(&file))?)
            }
            _ => Page::default(),
        };
        site.insert(address_of(&file), page);
    }
    let mut problems = broken_links(&site);
    for source in files(sources)? {
        let source = address_of(&source);
        let chapter = source.strip_suffix(".md").filter(|name| *name != "SUMMARY");
        if chapter.is_some_and(|name| !site.contains_key(&format!("{name}.html"))) {
            problems.push(format!("{source} is not listed in SUMMARY.md"));
        }
    }
    ensure!(
        problems.is_empty(),
        "the book has broken links:\n  {}",
        problems.join("\n  ")
    );
    Ok(())
}

fn address_of(file: &Path) -> String {
    let parts: Vec<_> = file.iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}

fn parse(html: &str) -> Page {
    let mut page = Page::default();
    let mut emitter = DefaultEmitter::default();
    // Reads a script as text, not as tags.
    emitter.naively_switch_states(true);
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        let Token::StartTag(tag) = token else {
            continue;
        };
        for (name, value) in &tag.attributes {
            let value = String::from_utf8_lossy(value).into_owned();
            match (tag.name.as_slice(), name.as_slice()) {
                (_, b"id") => _ = page.ids.insert(value),
                (b"base", _) => {}
                (element, b"href" | b"src") => page.links.push(Link {
                    address: value,
                    fetched: element != b"a",
                }),
                _ => {}
            }
        }
    }
    page
}

fn broken_links(site: &Site) -> Vec<String> {
    // Rustdoc checks its own links, and makes some of their targets with scripts.
    let chapters = site
        .iter()
        .filter(|(address, _)| !address.starts_with("api/"));
    let mut problems = Vec::new();
    for (from, page) in chapters {
        for link in &page.links {
            if let Err(reason) = follow(site, from, link) {
                problems.push(format!("{from}: {} {reason}", link.address));
            }
        }
    }
    problems
}

fn follow(site: &Site, from: &str, link: &Link) -> Result<(), &'static str> {
    let (path, anchor) = link.address.split_once('#').unwrap_or((&link.address, ""));
    let path = path.split_once('?').map_or(path, |(path, _query)| path);
    if path.starts_with("data:") {
        return Ok(());
    }
    if path.contains(':') || path.starts_with("//") {
        return if link.fetched {
            Err("is fetched from another host")
        } else {
            Ok(())
        };
    }
    if path.starts_with('/') {
        return Err("would break under a sub-path, so make it relative");
    }
    let target = resolve(from, &percent_decode_str(path).decode_utf8_lossy())
        .ok_or("leads out of the book")?;
    let page = site.get(&target).ok_or("does not exist")?;
    if anchor.is_empty()
        || page
            .ids
            .contains(&*percent_decode_str(anchor).decode_utf8_lossy())
    {
        Ok(())
    } else {
        Err("names an anchor that the page does not have")
    }
}

fn resolve(from: &str, path: &str) -> Option<String> {
    let mut parts: Vec<&str> = from.split('/').collect();
    if !path.is_empty() {
        parts.pop();
        for part in path.split('/') {
            match part {
                "." => {}
                ".." => _ = parts.pop()?,
                "" => parts.push("index.html"),
                name => parts.push(name),
            }
        }
    }
    Some(parts.join("/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn problems(html: &str) -> Vec<String> {
        let pages = [("in/page.html", html), ("index.html", r#"<h1 id="café">"#)];
        broken_links(
            &pages
                .iter()
                .map(|(address, html)| (address.to_string(), parse(html)))
                .collect(),
        )
    }

    #[test]
    fn good_links_pass() {
        let html = r##"<a id="top" href="#top"><a href="../index.html?a=1#caf%C3%A9"><a href="../">
            <a href="https://example.org/"><img src="data:image/png;base64,AA">
            <script>let text = '<a href="none">';</script>"##;
        assert_eq!(problems(html), [""; 0]);
    }

    #[test]
    fn each_kind_of_bad_link_is_named() {
        for (html, reason) in [
            (r#"<a href="index.html">"#, "does not exist"),
            (r#"<img src="Page.html">"#, "does not exist"),
            (r#"<a href="../index.html#tea">"#, "names an anchor"),
            (r##"<a href="#café">"##, "names an anchor"),
            (r#"<a href="../../README.html">"#, "leads out of the book"),
            (r#"<a href="/index.html">"#, "sub-path"),
            (
                r#"<script src="//example.org/a.js"></script>"#,
                "another host",
            ),
        ] {
            assert!(problems(html).concat().contains(reason), "{html}");
        }
    }
}
