//! Checkers for lesson 11, on traits and generics.
//!
//! The library cannot name the lesson's types, so most take closures that make a game and call it.

#![expect(
    clippy::type_complexity,
    reason = "students read these types in compiler errors"
)]

use std::cmp::Ordering;
use std::fmt::Debug;

use super::harness::{Cases, Checker, Passed};
use super::inputs::{listed, lists, spread};
use crate::Result;
use crate::hangman::Words;
use crate::mastermind::{check_matches, gen_vector};

/// At most `count` words of this length, from all over the built-in list.
fn words(length: usize, count: usize) -> Vec<String> {
    let all = Words::common();
    let fitting: Vec<&str> = all.iter().filter(|word| word.len() == length).collect();
    owned(&spread(&fitting, count))
}

fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| word.to_string()).collect()
}

/// Hangman's answer in the lesson: the word with all other letters hidden.
fn places(letter: &char, word: &impl AsRef<str>) -> String {
    let shown = |c| if c == *letter { c } else { '*' };
    word.as_ref().chars().map(shown).collect()
}

/// Checks `distinct(items)` on numbers and on text: each item once, in order of first appearance.
///
/// ```
/// assert!(guesswork::check::traits::distinct(|all| all.to_vec(), |all| all.to_vec()).is_err());
/// ```
pub fn distinct(
    on_numbers: fn(&[u32]) -> Vec<u32>,
    on_words: fn(&[String]) -> Vec<String>,
) -> Result<Passed> {
    fn case<T: Clone + Ord + Debug>(
        cases: &Cases,
        yours: fn(&[T]) -> Vec<T>,
        items: &[T],
    ) -> Result<()> {
        cases.start(format!("distinct({})", listed(items)));
        let firsts = (0..items.len()).filter(|&at| !items[..at].contains(&items[at]));
        let expected: Vec<T> = firsts.map(|at| items[at].clone()).collect();
        let is_complete = |got: &Vec<T>| expected.iter().all(|item| got.contains(item));
        cases
            .compare(expected.clone(), yours(items))
            .misconception_if(|got| !is_complete(got), "An item is lost altogether.")
            .misconception_if(
                |got| got.len() > expected.len(),
                "An item is there twice. Equal items need not be neighbours.",
            )
            .hint("Keep the items in the order in which they first appear.")
    }

    Checker::new("distinct").run(move |cases| {
        case(cases, on_numbers, &[])?;
        for numbers in lists(&[1, 2, 3], 5) {
            case(cases, on_numbers, &numbers)?;
        }
        for words in lists(&["cat", "dog", "eel"], 4) {
            case(cases, on_words, &owned(&words))?;
        }
        Ok(())
    })
}

/// A type that can be compared with `==` and cloned, and can do nothing else.
///
/// ```
/// fn is_copied<T: PartialEq + Clone>(item: &T) -> bool {
///     item.clone() == *item
/// }
/// let _: fn(&guesswork::check::traits::Plain) -> bool = is_copied;
/// ```
#[derive(Clone, PartialEq)]
pub struct Plain(u32);

/// Checks that `distinct` asks no more of its items than its body needs.
///
/// ```
/// assert!(guesswork::check::traits::fewest_bounds(|all| all.to_vec()).is_err());
/// ```
///
/// With any further bound, it does not compile.
///
/// ```compile_fail,E0277
/// fn distinct<T: Eq + Clone>(items: &[T]) -> Vec<T> {
///     items.to_vec()
/// }
/// guesswork::check::traits::fewest_bounds(distinct);
/// ```
pub fn fewest_bounds(yours: fn(&[Plain]) -> Vec<Plain>) -> Result<Passed> {
    Checker::new("distinct").run(move |cases| {
        cases.start("distinct(&[Plain(2), Plain(1), Plain(2)])");
        let got = yours(&[2, 1, 2].map(Plain));
        cases
            .compare(vec![2, 1], got.iter().map(|item| item.0).collect())
            .hint("The body was right. Change only the first line.")
    })
}

