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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::secret::draw;

    #[test]
    fn two_swapped_digits_are_two_cows() {
        let score = compare(&[1, 2, 3, 4], &[1, 2, 4, 3]);
        assert_eq!(score, Score { bulls: 2, cows: 2 });
    }

    #[test]
    fn a_code_against_itself_is_all_bulls() {
        for bulls in 1..=9 {
            let code = draw(bulls, 7);
            assert_eq!(compare(&code, &code), Score { bulls, cows: 0 });
        }
    }

    #[test]
    fn guess_and_secret_can_change_places() {
        for seed in 0..1000 {
            let (one, other) = (draw(4, seed), draw(4, seed + 1000));
            assert_eq!(compare(&one, &other), compare(&other, &one), "seed {seed}");
        }
    }
}
