//! Checkers for lesson 16, on iterators, closures and files.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::error::Error;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, iter};

use super::harness::{Cases, Checker, Passed};
use super::inputs::lists;
use crate::hangman::Words;
use crate::{Result, fresh_seed};

/// Checks that `new(low, high, secret)` gives the guesses of a player who always takes the middle.
///
/// ```
/// let error = guesswork::check::iterators::halving(|_, _, _| 0..0).unwrap_err();
/// assert!(error.to_string().contains("last item"));
/// ```
pub fn halving<I: Iterator<Item = u32> + 'static>(new: fn(u32, u32, u32) -> I) -> Result<Passed> {
    const MILLION: u32 = 1_000_000;
    Checker::new("Halving").run(move |cases| {
        let ranges = [(1, 1), (1, 2), (1, 3), (0, 0), (0, 6), (4, 9), (1, 100)];
        let every = ranges
            .into_iter()
            .flat_map(|(low, high)| (low..=high).map(move |secret| (low, high, secret)));
        let large = [0, 1, 333_333, MILLION - 1, MILLION].map(|secret| (0, MILLION, secret));
        for (low, high, secret) in every.chain(large) {
            cases.start(format!(
                "Halving from {low} to {high}, with the secret {secret}"
            ));
            let right = middles(low, high, secret);
            let mut yours = new(low, high, secret);
            let got = Vec::from_iter(yours.by_ref().take(right.len() + 3));
            cases
                .compare(right.clone(), got)
                .misconception(
                    right[..right.len() - 1].to_vec(),
                    "The right guess is an item too: the last item.",
                )
                .misconception_if(
                    |got| got.starts_with(&right),
                    "It goes on after the right guess. Set `found`, and test it at the start of \
                     `next`.",
                )
                .misconception_if(
                    |got| got.first() != right.first(),
                    "The first guess is (low + high) / 2, before either has changed.",
                )
                .hint(
                    "A guess that is too low makes `low` one more than the guess. One that is too \
                     high makes `high` one less.",
                )?;
            stays_ended(cases, yours)?;
        }
        Ok(())
    })
}

fn middles(low: u32, high: u32, secret: u32) -> Vec<u32> {
    let guess = low.midpoint(high);
    let later = match guess {
        _ if guess < secret => middles(guess + 1, high, secret),
        _ if guess > secret => middles(low, guess - 1, secret),
        _ => Vec::new(),
    };
    [vec![guess], later].concat()
}

fn stays_ended(cases: &Cases, mut ended: impl Iterator<Item: std::fmt::Debug>) -> Result<()> {
    let late = (0..3).find_map(|_| ended.next());
    cases
        .require(late.is_none(), "None again, after the first None", late)
        .hint("Give None only when no item is left, and from then on always.")
}

/// Checks a prediction: how much work two lazy iterators do.
///
/// ```
/// let error = guesswork::check::iterators::prediction(|| (9, 6, 4)).unwrap_err();
/// assert!(error.to_string().contains("adapter"));
/// ```
pub fn prediction(yours: fn() -> (u32, u32, usize)) -> Result<Passed> {
    Checker::new("prediction").run(move |cases| {
        cases.start("prediction()");
        let got = yours();
        cases
            .require(got == (0, 6, 4), "other numbers", got)
            .misconception_if(
                |got| got.0 != 0,
                "Look at `doubled` again. `map` is an adapter: who calls `next` on what it \
                 returns?",
            )
            .misconception_if(
                |got| got.1 == 9,
                "Look at `tested` again. Once `take` has its items, it asks for no more.",
            )
            .misconception_if(
                |got| got.1 != 6,
                "Look at `tested` again. It counts each number up to the fourth that is kept, and \
                 the odometer starts 11, 12, 13, 21.",
            )
            .hint("Look at `kept` again. How many items get past `take`?")
    })
}

/// Each closure has only the trait that it needs, so a stricter bound does not compile.
type Referee = fn(
    &mut dyn Iterator<Item = u32>,
    &mut dyn FnMut(u32) -> bool,
    Box<dyn FnOnce() -> String + '_>,
) -> Result<u32, String>;

