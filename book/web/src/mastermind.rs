//! Mastermind, with the reader in either role.

use guesswork::internal::{MAX_ROUNDS, counted, grouped, mastermind_lines as lines};
use guesswork::mastermind::{Answer, Breaker, Code, Game, Rules, Status};
use wasm_bindgen::prelude::*;

use crate::{Result, dice, number};

const MOST_LISTED: usize = 60;

/// All that the widget draws.
#[wasm_bindgen(getter_with_clone)]
pub struct MastermindView {
    pub n: u32,
    pub d: u32,
    pub rounds: u32,
    pub guesses: Vec<u32>,
    pub answers: Vec<u32>,
    /// The computer's guess, while it waits for an answer.
    pub next_guess: Option<String>,
    pub secret: Option<String>,
    /// How the reader stands: `playing`, `won` or `lost`.
    pub status: String,
    pub message: String,
    /// For each code of the board in order, 1 if it may still be the secret.
    pub mask: Vec<u8>,
    pub remaining: String,
    pub examples: String,
}

impl MastermindView {
    pub(crate) fn new(rules: Rules, history: &[(Code, Answer)], candidates: &[Code]) -> Self {
        let codes = rules.codes();
        let listed = candidates.iter().take(MOST_LISTED).map(Code::to_string);
        let mut examples = listed.collect::<Vec<_>>().join(" ");
        if candidates.len() > MOST_LISTED {
            examples += &format!(
                " and {} more",
                grouped((candidates.len() - MOST_LISTED) as u64)
            );
        }
        Self {
            n: rules.n(),
            d: rules.d(),
            rounds: MAX_ROUNDS,
            guesses: history.iter().map(|&(guess, _)| guess).collect(),
            answers: history.iter().map(|(_, answer)| answer.placed()).collect(),
            next_guess: None,
            secret: None,
            status: "playing".into(),
            message: String::new(),
            mask: codes
                .iter()
                .map(|code| u8::from(candidates.binary_search(code).is_ok()))
                .collect(),
            remaining: format!(
                "{} of {} left",
                grouped(candidates.len() as u64),
                counted(codes.len() as u64, "code")
            ),
            examples,
        }
    }
}

/// A good guess, and the sentence that suggests it.
#[wasm_bindgen(getter_with_clone)]
pub struct Hint {
    pub guess: u32,
    pub message: String,
}

pub(crate) fn rules(n: &str, d: &str) -> Result<Rules> {
    Ok(Rules::new(
        number("The top digit, n,", n)?,
        number("The length, d,", d)?,
    )?)
}

/// The reader guesses the computer's code.
#[wasm_bindgen]
pub struct CodeBreaking(Game);

#[wasm_bindgen]
impl CodeBreaking {
    #[wasm_bindgen(constructor)]
    pub fn new(n: &str, d: &str, seed: &str) -> Result<Self> {
        Ok(Self(Game::random(rules(n, d)?, &mut dice(seed)?)))
    }

    pub fn guess(&mut self, text: &str) -> Result<()> {
        self.0.guess(self.0.rules().parse(text)?)?;
        Ok(())
    }

    pub fn hint(&self) -> Hint {
        let (guess, message) = lines::hint(&self.0);
        Hint { guess, message }
    }

    pub fn view(&self) -> MastermindView {
        let game = &self.0;
        let view = MastermindView::new(game.rules(), game.history(), &game.candidates());
        let (status, message) = match (game.status(), game.history()) {
            (Status::Won, _) => ("won", lines::ending(game)),
            (Status::Lost, _) => ("lost", lines::ending(game)),
            (Status::Playing, []) => ("playing", lines::opening(game.rules())),
            (Status::Playing, _) => (
                "playing",
                format!("{}. {}", lines::last_round(game), game.verdict()),
            ),
        };
        MastermindView {
            secret: game.secret().map(|code| code.to_string()),
            status: status.into(),
            message,
            ..view
        }
    }
}

/// The reader holds a code and answers the computer's guesses.
#[wasm_bindgen]
pub struct CodeMaking {
    breaker: Breaker,
    /// The game with all its rounds. Saying that an earlier guess was right cuts `breaker` short.
    uncut: Breaker,
    /// The game before the last move, for [`Self::correct_as_version_2`].
    before: Breaker,
}

#[wasm_bindgen]
impl CodeMaking {
    #[wasm_bindgen(constructor)]
    pub fn new(n: &str, d: &str, seed: &str) -> Result<Self> {
        let rules = rules(n, d)?;
        let breaker = Breaker::new(rules.n(), rules.d(), dice(seed)?)?;
        Ok(Self {
            uncut: breaker.clone(),
            before: breaker.clone(),
            breaker,
        })
    }

    pub fn answer(&mut self, placed: u32) -> Result<()> {
        let before = self.breaker.clone();
        self.breaker.answer(placed)?;
        (self.before, self.uncut) = (before, self.breaker.clone());
        Ok(())
    }

    /// Sets the answer of any round, even after the end, and keeps all the others.
    pub fn correct(&mut self, round: u32, placed: u32) -> Result<()> {
        let is_last = round as usize == self.breaker.history().len();
        self.breaker.correct(round, placed)?;
        if placed != self.breaker.rules().d() {
            self.uncut.correct(round, placed)?;
            if is_last {
                self.breaker = self.uncut.clone();
            }
        }
        Ok(())
    }

    /// Replays a saved correction of version 2, which first took back a move that ended the game.
    pub fn correct_as_version_2(&mut self, round: u32, placed: u32) -> Result<()> {
        if self.breaker.status() != Status::Playing {
            self.breaker = self.before.clone();
        }
        if round as usize > self.breaker.history().len() {
            return self.answer(placed);
        }
        (self.before, self.uncut) = (self.breaker.clone(), self.breaker.clone());
        self.correct(round, placed)
    }

    pub fn view(&self) -> MastermindView {
        let breaker = &self.breaker;
        let (rules, history) = (breaker.rules(), breaker.history());
        let view = MastermindView::new(rules, history, &breaker.candidates());
        let (status, message) = match (breaker.status(), breaker.guess()) {
            (Status::Won, _) => ("lost", lines::maker_ending(breaker)),
            (Status::Lost, _) => ("won", lines::maker_ending(breaker)),
            (Status::Playing, None) => (
                "playing",
                format!("{} Choose ✎ beside it to change it.", breaker.verdict()),
            ),
            (Status::Playing, Some(guess)) => {
                let mut said = vec![lines::guess(breaker, guess), lines::HOW_MANY.into()];
                if history.is_empty() {
                    said.insert(0, lines::maker_opening(rules));
                }
                ("playing", said.join(" "))
            }
        };
        let cracked = history.last().filter(|_| breaker.status() == Status::Won);
        MastermindView {
            next_guess: Some(
                breaker
                    .guess()
                    .map_or(String::new(), |code| code.to_string()),
            ),
            secret: cracked.map(|(guess, _)| guess.to_string()),
            status: status.into(),
            message,
            ..view
        }
    }
}
