//! Checkers for lesson 9, on ownership and borrowing.

use super::harness::{Checker, Passed};
use super::inputs::{boards, lesson_boards, listed, lists, spread};
use crate::Result;
use crate::mastermind::check_matches;

const BODIES: &str = "Both bodies were right. Change only the first line of after.";

/// A list of codes, and a guess with its answer.
struct Elimination {
    codes: Vec<u32>,
    guess: u32,
    matches: u32,
}

impl Elimination {
    /// Every answer to a few guesses, on lists in order and backwards, and then on odd lists.
    fn cases() -> Vec<Self> {
        let mut cases = Vec::new();
        // On the smallest boards the misconceptions can't be told apart.
        let small = boards(4).filter(|rules| rules.n() > 2 && rules.d() > 1);
        for rules in small.chain(lesson_boards()) {
            // An answer that calls `remove` takes quadratic time, and is right all the same.
            let codes = spread(&rules.codes(), 2000);
            let backwards = codes.iter().copied().rev().collect();
            for codes in [codes, backwards] {
                for guess in spread(&codes, 3) {
                    cases.extend((1..=rules.d()).chain([0]).map(|matches| Self {
                        codes: codes.clone(),
                        guess,
                        matches,
                    }));
                }
            }
        }
        // No code at all, a list that lacks the guess, and one with repeats.
        for codes in [vec![], vec![32, 21, 13], vec![13, 13, 21, 21, 12, 13]] {
            cases.extend((0..=2).map(|matches| Self {
                codes: codes.clone(),
                guess: 12,
                matches,
            }));
        }
        cases
    }

    /// The codes that fit the answer, and the others.
    fn split(&self) -> (Vec<u32>, Vec<u32>) {
        let fits = |&code: &u32| check_matches(self.guess, code) == self.matches;
        self.codes.iter().copied().partition(fits)
    }

    fn arguments(&self) -> String {
        format!("{}, {}, {}", owned(&self.codes), self.guess, self.matches)
    }
}

/// A `Vec` as an argument in a call.
fn owned(codes: &[u32]) -> String {
    listed(codes).replacen('&', "vec!", 1)
}

fn is_reordering(one: &[u32], other: &[u32]) -> bool {
    let (mut one, mut other) = (one.to_vec(), other.to_vec());
    one.sort_unstable();
    other.sort_unstable();
    one == other
}

/// Checks `sift(codes, guess, matches)`: the codes that fit the answer, and how many don't.
///
/// ```
/// assert!(guesswork::check::ownership::sift(|codes, _, _| (codes, 0)).is_err());
/// ```
#[expect(
    clippy::type_complexity,
    reason = "students read this type in compiler errors"
)]
pub fn sift(yours: fn(Vec<u32>, u32, u32) -> (Vec<u32>, usize)) -> Result<Passed> {
    Checker::new("sift").run(move |cases| {
        for case in Elimination::cases() {
            cases.start(format!("sift({})", case.arguments()));
            let (kept, struck) = case.split();
            // With room to spare, as a list has after `push`.
            let mut codes = case.codes.clone();
            codes.reserve(1);
            let got = yours(codes, case.guess, case.matches);
            cases
                .compare((kept.clone(), struck.len()), got)
                .misconception(
                    (kept.clone(), case.codes.len()),
                    "That counts all the codes. Subtract those that are kept, after the loop.",
                )
                .misconception(
                    (kept.clone(), kept.len()),
                    "That counts the codes that are kept. Count those that are crossed out.",
                )
                .misconception_if(
                    |got| got.0 != kept,
                    "The list is wrong. Keep, in order, the codes that give exactly this answer.",
                )
                .hint(
                    "The count is the length of codes at the start, less that of kept at the end.",
                )?;
        }
        Ok(())
    })
}

/// Checks the prediction about a copy, a clone and a borrow. A verdict never shows the answer.
///
/// ```
/// assert!(guesswork::check::ownership::prediction(|| (0, 0, 0)).is_err());
/// ```
pub fn prediction(yours: fn() -> (u32, usize, usize)) -> Result<Passed> {
    Checker::new("prediction").run(move |cases| {
        cases.start("prediction()");
        let got = yours();
        cases
            .require(got == (1, 3, 4), "the value of the block", got)
            .misconception_if(
                |got| got.0 == 2,
                "A number is Copy, so noted is not tied to round.",
            )
            .misconception_if(
                |got| got.1 == 2,
                "A reference is not a second list. Which list does a push through it change?",
            )
            .misconception_if(
                |got| got.1 > 3 || got.2 == 5,
                "A clone is a list of its own. A push to one list leaves the other alone.",
            )
            .hint("Go through the lines in order, and note what each variable holds.")
    })
}

