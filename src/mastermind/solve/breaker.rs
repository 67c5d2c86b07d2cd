//! One game in which a person holds the code and the computer guesses.

use std::fmt;

use rand::RngExt;

use crate::Dice;
use crate::error::{Result, refuse};
use crate::mastermind::{Answer, Code, Rules, Status, write_rounds};
use crate::support::text::{counted, debug_as_display};

/// The computer as code breaker. It never sees the secret, so it must trust the answers.
///
/// ```
/// use guesswork::{Dice, mastermind::{Breaker, Status, check_matches}};
///
/// let mut breaker = Breaker::new(4, 3, Dice::new(7))?;
/// assert_eq!(breaker.to_string(), "Your code is 3 different digits from 1 to 4.\n24 codes could be yours.");
/// while let Some(guess) = breaker.guess() {
///     breaker.answer(check_matches(guess, 413))?;
/// }
/// assert_eq!(breaker.status(), Status::Won);
/// assert!(format!("{breaker:?}").contains("413 has 3 in place\nI cracked it in"));
/// # Ok::<(), guesswork::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Breaker {
    rules: Rules,
    dice: Dice,
    history: Vec<(Code, Answer)>,
    guess: Option<Code>,
}

impl Breaker {
    /// Gets ready to break a code of `d` different digits from 1 to `n`.
    ///
    /// ```
    /// use guesswork::{Dice, mastermind::Breaker};
    ///
    /// assert!(Breaker::new(6, 4, Dice::new(7)).is_ok());
    /// assert!(Breaker::new(4, 6, Dice::new(7)).is_err());
    /// ```
    pub fn new(n: u32, d: u32, dice: Dice) -> Result<Self> {
        let mut breaker = Self {
            rules: Rules::new(n, d)?,
            dice,
            history: Vec::new(),
            guess: None,
        };
        breaker.draw_guess();
        Ok(breaker)
    }

    /// The guess that waits for an answer. There is none after the end, or while no code fits.
    ///
    /// ```
    /// use guesswork::{Dice, mastermind::Breaker};
    ///
    /// assert_eq!(Breaker::new(1, 1, Dice::new(7))?.guess(), Some(1));
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn guess(&self) -> Option<Code> {
        self.guess
    }

    /// Says how many digits of the waiting guess are in place.
    ///
    /// ```
    /// use guesswork::{Dice, mastermind::Breaker};
    ///
    /// let mut breaker = Breaker::new(6, 4, Dice::new(7))?;
    /// assert!(breaker.answer(5).is_err());
    /// breaker.answer(4)?;
    /// assert!(breaker.answer(4).unwrap_err().to_string().contains("over"));
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn answer(&mut self, matches: u32) -> Result<()> {
        if self.status() != Status::Playing {
            refuse!("This game is over; start a new one to play again.");
        }
        let answer = self.accept(matches)?;
        let Some(guess) = self.guess else {
            refuse!("No code fits these answers; correct one of them first.");
        };
        self.history.push((guess, answer));
        self.draw_guess();
        Ok(())
    }

    /// Replaces the answer of an earlier round, counted from 1, even after the end.
    ///
    /// ```
    /// use guesswork::{Dice, mastermind::{Breaker, Status}};
    ///
    /// let mut breaker = Breaker::new(6, 4, Dice::new(7))?;
    /// breaker.answer(0)?;
    /// breaker.answer(0)?;
    /// assert!(breaker.correct(0, 1).is_err() && breaker.correct(3, 1).is_err());
    /// breaker.correct(1, 1)?;
    /// assert_eq!(breaker.history().len(), 2);
    ///
    /// // If an earlier guess was right after all, the game ended there.
    /// breaker.correct(1, 4)?;
    /// assert_eq!((breaker.status(), breaker.history().len()), (Status::Won, 1));
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn correct(&mut self, round: u32, matches: u32) -> Result<()> {
        let answer = self.accept(matches)?;
        let round = self.played(round)? as usize;
        self.history[round - 1].1 = answer;
        if matches == self.rules.d() {
            self.history.truncate(round);
        }
        self.draw_guess();
        Ok(())
    }

