//! CSV files as spreadsheets and learning platforms write them.

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use crate::text::{pattern, words};

/// The headings are among so many rows, below any title.
const FIRST_ROWS: usize = 10;

#[derive(Clone)]
pub struct Table {
    pub rows: Vec<Vec<String>>,
    pub delimiter: u8,
    /// What the byte order mark says, if there is one.
    marked: Option<&'static Encoding>,
}

impl Table {
    /// It has a byte order mark, without which Excel misreads accents.
    pub fn new(rows: Vec<Vec<String>>) -> Self {
        Self {
            rows,
            delimiter: b',',
            marked: Some(UTF_8),
        }
    }

    /// Reads rows that are separated by commas, semicolons or tabs.
    pub fn parse(content: &[u8], name: &str) -> Result<Self> {
        let is_utf8 = str::from_utf8(content).is_ok();
        let (text, encoding, _) = if is_utf8 { UTF_8 } else { WINDOWS_1252 }.decode(content);
        ensure!(
            !text.contains('\0'),
            "{name} is not a CSV file: in the spreadsheet, save it as CSV"
        );
        let text = pattern!(r"^sep=.\r?\n").replace(&text, "");
        let unquoted = pattern!(r#""[^"]*""#).replace_all(&text, "");
        let first = unquoted.lines().filter(|line| !line.is_empty());
        let first = Vec::from_iter(first.take(FIRST_ROWS));
        let lines_with = |&sign: &u8| first.iter().filter(|x| x.contains(sign as char)).count();
        // The last wins a tie: `One, Student` needs no quotes between tabs or semicolons.
        let delimiter = b",;\t".iter().copied().filter(|sign| lines_with(sign) > 0);
        let delimiter = delimiter.max_by_key(lines_with).unwrap_or(b',');
        let mut reader = csv::ReaderBuilder::new();
        reader
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true);
        let rows = reader.from_reader(text.as_bytes()).into_deserialize();
        let mut rows: Vec<Vec<String>> = (rows.collect::<Result<_, _>>())
            .with_context(|| format!("{name} is not a CSV file"))?;
        rows.retain(|row| {
            row.iter()
                .any(|value| value.contains(char::is_alphanumeric))
        });
        let marked = Encoding::for_bom(content).map(|_| encoding);
        Ok(Self {
            rows,
            delimiter,
            marked: marked.or((!is_utf8).then_some(UTF_8)),
        })
    }

    /// Drops what stands above the row with most of the `wanted` words, and makes the other rows at
    /// least as long as that. False if no row has one.
    pub fn start_at(&mut self, wanted: &str) -> bool {
        let is_wanted = |cell: &&String| wanted.split(' ').any(|x| words(cell).concat() == x);
        let count = |at: usize| self.rows[at].iter().filter(is_wanted).count();
        let first = (0..self.rows.len().min(FIRST_ROWS)).rev();
        let Some(start) = first
            .filter(|&at| count(at) > 0)
            .max_by_key(|&at| count(at))
        else {
            return false;
        };
        self.rows.drain(..start);
        self.widen(self.rows[0].len());
        true
    }

    /// Makes all rows equally long.
    pub fn pad(&mut self) {
        self.widen(self.rows.iter().map(Vec::len).max().unwrap_or(0));
    }

    fn widen(&mut self, width: usize) {
        for row in &mut self.rows {
            row.resize(row.len().max(width), String::new());
        }
    }

    /// The place of the first of the `wanted` words that is a heading.
    pub fn column(&self, wanted: &str) -> Option<usize> {
        let place = |wanted| {
            self.rows[0]
                .iter()
                .position(|x| words(x).concat() == wanted)
        };
        wanted.split(' ').find_map(place)
    }

    /// Has it written with commas and in plain UTF-8, however a spreadsheet saved it.
    pub fn make_standard(&mut self) {
        (self.delimiter, self.marked) = (b',', None);
    }

    pub fn with_rows(&self, rows: Vec<Vec<String>>) -> Self {
        Self { rows, ..*self }
    }

    /// In the form in which it was read.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut writer = (csv::WriterBuilder::new().delimiter(self.delimiter))
            .terminator(csv::Terminator::CRLF)
            .flexible(true)
            .from_writer(Vec::new());
        for row in &self.rows {
            writer.write_record(row).expect("it writes to memory");
        }
        let bytes = writer.into_inner().expect("it writes to memory");
        let marked = format!("\u{feff}{}", String::from_utf8_lossy(&bytes));
        match self.marked {
            None => bytes,
            Some(encoding) if encoding == UTF_8 => marked.into(),
            Some(_) => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        }
    }
}
