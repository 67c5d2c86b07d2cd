//! Checkers for lesson 8, on Hangman. Its words are in the letters a to z.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rand::seq::SliceRandom;

use super::harness::{Cases, Checker, Passed};
use super::inputs::listed;
use crate::hangman::{Game, Status, Words};
use crate::support::text::grouped;
use crate::{Dice, Result};

/// Every string of these letters with a length from 1 to `longest`, shortest first.
fn strings(letters: &str, longest: usize) -> Vec<String> {
    let letters: Vec<char> = letters.chars().collect();
    let lists = super::inputs::lists(&letters, longest);
    lists.into_iter().map(String::from_iter).collect()
}

/// Every list of one to four of these words, shortest first.
fn lists(words: &[&str]) -> Vec<Vec<String>> {
    let mut choices: Vec<u32> = (1..1 << words.len()).collect();
    choices.retain(|bits| bits.count_ones() <= 4);
    choices.sort_by_key(|bits| bits.count_ones());
    let list = |bits: u32| {
        let chosen = words.iter().zip(0..).filter(|(_, at)| bits >> at & 1 == 1);
        chosen.map(|(word, _)| word.to_string()).collect()
    };
    choices.into_iter().map(list).collect()
}

/// The words grouped by `answer`.
fn families<A: Ord>(words: &[String], answer: impl Fn(&str) -> A) -> BTreeMap<A, Vec<String>> {
    let mut families: BTreeMap<A, Vec<String>> = BTreeMap::new();
    for word in words {
        families.entry(answer(word)).or_default().push(word.clone());
    }
    families
}

fn places_of(letter: char, word: &str) -> Vec<usize> {
    word.match_indices(letter).map(|(at, _)| at).collect()
}

/// Checks `fn different_letters(word: &str) -> usize`: how many right guesses does a word take?
///
/// ```
/// let error = guesswork::check::different_letters(|word| word.len()).unwrap_err();
/// assert!(error.to_string().contains("One guess reveals every place"));
/// ```
pub fn different_letters(yours: fn(&str) -> usize) -> Result<Passed> {
    Checker::new("different_letters").run(move |cases| {
        for word in [strings("abz", 4), Words::common().to_vec()].concat() {
            cases.start(format!("different_letters({word:?})"));
            let runs = word.as_bytes().chunk_by(u8::eq).count();
            let once = word.chars().filter(|&c| word.matches(c).count() == 1);
            cases
                .compare(BTreeSet::from_iter(word.chars()).len(), yours(&word))
                .misconception(
                    runs,
                    "A letter counts once, even if other letters stand between its places.",
                )
                .misconception(
                    word.len(),
                    "One guess reveals every place of a letter, so count each letter once.",
                )
                .misconception(
                    once.count(),
                    "A letter that occurs twice still has to be guessed, once.",
                )
                .hint("Count the letters of the word, each of them once.")?;
        }
        Ok(())
    })
}

/// Checks `fn count_misses(word: &str, guesses: &str) -> u32`: the misses when the game ends, or
/// when the guesses run out.
///
/// ```
/// let every_wrong_guess = |word: &str, guesses: &str| {
///     guesses.chars().filter(|&letter| !word.contains(letter)).count() as u32
/// };
/// let error = guesswork::check::count_misses(every_wrong_guess).unwrap_err();
/// assert!(error.to_string().contains("A repeated letter was charged"));
/// ```
pub fn count_misses(yours: fn(&str, &str) -> u32) -> Result<Passed> {
    Checker::new("count_misses").run(move |cases| {
        for (word, guesses) in words_and_guesses() {
            cases.start(format!("count_misses({word:?}, {guesses:?})"));
            let mut game = Game::new(word)?;
            for letter in guesses.chars() {
                if game.status() == Status::Playing {
                    game.guess(letter)?;
                }
            }
            cases
                .compare(game.misses(), yours(word, &guesses))
                .explain(|&got| miscount(&game, word, &guesses, got))
                .hint(
                    "Start at 0, and add one miss for each new letter that is not in the word.",
                )?;
        }
        Ok(())
    })
}

