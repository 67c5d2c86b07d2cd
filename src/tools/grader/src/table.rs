//! CSV files as spreadsheets and learning platforms write them.

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use crate::text::pattern;

#[derive(Clone)]
pub struct Table {
    /// All of one length.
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
        let first = text.lines().find(|line| !line.is_empty()).unwrap_or("");
        let first = pattern!(r#""[^"]*""#).replace_all(first, "");
        // A name such as `One, Student` needs no quotes between tabs or semicolons.
        let delimiter = match ['\t', ';', ','].map(|sign| first.matches(sign).count()) {
            [tabs, _, _] if tabs > 0 => b'\t',
            [_, semicolons, commas] if semicolons >= commas.max(1) => b';',
            _ => b',',
        };
        let mut reader = csv::ReaderBuilder::new();
        reader
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true);
        let rows = reader.from_reader(text.as_bytes()).into_deserialize();
        let mut rows: Vec<Vec<String>> = (rows.collect::<Result<_, _>>())
            .with_context(|| format!("{name} is not a CSV file"))?;
        rows.retain(|row| row.iter().any(|value| !value.trim().is_empty()));
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        rows.iter_mut().for_each(|row| row.resize(width, "".into()));
        let marked = Encoding::for_bom(content).map(|_| encoding);
        Ok(Self {
            rows,
            delimiter,
            marked: marked.or((!is_utf8).then_some(UTF_8)),
        })
    }

    /// In the form in which it was read, which is the one that its platform imports.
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
