//! Stage 3: the computer's secret.

/// Draws a code of `length` digits. The same seed gives the same code.
pub fn draw(length: usize, seed: u64) -> Vec<u32> {
    let mut digits: Vec<u32> = (1..=9).collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut digits);
    digits.truncate(length);
    digits
}
