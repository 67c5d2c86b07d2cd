//! The place of a widget, with a note that stands until a script replaces it.

use anyhow::{Context, Result};

/// Each one's name, what it lets a reader do, and the command that does the same.
const WIDGETS: [(&str, &str, &str); 6] = [
    ("mastermind", "play Mastermind", "play mastermind"),
    ("memory", "play Memory", "play memory"),
    ("hangman", "play Hangman", "play hangman"),
    ("experiment", "run the experiment", "experiment"),
    (
        "best-play",
        "walk the best tree",
        "analyze mastermind --strategy optimal --tree -",
    ),
    (
        "elimination",
        "watch a game rule its codes out, one by one",
        "play mastermind --role maker",
    ),
];

/// The name in a line `<!-- widget: NAME -->`.
pub fn marker(line: &str) -> Option<&str> {
    let comment = line.trim().strip_prefix("<!--")?.strip_suffix("-->")?;
    Some(comment.trim().strip_prefix("widget:")?.trim())
}

pub fn place(name: &str, built: bool) -> Result<String> {
    let (_, action, command) = WIDGETS
        .iter()
        .find(|(known, ..)| *known == name)
        .with_context(|| {
            let names = WIDGETS.map(|(name, ..)| name).join(", ");
            format!("there is no widget {name:?}; choose one of {names}")
        })?;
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