/// Every short game on three short words. Then long games, won and lost, with letters tried twice.
fn words_and_guesses() -> Vec<(&'static str, String)> {
    let mut short = [vec![String::new()], strings("zyon", 4)].concat();
    short.extend(["bcdefghijk", "bcdefghinoz", "bcdefghijon", "bbccddeeffgghh"].map(String::from));
    let mut games = Vec::new();
    for guesses in short {
        games.extend(["on", "noon", "zoo"].map(|word| (word, guesses.clone())));
    }
    let mut dice = Dice::new(7);
    for word in ["cat", "banana", "xylophone"] {
        for letters in 1..=26 {
            let mut guesses: Vec<char> = ('a'..='z').take(letters).chain(word.chars()).collect();
            guesses.extend(guesses[..letters / 3].to_vec());
            for _ in 0..10 {
                games.push((word, String::from_iter(&guesses)));
                guesses.shuffle(&mut dice);
            }
        }
    }
    games
}

/// Why someone might count `got` misses in `game`.
fn miscount(game: &Game, word: &str, guesses: &str, got: u32) -> Option<&'static str> {
    let wrong: Vec<char> = guesses.chars().filter(|&c| !word.contains(c)).collect();
    let repeats = BTreeSet::from_iter(&wrong).len() < wrong.len();
    Some(match game.status() {
        _ if got < game.misses() && guesses.len() > 8 => {
            "That ends too soon. Only a found word or the ninth miss ends the game."
        }
        _ if got < game.misses() => return None,
        Status::Won if !wrong.is_empty() => {
            "The game is won as soon as nothing is hidden. Later guesses don't count."
        }
        Status::Lost => "The ninth miss ends the game. Later guesses don't count.",
        _ if repeats => "A repeated letter was charged. A letter that was tried before is free.",
        _ if wrong.len() < guesses.len() => "A letter that is in the word is free.",
        _ => return None,
    })
}

/// Checks `fn letter_order(words: &[String]) -> String`: a to z, by how many words have each.
///
/// ```
/// let error = guesswork::check::letter_order(|words| words[0].clone()).unwrap_err();
/// assert!(error.to_string().contains("all 26 letters"));
/// ```
pub fn letter_order(yours: fn(&[String]) -> String) -> Result<Passed> {
    fn by<K: Ord>(key: impl Fn(char) -> K) -> String {
        let mut letters: Vec<char> = ('a'..='z').collect();
        letters.sort_by_cached_key(|&letter| key(letter));
        String::from_iter(letters)
    }
    Checker::new("letter_order").run(move |cases| {
        let mut all = lists(&["ox", "zoo", "add", "bee", "oak"]);
        all.extend([Words::common().to_vec(), Vec::new()]);
        for words in all {
            cases.start(format!("letter_order({})", listed(&words)));
            let having = |letter| words.iter().filter(|word| word.contains(letter)).count();
            let places = |letter| words.concat().matches(letter).count();
            cases
                .compare(by(|letter| Reverse(having(letter))), yours(&words))
                .misconception_if(
                    |got| got.chars().count() != 26,
                    "Give all 26 letters, those that no word has too.",
                )
                .misconception(
                    by(having),
                    "The letter in the most words comes first, not last.",
                )
                .misconception(
                    by(|letter| Reverse((having(letter), letter))),
                    "Letters that tie stay in the order of the alphabet. Reversing the list turns \
                     them round too.",
                )
                .misconception(
                    by(|letter| Reverse(places(letter))),
                    "Count words, not places: a word with a letter twice counts once.",
                )
                .hint("Sort a to z by the number of words that have each letter, most first. Letters that tie stay in the order of the alphabet.")?;
        }
        Ok(())
    })
}

