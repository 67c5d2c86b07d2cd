//! The library, bound for the browser.
//!
//! Whatever a reader types arrives as text and is judged here or in the library.
//! A refusal reaches JavaScript as an `Error` whose message is ready to show.

mod best_play;
mod elimination;
mod experiment;
mod hangman;
mod mastermind;
mod memory;

use std::str::FromStr;

use guesswork::Dice;
use guesswork::internal::{palette, quoted};
use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, JsError>;

/// Reads the setting `name`. The library then says whether the number is in range.
fn number<T: FromStr>(name: &str, text: &str) -> Result<T> {
    let text = text.trim();
    let digits = ungrouped(text);
    digits.parse().map_err(|_| {
        let is_whole = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let wanted = if is_whole {
            "a smaller number than"
        } else {
            "a whole number, not"
        };
        JsError::new(&format!("{name} must be {wanted} {}.", quoted(text)))
    })
}

/// "20,000", "20 000" or "20.000" as "20000". Any other text stays as it is.
fn ungrouped(text: &str) -> String {
    let groups: Vec<&str> = text
        .split(|c: char| c.is_whitespace() || ",.'_".contains(c))
        .collect();
    let are_thousands = (1..=3).contains(&groups[0].len())
        && !text.starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    if are_thousands {
        groups.concat()
    } else {
        text.to_string()
    }
}

fn dice(seed: &str) -> Result<Dice> {
    Ok(Dice::new(number("The seed", seed)?))
}

/// The pictures' colours as CSS variables, such as `--gold`, and the colour of each peg.
#[wasm_bindgen]
pub fn palette_css() -> String {
    let variable =
        |(name, value): &(&str, &str)| format!("--{}:{value};", name.to_ascii_lowercase());
    let peg = |(digit, value)| format!(".widget .peg[data-digit='{digit}']{{--colour:{value}}}");
    let variables: String = palette::NAMED.iter().map(variable).collect();
    let pegs: String = (0..).zip(palette::PEGS).map(peg).collect();
    format!(".widget{{{variables}}}{pegs}")
}
