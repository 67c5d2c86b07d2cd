//! Reads text as CSV, a cell at a time, without its comments.

use std::iter;

use csv_core::{ReadFieldResult, ReaderBuilder};

#[derive(Clone)]
pub(super) struct Cell {
    /// Where it starts, counted from 1.
    pub(super) line: u64,
    /// Its place in its row, counted from 0.
    pub(super) column: usize,
    /// Which row it is in. A cell in quotes can make a row longer than a line.
    pub(super) row: usize,
    pub(super) text: String,
}

/// The cells that are not blank. Every line of `text` must end in `\n`.
pub(super) fn cells(text: &str, delimiter: u8) -> impl Iterator<Item = Cell> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let (mut input, mut output) = (text.as_bytes(), vec![0; text.len()]);
    let (mut row, mut column) = (0, 0);
    let all = iter::from_fn(move || {
        if input.is_empty() {
            return None;
        }
        let (result, read, written) = reader.read_field(input, &mut output);
        input = &input[read..];
        let ends_row = result == ReadFieldResult::Field { record_end: true };
        let text = String::from_utf8_lossy(&output[..written]).into_owned();
        let line = reader.line() - text.matches('\n').count() as u64 - u64::from(ends_row);
        let cell = Cell {
            line,
            column,
            row,
            text,
        };
        (row, column) = if ends_row {
            (row + 1, 0)
        } else {
            (row, column + 1)
        };
        Some(cell)
    });
    let mut commented_row = None;
    all.filter_map(move |mut cell| {
        if commented_row == Some(cell.row) {
            return None;
        }
        if let Some(start) = comment_start(&cell.text) {
            cell.text.truncate(start);
            commented_row = Some(cell.row);
        }
        (!cell.text.trim().is_empty()).then_some(cell)
    })
}

fn comment_start(text: &str) -> Option<usize> {
    // A spreadsheet may open with a line such as `sep=;`.
    if text.starts_with("sep=") {
        return Some(0);
    }
    // A `#` that touches a word belongs to it, as in `C#`.
    let mut signs = text.match_indices('#').map(|(at, _)| at);
    signs.find(|&at| at == 0 || text[..at].ends_with(char::is_whitespace))
}
