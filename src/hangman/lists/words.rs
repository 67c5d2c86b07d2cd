//! A list of words to play with.

use std::collections::HashSet;
use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;

use rand::RngExt;
use unicode_normalization::UnicodeNormalization;

use super::entries::Entries;
use crate::Dice;
use crate::error::{Error, Result, refuse};
use crate::hangman::word::Word;
use crate::support::text::{counted, debug_as_display, grouped, quoted};

const MAX_WORDS: usize = 1_000_000;

/// A list of different words that can all be played. It is never empty.
///
/// ```
/// let words = guesswork::hangman::Words::parse("cat, dog\nice-cream")?;
/// assert_eq!(words.to_string(), "3 words: cat, dog, ice-cream");
/// # Ok::<(), guesswork::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Words {
    words: Vec<Word>,
    warning: Option<String>,
}

impl Words {
    /// The project's own list of common English words, all in the letters a to z.
    ///
    /// ```
    /// let words = guesswork::hangman::Words::common();
    /// assert_eq!(words.count(), 1000);
    /// assert!(words.to_string().starts_with("1,000 words: ant, badger, bat, "));
    /// ```
    pub fn common() -> Self {
        Self::parse(include_str!("common.txt")).expect("the project's list has words")
    }

    /// The words of `text`: one a line, or separated by commas, semicolons or tabs.
    ///
    /// Of a table with a column headed `word`, only that column is read. What may be another
    /// table is played whole, with a [`warning`](Self::warning).
    ///
    /// Blank lines, `#` comments, spaces, quotes and list markers are passed over. Of words that
    /// differ only in capitals, the first is kept. Entries that can't be played are left out, with
    /// a [`warning`](Self::warning). The list must have from 1 to a million words.
    ///
    /// ```
    /// use guesswork::hangman::Words;
    ///
    /// let words = Words::parse("# pets\n Cat ; \"guinea pig\"\r\n\r\ncat")?;
    /// assert_eq!(words.to_vec(), ["Cat", "guinea pig"]);
    /// assert!(Words::parse("# nothing yet").is_err());
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn parse(text: &str) -> Result<Self> {
        Self::parse_named(text, "the list", None)
    }

    /// As [`parse`](Self::parse), with `name` for the list in any message, and a `note` to add.
    pub(super) fn parse_named(text: &str, name: &str, note: Option<String>) -> Result<Self> {
        let entries = Entries::of(text);
        let (mut words, mut seen) = (Vec::new(), HashSet::new());
        let hashers = [RandomState::new(), RandomState::new()];
        let (mut skipped, mut first_skipped, mut first_odd) = (0, None, None);
        for (line, entry) in entries.iter() {
            match Word::new(&entry) {
                Ok(word) if seen.insert(fingerprint(&word, &hashers)) => {
                    if first_odd.is_none() && has_more_than_a_word(&entry) {
                        first_odd = Some((line, entry));
                    }
                    words.push(word);
                }
                Ok(_duplicate) => {}
                Err(flaw) => {
                    skipped += 1;
                    first_skipped
                        .get_or_insert_with(|| format!("{} on line {line} {flaw}", quoted(&entry)));
                }
            }
            if words.len() > MAX_WORDS {
                refuse!(data: "There are more than 1,000,000 words in {name}, which is the limit.");
            }
        }
        if words.is_empty() {
            let why = first_skipped.unwrap_or("write one word on each line".to_string());
            refuse!(data: "There is no word to play in {name}: {why}.");
        }
        let skips = first_skipped.map(|first| match skipped {
            1 => format!("Skipped 1 entry of {name}: {first}."),
            _ => format!(
                "Skipped {} entries of {name}; the first, {first}.",
                grouped(skipped)
            ),
        });
        let odd = first_odd.map(|(line, entry)| {
            let entry = quoted(&entry);
            format!("Entries of {name} are played whole, such as {entry} on line {line}; remove whatever is no part of a word.")
        });
        let notes = Vec::from_iter([note, entries.note(name), odd, skips].into_iter().flatten());
        let warning = (!notes.is_empty()).then(|| notes.join(" "));
        Ok(Self { words, warning })
    }

    /// What was left out of the list, or had to be guessed about it. `None` if nothing was.
    ///
    /// ```
    /// let words = guesswork::hangman::Words::parse("cat\n123")?;
    /// let warning = "Skipped 1 entry of the list: \"123\" on line 2 has no letter.";
    /// assert_eq!(words.warning(), Some(warning));
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }

    /// How many words there are: at least one.
    ///
    /// ```
    /// let words: guesswork::hangman::Words = "cat, dog".parse()?;
    /// assert_eq!(words.len(), 2);
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    #[expect(clippy::len_without_is_empty, reason = "a list is never empty")]
    pub fn len(&self) -> usize {
        self.words.len()
    }

    /// The same as [`len`](Self::len).
    ///
    /// ```
    /// assert_eq!(guesswork::hangman::Words::parse("cat, CAT, dog")?.count(), 2);
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn count(&self) -> usize {
        self.len()
    }

    /// The words, in the order of the list.
    ///
    /// ```
    /// assert_eq!(guesswork::hangman::Words::parse("dog, cat")?.to_vec(), ["dog", "cat"]);
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn to_vec(&self) -> Vec<String> {
        self.iter().map(String::from).collect()
    }

    /// Goes through the words in the order of the list, without copying them.
    ///
    /// ```
    /// let words = guesswork::hangman::Words::parse("ox, cat, horse")?;
    /// assert_eq!(words.iter().max_by_key(|word| word.len()), Some("horse"));
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator + Clone {
        self.words.iter().map(Word::text)
    }

    pub(in crate::hangman) fn playable(&self) -> &[Word] {
        &self.words
    }

    pub(in crate::hangman) fn draw(&self, dice: &mut Dice) -> &Word {
        &self.words[dice.random_range(0..self.len())]
    }
}

/// Whether a count, a flag or a meaning may stand beside the word, as in `cat 12` or `cat: a pet`.
fn has_more_than_a_word(entry: &str) -> bool {
    entry.contains(|c: char| c.is_ascii_digit() || "./:=|()[]".contains(c))
        || [" - ", " – ", " — "]
            .iter()
            .any(|dash| entry.contains(dash))
}

/// What duplicates share. Accents count here: `côte` and `côté` are two words.
///
/// A set of these 128 bits, unlike a set of strings, stays quick when it outgrows the processor's
/// cache. Two of a million words share them with a chance under 1e-26.
fn fingerprint(word: &Word, hashers: &[RandomState; 2]) -> [u64; 2] {
    let mut spelling = word.text().to_lowercase();
    if !spelling.is_ascii() {
        spelling = spelling.nfc().collect();
    }
    hashers.each_ref().map(|hasher| hasher.hash_one(&spelling))
}

impl FromStr for Words {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text)
    }
}

impl fmt::Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const SHOWN: usize = 10;
        let first: Vec<&str> = self.iter().take(SHOWN).collect();
        let more = if self.len() > SHOWN { ", …" } else { "" };
        let words = counted(self.len() as u64, "word");
        write!(f, "{words}: {}{more}", first.join(", "))?;
        self.warning
            .iter()
            .try_for_each(|warning| write!(f, "\n{warning}"))
    }
}

debug_as_display!(Words);
