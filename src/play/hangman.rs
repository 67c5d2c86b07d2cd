//! Hangman's dialogue.

use std::io;

use super::Console;
use super::device::{Colour, Echo};
use crate::hangman::{Answer, Game, Status};
use crate::support::text::quoted;

/// Asks one player for a word, hidden as it is typed, and starts a game with it.
///
/// The result is `None` if the player left instead.
///
/// ```
/// use guesswork::play::{self, Console};
///
/// let mut console = Console::script("banana");
/// let game = play::hangman_word(&mut console)?.unwrap();
/// assert_eq!(game.pattern(), "******");
/// assert!(!console.transcript().contains("banana"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hangman_word(console: &mut Console) -> io::Result<Option<Game>> {
    console.ask("Secret word (it stays hidden):", Echo::Hidden, Game::new)
}

/// You guess the word of `game`, a letter at a time or all at once.
///
/// ```
/// use guesswork::hangman::Game;
/// use guesswork::play::{self, Console};
///
/// let mut console = Console::script("z\no\nx");
/// play::hangman(&mut Game::new("ox")?, &mut console)?;
/// assert!(console.transcript().contains("\"z\": Wrong, that is a miss."));
/// assert!(console.transcript().ends_with("You Win! You found \"ox\" with 1 miss.\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hangman(game: &mut Game, console: &mut Console) -> io::Result<()> {
    console.say("Guess a letter or the whole word; the ninth miss loses. Type /quit to leave.")?;
    console.show(&game.to_string())?;
    while game.status() == Status::Playing {
        let turn = console.ask("Your guess:", Echo::Shown, |line| {
            Ok((quoted(line), game.guess(line)?))
        })?;
        let Some((guess, answer)) = turn else {
            return Ok(());
        };
        let colour = match answer {
            Answer::Right => Colour::Green,
            Answer::Wrong => Colour::Red,
            Answer::Repeated => Colour::Blue,
        };
        console.say(&console.device.paint(&format!("{guess}: {answer}"), colour))?;
        if answer == Answer::Repeated {
            console.device.keep_board()?;
        } else if game.status() == Status::Playing {
            console.show(&game.to_string())?;
        }
    }
    // A terminal puts what is said under the board, and the verdict must come last.
    console.show(&game.board())?;
    console.say(&game.verdict())
}
