//! Stage 1: the answer to a guess.

use std::fmt;

#[derive(Debug, PartialEq)]
pub struct Score {
    /// How many digits of the guess are in the right place.
    pub bulls: usize,
    /// How many are in the secret, but in another place.
    pub cows: usize,
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "bulls {}, cows {}", self.bulls, self.cows)
    }
}

/// Compares two codes of the same length.
pub fn compare(guess: &[u32], secret: &[u32]) -> Score {
    let mut score = Score { bulls: 0, cows: 0 };
    for (tried, hidden) in guess.iter().zip(secret) {
        if tried == hidden {
            score.bulls += 1;
        } else if secret.contains(tried) {
            score.cows += 1;
        }
    }
    score
}
