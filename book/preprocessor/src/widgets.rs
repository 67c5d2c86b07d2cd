//! The place of a widget, with a note that stands until a script replaces it.

use anyhow::{Context, Result};

const WIDGETS: [(&str, &str); 4] = [
    ("mastermind", "play Mastermind"),
    ("memory", "play Memory"),
    ("hangman", "play Hangman"),
    ("experiment", "run the experiment"),
];

/// The name in a line `<!-- widget: NAME -->`.
pub fn marker(line: &str) -> Option<&str> {
    let comment = line.trim().strip_prefix("<!--")?.strip_suffix("-->")?;
    Some(comment.trim().strip_prefix("widget:")?.trim())
}

pub fn place(name: &str, built: bool) -> Result<String> {
    let (_, action) = WIDGETS
        .iter()
        .find(|(known, _)| *known == name)
        .with_context(|| {
            let names = WIDGETS.map(|(name, _)| name).join(", ");
            format!("there is no widget {name:?}; choose one of {names}")
        })?;
    let command = if name == "experiment" {
        name.to_owned()
    } else {
        format!("play {name}")
    };
    let (attribute, note) = if built {
        (
            format!(r#" data-widget="{name}""#),
            format!("Here you can {action}, on a screen and with JavaScript on."),
        )
    } else {
        let cure = "<code>rustup target add wasm32-unknown-unknown</code> and then <code>cargo xtask book</code>";
        (
            String::new(),
            format!(
                "This copy of the book was built without its games. To {action} here, run {cure}."
            ),
        )
    };
    Ok(format!(
        r#"<div class="widget"{attribute}><p class="widget-note">{note} In a terminal, use <code>guesswork {command}</code>.</p></div>"#
    ))
}
