//! The computer's game against itself, slowed down so that each code can be seen to stay or go.

use guesswork::internal::counted;
use guesswork::mastermind::{Answer, Breaker, Code, Game, Status};
use wasm_bindgen::prelude::*;

use crate::mastermind::{MastermindView, rules};
use crate::{Result, dice};

/// A moment of the game: `round` guesses are answered, and the last is being used.
#[derive(Clone, Copy)]
struct Step {
    round: usize,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// No candidate has been held against the guess yet.
    Answered,
    /// The candidates up to this one have.
    Trying(Code),
    /// All have.
    Done,
}

/// One code of the board.
#[wasm_bindgen(getter_with_clone)]
pub struct Tile {
    pub code: u32,
    /// `waiting`, `kept` or `struck` in this round, or `gone` since an earlier one.
    pub state: String,
    /// The answer that it would have given, or the round in which it went.
    pub note: String,
}

/// A code held against a guess: would it have given the same answer?
#[derive(Clone)]
#[wasm_bindgen(getter_with_clone)]
pub struct Trial {
    pub guess: u32,
    pub answer: u32,
    pub code: u32,
    pub would_answer: u32,
    /// For each place, 1 if the code and the guess have the same digit there.
    pub matches: Vec<u8>,
    pub stays: bool,
    pub reason: String,
}

#[wasm_bindgen]
pub struct Elimination {
    /// Played to its end.
    game: Game,
    secret: Code,
    steps: Vec<Step>,
    place: usize,
}

#[wasm_bindgen]
impl Elimination {
    /// Throws the dice in the order of `assignment::play`, and so plays the same game.
    #[wasm_bindgen(constructor)]
    pub fn new(n: &str, d: &str, seed: &str) -> Result<Self> {
        let (rules, mut dice) = (rules(n, d)?, dice(seed)?);
        let mut game = Game::random(rules, &mut dice);
        let mut breaker = Breaker::new(rules.n(), rules.d(), dice)?;
        let (round, stage) = (0, Stage::Done);
        let mut steps = vec![Step { round, stage }];
        while let Some(guess) = breaker.guess() {
            let candidates = game.candidates();
            breaker.answer(game.guess(guess)?.placed())?;
            let round = game.history().len();
            let mut add = |stage| steps.push(Step { round, stage });
            if game.status() != Status::Won {
                add(Stage::Answered);
                candidates.into_iter().map(Stage::Trying).for_each(&mut add);
            }
            add(Stage::Done);
        }
        Ok(Self {
            secret: game.secret().expect("the game is over"),
            game,
            steps,
            place: 0,
        })
    }

    /// Moves to the `next` or `previous` step, the `next round` or `previous round`,
    /// or the `start` or `end`.
    pub fn go(&mut self, to: &str) -> Result<()> {
        let last = self.steps.len() - 1;
        let ends_round = |&place: &usize| self.steps[place].stage == Stage::Done;
        self.place = match to {
            "start" => 0,
            "previous round" => (0..self.place).rfind(ends_round).unwrap_or(0),
            "previous" => self.place.saturating_sub(1),
            "next" => last.min(self.place + 1),
            "next round" => (self.place + 1..last).find(ends_round).unwrap_or(last),
            "end" => last,
            _ => return Err(JsError::new("There is no such step.")),
        };
        Ok(())
    }

    pub fn is_at_start(&self) -> bool {
        self.place == 0
    }

    pub fn is_at_end(&self) -> bool {
        self.place == self.steps.len() - 1
    }

    /// The number of candidates after each round that is done.
    pub fn left(&self) -> Vec<usize> {
        let Step { round, stage } = self.step();
        let done = round - usize::from(stage != Stage::Done);
        (1..=done).map(|round| self.left_after(round)).collect()
    }

    pub fn tiles(&self) -> Vec<Tile> {
        let codes = self.game.rules().codes();
        codes.into_iter().map(|code| self.tile(code)).collect()
    }

    /// The trial of this step, if it has one.
    pub fn trial(&self) -> Option<Trial> {
        match self.step().stage {
            Stage::Trying(code) => self.trial_of(code),
            _ => None,
        }
    }

