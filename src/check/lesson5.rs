//! Checkers for lesson 5, on scoring a guess and choosing the best.

use super::harness::{Cases, Checker, Passed};
use super::inputs::{described, lists, unsolved, views};
use super::numbers::{Near, WHOLE_DIVISION};
use crate::Result;
use crate::mastermind::{Code, MAX_ROUNDS, Rules, View};
use crate::support::text::grouped;

const EQUAL_PARTS: &str = "Every part counts alike here, but the secret is more likely to be in a \
                           large part: weigh each by its size / total.";

/// Short lists of sizes, and then the parts of an opening on (6, 4) and on (9, 6).
fn splits() -> Result<Vec<Vec<usize>>> {
    let mut splits = lists(&[1, 2, 5], 3);
    splits.push(View::new(Rules::new(6, 4)?).parts(1234));
    splits.push(View::new(Rules::new(9, 6)?).parts(123456));
    Ok(splits)
}

/// Checks `expected_left(parts)`: the average size of the part that holds the secret.
///
/// ```
/// let error = guesswork::check::expected_left(|parts| parts[0] as f64).unwrap_err();
/// assert!(error.to_string().contains("expected_left(&[1, 2])"));
/// ```
pub fn expected_left(yours: fn(&[usize]) -> f64) -> Result<Passed> {
    Checker::new("expected_left").run(move |cases| {
        for sizes in splits()? {
            cases.start(format!("expected_left(&{sizes:?})"));
            let total = sizes.iter().sum::<usize>() as f64;
            let squares = sizes.iter().map(|size| size * size).sum::<usize>() as f64;
            cases
                .compare(Near(squares / total), Near(yours(&sizes)))
                .misconception(Near(total / sizes.len() as f64), EQUAL_PARTS)
                .misconception(Near((squares / total).floor()), WHOLE_DIVISION)
                .misconception(
                    Near(squares),
                    "Divide by the number of candidates, which is the sum of the sizes.",
                )
                .hint("Add up each part's size times its chance, which is size / total.")?;
        }
        Ok(())
    })
}

/// Checks `entropy(parts)`: the information in an answer, in bits.
///
/// ```
/// let error = guesswork::check::entropy(|_| 0.0).unwrap_err();
/// assert!(error.to_string().contains("entropy(&[1, 1])"));
/// ```
pub fn entropy(yours: fn(&[usize]) -> f64) -> Result<Passed> {
    Checker::new("entropy").run(move |cases| {
        for sizes in splits()? {
            cases.start(format!("entropy(&{sizes:?})"));
            let total = sizes.iter().sum::<usize>() as f64;
            let chances = sizes.iter().map(|&size| size as f64 / total);
            let bits: f64 = chances.clone().map(|p| -p * p.log2()).sum();
            let unweighted: f64 = chances.map(|p| -p.log2()).sum();
            let other_base = "Bits need logarithms to base 2: use log2().";
            cases
                .compare(Near(bits), Near(yours(&sizes)))
                .misconception(
                    Near(-bits),
                    "The sign is wrong: the logarithm of a chance is negative.",
                )
                .misconception(Near(bits * std::f64::consts::LN_2), other_base)
                .misconception(Near(bits * std::f64::consts::LOG10_2), other_base)
                .misconception(Near(unweighted), EQUAL_PARTS)
                .misconception(Near(unweighted / sizes.len() as f64), EQUAL_PARTS)
                .misconception_if(|got| !got.0.is_finite(), WHOLE_DIVISION)
                .hint("For each part, find p = size / total, and add p * log2(1 / p).")?;
        }
        Ok(())
    })
}

/// Checks `most_parts(view)`: a candidate that splits the candidates into most parts. Any will do.
///
/// ```
/// let error = guesswork::check::most_parts(|view| view.codes()[0]).unwrap_err();
/// assert!(error.to_string().contains("ruled out"));
/// ```
pub fn most_parts(yours: fn(&View) -> Code) -> Result<Passed> {
    Checker::new("most_parts").run(move |cases| {
        // Only late in a game on a large board is the most even split not the one with most parts.
        let views = views(&[(3, 2), (4, 3), (5, 3), (6, 4), (8, 5)], MAX_ROUNDS)?;
        // Scoring every candidate of a larger view is slow with the lesson's own `parts`.
        for view in views.iter().filter(|view| view.candidates().len() <= 500) {
            cases.start(format!("most_parts {}", described(view)));
            let guess = yours(view);
            cases
                .require(view.candidates().contains(&guess), "a candidate", guess)
                .misconception_if(
                    |guess| view.codes().contains(guess),
                    "That code has been ruled out. Choose from view.candidates().",
                )
                .hint("That is not a code. Return the guess itself, not its score or position.")?;

            let count = |guess: &Code| view.parts(*guess).len();
            let largest = |guess: &Code| view.parts(*guess).into_iter().max();
            let all = || view.candidates().iter();
            let best = all()
                .rev()
                .max_by_key(|guess| count(guess))
                .unwrap_or(&guess);
            let (most, parts) = (count(best), count(&guess));
            cases
                .require(
                    parts == most,
                    format_args!("a guess with {most} parts, such as {best}"),
                    format_args!("{guess}, with {parts}"),
                )
                .misconception_if(
                    |_| all().map(largest).min() == Some(largest(&guess)),
                    "That guess keeps the largest part small. An optimist only counts the parts.",
                )
                .misconception_if(
                    |_| all().map(count).min() == Some(parts),
                    "No candidate makes fewer parts than yours. Look for the most.",
                )
                .hint("Compare view.parts(guess).len() for every candidate.")?;
        }
        Ok(())
    })
}

/// Checks `champion(view)`: a strategy that wins at least 1,420 of the 1,680 games on (8, 4).
///
/// ```
/// let error = guesswork::check::champion(|view| view.candidates()[0]).unwrap_err();
/// assert!(error.to_string().contains("A score alone"));
/// ```
pub fn champion(yours: fn(&View) -> Code) -> Result<Passed> {
    const TARGET: u64 = 1_420;
    // Looking ahead takes time.
    Checker::new("champion").seconds(10).run(move |cases| {
        let mut score = Score::default();
        score.add(cases, yours, &View::new(Rules::new(8, 4)?))?;
        cases.set_score(format!("wins {} of 1,680 games", grouped(score.wins)));
        cases.start("champion against every secret of (8, 4)");
        cases
            .require(score.wins >= TARGET, format!("{TARGET} wins or more"), format_args!("{} wins", score.wins))
            .misconception_if(|_| score.wasted_last_round, "In round 8 it guessed a code that was ruled out. That can't win, and no round follows.")
            .hint("A score alone is not enough. In the last rounds, count the wins that each guess leads to.")
    })
}

#[derive(Default)]
struct Score {
    wins: u64,
    wasted_last_round: bool,
}

impl Score {
    /// Plays every game that goes on from this view.
    fn add(&mut self, cases: &Cases, yours: fn(&View) -> Code, view: &View) -> Result<()> {
        cases.start(format!("champion {}", described(view)));
        let guess = yours(view);
        view.rules().check(guess)?;
        let may_win = view.candidates().contains(&guess);
        self.wins += u64::from(may_win);
        if view.round() == MAX_ROUNDS {
            self.wasted_last_round |= !may_win;
            return Ok(());
        }
        unsolved(view, guess)
            .iter()
            .try_for_each(|next| self.add(cases, yours, next))
    }
}
