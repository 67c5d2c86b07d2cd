//! Reads a word list from a file, in whichever encoding it was saved.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, UTF_8};

use super::Words;
use crate::error::{Result, refuse};
use crate::support::text::printable;

const MAX_FILE_BYTES: usize = 20_000_000;

impl Words {
    /// The words of a file of up to 20 MB, in UTF-8, UTF-16 or an older encoding.
    ///
    /// The text is read as by [`parse`](Self::parse). Every message names the file.
    ///
    /// ```
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("words.txt");
    /// std::fs::write(&path, b"caf\xe9\r\nth\xe9\r\n")?;
    /// assert_eq!(guesswork::hangman::Words::read(&path)?.to_vec(), ["café", "thé"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let name = format!("\"{}\"", printable(&path.display().to_string()));
        let mut bytes = Vec::new();
        // One byte past the limit tells a full file from an endless one.
        let file = File::open(path).map(|file| file.take(MAX_FILE_BYTES as u64 + 1));
        match file.and_then(|mut file| file.read_to_end(&mut bytes)) {
            Ok(0..=MAX_FILE_BYTES) => {}
            Ok(_) => {
                refuse!(data: "{name} is larger than 20 MB, which is the limit for a word list.")
            }
            Err(_) if path.is_dir() => refuse!(data: "{name} is a folder; name a file of words."),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                refuse!(data: "There is no file {name}.")
            }
            Err(error) => refuse!(data: "Can't read {name}: {error}."),
        }
        let guessed = older_encoding(&bytes);
        let (text, ..) = guessed.unwrap_or(UTF_8).decode(&bytes);
        // Rich text and PDF can pass for plain text.
        if text.contains('\0') || text.starts_with("{\\rtf") || text.starts_with("%PDF-") {
            refuse!(data: "{name} is not plain text that can be read; save it as text or CSV in UTF-8.")
        }
        let note = guessed.map(|encoding| {
            let encoding = encoding.name();
            format!("Read {name} as {encoding}; if its words look wrong, save it as UTF-8.")
        });
        Self::parse_named(&text, &name, note)
    }
}

/// The likeliest encoding of a file that is not UTF-8 and has no byte-order mark.
fn older_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    (str::from_utf8(bytes).is_err() && Encoding::for_bom(bytes).is_none()).then(|| {
        let mut detector = EncodingDetector::new();
        detector.feed(bytes, true);
        detector.guess(None, false)
    })
}
