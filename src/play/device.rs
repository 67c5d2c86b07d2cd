//! What every kind of console can do.

use std::io;

/// Where a dialogue is shown, and where its moves come from.
pub(super) trait Device: Send {
    /// Prints a message.
    fn say(&mut self, text: &str) -> io::Result<()>;

    /// Shows the board, in place of the last one where that is possible.
    fn show(&mut self, board: &str) -> io::Result<()> {
        self.say(board)
    }

    /// The last answer brings no new board. Where an answer erases the board, shows it again.
    fn keep_board(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Reads one line, or `None` at the end of the input.
    fn ask(&mut self, prompt: &str, echo: Echo) -> io::Result<Option<String>>;

    /// `text` in colour, where colour can be shown and is wanted.
    fn paint(&self, text: &str, _: Colour) -> String {
        text.to_string()
    }

    /// All that was said, if this device keeps it.
    fn transcript(&self) -> &str {
        ""
    }
}

/// Whether what the player types may be seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Echo {
    Shown,
    Hidden,
}

/// A colour for part of a board or a message. Nothing may be told by colour alone.
#[derive(Clone, Copy)]
pub(super) enum Colour {
    Red,
    Green,
    Blue,
}