/// Checks `add_mirrors(codes)`: it adds the mirror image of each two-digit code at the end.
///
/// ```
/// assert!(guesswork::check::ownership::add_mirrors(|codes| codes.reverse()).is_err());
/// ```
pub fn add_mirrors(yours: fn(&mut Vec<u32>)) -> Result<Passed> {
    Checker::new("add_mirrors").run(move |cases| {
        let whole = boards(9).filter(|rules| rules.d() == 2);
        let whole = whole.map(|rules| rules.codes()).collect();
        for codes in [lists(&[12, 13, 21, 64], 3), whole, vec![vec![]]].concat() {
            cases.start(format!(
                "the list after add_mirrors(&mut {})",
                owned(&codes)
            ));
            let mirrors = Vec::from_iter(codes.iter().map(|code| code % 10 * 10 + code / 10));
            let expected = [&codes[..], &mirrors].concat();
            let mut got = codes.clone();
            yours(&mut got);
            cases
                .compare(expected.clone(), got)
                .misconception(
                    codes,
                    "The list is unchanged. Did the mirrors go into a clone, or another list?",
                )
                .misconception(mirrors, "The codes themselves must stay in the list.")
                .misconception_if(
                    |got| is_reordering(got, &expected),
                    "The order is wrong: all the codes, then their mirrors in the same order.",
                )
                .hint("Add one mirror for each code that the list had at the start.")?;
        }
        Ok(())
    })
}

/// Checks `strike(candidates, guess, matches)`: it takes out and returns the codes that don't fit.
///
/// ```
/// assert!(guesswork::check::ownership::strike(|_, _, _| Vec::new()).is_err());
/// ```
pub fn strike(yours: fn(&mut Vec<u32>, u32, u32) -> Vec<u32>) -> Result<Passed> {
    const ORDER: &str = "These are the right codes, but they must keep their order.";
    Checker::new("strike").run(move |cases| {
        for case in Elimination::cases() {
            let call = format!("strike(&mut {})", case.arguments());
            cases.start(&call);
            let (kept, struck) = case.split();
            let mut left = case.codes.clone();
            let returned = yours(&mut left, case.guess, case.matches);
            cases
                .compare(struck.clone(), returned)
                .misconception(kept.clone(), "Those codes stay. Return the others.")
                .misconception(
                    Vec::new(),
                    "Nothing is returned. Collect the codes before they are crossed out.",
                )
                .misconception_if(|got| is_reordering(got, &struck), ORDER)
                .misconception_if(
                    |got| got.iter().all(|code| struck.contains(code)),
                    "Some are missing. Is a code skipped after a remove, or too high an answer let in?",
                )
                .hint("Return every code that would have given another answer.")?;

            cases.start(format!("the list after {call}"));
            cases
                .compare(kept.clone(), left)
                .misconception(
                    case.codes,
                    "The list is unchanged. A new list or a clone is not the one that you borrowed.",
                )
                .misconception_if(|got| is_reordering(got, &kept), ORDER)
                .hint("Leave exactly the codes that fit the answer, as cross_out does.")?;
        }
        Ok(())
    })
}

