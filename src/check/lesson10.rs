//! Checkers for lesson 10, on types and errors.
//!
//! The types are the student's own, so each checker is given the functions that make and use them.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use super::harness::{Checker, Passed};
use super::inputs::{listed, lists, spread};
use crate::Result;
use crate::mastermind::gen_vector;

/// Checks a `Score`, which records games and gives the percentage that took at most 8 rounds.
///
/// ```
/// assert!(guesswork::check::types::score(Vec::new, Vec::push, |_| 0.0).is_err());
/// ```
pub fn score<S: 'static>(
    new: fn() -> S,
    record: fn(&mut S, u32),
    win_percent: fn(&S) -> f64,
) -> Result<Passed> {
    Checker::new("Score").run(move |cases| {
        let long = (0..20_000).map(|game| game % 9 + 1).collect();
        for games in [vec![vec![]], lists(&[5, 8, 9, 1], 3), vec![long]].concat() {
            let shown = listed(&games).replacen('&', "", 1);
            cases.start(format!("win_percent() after recording {shown}"));
            let mut score = new();
            for &rounds in &games {
                record(&mut score, rounds);
            }
            let percent_within = |limit: u32| {
                let wins = games.iter().filter(|&&rounds| rounds <= limit).count();
                100.0 * wins as f64 / games.len().max(1) as f64
            };
            let near = |value: f64| move |got: &f64| (got - value).abs() < 1e-9;
            let (percent, got) = (percent_within(8), win_percent(&score));
            cases
                .require(near(percent)(&got), format!("{percent:?}"), got)
                .misconception_if(
                    |got| got.is_nan() && games.is_empty(),
                    "0.0 / 0.0 is not a number. With no games, give 0.0.",
                )
                .misconception_if(
                    near(percent / 100.0),
                    "That is a fraction. A percentage is 100 times as much.",
                )
                .misconception_if(
                    |got| games == [8] && near(0.0)(got),
                    "A game of exactly 8 rounds is a win.",
                )
                .misconception_if(
                    |got| games == [9] && near(100.0)(got),
                    "A game of 9 rounds is lost.",
                )
                .misconception_if(
                    |got| percent.fract() > 0.0 && near(percent.floor())(got),
                    "Dividing whole numbers drops the fraction. Convert to f64 first.",
                )
                .hint("Count every game, and the wins. Then divide the two as f64s.")?;
        }
        Ok(())
    })
}

/// Checks the prediction about the arms of a `match`. A verdict never shows the answer.
///
/// ```
/// assert!(guesswork::check::types::prediction(|| (0, 0, 0)).is_err());
/// ```
pub fn prediction(yours: fn() -> (u32, u32, u32)) -> Result<Passed> {
    Checker::new("prediction").run(move |cases| {
        cases.start("prediction()");
        let got = yours();
        cases
            .require(got == (18, 6, 1), "the value of the last line", got)
            .misconception_if(
                |got| got.0 == 50 || got.0 == 8,
                "A match takes the first arm that fits, and never looks at the later ones.",
            )
            .misconception_if(
                |got| got.1 == 16,
                "An arm with an if fits only when its condition is true. Is 4 < 4?",
            )
            .misconception_if(
                |got| got.2 == 0,
                "Lost and GaveUp are different variants. Which pattern fits Lost?",
            )
            .hint("Try the arms from the top. In Won(rounds), rounds is the number carried.")
    })
}

/// Checks how the three variants of a `Reply` in the number game are displayed.
///
/// ```
/// assert!(guesswork::check::types::reply("Higher", "Lower", |_| "Right").is_err());
/// ```
pub fn reply<R: Display + Send + 'static>(
    higher: R,
    lower: R,
    right: fn(u32) -> R,
) -> Result<Passed> {
    Checker::new("Reply").run(move |cases| {
        let check = |variant: &str, reply: R, text: &str| {
            cases.start(format!("Reply::{variant}.to_string()"));
            let letters = |text: &str| text.to_lowercase().replace([' ', '.', '!'], "");
            cases
                .compare(text.to_string(), reply.to_string())
                .misconception(
                    String::new(),
                    "Nothing was written to f. Use write!(f, …), not println! or format!.",
                )
                .misconception(
                    format!("{text}\n"),
                    "The text ends with a new line. Use write!, and leave that to the caller.",
                )
                .misconception(
                    "Right in 1 guesses!".to_string(),
                    "One guess needs an arm of its own, above the arm for any number.",
                )
                .misconception_if(
                    |got| letters(got) == letters(text),
                    "The words are right. Compare the capitals, spaces and punctuation.",
                )
                .hint("Give each variant the text in the table, with the number that it carries.")
        };
        check("Higher", higher, "Go higher.")?;
        check("Lower", lower, "Go lower.")?;
        check("Right(1)", right(1), "Right in 1 guess!")?;
        for guesses in (2..=21).chain([100]) {
            let text = format!("Right in {guesses} guesses!");
            check(&format!("Right({guesses})"), right(guesses), &text)?;
        }
        Ok(())
    })
}

