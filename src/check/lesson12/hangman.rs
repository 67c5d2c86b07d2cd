//! The bugs that are planted in a whole game of Hangman.

use super::planted::{Bug, answer, score};
use crate::Result;
use crate::check::harness::Passed;
use crate::error::Error;
use crate::hangman::{Game, Status};

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    NeverWins,
    EightLives,
    TenLives,
    ChargesRightLetters,
    CountsGuesses,
    ChargesRepeats,
    MindsCase,
    HidesSigns,
    PlaysOn,
}

const BUGS: &[Bug<Fault>] = &[
    Bug {
        version: Fault::NeverWins,
        clue: "is the MATLAB program's own. It leaves out one of the ways in which a game ends.",
    },
    Bug {
        version: Fault::TenLives,
        clue: "is a little too patient with a bad guesser.",
    },
    Bug {
        version: Fault::EightLives,
        clue: "is off by one. A limit has two sides: have you tried both?",
    },
    Bug {
        version: Fault::ChargesRightLetters,
        clue: "charges for something that rule H2 makes free. That shows only in a long game.",
    },
    Bug {
        version: Fault::CountsGuesses,
        clue: "trusts the MATLAB program's counter of right guesses, which suits only some words.",
    },
    Bug {
        version: Fault::ChargesRepeats,
        clue: "is the MATLAB program's own. It is hard on a forgetful guesser.",
    },
    Bug {
        version: Fault::MindsCase,
        clue: "is the MATLAB program's own. It sees two letters where the rules see one.",
    },
    Bug {
        version: Fault::HidesSigns,
        clue: "is the MATLAB program's own. It hides too much, so some words can't be won.",
    },
    Bug {
        version: Fault::PlaysOn,
        clue: "doesn't know when to stop. A game has two ways to end: try both.",
    },
];

fn play_rightly(word: &str, letters: &str) -> Result<Status> {
    if !word.is_ascii() || !letters.chars().all(|c| c.is_ascii_alphabetic()) {
        return Err(Error::new(
            "Here a word has no accents, and each guess is a letter from a to z or A to Z.",
        ));
    }
    let mut game = Game::new(word)?;
    for letter in letters.chars() {
        if game.status() == Status::Playing {
            game.guess(letter)?;
        }
    }
    Ok(game.status())
}

fn play_with(fault: Fault, word: &str, letters: &str) -> Status {
    let folded = |c: char| match fault {
        Fault::MindsCase => c,
        _ => c.to_ascii_lowercase(),
    };
    let is_hidden = |c: &char| c.is_ascii_alphabetic() || fault == Fault::HidesSigns;
    let hidden: Vec<char> = word.chars().filter(is_hidden).map(folded).collect();
    let lives = match fault {
        Fault::EightLives => 8,
        Fault::TenLives => 10,
        _ => 9,
    };
    let (mut tried, mut hits, mut misses) = (Vec::new(), 0, 0);
    let mut status = Status::Playing;
    for letter in letters.chars().map(folded) {
        if status != Status::Playing && fault != Fault::PlaysOn {
            break;
        }
        let (is_new, is_right) = (!tried.contains(&letter), hidden.contains(&letter));
        tried.push(letter);
        hits += usize::from(is_new && is_right);
        misses += u32::from(match fault {
            Fault::ChargesRightLetters => is_new,
            Fault::ChargesRepeats => !is_right,
            _ => is_new && !is_right,
        });
        let is_won = match fault {
            Fault::NeverWins => false,
            Fault::CountsGuesses => hits == hidden.len(),
            _ => hidden.iter().all(|c| tried.contains(c)),
        };
        if is_won {
            status = Status::Won;
        } else if misses >= lives {
            status = Status::Lost;
        }
    }
    status
}

/// Checks a test of `hangman(word, letters)`, which says how a game stands after those guesses.
///
/// ```
/// use guesswork::{check, hangman::Status};
///
/// let verdict = check::testing::hangman(|f| assert_eq!(f("cat", "tac"), Status::Won));
/// assert!(verdict.unwrap_err().to_string().contains("1 of 9 caught"));
/// ```
pub fn hangman(test: fn(fn(&str, &str) -> Status)) -> Result<Passed> {
    fn tested(word: &str, letters: &str) -> Status {
        let call = format!("hangman({word:?}, {letters:?})");
        answer(call, play_rightly(word, letters), BUGS, |&fault| {
            play_with(fault, word, letters)
        })
    }
    score("test_hangman", BUGS, move || test(tested))
}