    /// The trial that struck `code` out, or else its trial in this round. There is none at the start.
    pub fn trial_of(&self, code: u32) -> Option<Trial> {
        let now = self.step().round;
        let round = self.struck_in(code, now).unwrap_or(now);
        let &(guess, answer) = self.game.history()[..round].last()?;
        let would_answer = self.game.rules().answer(guess, code);
        let stays = would_answer == answer;
        let (guess_digits, digits) = (guess.to_string(), code.to_string());
        let matches = guess_digits.bytes().zip(digits.bytes());
        let outcome = match stays {
            true if code == self.secret => format!("{code} stays, as the secret always does"),
            true => format!("{code} stays"),
            false if round < now => format!("{code} went in round {round}"),
            false if code == guess => "the guess itself goes".into(),
            false => format!("{code} goes"),
        };
        Some(Trial {
            guess,
            answer: answer.placed(),
            code,
            would_answer: would_answer.placed(),
            matches: matches.map(|(a, b)| u8::from(a == b)).collect(),
            stays,
            reason: format!(
                "If the secret were {code}, the answer to {guess} would be {would_answer}. \
                 The real answer was {answer}, so {outcome}."
            ),
        })
    }

    pub fn view(&self) -> MastermindView {
        let rules = self.game.rules();
        let mut candidates = rules.codes();
        candidates.retain(|&code| !self.is_struck(code));
        let is_cracked = self.is_at_end() && self.game.status() == Status::Won;
        MastermindView {
            rounds: self.game.history().len() as u32,
            secret: Some(self.secret.to_string()),
            status: if is_cracked { "won" } else { "watching" }.into(),
            message: self.message(),
            ..MastermindView::new(rules, self.history(), &candidates)
        }
    }
}

impl Elimination {
    fn step(&self) -> Step {
        self.steps[self.place]
    }

    fn history(&self) -> &[(Code, Answer)] {
        &self.game.history()[..self.step().round]
    }

    /// The first of the first `rounds` rounds whose answer `code` would not have given.
    fn struck_in(&self, code: Code, rounds: usize) -> Option<usize> {
        let rules = self.game.rules();
        let mut history = self.game.history()[..rounds].iter();
        let index = history.position(|&(guess, answer)| rules.answer(guess, code) != answer)?;
        Some(index + 1)
    }

    fn left_after(&self, rounds: usize) -> usize {
        let codes = self.game.rules().codes().into_iter();
        codes
            .filter(|&code| self.struck_in(code, rounds).is_none())
            .count()
    }

    /// Whether this round has come to `code`.
    fn is_tried(&self, code: Code) -> bool {
        match self.step().stage {
            Stage::Answered => false,
            Stage::Trying(latest) => code <= latest,
            Stage::Done => true,
        }
    }

    fn is_struck(&self, code: Code) -> bool {
        let rounds = self.step().round - usize::from(!self.is_tried(code));
        self.struck_in(code, rounds).is_some()
    }

    fn tile(&self, code: Code) -> Tile {
        let now = self.step().round;
        let (state, note) = match (self.struck_in(code, now), self.history().last()) {
            (Some(round), _) if round < now => ("gone", format!("round {round}")),
            (struck, Some(&(guess, _))) if self.is_tried(code) => {
                let would_answer = self.game.rules().answer(guess, code);
                let state = if struck.is_some() { "struck" } else { "kept" };
                (state, format!("gives {would_answer}"))
            }
            _ => ("waiting", String::new()),
        };
        let state = state.into();
        Tile { code, state, note }
    }

    fn message(&self) -> String {
        let Step { round, stage } = self.step();
        let Some(&(guess, answer)) = self.history().last() else {
            return format!(
                "The secret is {}. The code breaker can't see it, so all {} are candidates. \
                 Choose Next.",
                self.secret,
                counted(self.left_after(0) as u64, "code")
            );
        };
        let (before, after) = (self.left_after(round - 1), self.left_after(round));
        let guessing = match before {
            1 => format!("Round {round} guesses {guess}, the last candidate."),
            _ => format!("Round {round} guesses {guess}, at random from {before} candidates."),
        };
        match stage {
            Stage::Answered => {
                format!("{guessing} The answer is {answer}. Which of them would give that answer?")
            }
            Stage::Trying(_) => self.trial().map(|trial| trial.reason).unwrap_or_default(),
            Stage::Done if self.is_at_end() => format!("{guessing} {}", self.game.verdict()),
            Stage::Done => format!(
                "Round {round} struck out {} of {before} candidates. \
                 It kept the {} that would answer {guess} with {answer}.",
                before - after,
                counted(after as u64, "code")
            ),
        }
    }
}
