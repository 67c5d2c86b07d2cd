//! Three guessing games, for learning Rust, simulation and search.
//!
//! ```
//! use guesswork::mastermind::{Experiment, Game, Rules};
//!
//! // Three different digits from 1 to 6. The answer counts the digits in place.
//! let mut game = Game::new(Rules::new(6, 3)?, 413)?;
//! assert_eq!(game.guess(253)?, 1);
//!
//! // Twenty games on each of three boards.
//! let results = Experiment::assignment().seed(7).run()?;
//! println!("{results}");
//! # Ok::<(), guesswork::Error>(())
//! ```
//!
//! To read the source, start with [`mastermind::assignment`].
//!
//! # Features
//!
//! | feature | adds |
//! | --- | --- |
//! | `check` | the checkers of the lessons' exercises |
//! | `pictures` | SVG charts, cards and gallows, and rich output in a notebook |
//! | `word-files` | word lists saved as UTF-16 or in an older encoding |
//! | `notebook` | those three, and `serde_json` compiled ahead: all that a lesson needs |
//! | `cli` (default) | `notebook`, play on a terminal, and the `guesswork` command |

#![warn(missing_docs)]

#[cfg(feature = "check")]
pub mod check;
mod error;
pub mod hangman;
pub mod mastermind;
pub mod memory;
#[cfg(feature = "pictures")]
pub mod picture;
pub mod play;
mod seed;
mod support;
mod tally;

pub use error::{Error, ErrorKind, Result};
/// The version of `rand` that [`Dice`] works with.
pub use rand;
pub use seed::{Dice, fresh_seed, seed_from_name};
pub use tally::{Law, Tally};

/// Shared with the project's own programs. No part of the API: it may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::mastermind::solve::least_total;
    pub use crate::memory::simulate_with;
    #[cfg(feature = "pictures")]
    pub use crate::picture::palette;
    pub use crate::play::mastermind_lines;
    pub use crate::support::output_file::OutputFile;
    pub use crate::support::report::{Report, table};
    #[cfg(feature = "cli")]
    pub use crate::support::signals;
    pub use crate::support::text::{counted, grouped, printable, quoted};

    pub const MAX_ROUNDS: u32 = crate::mastermind::MAX_ROUNDS;
}

#[cfg(all(doctest, feature = "notebook"))]
mod book;