/// Checks `referee(guesses, is_right, comfort)`: the round of the first right guess, of at most 8.
///
/// ```
/// let error = guesswork::check::iterators::referee(|_, _, _| Ok(0)).unwrap_err();
/// assert!(error.to_string().contains("count from 1"));
/// ```
pub fn referee(yours: Referee) -> Result<Passed> {
    const GUESSES: [u32; 12] = [50, 25, 0, 37, 25, 31, 99, 34, 32, 33, 7, 8];
    Checker::new("referee").run(move |cases| {
        for length in [1, 2, 0, 3, 7, 8, 9, 12] {
            for secret in [50, 25, 0, 31, 99, 34, 32, 33, 60] {
                let guesses = &GUESSES[..length];
                cases.start(format!(
                    "referee with the guesses {guesses:?}, where {secret} is right"
                ));
                let text = format!("It was {secret}.");
                let round_within = |rounds| {
                    iter::zip(1..=rounds, guesses)
                        .find(|pair| *pair.1 == secret)
                        .map(|pair| pair.0)
                };
                let right = round_within(8).ok_or(text.clone());
                let (taken, asked, comforted) =
                    (Cell::new(0), RefCell::new(Vec::new()), Cell::new(false));
                // An iterator may go on after a `None`, but the guesses have run out there.
                let mut items = guesses
                    .iter()
                    .copied()
                    .map(Some)
                    .chain([None, Some(secret)]);
                let got = yours(
                    &mut iter::from_fn(|| items.next().flatten())
                        .inspect(|_| taken.set(taken.get() + 1)),
                    &mut |guess| {
                        asked.borrow_mut().push(guess);
                        guess == secret
                    },
                    Box::new(|| {
                        comforted.set(true);
                        text
                    }),
                );
                cases
                    .compare(right.clone(), got)
                    .misconception(right.clone().map(|round| round - 1), "Rounds count from 1.")
                    .misconception_if(
                        |got| got.as_ref().ok() == round_within(12).as_ref() && got.is_ok(),
                        "The game is lost after 8 wrong guesses.",
                    )
                    .misconception_if(
                        |_| taken.get() > length,
                        "The guesses have run out at the first `None`. Don't call `next` again.",
                    )
                    .misconception_if(
                        |got| got.is_err() && right.is_err(),
                        "The error is the text that `comfort` gives.",
                    )
                    .hint("Give the round of the first right guess, if it is among the first 8.")?;
                let needed =
                    &guesses[..right.clone().map_or(length.min(8), |round| round as usize)];
                let asked = asked.take();
                cases
                    .require(
                        asked == needed,
                        format!("is_right is asked about {needed:?}"),
                        asked,
                    )
                    .hint("Ask once about each guess, and stop when the game is over.")?;
                cases
                    .require(
                        taken.get() == needed.len(),
                        format!("{} taken from the iterator", needed.len()),
                        taken.get(),
                    )
                    .hint(
                        "Take a guess only when you will ask about it. `collect` takes them all, \
                         and a `for` loop takes one before its block can test the round.",
                    )?;
                cases
                    .require(
                        comforted.get() == right.is_err(),
                        "no call of comfort",
                        format_args!("a call"),
                    )
                    .hint("This game is won. Call `comfort` only when you know that it is lost.")?;
            }
        }
        Ok(())
    })
}

/// Checks that `new(text)` gives the slices between commas, trimmed, without the empty ones.
///
/// ```
/// let error = guesswork::check::iterators::entries(|text| Box::new(text.split(',')));
/// assert!(error.unwrap_err().to_string().contains("white space"));
/// ```
pub fn entries(new: fn(&str) -> Box<dyn Iterator<Item = &str> + '_>) -> Result<Passed> {
    const LINES: [&str; 10] = [
        "cat",
        "cat,dog",
        "cat, dog ",
        "cat,,dog",
        "",
        "cat, ice cream,, ox ,",
        "café, Éclair,日本,ñu",
        "\tcat\t,\u{a0}dog\n",
        "ox,ox,Ox,a;b, x-ray.,7",
        "cat,,, , ,,,,,,,,,,dog",
    ];
    Checker::new("Entries").run(move |cases| {
        let short = lists(&['é', ',', ' '], 5)
            .into_iter()
            .map(String::from_iter);
        for line in LINES.map(String::from).into_iter().chain(short) {
            cases.start(format!("Entries {{ rest: {line:?} }}"));
            let right = Vec::from_iter(
                line.split(',')
                    .map(str::trim)
                    .filter(|entry| !entry.is_empty()),
            );
            let mut yours = new(&line);
            let got = Vec::from_iter(yours.by_ref().take(right.len() + 3));
            cases
                .compare(right.clone(), got.clone())
                .misconception_if(
                    |got| got.iter().any(|entry| *entry != entry.trim()),
                    "An item has white space at an end. `trim` takes off every kind.",
                )
                .misconception_if(
                    |got| got.contains(&""),
                    "An entry that is empty, once it is trimmed, is skipped.",
                )
                .misconception_if(
                    |got| got.len() > right.len() && got.windows(2).any(|pair| pair[0] == pair[1]),
                    "An entry comes again. Make `rest` shorter before you return it.",
                )
                .misconception_if(
                    |got| right.starts_with(got),
                    "It ends too soon. The last entry needs no comma after it, and more may \
                     follow an empty one.",
                )
                .hint("Cut the text at commas, and nowhere else.")?;
            let bytes = line.as_bytes().as_ptr_range();
            let copy = got.iter().find(|entry| !bytes.contains(&entry.as_ptr()));
            cases
                .require(copy.is_none(), "slices of the text", format_args!("a copy"))
                .hint("Make no String. Each item borrows a part of `rest`.")?;
            stays_ended(cases, yours)?;
        }
        Ok(())
    })
}