/// Checks `last_word(line)`: the last of the words between its spaces, or `""`.
///
/// ```
/// assert!(guesswork::check::ownership::last_word(|line| line.trim()).is_err());
/// ```
pub fn last_word(yours: fn(&str) -> &str) -> Result<Passed> {
    Checker::new("last_word").run(move |cases| {
        let lines = [
            "try 1234",
            "1234",
            "I think it is 1234",
            "I think it is 1234 ",
            "  12  ",
            "no,  not  that:   654321",
            "a hint ?",
            "please /quit",
            "  try 1234",
            "   is  it 1234?  ",
            "12 or twenty-one",
            "",
            "   ",
        ];
        let short = lists(&['a', ' ', '7'], 5)
            .into_iter()
            .map(String::from_iter);
        // Last, so that only the accents can be what goes wrong there.
        let accented = ["voilà 12", "un café", " é è "].map(String::from);
        for line in lines
            .map(String::from)
            .into_iter()
            .chain(short)
            .chain(accented)
        {
            cases.start(format!("last_word({line:?})"));
            let word = line.split_whitespace().next_back().unwrap_or("");
            let place_in_trimmed = line.trim().rfind(' ');
            let in_untrimmed = place_in_trimmed.and_then(|place| line.get(place + 1..));
            cases
                .compare(word, yours(&line))
                .misconception_if(
                    |_| !line.is_ascii(),
                    "A slice counts bytes, and à or é takes two. Take the position from rfind.",
                )
                .misconception_if(
                    |got| got.is_empty() && line.ends_with(' '),
                    "The line ends with a space. Trim it before you search.",
                )
                .misconception_if(
                    |got| in_untrimmed == Some(got),
                    "A position in the trimmed line is for slicing that line, not the whole one.",
                )
                .misconception_if(
                    |got| got.is_empty() && place_in_trimmed.is_none(),
                    "A line with no space between words is one word.",
                )
                .misconception_if(
                    |got| got.trim_end() == word,
                    "The spaces at the end are no part of the word. Trim them off.",
                )
                .misconception_if(
                    |got| *got == line && got.trim() == word && line.ends_with(' '),
                    "That is the whole line. Return the trimmed one.",
                )
                .misconception_if(
                    |got| got.trim() == word,
                    "A space is no part of the word, which starts one place after it.",
                )
                .misconception_if(
                    |got| line.split_whitespace().next() == Some(got),
                    "That is the first word. Take the slice after the last space.",
                )
                .misconception_if(
                    |got| got.trim().contains(' '),
                    "That is more than one word. Search for the last space, with rfind.",
                )
                .hint("Trim the line, find its last space, and slice the trimmed line after it.")?;
        }
        Ok(())
    })
}

/// Checks `after(line, label)`, whose result must borrow from `line` alone.
///
/// ```
/// assert!(guesswork::check::ownership::after(|line, _| line).is_err());
/// ```
///
/// A function whose result may borrow from `label` does not have this type.
///
/// ```compile_fail,E0308
/// fn after<'a>(line: &'a str, label: &'a str) -> &'a str {
///     line.strip_prefix(label).unwrap_or("").trim()
/// }
/// guesswork::check::ownership::after(after);
/// ```
pub fn after(yours: for<'a> fn(&'a str, &str) -> &'a str) -> Result<Passed> {
    Checker::new("after").run(move |cases| {
        let lines = [
            ("Secret: 413", "Secret:", "413"),
            ("Secret: 413", "Guess:", ""),
            ("Clé  12 ", "Clé", "12"),
        ];
        for (line, label, rest) in lines {
            cases.start(format!("after({line:?}, {label:?})"));
            let got = yours(line, label);
            cases.compare(rest, got).hint(BODIES)?;
            let is_slice = got.is_empty() || line.as_bytes().as_ptr_range().contains(&got.as_ptr());
            cases
                .require(is_slice, "a slice of the line", format_args!("a copy"))
                .hint(BODIES)?;
        }
        Ok(())
    })
}

/// Checks `guess_in(line, round)`: what follows `Round N:` at the start of the line, or `""`.
///
/// ```
/// assert!(guesswork::check::ownership::guess_in(|line, _| line).is_err());
/// ```
pub fn guess_in(yours: fn(&str, u32) -> &str) -> Result<Passed> {
    Checker::new("guess_in").run(move |cases| {
        let lines = [
            ("Round 3: 1234", 3, "1234"),
            ("Round 3: 1234", 4, ""),
            ("Round 1: 12", 1, "12"),
            ("Round 12:  654321 ", 12, "654321"),
            ("Round 12: 654321", 1, ""),
            ("Round 8:413", 8, "413"),
            ("Round 8:", 8, ""),
            ("Not Round 2: 413", 2, ""),
            ("Round 2 413", 2, ""),
            ("Round 2: at 9:30, 413", 2, "at 9:30, 413"),
            ("", 1, ""),
        ];
        for (line, round, guess) in lines {
            cases.start(format!("guess_in({line:?}, {round})"));
            cases
                .compare(guess, yours(line, round))
                .misconception_if(
                    |got| got.trim() == guess,
                    "The spaces around the guess must be trimmed.",
                )
                .misconception_if(
                    |_| guess.is_empty(),
                    "This line doesn't start with that round's label, so it gives no guess.",
                )
                .hint(BODIES)?;
        }
        Ok(())
    })
}
