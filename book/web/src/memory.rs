//! Memory, for one reader or two.

use guesswork::memory::{BACK, Game, Status, face_name};
use guesswork::picture::{self, Back};
use wasm_bindgen::prelude::*;

use crate::{Result, dice, number};

/// One card, as it lies on the table.
#[wasm_bindgen(getter_with_clone)]
pub struct Card {
    pub face: u32,
    pub label: String,
    /// `down`, `up` or `matched`.
    pub state: String,
}

#[wasm_bindgen]
pub fn card_svg(face: u32) -> Result<String> {
    Ok(picture::card(face, Back::Red)?.svg().into())
}

#[wasm_bindgen]
pub struct MemoryGame(Game);

#[wasm_bindgen]
impl MemoryGame {
    #[wasm_bindgen(constructor)]
    pub fn new(pairs: &str, two_players: bool, seed: &str) -> Result<Self> {
        let game = Game::random(number("The number of pairs", pairs)?, &mut dice(seed)?)?;
        Ok(Self(if two_players {
            game.two_players()
        } else {
            game
        }))
    }

    /// Turns a card up, and says what it is.
    pub fn flip(&mut self, card: usize) -> Result<String> {
        Ok(self.0.flip(card)?.to_string())
    }

    pub fn cards(&self) -> Result<Vec<Card>> {
        let card = |(face, place)| {
            let (state, note) = match face {
                BACK => ("down", ""),
                _ if self.0.is_matched(place) => ("matched", ", matched"),
                _ => ("up", ""),
            };
            let label = format!("Card {place}, {}{note}", face_name(face)?);
            Ok(Card {
                face,
                label,
                state: state.into(),
            })
        };
        self.0.showing().into_iter().zip(1..).map(card).collect()
    }

    pub fn verdict(&self) -> String {
        self.0.verdict()
    }

    pub fn is_over(&self) -> bool {
        self.0.status() != Status::Playing
    }
}