/// Checks `letter_counts(words)`: for each small letter, the number of words that have it.
///
/// ```
/// assert!(guesswork::check::iterators::letter_counts(|_| Default::default()).is_err());
/// ```
pub fn letter_counts(
    yours: fn(&mut dyn Iterator<Item = String>) -> HashMap<char, u32>,
) -> Result<Passed> {
    const LISTS: [&[&str]; 12] = [
        &["ox"],
        &["ox", "fox"],
        &["banana"],
        &[],
        &["ox", "ox"],
        &["Ox"],
        &["Anna"],
        &["Anna", "x-ray"],
        &["ox", "", "ice cream", "r2d2", "o'clock!"],
        &["café", "été"],
        &["Été", "ÑU", "straße"],
        &["Ёж", "日本"],
    ];
    Checker::new("letter_counts").run(move |cases| {
        let common = Words::common();
        for words in LISTS
            .map(Vec::from)
            .into_iter()
            .chain([common.iter().collect()])
        {
            cases.start(format!("letter_counts of {words:?}"));
            let small = Vec::from_iter(words.iter().map(|word| word.to_lowercase()));
            let letters = small
                .iter()
                .flat_map(|word| word.chars())
                .filter(|letter| letter.is_alphabetic());
            let having =
                |letter: char| small.iter().filter(|word| word.contains(letter)).count() as u32;
            let right = BTreeMap::from_iter(letters.map(|letter| (letter, having(letter))));
            let got = BTreeMap::from_iter(yours(&mut words.iter().map(|word| word.to_string())));
            cases
                .compare(right.clone(), got)
                .misconception_if(
                    |got| got.keys().any(|key| key.is_uppercase()),
                    "A capital counts as its small letter, in every language.",
                )
                .misconception_if(
                    |got| got.keys().any(|key| !key.is_alphabetic()),
                    "Only letters count.",
                )
                .misconception_if(
                    |got| got.keys().any(|key| !right.contains_key(key)),
                    "A letter that is in no word has no key.",
                )
                .misconception_if(
                    |got| got.len() < right.len(),
                    "A letter is missing. Count those of every word and every language, capitals \
                     too.",
                )
                .misconception_if(
                    |got| got.iter().any(|(key, count)| *count > right[key]),
                    "A count starts at 0, and a word adds just 1, however often it has the \
                     letter, large or small.",
                )
                .hint("Every word adds 1 to the count of each letter that it has.")?;
        }
        Ok(())
    })
}

type TotalMisses = fn(&Path) -> Result<HashMap<String, u32>, Box<dyn Error>>;

