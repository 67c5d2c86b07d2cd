//! The rules of bulls and cows. A code is a list of different digits from 1 to 9.

pub mod guess;
pub mod options;
pub mod score;
pub mod secret;

/// Writes a code as a player would type it.
///
/// ```
/// assert_eq!(bulls::text(&[4, 1, 3]), "413");
/// ```
pub fn text(code: &[u32]) -> String {
    code.iter().map(|digit| digit.to_string()).collect()
}
