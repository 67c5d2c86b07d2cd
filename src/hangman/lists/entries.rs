//! Finds the entries of a word list: one column of a table, or else every cell.

use super::cells::{Cell, cells};
use crate::support::text::quoted;

const DELIMITERS: [u8; 3] = [b'\t', b';', b','];
/// These end an entry too. Some are the commas that Chinese, Japanese and Arabic keyboards type.
const SEPARATORS: [char; 9] = ['\n', ',', ';', '\t', '，', '、', '；', '،', '؛'];
const LINE_ENDS: [char; 6] = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
/// A column under one of these headings holds the words.
const HEADINGS: [&str; 6] = ["word", "words", "term", "terms", "vocabulary", "spelling"];
/// The rows of one cell that may stand above the headings.
const MAX_TITLES: usize = 4;

pub(super) struct Entries {
    text: String,
    delimiter: u8,
    heading: Option<Cell>,
    /// Where a table starts that has no such heading.
    doubtful_line: Option<u64>,
}

impl Entries {
    pub(super) fn of(text: &str) -> Self {
        let text = text.replace("\r\n", "\n").replace(LINE_ENDS, "\n");
        let text = text.replace('\u{feff}', "") + "\n";
        let tops = DELIMITERS.map(|delimiter| (delimiter, wide_rows(&text, delimiter)));
        let headed = (tops.iter()).find_map(|(delimiter, rows)| Some((*delimiter, heading(rows)?)));
        let used = tops.iter().find(|(_, rows)| !rows.is_empty());
        let mut pairs = tops.iter().flat_map(|(_, rows)| rows.windows(2));
        let alike = pairs.find(|pair| pair[0].len() == pair[1].len() && !is_numbered(&pair[0]));
        let doubtful_line = alike.map(|pair| pair[0][0].line);
        let (delimiter, heading) = headed.unzip();
        Self {
            delimiter: delimiter.or(used.map(|used| used.0)).unwrap_or(b','),
            heading: heading.cloned(),
            doubtful_line,
            text,
        }
    }

    /// Each entry, after the number of its line.
    pub(super) fn iter(&self) -> impl Iterator<Item = (u64, String)> {
        let is_played = |cell: &Cell| {
            let is_below = |top: &Cell| cell.column == top.column && cell.row > top.row;
            self.heading.as_ref().is_none_or(is_below)
        };
        // A delimiter that is still in a cell was in quotes.
        let ends_entry = |c| SEPARATORS.contains(&c) && c != char::from(self.delimiter);
        let played = cells(&self.text, self.delimiter).filter(is_played);
        played.flat_map(move |cell| {
            let entries = cell.text.split(ends_entry).filter_map(bare);
            Vec::from_iter(entries.map(|entry| (cell.line, entry)))
        })
    }

    /// What the user should know about how the list called `name` was read.
    pub(super) fn note(&self, name: &str) -> Option<String> {
        if let Some(heading) = &self.heading {
            let heading = quoted(heading.text.trim());
            return Some(format!("Read only the column {heading} of {name}."));
        }
        let line = self.doubtful_line?;
        Some(format!(
            "Every column of {name} is played, though it looks like a table from line {line}; \
             to play one column, start the file with headings, and head that one \"word\"."
        ))
    }
}

/// The first three rows that have several cells. A table may have a row of groups above its headings.
fn wide_rows(text: &str, delimiter: u8) -> Vec<Vec<Cell>> {
    /// More than any table has, and few enough that one endless line can't fill the memory.
    const MAX_COLUMNS: usize = 1000;
    let mut all = cells(text, delimiter)
        .filter(|cell| cell.column < MAX_COLUMNS)
        .peekable();
    let rows = std::iter::from_fn(|| {
        let row = all.peek()?.row;
        Some(Vec::from_iter(std::iter::from_fn(|| {
            all.next_if(|cell| cell.row == row)
        })))
    });
    rows.filter(|row| row.len() > 1).take(3).collect()
}

/// A word processor puts a tab between a list's marker and its entry.
fn is_numbered(row: &[Cell]) -> bool {
    matches!(row, [marker, _] if bare(&marker.text).is_none())
}

fn heading(wide_rows: &[Vec<Cell>]) -> Option<&Cell> {
    let [headings, _, ..] = wide_rows else {
        return None;
    };
    let is_heading = |cell: &&Cell| HEADINGS.contains(&cell.text.trim().to_lowercase().as_str());
    headings
        .iter()
        .filter(|cell| cell.row <= MAX_TITLES)
        .find(is_heading)
}

/// `entry` without its list marker, quotes and spaces, unless nothing is left.
fn bare(entry: &str) -> Option<String> {
    const SINGLE_QUOTES: [char; 4] = ['\'', '‘', '’', '‚'];
    let entry = entry.replace(['"', '“', '”', '„', '«', '»'], "");
    let entry = without_marker(entry.trim()).trim();
    // A single quote on its own is an apostrophe, as in `'tis`.
    let inner = entry.strip_prefix(SINGLE_QUOTES);
    let inner = inner.and_then(|inner| inner.strip_suffix(SINGLE_QUOTES));
    Some(inner.unwrap_or(entry).trim().to_string()).filter(|entry| !entry.is_empty())
}

/// `entry` without the bullet, number or letter of a list, as in `- cat`, `12. cat` or `a) cat`.
fn without_marker(entry: &str) -> &str {
    let (marker, rest) = entry.split_once(char::is_whitespace).unwrap_or((entry, ""));
    let is_marker = match marker {
        "-" | "–" | "—" | "•" | "·" | "◦" | "▪" | "‣" | "☐" => true,
        "*" | "+" => !rest.is_empty(),
        _ => {
            let label = marker.trim_start_matches('(');
            (label.strip_suffix(['.', ')'])).is_some_and(|label| label.parse::<u32>().is_ok())
                || label
                    .strip_suffix(')')
                    .is_some_and(|label| label.chars().count() == 1)
        }
    };
    if is_marker { rest } else { entry }
}
