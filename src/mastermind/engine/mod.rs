//! The tuned code behind strategies, experiments and analyses. "Inside the engine" in the book
//! explains it, and tests/suite/engine.rs holds it to a plain version.

mod board;
mod lookahead;
mod random_games;
mod random_law;
mod scan;
mod shortlist;
mod symmetry;
pub(super) mod threads;
mod vectors;

pub(super) use board::{Board, Packed};
pub(super) use lookahead::lookahead;
pub(super) use random_games::RandomGames;
pub(super) use random_law::random_law;
pub(super) use shortlist::{Measure, best_guess, quick_guess};