/// Checks the game `Distance`: its secrets and guesses for a size, and its answer to
/// (size, guess, secret).
///
/// ```
/// let lists = |size| ((1..=size).collect(), (1..=size).collect());
/// assert!(guesswork::check::traits::distance(lists, |_, _, _| 0).is_err());
/// ```
pub fn distance(
    lists: fn(u32) -> (Vec<u32>, Vec<u32>),
    answer: fn(u32, u32, u32) -> u32,
) -> Result<Passed> {
    Checker::new("Distance").run(move |cases| {
        for size in [3, 1, 10, 120, 1_000] {
            let game = format!("Distance {{ size: {size} }}");
            cases.start(format!("{game}.secrets() and .guesses()"));
            let (secrets, guesses) = lists(size);
            for (method, mut got) in [("secrets", secrets), ("guesses", guesses)] {
                cases.start(format!("{game}.{method}()"));
                got.sort();
                cases
                    .compare((1..=size).collect(), got)
                    .misconception((1..size).collect(), "The last is missing: use ..= here.")
                    .misconception_if(|got| got.contains(&0), "The numbers start at 1.")
                    .hint("List the numbers from 1 to self.size.")?;
            }
            let some = spread(&Vec::from_iter(1..=size), 120);
            for (&guess, &secret) in some.iter().flat_map(|a| some.iter().map(move |b| (a, b))) {
                cases.start(format!("{game}.answer(&{guess}, &{secret})"));
                cases
                    .compare(guess.abs_diff(secret), answer(size, guess, secret))
                    .misconception(0, "A guess can be off in either direction.")
                    .hint("Take the smaller number from the larger.")?;
            }
        }
        Ok(())
    })
}

/// Checks the generic `eliminate` on the number game and on Hangman. Each closure takes the
/// candidates, a guess and its answer.
///
/// ```
/// let verdict = guesswork::check::traits::eliminate(|_, _, _| vec![], |_, _, _| vec![]);
/// assert!(verdict.is_err());
/// ```
pub fn eliminate(
    numbers: fn(&[u32], u32, Ordering) -> Vec<u32>,
    hangman: fn(&[String], char, String) -> Vec<String>,
) -> Result<Passed> {
    fn game<S: Clone + PartialEq + Debug, G: Copy + Debug, A: PartialEq + Debug>(
        cases: &Cases,
        yours: fn(&[S], G, A) -> Vec<S>,
        (name, candidates, guesses): (&str, &[S], &[G]),
        outsider: &S,
        answer: fn(&G, &S) -> A,
    ) -> Result<()> {
        for guess in guesses {
            // The outsider gives answers that no candidate would.
            for secret in candidates.iter().chain([outsider]) {
                let (list, said) = (listed(candidates), answer(guess, secret));
                cases.start(format!("eliminate(&{name}, {list}, &{guess:?}, &{said:?})"));
                let fits = |other: &S| answer(guess, other) == said;
                let (kept, out): (Vec<S>, Vec<S>) = candidates.iter().cloned().partition(fits);
                let is_hopeless = kept.is_empty();
                cases
                    .compare(kept, yours(candidates, *guess, said))
                    .misconception_if(
                        |got| is_hopeless && !got.is_empty(),
                        "No candidate would give this answer, so none is left.",
                    )
                    .misconception(out, "These are the candidates that should go.")
                    .misconception_if(
                        |got| got.iter().any(|other| !candidates.contains(other)),
                        "Some were not among the candidates. Don't start again from all secrets.",
                    )
                    .hint("Keep, in their order, the candidates that would give this answer.")?;
            }
        }
        Ok(())
    }

    Checker::new("eliminate").run(move |cases| {
        let letters: Vec<char> = ('a'..='z').collect();
        let odd = [vec![9, 4, 7, 5], vec![7, 7, 1], vec![5], vec![]];
        for candidates in [&[vec![1, 2, 3]], &odd[..], &[(1..=120).collect()]].concat() {
            let inputs = ("numbers", &candidates[..], &[2, 1, 6, 60, 120][..]);
            game(cases, numbers, inputs, &60, |guess, secret| {
                secret.cmp(guess)
            })?;
        }
        for candidates in [owned(&["cat", "bat", "ant"]), words(5, 40)] {
            let inputs = ("hangman", &candidates[..], &letters[..]);
            game(cases, hangman, inputs, &"zoo".to_string(), places)?;
        }
        Ok(())
    })
}

