//! Integration and property tests, in one program so that they link once.

mod charts;
mod checkers;
mod command;
mod manual;
mod mastermind;
mod hangman;
mod hangman_checks;
mod hangman_play;
mod memory;
mod memory_checks;
mod memory_play;
#[cfg(unix)]
mod pty;
mod support;
mod word_lists;
