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
    todo!()
}
