//! Text that is safe in a terminal, a spreadsheet or a file's name, and small helpers for files.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use course::Files;
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A regular expression that is compiled once.
macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($text).expect("it is valid"));
        &*PATTERN
    }};
}
pub(crate) use pattern;

pub fn announce(step: &str) {
    eprintln!("==> {}", printable(step));
}

pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// An apostrophe stops a spreadsheet from reading a formula, a number or a date.
pub fn as_text(value: &str) -> String {
    let value = printable(value);
    match pattern!(r"^(\s*[=+\-@]|[\d\s.,:/eE+\-]*\d\s*$)").is_match(&value) {
        true => format!("'{value}"),
        false => value,
    }
}

/// Undoes [`as_text`].
pub fn from_text(value: &str) -> &str {
    let bare = value.strip_prefix('\'');
    bare.filter(|bare| as_text(bare) == value).unwrap_or(value)
}

/// Without case or accents. The marks of other scripts stay, as they tell names apart.
pub fn words(text: &str) -> Vec<String> {
    let letters = text.nfkd().filter(|x| !('\u{300}'..='\u{36f}').contains(x));
    let plain = letters.collect::<String>().to_uppercase().to_lowercase();
    let words = plain.split(|x: char| !x.is_alphanumeric() && !is_combining_mark(x));
    (words.filter(|word| !word.is_empty()).map(String::from)).collect()
}

/// Reads `2.5` and `2,5`.
pub fn number(text: &str) -> Option<f64> {
    let is_plain = text
        .trim()
        .chars()
        .all(|x| matches!(x, '0'..='9' | '.' | ','));
    is_plain.then(|| text.trim().replace(',', ".").parse().ok())?
}

/// Without the noise that sums of fractions gather.
pub fn rounded(value: f64, places: i32) -> f64 {
    // Adding zero turns the -0 of an empty sum into 0.
    (value * 10f64.powi(places)).round() / 10f64.powi(places) + 0.0
}

/// A name that is one plain file or folder on every system.
pub fn file_name(text: &str) -> String {
    let text = printable(text);
    let name = pattern!(r#"[<>:"/\\|?*]|^\.|[. ]$"#).replace_all(&text, "_");
    let name = start(&name, 200);
    match pattern!(r"(?i)^((con|prn|aux|nul|com\d|lpt\d)(\.|$)|$)").is_match(name) {
        true => format!("_{name}"),
        false => name.to_owned(),
    }
}

/// At most so many bytes of `text`.
pub fn start(text: &str, bytes: usize) -> &str {
    let mut ends = (0..=bytes.min(text.len())).rev();
    &text[..ends.find(|&end| text.is_char_boundary(end)).unwrap_or(0)]
}

pub fn listed(names: impl IntoIterator<Item = impl Into<String>>) -> String {
    let names: Vec<String> = names.into_iter().map(Into::into).collect();
    match names.split_at_checked(20) {
        Some((first, [_, ..])) => format!("{} and {} more", first.join(", "), names.len() - 20),
        _ => names.join(", "),
    }
}

/// In their order, but each only once.
pub fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

/// The SHA-256 of the parts, one after the other.
pub fn digest(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let hasher = parts.into_iter().fold(Sha256::new(), Sha256::chain_update);
    format!("{:x}", hasher.finalize())
}

/// Replaces a file whole or not at all.
pub fn replace(path: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
    let folder = path.parent().expect("the file is in a folder");
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    draft.write_all(content.as_ref())?;
    draft.persist(path)?;
    Ok(())
}

pub fn zipped(files: Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
    for (name, content) in files {
        (zip.start_file(name, zip::write::SimpleFileOptions::default()))
            .and_then(|()| Ok(zip.write_all(&content)?))
            .expect("it writes to memory");
    }
    zip.finish().expect("it writes to memory").into_inner()
}

pub fn write_files(folder: &Path, files: &Files) -> io::Result<()> {
    let write = |(name, content)| replace(&folder.join(name), content);
    files.iter().try_for_each(write)
}
