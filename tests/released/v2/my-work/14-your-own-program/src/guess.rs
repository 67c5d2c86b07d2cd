//! Stage 2: from a line that the player typed to a code.

use std::fmt;

#[derive(Debug, PartialEq)]
pub enum GuessError {
    /// This sign is not one of the digits 1 to 9.
    NotADigit(char),
    /// This digit is there more than once.
    Repeated(u32),
    /// The guess has too few digits, or too many.
    WrongLength { wanted: usize, found: usize },
}

impl fmt::Display for GuessError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            GuessError::NotADigit(sign) => write!(f, "{sign:?} is not a digit from 1 to 9."),
            GuessError::Repeated(digit) => write!(f, "Use the {digit} only once."),
            GuessError::WrongLength { wanted, found } => {
                write!(f, "The code has length {wanted}, not {found}.")
            }
        }
    }
}

/// Reads a code of `length` digits. Spaces and line breaks at the ends of `line` don't count.
pub fn parse(line: &str, length: usize) -> Result<Vec<u32>, GuessError> {
    let mut code = Vec::new();
    for sign in line.trim().chars() {
        let digit = match sign.to_digit(10) {
            Some(0) | None => return Err(GuessError::NotADigit(sign)),
            Some(digit) => digit,
        };
        if code.contains(&digit) {
            return Err(GuessError::Repeated(digit));
        }
        code.push(digit);
    }
    if code.len() != length {
        return Err(GuessError::WrongLength {
            wanted: length,
            found: code.len(),
        });
    }
    Ok(code)
}