/// Checks `total_misses(path)`: the sum for each word of a file with lines such as `jazz, 6`.
///
/// ```
/// assert!(guesswork::check::iterators::total_misses(|_| Err("no".into())).is_err());
/// ```
pub fn total_misses(yours: TotalMisses) -> Result<Passed> {
    const SOUND: [(&str, &[(&str, u32)]); 10] = [
        ("jazz,6\n", &[("jazz", 6)]),
        ("jazz, 6\nox, 2", &[("jazz", 6), ("ox", 2)]),
        ("ox, 2\njazz, 6\nox, 3\nox, 3\n", &[("jazz", 6), ("ox", 8)]),
        ("", &[]),
        ("ox, 0\n", &[("ox", 0)]),
        ("  ox\t,\t2 \r\nox,1\r\n", &[("ox", 3)]),
        ("\nox, 2\n \t\n\njazz, 6\n", &[("jazz", 6), ("ox", 2)]),
        (
            "Ox, 1\nox, 2\nice cream, 3\ncafé, 14\n",
            &[("Ox", 1), ("café", 14), ("ice cream", 3), ("ox", 2)],
        ),
        (", 3\n", &[("", 3)]),
        ("ox, 4294967295\n", &[("ox", u32::MAX)]),
    ];
    const BAD_LINES: [&str; 9] = [
        "jazz",
        "jazz, six",
        "jazz,",
        "jazz 6",
        "jazz, -6",
        "jazz, 6.5",
        "jazz, 6, 7",
        "jazz, 6 7",
        "jazz, 4294967296",
    ];
    Checker::new("total_misses").run(move |cases| {
        let read = |path: &Path| {
            yours(path)
                .map(BTreeMap::from_iter)
                .map_err(|error| error.to_string())
        };
        for (text, totals) in SOUND {
            cases.start(format!("total_misses of a file with {text:?}"));
            let right = BTreeMap::from_iter(
                totals
                    .iter()
                    .map(|&(word, total)| (word.to_string(), total)),
            );
            cases
                .compare(Ok(right.clone()), read(&TempFile::new(text.as_bytes())?.0))
                .misconception_if(
                    |got| got.is_err() && right.values().any(|&total| total == u32::MAX),
                    "That number is the largest u32. Parse it as one.",
                )
                .misconception_if(
                    Result::is_err,
                    "This file has no fault. Skip a line that is only white space, and trim a \
                     number before you parse it.",
                )
                .misconception_if(
                    |got| got.iter().any(|got| got.keys().eq(right.keys())),
                    "Add each line's misses to what its word has already.",
                )
                .hint("Each word of the file is a key: trimmed, and otherwise as it is written.")?;
        }
        for (before, number) in [
            ("", 1),
            ("ox, 0\nox, 0\n", 3),
            ("\n \nox, 0\n", 4),
            (&"\n".repeat(11), 12),
        ] {
            for line in BAD_LINES {
                let text = format!("{before}{line}\nox, 0\n");
                cases.start(format!("total_misses of a file with {text:?}"));
                let got = read(&TempFile::new(text.as_bytes())?.0);
                let is_named = got
                    .as_ref()
                    .is_err_and(|message| names_line(message, number));
                cases
                    .require(
                        is_named,
                        format!("an error with the words \"line {number}\""),
                        got,
                    )
                    .misconception_if(
                        Result::is_ok,
                        "A line needs a comma, and all that follows the first comma must be a \
                         u32. Don't pass over one that is wrong.",
                    )
                    .hint(
                        "Both errors need the line's number. Lines count from 1, and skipped ones \
                         count too.",
                    )?;
            }
        }
        cases.start("total_misses of a file whose second line is bytes that are not text");
        let got = read(&TempFile::new(b"ox, 2\nj\xffzz, 6\n")?.0);
        cases
            .require(got.is_err(), "an error", got)
            .hint("Each item of `lines` is a Result. Pass its error on with `?`.")?;
        cases.start("total_misses of a file that does not exist");
        let got = read(&TempFile::unused_path());
        cases
            .require(got.is_err(), "an error", got)
            .hint("Pass the error of `open` on with `?`.")
    })
}

fn names_line(message: &str, number: u32) -> bool {
    let message = message.to_lowercase();
    let words = message.split(|c: char| !c.is_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    words
        .windows(2)
        .any(|pair| pair == ["line", &number.to_string()])
}

/// Removes its file when it is dropped.
struct TempFile(PathBuf);

impl TempFile {
    fn unused_path() -> PathBuf {
        env::temp_dir().join(format!("guesswork-{:x}.txt", fresh_seed()))
    }

    fn new(bytes: &[u8]) -> Result<Self> {
        let file = Self(Self::unused_path());
        File::create_new(&file.0)
            .and_then(|mut created| created.write_all(bytes))
            .map_err(|error| {
                crate::Error::new(format!("The check can't write {:?}: {error}.", file.0))
            })?;
        Ok(file)
    }
}

impl Drop for TempFile {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}
