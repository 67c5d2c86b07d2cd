//! Stage 4: the program's arguments.

#[derive(Debug, PartialEq)]
pub struct Options {
    /// How many digits the secret has, from 1 to 9.
    pub length: usize,
    /// The seed, if the player chose one.
    pub seed: Option<u64>,
}

/// Reads the words after the program's name: nothing, a length, or a length and a seed.
pub fn parse(words: &[String]) -> Result<Options, String> {
    let mut options = Options {
        length: 4,
        seed: None,
    };
    if let Some(word) = words.first() {
        options.length = match word.parse() {
            Ok(length) if (1..=9).contains(&length) => length,
            _ => return Err(format!("The length must be from 1 to 9, not {word:?}.")),
        };
    }
    if let Some(word) = words.get(1) {
        options.seed = match word.parse() {
            Ok(seed) => Some(seed),
            Err(_) => return Err(format!("The seed must be a whole number, not {word:?}.")),
        };
    }
    if let Some(word) = words.get(2) {
        return Err(format!("Give only a length and a seed, without {word:?}."));
    }
    Ok(options)
}
