//! `guesswork-links SITE SOURCES` checks that every link in the built book leads somewhere.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use html5gum::{DefaultEmitter, Token, Tokenizer};
use percent_encoding::percent_decode_str;
use url::Url;
use walkdir::WalkDir;

/// Links are resolved as if the book lay here, in a folder of its host. Nothing is fetched.
const BASE: &str = "https://book.invalid/any-folder/";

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

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [folder, sources] = arguments.as_slice() else {
        bail!("usage: guesswork-links SITE SOURCES");
    };
    let mut site = Site::new();
    for address in addresses(folder.as_ref())? {
        let page = match address.ends_with(".html") {
            true => parse(&fs::read_to_string(Path::new(folder).join(&address))?),
            false => Page::default(),
        };
        site.insert(address, page);
    }
    let mut problems = broken_links(&site);
    for source in addresses(sources.as_ref())? {
        let chapter = source.strip_suffix(".md").filter(|name| *name != "SUMMARY");
        if chapter.is_some_and(|name| !site.contains_key(&format!("{name}.html"))) {
            problems.push(format!("{source} is not listed in SUMMARY.md"));
        }
    }
    let list = problems.join("\n  ");
    ensure!(problems.is_empty(), "the book has broken links:\n  {list}");
    Ok(())
}

fn addresses(folder: &Path) -> Result<Vec<String>> {
    let mut found = Vec::new();
    for entry in WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(folder)?.to_string_lossy();
            found.push(name.replace('\\', "/"));
        }
    }
    Ok(found)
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
    let here = Url::parse(&format!("{BASE}{from}")).expect("any path makes an address");
    let url = here.join(&link.address).or(Err("is not an address"))?;
    if url.origin() != here.origin() {
        return match link.fetched && url.scheme() != "data" {
            true => Err("is fetched from another host"),
            false => Ok(()),
        };
    }
    let decode = |text| percent_decode_str(text).decode_utf8_lossy();
    let path = url[..url::Position::AfterPath].strip_prefix(BASE);
    let mut path = decode(path.ok_or("leads out of the book, so make it relative")?);
    if url.path().ends_with('/') {
        path += "index.html";
    }
    let page = site.get(&*path).ok_or("does not exist")?;
    match url.fragment().map(decode) {
        Some(id) if !id.is_empty() && !page.ids.contains(&*id) => {
            Err("names an anchor that the page does not have")
        }
        _ => Ok(()),
    }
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
            (r#"<a href="/index.html">"#, "leads out of the book"),
            (
                r#"<script src="//example.org/a.js"></script>"#,
                "another host",
            ),
        ] {
            assert!(problems(html).concat().contains(reason), "{html}");
        }
    }
}