    /// `round` itself, if it has been played.
    pub(crate) fn played(&self, round: u32) -> Result<u32> {
        match self.history.len() as u32 {
            0 => refuse!("There is no answer to correct yet."),
            last if (1..=last).contains(&round) => Ok(round),
            last => refuse!("There is no round {round}; choose one from 1 to {last}."),
        }
    }

    fn accept(&self, matches: u32) -> Result<Answer> {
        let d = self.rules.d();
        if matches > d {
            refuse!("An answer is a number from 0 to {d}, not {matches}.");
        }
        Ok(Answer::new(matches, None))
    }

    fn draw_guess(&mut self) {
        let candidates = self.candidates();
        let can_guess = !candidates.is_empty() && self.status() == Status::Playing;
        self.guess = can_guess.then(|| candidates[self.dice.random_range(0..candidates.len())]);
    }

    /// How the game stands for the computer. It can't end while the answers contradict each other.
    ///
    /// ```
    /// use guesswork::{Dice, mastermind::{Breaker, Status}};
    ///
    /// let mut breaker = Breaker::new(9, 1, Dice::new(7))?;
    /// for _ in 0..8 {
    ///     breaker.answer(0)?;
    /// }
    /// assert_eq!((breaker.status(), breaker.guess()), (Status::Lost, None));
    /// assert!(breaker.to_string().ends_with("I am out of rounds."));
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn status(&self) -> Status {
        if self.is_contradicted() {
            return Status::Playing;
        }
        Status::after(&self.history, self.rules)
    }

    /// Whether no code fits all the answers, so that one needs to be [corrected](Self::correct).
    ///
    /// ```
    /// use guesswork::{Dice, mastermind::Breaker};
    ///
    /// let mut breaker = Breaker::new(3, 3, Dice::new(7))?;
    /// breaker.answer(2)?; // With two of three in place, the third must be too.
    /// assert!(breaker.is_contradicted());
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn is_contradicted(&self) -> bool {
        self.candidates().is_empty()
    }

    /// The board.
    ///
    /// ```
    /// use guesswork::{Dice, mastermind::Breaker};
    ///
    /// assert_eq!(Breaker::new(6, 4, Dice::new(7))?.rules().n(), 6);
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Each answered guess with its answer, oldest first.
    ///
    /// ```
    /// use guesswork::{Dice, mastermind::Breaker};
    ///
    /// let mut breaker = Breaker::new(6, 4, Dice::new(7))?;
    /// breaker.answer(2)?;
    /// assert_eq!(breaker.history()[0].1, 2);
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn history(&self) -> &[(Code, Answer)] {
        &self.history
    }

    /// The codes that fit every answer so far, in ascending order.
    ///
    /// ```
    /// use guesswork::{Dice, mastermind::Breaker};
    ///
    /// let mut breaker = Breaker::new(6, 4, Dice::new(7))?;
    /// breaker.answer(2)?;
    /// assert_eq!(breaker.candidates().len(), 42);
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn candidates(&self) -> Vec<Code> {
        self.rules.candidates(&self.history)
    }

    /// One sentence on how the game stands.
    ///
    /// ```
    /// use guesswork::{Dice, mastermind::Breaker};
    ///
    /// let mut breaker = Breaker::new(6, 4, Dice::new(7))?;
    /// breaker.answer(2)?;
    /// assert_eq!(breaker.verdict(), "42 codes could be yours.");
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn verdict(&self) -> String {
        let rounds = counted(self.history.len() as u64, "round");
        match (self.status(), self.candidates().len() as u64) {
            (_, 0) => "No code fits all of these answers: one of them must be wrong.".to_string(),
            (Status::Playing, codes) => format!("{} could be yours.", counted(codes, "code")),
            (Status::Won, _) => format!("I cracked it in {rounds}."),
            (Status::Lost, _) => "I am out of rounds.".to_string(),
        }
    }
}

impl fmt::Display for Breaker {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Your code is {}.", self.rules.describe())?;
        write_rounds(f, &self.history)?;
        f.write_str(&self.verdict())
    }
}

debug_as_display!(Breaker);
