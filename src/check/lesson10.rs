//! Checkers for lesson 10, on types and errors.
//!
//! The types are the student's own, so each checker is given the functions that make and use them.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::num::ParseIntError;
use std::str::FromStr;

use super::harness::{Checker, Passed};
use super::inputs::{listed, lists};
use crate::Result;
use crate::mastermind::gen_vector;

const NOTHING_WRITTEN: &str =
    "Nothing was written to f. Use write!(f, …), not println! or format!.";
const NO_EXAMPLE: &str = "Show the example in the message for NoX.";
const NO_CAUSE: &str = "Keep the ParseIntError in a variant, and write it with {} in the message.";
const NO_NUMBERS: &str = "Write both numbers that Impossible carries.";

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
        let single = (1..=12).chain([100, 256, u32::MAX]).map(|one| vec![one]);
        let long = (0..70_000).map(|game| game % 12 + 1).collect();
        let several = lists(&[5, 8, 9, 1], 3);
        for games in [vec![vec![]], single.collect(), several, vec![long]].concat() {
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
                    |got| matches!(games[..], [(9..)]) && near(100.0)(got),
                    "Any game of more than 8 rounds is lost.",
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
                .misconception(String::new(), NOTHING_WRITTEN)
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
        for guesses in (2..=21).chain([100, 101, 1_000, u32::MAX]) {
            let text = format!("Right in {guesses} guesses!");
            check(&format!("Right({guesses})"), right(guesses), &text)?;
        }
        Ok(())
    })
}

/// Checks that the field `number` of this type is private.
///
/// ```
/// mod checked {
///     pub struct Walled { number: u32 }
///     pub struct Open { pub number: u32 }
/// }
/// use checked::{Open, Walled};
///
/// assert!(guesswork::check::types::private_number!(Walled).is_ok());
/// assert!(guesswork::check::types::private_number!(Open).is_err());
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! check_private_number {
    ($code:ty) => {{
        // The compiler passes over a private field, and goes on to that of a Deref target.
        pub struct Fallback {
            number: (),
        }
        #[allow(non_local_definitions)]
        impl ::std::ops::Deref for $code {
            type Target = Fallback;
            fn deref(&self) -> &Fallback {
                &Fallback { number: () }
            }
        }
        $crate::check::types::judge_field(|code: &$code| &code.number)
    }};
}
#[doc(inline)]
pub use check_private_number as private_number;

/// The verdict of `private_number!`, whose field is `()` unless it is the student's.
#[doc(hidden)]
pub fn judge_field<C, Field>(_: fn(&C) -> &Field) -> Result<Passed> {
    let is_private = size_of::<Field>() == 0;
    Checker::new("Code").run(move |cases| {
        cases.start("code.number, outside the module");
        cases
            .require(is_private, "a private field", format_args!("a public one"))
            .hint("Now anyone can make a Code of 1111. Take the pub away, and run the module's cell again.")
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
        for number in gen_vector(6, 4)? {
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
            "?",
            "/quit",
            "1234",
            "5162",
            " 6543 ",
            " ? ",
            "/quit ",
            " /quit",
            "1111",
            "62",
            "1237",
            "12e4",
            "",
            "quit",
            "??",
            "1234?",
            "/quite",
            "/",
            "12 34",
            "/QUIT",
            "/Quit",
            "/q",
            "/ quit",
            "/quit now",
            "//quit",
            "/hint",
            "?1234",
            "  ?  ",
            "   /quit   ",
            "   ",
            " 1111 ",
            "12345",
            "1230",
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
                    "Only exactly ? and /quit are special. Any other text is parsed as a Code.",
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
            let expected = format!("an error whose message has {}", all_of(parts));
            cases
                .require(got.as_ref().is_err_and(says_all), expected, got)
                .misconception_if(|got| got.is_ok(), UNCHANGED)
                .misconception(Err(String::new()), NOTHING_WRITTEN)
                .hint(hint)
        };
        for (n, d) in [(6, 4), (1, 1), (9, 6), (9, 9)] {
            let got = read(&format!("{n}x{d}"));
            cases.compare(Ok((n, d)), got).hint(UNCHANGED)?;
        }
        for text in ["85", "", "8,5"] {
            refuses(text, &["6x4"], NO_EXAMPLE)?;
        }
        for (text, part) in [("ax5", "a"), ("8x", ""), ("8x99999999999", "99999999999")] {
            let cause = part.parse::<u32>().err().map(|error| error.to_string());
            refuses(text, &[&cause.unwrap_or_default()], NO_CAUSE)?;
        }
        for (n, d) in [("3", "5"), ("27", "8"), ("7", "0"), ("10", "2")] {
            refuses(&format!("{n}x{d}"), &[n, d], NO_NUMBERS)?;
        }
        Ok(())
    })
}

/// Checks the messages of a `BoardError` that is made from each variant, and by `From`.
///
/// ```
/// use guesswork::check::types::board_error;
/// use std::num::ParseIntError;
///
/// let vague = || "?".parse::<u32>().unwrap_err();
/// assert!(board_error::<ParseIntError>(vague, |_, _| "".parse::<u32>().unwrap_err()).is_err());
/// ```
///
/// An error that `?` can't make from a `ParseIntError` does not have this type.
///
/// ```compile_fail,E0277
/// guesswork::check::types::board_error(|| std::fmt::Error, |_, _| std::fmt::Error);
/// ```
pub fn board_error<E: Error + From<ParseIntError> + 'static>(
    no_x: fn() -> E,
    impossible: fn(u32, u32) -> E,
) -> Result<Passed> {
    Checker::new("BoardError").run(move |cases| {
        let says = |error: &str, make: &dyn Fn() -> E, parts: &[&str], hint: &str| {
            cases.start(format!("BoardError::{error}.to_string()"));
            let message = make().to_string();
            let holds = parts.iter().all(|part| message.contains(part));
            cases
                .require(
                    holds,
                    format!("a message that has {}", all_of(parts)),
                    message,
                )
                .misconception(String::new(), NOTHING_WRITTEN)
                .hint(hint)
        };
        says("NoX", &no_x, &["6x4"], NO_EXAMPLE)?;
        says(
            "Impossible(3, 5)",
            &|| impossible(3, 5),
            &["3", "5"],
            NO_NUMBERS,
        )?;
        for cause in ["a", ""]
            .iter()
            .filter_map(|text| text.parse::<u32>().err())
        {
            let (call, message) = (format!("from({cause:?})"), cause.to_string());
            says(&call, &|| cause.clone().into(), &[&message], NO_CAUSE)?;
        }
        Ok(())
    })
}

fn all_of(parts: &[&str]) -> String {
    Vec::from_iter(parts.iter().map(|part| format!("{part:?}"))).join(" and ")
}