/// Checks `fn largest_family(words: &[String], letter: char) -> usize`: how many words can an evil
/// maker keep after this guess?
///
/// ```
/// let error = guesswork::check::largest_family(|words, _| words.len()).unwrap_err();
/// assert!(error.to_string().contains("different families"));
/// ```
pub fn largest_family(yours: fn(&[String], char) -> usize) -> Result<Passed> {
    fn largest<A: Ord>(words: &[String], answer: impl Fn(&str) -> A) -> usize {
        let sizes = families(words, answer).into_values().map(|f| f.len());
        sizes.max().unwrap_or(0)
    }
    Checker::new("largest_family").run(move |cases| {
        let mut all = lists(&["bat", "cat", "ant", "bee", "eel", "egg", "eye", "tea"]);
        all.extend(lists(&["eerie", "elite", "geese"]));
        all.extend(families(&Words::common().to_vec(), str::len).into_values());
        for words in all {
            for letter in ['a', 'e', 't', 'z'] {
                cases.start(format!("largest_family({}, {letter:?})", listed(&words)));
                let without = words.iter().filter(|word| !word.contains(letter)).count();
                cases
                    .compare(largest(&words, |word| places_of(letter, word)), yours(&words, letter))
                    .misconception(
                        largest(&words, |word| word.contains(letter)),
                        "The maker must show where the letter is. Words that have it in different \
                         places are different families.",
                    )
                    .misconception(without, "The words without the letter are one family, but another may be larger.")
                    .misconception(0, "The words without the letter are a family too.")
                    .hint("A family is the words that would show the same pattern. Give the size of the largest.")?;
            }
        }
        Ok(())
    })
}

/// Checks `fn better_letter(candidates: &[String], tried: &[char]) -> char`: on the project's list
/// it must make at least 15 fewer misses than the library's solver.
///
/// ```
/// let error = guesswork::check::better_letter(|_, _| 'e').unwrap_err();
/// assert!(error.to_string().contains("tried already"));
/// ```
pub fn better_letter(yours: fn(&[String], &[char]) -> char) -> Result<Passed> {
    // Breaking ties by the other end of the alphabet saves 7, by luck.
    const SAVING: u64 = 15;
    let words = Words::common();
    let to_beat = words.analyze()?.total_misses();
    // Looking ahead takes time.
    Checker::new("better_letter").seconds(10).run(move |cases| {
        let mut misses = 0;
        for candidates in families(&words.to_vec(), str::len).values() {
            misses += total_misses(cases, yours, candidates, &[])?;
        }
        cases.set_score(format!("makes {} misses", grouped(misses)));
        cases.start("better_letter, on every word of the list");
        let most = to_beat - SAVING;
        cases
            .require(misses <= most, format!("at most {most} misses"), misses)
            .misconception(to_beat, "That equals the lesson's solver. When letters tie, is one of them more useful?")
            .misconception_if(|&got| got < to_beat, "That is better, but by no more than luck. Which of two tied letters tells you more?")
            .hint("That is worse than the lesson's solver. Start from it, and change one thing.")
    })
}

/// The misses that `solver` has yet to make on `candidates`, which all show the same pattern.
fn total_misses(
    cases: &Cases,
    solver: fn(&[String], &[char]) -> char,
    candidates: &[String],
    tried: &[char],
) -> Result<u64> {
    if candidates[0].chars().all(|letter| tried.contains(&letter)) {
        return Ok(0);
    }
    cases.start(format!("better_letter({}, &{tried:?})", listed(candidates)));
    let letter = solver(candidates, tried);
    cases
        .require(
            letter.is_ascii_lowercase() && !tried.contains(&letter),
            "a new letter",
            letter,
        )
        .hint("Choose from 'a'..='z', and leave out the letters that were tried already.")?;
    let (tried, mut misses) = ([tried, &[letter]].concat(), 0);
    for (places, family) in families(candidates, |word| places_of(letter, word)) {
        if places.is_empty() {
            misses += family.len() as u64;
        }
        misses += total_misses(cases, solver, &family, &tried)?;
    }
    Ok(misses)
}
