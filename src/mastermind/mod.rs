//! A code-breaking game: no digit repeats, and the answer counts the digits in place.
//!
//! The game is here twice. [`assignment`] is the exercise as a student would write it. The rest is
//! the engine: [`Rules`], a [`Game`] to play, a [`Strategy`] to play it and an [`Experiment`] to
//! try the strategy many times. Given the same dice, both play the same games.
//!
//! ```
//! use guesswork::mastermind::{Game, Rules, Status};
//!
//! let mut game = Game::new(Rules::new(6, 3)?, 413)?;
//! assert_eq!(game.guess(613)?, 2);
//! assert_eq!(game.guess(413)?, 3);
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), guesswork::Error>(())
//! ```

mod analysis;
mod answer;
pub mod assignment;
mod breaker;
mod engine;
mod experiment;
mod game;
mod player;
mod results;
mod rules;
mod strategy;
mod tree;
mod view;

pub use analysis::{Analysis, Exact};
pub use answer::Answer;
pub use assignment::{check_matches, gen_vector};
pub use breaker::Breaker;
pub use experiment::Experiment;
pub use game::{Game, Status};
pub use results::{Record, Results, Sample};
pub use rules::{Code, Rules};
pub use strategy::{Builtin, Pool, Strategy};
pub use tree::Tree;
pub use view::View;

pub(crate) use game::round_lines;
pub(crate) use rules::{LOST, MAX_ROUNDS};