/// Checks the generic `solve` on three games. Each closure takes the game's fields and a secret,
/// and gives the guesses that were made.
///
/// ```
/// let verdict = guesswork::check::traits::solve(|_, _| vec![], |_, _, _| vec![], |_, _| vec![]);
/// assert!(verdict.is_err());
/// ```
pub fn solve(
    numbers: fn(u32, u32) -> Vec<u32>,
    mastermind: fn(u32, u32, u32) -> Vec<u32>,
    hangman: fn(Vec<String>, String) -> Vec<char>,
) -> Result<Passed> {
    fn game<S: Clone + Debug, G: Copy + PartialEq + Debug, A: Ord>(
        cases: &Cases,
        yours: impl Fn(S) -> Vec<G>,
        (name, secrets, guesses): (&str, &[S], &[G]),
        answer: fn(&G, &S) -> A,
    ) -> Result<()> {
        for secret in spread(&Vec::from_iter(secrets), 12) {
            let (mut left, mut made) = (secrets.to_vec(), Vec::new());
            while left.len() > 1 {
                let worst_case = |guess: &&G| {
                    let mut answers: Vec<A> = left.iter().map(|s| answer(guess, s)).collect();
                    answers.sort();
                    answers.chunk_by(A::eq).map(<[A]>::len).max()
                };
                let guess = guesses.iter().min_by_key(worst_case).unwrap_or(&guesses[0]);
                left.retain(|other| answer(guess, other) == answer(guess, secret));
                made.push(*guess);
            }
            cases.start(format!("solve(&{name}, &{secret:?})"));
            cases
                .compare(made.clone(), yours(secret.clone()))
                .misconception_if(
                    |got| got.starts_with(&made),
                    "One candidate was left, so the secret was known: make no further guess.",
                )
                .misconception_if(
                    |got| made.starts_with(got),
                    "The list ends too soon. Note every guess, until one candidate is left.",
                )
                .hint("In each round, ask best_guess about the candidates that are still left.")?;
        }
        Ok(())
    }

    Checker::new("solve").run(move |cases| {
        for size in [3, 7, 2, 1, 12, 120] {
            let name = format!("NumberGame {{ size: {size} }}");
            let all: Vec<u32> = (1..=size).collect();
            let yours = |secret| numbers(size, secret);
            game(cases, yours, (&name, &all, &all), |g, s| s.cmp(g))?;
        }
        for (n, d) in [(3, 2), (9, 1), (6, 3)] {
            let (name, all) = (
                format!("Mastermind {{ n: {n}, d: {d} }}"),
                gen_vector(n, d)?,
            );
            let yours = |secret| mastermind(n, d, secret);
            game(cases, yours, (&name, &all, &all), |&g, &s| {
                check_matches(g, s)
            })?;
        }
        let letters: Vec<char> = ('a'..='z').collect();
        // Among words of one letter, the last takes 25 guesses.
        let slowest = letters.iter().map(char::to_string).collect();
        for all in [owned(&["cat", "bat", "ant"]), words(5, 120), slowest] {
            let name = format!("Hangman {{ words: {} }}", listed(&all));
            let yours = |secret| hangman(all.clone(), secret);
            game(cases, yours, (&name, &all, &letters), places)?;
        }
        Ok(())
    })
}