/// Checks `with_last(code, digit)`: what `new` makes of the code with its last digit changed.
///
/// ```
/// let new = |number: u32| Ok::<u32, ()>(number);
/// assert!(guesswork::check::types::with_last(|code, _| Ok(code), new).is_err());
/// ```
pub fn with_last<C: Debug + PartialEq + 'static, E: Debug + PartialEq + 'static>(
    yours: fn(C, u32) -> Result<C, E>,
    new: fn(u32) -> Result<C, E>,
) -> Result<Passed> {
    Checker::new("with_last").run(move |cases| {
        for number in spread(&gen_vector(6, 4)?, 30) {
            for digit in [6, 5, 4, 3, 2, 1, 0, 7, 8, 9] {
                cases.start(format!("with_last(Code::new({number})?, {digit})"));
                let code = match new(number) {
                    Ok(code) => code,
                    Err(error) => {
                        return cases
                            .require(false, "a Code", error)
                            .hint("Code::new refuses a real code. Has the module been changed?");
                    }
                };
                let expected = new(number / 10 * 10 + digit);
                let is_refused = expected.is_err();
                cases
                    .compare(expected, yours(code, digit))
                    .misconception_if(
                        |got| is_refused && got.is_ok(),
                        "The new number is not a code. Return the error that Code::new gives.",
                    )
                    .misconception_if(
                        |got| is_refused && got.is_err(),
                        "That is another error than Code::new gives. Pass its error on as it is.",
                    )
                    .misconception(new(number), "That is the old code, with no digit changed.")
                    .hint("Drop the last digit, put the new one there, and ask Code::new.")?;
            }
        }
        Ok(())
    })
}

/// Checks `Command::from_str`: `?` is `hint`, `/quit` is `quit`, and all else is read as a `guess`.
///
/// ```
/// let from_str = |text: &str| text.parse::<u32>().map(i64::from);
/// assert!(guesswork::check::types::command(from_str, |code: u32| code.into(), -1, -2).is_err());
/// ```
pub fn command<T, C>(
    from_str: fn(&str) -> Result<T, C::Err>,
    guess: fn(C) -> T,
    hint: T,
    quit: T,
) -> Result<Passed>
where
    T: Debug + PartialEq + Send + 'static,
    C: FromStr<Err: Debug + PartialEq> + 'static,
{
    Checker::new("Command").run(move |cases| {
        let texts = [
            "?", "/quit", "1234", "5162", " 6543 ", " ? ", "/quit ", " /quit", "1111", "62",
            "1237", "12e4", "", "quit", "??", "1234?", "/quite", "/", "12 34",
        ];
        for text in texts {
            cases.start(format!("{text:?}.parse::<Command>()"));
            let as_guess = text.trim().parse().map(guess);
            let expected = match text.trim() {
                "?" => Ok(&hint),
                "/quit" => Ok(&quit),
                _ => as_guess.as_ref(),
            };
            cases
                .compare(expected, from_str(text).as_ref())
                .misconception_if(
                    |got| got.is_err() && expected.is_ok() && text != text.trim(),
                    "Spaces at either end don't count. Trim the text before you compare it.",
                )
                .misconception_if(
                    |got| got.is_err() && as_guess.is_err() && expected.is_ok(),
                    "This is no guess. Look for ? and /quit before you parse a code.",
                )
                .misconception_if(
                    |got| got.is_ok() && expected.is_err(),
                    "Only exactly ? and /quit are special. All else is a guess, or a guess's error.",
                )
                .misconception_if(
                    |got| got.is_err() && expected.is_err(),
                    "That is another error than parsing a Code gives. Pass its error on with ?.",
                )
                .hint("? is Hint, /quit is Quit, and anything else is parsed as a Code.")?;
        }
        Ok(())
    })
}

/// Checks `read_board(text)`, and that the message of each error says what the player needs.
///
/// ```
/// let read_board = |text: &str| text.parse::<u32>().map(|n| (n, n));
/// assert!(guesswork::check::types::read_board(read_board).is_err());
/// ```
pub fn read_board<E: Error + 'static>(yours: fn(&str) -> Result<(u32, u32), E>) -> Result<Passed> {
    const UNCHANGED: &str = "Leave read_board as it was given.";
    Checker::new("read_board").run(move |cases| {
        let read = |text: &str| {
            cases.start(format!("read_board({text:?})"));
            yours(text).map_err(|error| error.to_string())
        };
        let refuses = |text: &str, parts: &[&str], hint: &str| {
            let got = read(text);
            let says_all = |message: &String| parts.iter().all(|part| message.contains(part));
            let parts = Vec::from_iter(parts.iter().map(|part| format!("{part:?}")));
            let expected = format!("an error whose message has {}", parts.join(" and "));
            cases
                .require(got.as_ref().is_err_and(says_all), expected, got)
                .misconception_if(|got| got.is_ok(), UNCHANGED)
                .misconception(
                    Err(String::new()),
                    "Nothing was written to f. Use write!(f, …), not println! or format!.",
                )
                .hint(hint)
        };
        for (n, d) in [(6, 4), (1, 1), (9, 6), (9, 9)] {
            let got = read(&format!("{n}x{d}"));
            cases.compare(Ok((n, d)), got).hint(UNCHANGED)?;
        }
        for text in ["85", "", "8,5"] {
            refuses(text, &["6x4"], "Show the example in the message for NoX.")?;
        }
        for (text, part) in [("ax5", "a"), ("8x", ""), ("8x99999999999", "99999999999")] {
            let cause = part.parse::<u32>().err().map(|error| error.to_string());
            let hint = "Keep the ParseIntError in a variant, and write it with {} in the message.";
            refuses(text, &[&cause.unwrap_or_default()], hint)?;
        }
        for (n, d) in [("3", "5"), ("27", "8"), ("7", "0"), ("10", "2")] {
            let hint = "Write both numbers that Impossible carries.";
            refuses(&format!("{n}x{d}"), &[n, d], hint)?;
        }
        Ok(())
    })
}
