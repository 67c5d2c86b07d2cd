//! How a code breaker chooses the next guess.

use std::any::Any;
use std::cell::RefCell;

use rand::RngExt;

use super::{Answer, Code, Rules};
use crate::Dice;
use crate::error::{Error, Result, refuse};

/// A way to choose the next guess. Any `fn(&View) -> Code` is one.
///
/// ```
/// use guesswork::mastermind::{Code, Experiment, Rules, View};
///
/// fn smallest(view: &View) -> Code {
///     view.candidates()[0]
/// }
/// let results = Experiment::new(Rules::new(3, 2)?).strategy(smallest).run()?;
/// assert_eq!(results.boards()[0].wins(), 20);
/// # Ok::<(), guesswork::Error>(())
/// ```
pub trait Strategy: Any + Send + Sync {
    /// The next guess: any code of the board.
    fn guess(&self, view: &View) -> Code;

    /// What tables call it.
    fn name(&self) -> String {
        "your own".to_string()
    }
}

impl<F: Fn(&View) -> Code + Send + Sync + 'static> Strategy for F {
    fn guess(&self, view: &View) -> Code {
        self(view)
    }
}

pub(super) struct Random;

impl Strategy for Random {
    fn guess(&self, view: &View) -> Code {
        view.candidates[view
            .dice
            .borrow_mut()
            .random_range(0..view.candidates.len())]
    }

    fn name(&self) -> String {
        "random".to_string()
    }
}

/// All that the code breaker knows.
pub struct View {
    candidates: Vec<Code>,
    dice: RefCell<Dice>,
}

impl View {
    /// The codes that fit every answer so far, in ascending order. There is at least one.
    pub fn candidates(&self) -> &[Code] {
        &self.candidates
    }
}

/// Draws a secret and plays until it is cracked, past round 8 if need be.
pub(super) fn play_out(
    rules: Rules,
    codes: &[Code],
    strategy: &dyn Strategy,
    mut dice: Dice,
) -> Result<Vec<(Code, Answer)>> {
    let secret = codes[dice.random_range(0..codes.len())];
    let mut view = View {
        candidates: codes.to_vec(),
        dice: RefCell::new(dice),
    };
    let mut history = Vec::new();
    while history.len() < 100 {
        let guess = rules
            .check(strategy.guess(&view))
            .map_err(|error| Error::new(format!("The strategy's guess {error}")))?;
        let answer = rules.answer(guess, secret);
        history.push((guess, answer));
        if guess == secret {
            return Ok(history);
        }
        view.candidates
            .retain(|&code| rules.answer(guess, code) == answer);
    }
    refuse!("The strategy has not cracked {secret} after 100 guesses.")
}
