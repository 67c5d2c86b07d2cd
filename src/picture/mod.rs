//! Charts and pictures as SVG, and how values look as the result of a notebook cell.
//!
//! ```
//! let results = guesswork::mastermind::Experiment::assignment().seed(7).run()?;
//! assert!(results.histograms()?.svg().starts_with("<svg"));
//! # Ok::<(), guesswork::Error>(())
//! ```

mod axis;
mod cells;
mod chart;
mod deck;
mod frame;
mod gallows;
mod hangman;
mod image;
mod mastermind;
mod memory;
#[doc(hidden)]
pub mod palette;
mod plot;
mod strategy;

pub use chart::Chart;
pub use deck::Back;
pub use gallows::gallows;
pub use image::Picture;
pub use mastermind::{codes, remaining};
pub use memory::{card, cards};
pub use strategy::parts;
