//! Integration and property tests, in one program so that they link once.

mod architecture;
mod best_play;
mod charts;
mod command;
mod engine;
mod hangman;
mod hangman_play;
mod harness;
mod imports;
mod manual;
mod mastermind;
mod memory;
mod memory_play;
mod plain;
mod plain_search;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod runaways;
#[cfg(unix)]
mod signals;
mod strategies;
mod support;
mod vectors;
mod word_lists;
