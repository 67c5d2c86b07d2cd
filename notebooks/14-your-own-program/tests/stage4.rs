//! Stage 4: `options::parse`.

mod common;

use bulls::options::{Options, parse};

fn parsed(words: &[&str]) -> Result<Options, String> {
    common::time_limit(10);
    let words: Vec<String> = words.iter().map(|word| word.to_string()).collect();
    parse(&words)
}

fn accepts(words: &[&str], length: usize, seed: Option<u64>, why: &str) {
    let (found, right) = (parsed(words), Ok(Options { length, seed }));
    if found != right {
        let what = format!("The words {words:?} gave {found:?}. They should give {right:?}.");
        common::fail(&what, why);
    }
}

fn refuses(words: &[&str], culprit: &str, why: &str) {
    let found = parsed(words);
    let why = match &found {
        Err(message) if message.contains(culprit) => return,
        Err(_) => "The message should quote the word that is wrong.",
        Ok(_) => why,
    };
    let what = format!("The words {words:?} gave {found:?}. Wanted: an error about {culprit:?}.");
    common::fail(&what, why);
}

#[test]
fn good_words_are_read() {
    accepts(
        &[],
        4,
        None,
        "With no words, the length is 4 and there is no seed.",
    );
    let why = "The first word is the length. The program's name is not among the words.";
    accepts(&["3"], 3, None, why);
    let why = "Every length from 1 to 9 is allowed.";
    for length in 1..=9 {
        accepts(&[&length.to_string()], length, None, why);
    }
    let why = "The second word is the seed, which may be any `u64`.";
    accepts(&["5", "42"], 5, Some(42), why);
    accepts(&["9", "0"], 9, Some(0), why);
    accepts(&["2", "18446744073709551615"], 2, Some(u64::MAX), why);
}

#[test]
fn wrong_words_are_refused() {
    let why = "A word that is not a whole number is an error. Don't put a default in its place.";
    refuses(&["four"], "four", why);
    refuses(&["-3"], "-3", why);
    refuses(&["4", "lucky"], "lucky", why);
    refuses(&["4", "-7"], "-7", why);
    refuses(&["4.5"], "4.5", why);
    refuses(&["four", "7"], "four", why);
    refuses(&["4", "18446744073709551616"], "18446744073709551616", why);
    let why = "Only lengths from 1 to 9 can be played, with or without a seed.";
    refuses(&["0"], "0", why);
    refuses(&["10"], "10", why);
    refuses(&["260"], "260", why);
    refuses(&["12", "7"], "12", why);
    refuses(&["0", "7"], "0", why);
    let why = "A third word is one too many.";
    refuses(&["4", "7", "88"], "88", why);
    refuses(&["4", "7", "again", "again"], "again", why);
}
