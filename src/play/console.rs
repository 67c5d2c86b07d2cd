//! What a dialogue may do: show a board, say a line and ask for a move.

use std::io;

use super::device::{Device, Echo};
use super::lines::{Notebook, Pipe, Script};
use crate::Result;

/// No game needs this many lines, so the input must be endless.
const MAX_LINES: u32 = 100_000;

/// Where a game is played. `/quit` or the end of the input leaves the game as it stands.
///
/// ```
/// use guesswork::mastermind::{Game, Rules};
/// use guesswork::play::{self, Console};
///
/// let mut game = Game::new(Rules::new(6, 3)?, 413)?;
/// play::mastermind(&mut game, &mut Console::script("253\n/quit\n413"))?;
/// assert_eq!(game.rounds(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Console {
    pub(super) device: Box<dyn Device>,
    lines_read: u32,
}

impl Console {
    /// Prompts under a cell of the evcxr kernel. In the course's own, a board replaces the last one.
    /// Three empty answers in a row leave the game.
    ///
    /// ```no_run
    /// use guesswork::{hangman::Game, play::{self, Console}};
    ///
    /// play::hangman(&mut Game::new("banana")?, &mut Console::notebook())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn notebook() -> Self {
        Self::on(Notebook::default())
    }

    /// The program's standard input and output.
    ///
    /// On a terminal, with the `cli` feature, a board is redrawn in place and a secret is typed
    /// unseen. The screen is given back when the console is dropped, and when a signal ends or
    /// pauses the program.
    ///
    /// ```no_run
    /// use guesswork::{hangman::Game, play::{self, Console}};
    ///
    /// play::hangman(&mut Game::new("banana")?, &mut Console::stdio())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stdio() -> Self {
        #[cfg(feature = "cli")]
        if io::IsTerminal::is_terminal(&io::stdin()) {
            return Self::on(super::terminal::Terminal::new());
        }
        Self::on(Pipe)
    }

    /// Takes one move from each line of `moves`, and keeps a [`transcript`](Self::transcript).
    ///
    /// ```
    /// use guesswork::mastermind::{Game, Rules, Status};
    /// use guesswork::play::{self, Console};
    ///
    /// let mut game = Game::new(Rules::new(6, 3)?, 413)?;
    /// play::mastermind(&mut game, &mut Console::script("253\n413"))?;
    /// assert_eq!(game.status(), Status::Won);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn script(moves: &str) -> Self {
        Self::on(Script::new(moves))
    }

    fn on(device: impl Device + 'static) -> Self {
        Self {
            device: Box::new(device),
            lines_read: 0,
        }
    }

    /// The dialogue so far of a [`script`](Self::script). Other consoles keep none.
    ///
    /// ```
    /// use guesswork::mastermind::{Game, Rules};
    /// use guesswork::play::{self, Console};
    ///
    /// let mut console = Console::script("111");
    /// play::mastermind(&mut Game::new(Rules::new(6, 3)?, 413)?, &mut console)?;
    /// assert!(console.transcript().contains("repeats the digit 1"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn transcript(&self) -> &str {
        self.device.transcript()
    }

    pub(super) fn say(&mut self, text: &str) -> io::Result<()> {
        self.device.say(text)
    }

    pub(super) fn show(&mut self, board: &str) -> io::Result<()> {
        self.device.show(board)
    }

    /// Asks until `accept` takes a line, explaining each refusal. `None` means the player left.
    pub(super) fn ask<T>(
        &mut self,
        prompt: &str,
        echo: Echo,
        mut accept: impl FnMut(&str) -> Result<T>,
    ) -> io::Result<Option<T>> {
        loop {
            self.lines_read += 1;
            if self.lines_read > MAX_LINES {
                let message =
                    "The game is not over after 100,000 lines of input, which is the limit.";
                return Err(io::Error::other(message));
            }
            let line = self.device.ask(prompt, echo)?;
            // Some shells start piped text with a byte-order mark.
            let line = line
                .as_deref()
                .map(|line| line.trim_start_matches('\u{feff}'));
            match line.map(str::trim) {
                None | Some("/quit") => {
                    self.device.keep_board()?;
                    self.say("You left the game unfinished.")?;
                    return Ok(None);
                }
                Some(line) => match accept(line) {
                    Ok(value) => return Ok(Some(value)),
                    Err(refusal) => {
                        self.device.keep_board()?;
                        self.say(&refusal.to_string())?;
                    }
                },
            }
        }
    }
}

impl std::fmt::Debug for Console {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("Console")
    }
}