/// The word game's answer as `Debug` writes it.
fn colours(guess: &str, secret: &str) -> String {
    let pairs: Vec<(char, char)> = guess.chars().zip(secret.chars()).collect();
    let colour = |(at, &(letter, hidden)): (usize, &(char, char))| {
        let spare = pairs.iter().filter(|&&(g, s)| s == letter && g != s);
        let earlier = pairs[..at].iter().filter(|&&(g, s)| g == letter && g != s);
        if letter == hidden {
            "Green"
        } else if earlier.count() < spare.count() {
            "Yellow"
        } else {
            "Grey"
        }
    };
    let all = Vec::from_iter(pairs.iter().enumerate().map(colour));
    format!("[{}]", all.join(", "))
}

/// Checks the game `WordGame`: its secrets and guesses for a list of words, and its answer to
/// (words, guess, secret) as `Debug` writes it.
///
/// ```
/// let lists = |words: Vec<String>| (words.clone(), words);
/// assert!(guesswork::check::traits::word_game(lists, |_, _, _| "[]".to_string()).is_err());
/// ```
pub fn word_game(
    lists: fn(Vec<String>) -> (Vec<String>, Vec<String>),
    answer: fn(Vec<String>, String, String) -> String,
) -> Result<Passed> {
    Checker::new("WordGame").run(move |cases| {
        let count = |colours: &str, colour: &str| colours.matches(colour).count();
        let tiny = owned(&["cat", "act", "dog", "bee", "eel", "egg", "pop", "top"]);
        let repeats = owned(&["geese", "eagle", "sheep", "puppy", "apple", "llama"]);
        let accents = owned(&["café", "face", "fête", "bébé", "über", "żółw"]);
        // As a `u8`, š is a.
        let lookalikes = owned(&["šok", "oka"]);
        let odd = [owned(&["a", "i"]), owned(&["abracadabra", "barbarously"])];
        let usual = [words(4, 40), words(5, 120), words(6, 40)];
        // One case can fit a misconception by chance, so this pair must fit it too.
        let is_swapped = || {
            let got = answer(owned(&["camel", "clown"]), "clown".into(), "camel".into());
            got == colours("camel", "clown")
        };
        for all in [&[tiny, repeats], &usual[..], &odd, &[accents, lookalikes]].concat() {
            cases.start(format!("secrets() and guesses() of {}", listed(&all)));
            cases
                .compare((all.clone(), all.clone()), lists(all.clone()))
                .hint("Both lists are the game's words, in their order.")?;
            for (guess, secret) in all.iter().flat_map(|a| all.iter().map(move |b| (a, b))) {
                cases.start(format!("the answer to {guess:?} for the secret {secret:?}"));
                let expected = colours(guess, secret);
                let got = answer(all.clone(), guess.clone(), secret.clone());
                cases
                    .require(got == expected, &expected, format_args!("{got}"))
                    .misconception_if(
                        |_| !(guess.is_ascii() && secret.is_ascii()),
                        "An é or š is one letter, but two bytes, so no u8 can hold it. Go by chars(), and count and compare those.",
                    )
                    .misconception_if(
                        |_| guess.len() > 5 || count(&got, ",") != count(&expected, ","),
                        "Colour every letter of the guess, however many it has.",
                    )
                    .misconception_if(
                        |_| got == colours(secret, guess) && is_swapped(),
                        "These colours belong to the secret's letters. Colour those of the guess.",
                    )
                    .misconception_if(
                        |_| count(&got, "Green") > count(&expected, "Green"),
                        "Too many greens. The secret must have that letter in the same place.",
                    )
                    .misconception_if(
                        |_| count(&got, "Green") < count(&expected, "Green"),
                        "A green is missing. Mark all the greens in a pass of their own, before \
                         any yellow, and don't colour them again.",
                    )
                    .misconception_if(
                        |_| count(&got, "Yellow") < count(&expected, "Yellow"),
                        "A yellow is missing: the secret has that letter to spare, in another place.",
                    )
                    .misconception_if(
                        |_| count(&got, "Yellow") > count(&expected, "Yellow"),
                        "Too many yellows. Each letter of the secret is used once, and greens \
                         take theirs first, even a green further right.",
                    )
                    .hint("The yellows are in the wrong places. Hand them out from the left.")?;
            }
        }
        Ok(())
    })
}
