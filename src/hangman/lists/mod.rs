//! Lists of words, their syntax and their files.

mod cells;
mod entries;
#[cfg(feature = "word-files")]
mod file;
mod words;

pub use words::Words;
