//! Pictures of Memory: one card, cards on a table, and a game.
//!
//! All are drawn from what the cards show, so a face that is down never reaches the markup.

use super::Picture;
use super::deck::{Back, artwork};
use super::image::WIDTH_IN_EMS;
use super::palette::{CREAM, FELT, GOLD};
use crate::error::{Result, refuse};
use crate::memory::{Design, Face, Game, MAX_PAIRS, Status};

const MARGIN: u32 = 12;
/// The room for one card, without its label underneath.
const SLOT: (u32, u32) = (84, 119);

/// One card, 100 by 140: a face from 1 to 54, or 55 for the back.
///
/// ```
/// use guesswork::picture::{Back, card};
///
/// assert_eq!(card(38, Back::Red)?.alt(), "queen of hearts");
/// # Ok::<(), guesswork::Error>(())
/// ```
pub fn card(face: Face, back: Back) -> Result<Picture> {
    let design = Design::checked(face)?;
    let art = artwork(design, back);
    let body = format!(r#"<g transform="translate(50 70)">{art}</g>"#);
    Ok(Picture::drawn(100, 140, "none", &body, design.to_string()))
}

/// From 1 to 108 cards on a table, with labels from 1 underneath.
///
/// ```
/// use guesswork::picture::{Back, cards};
///
/// let picture = cards(&[55, 38, 55], Back::Blue)?;
/// assert_eq!(picture.alt(), "3 cards. 2: queen of hearts. The others are face down.");
/// # Ok::<(), guesswork::Error>(())
/// ```
pub fn cards(faces: &[Face], back: Back) -> Result<Picture> {
    let (count, most) = (faces.len(), 2 * MAX_PAIRS);
    if !(1..=most).contains(&count) {
        refuse!("A table holds from 1 to {most} cards, not {count}.");
    }
    let placed = |&face: &Face| {
        Design::checked(face).map(|design| PlacedCard {
            design,
            matched: false,
        })
    };
    let cards: Result<Vec<PlacedCard>> = faces.iter().map(placed).collect();
    Ok(table(&cards?, back, None))
}

impl Game {
    /// The table as the players see it, with a tick at each matched card.
    ///
    /// ```
    /// let mut game = guesswork::memory::Game::new(&[7, 7])?;
    /// assert_eq!(game.picture().alt(), "2 cards, face down. 0 of 1 pair found in 0 turns.");
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn picture(&self) -> Picture {
        let placed = |(face, card)| PlacedCard {
            design: Design::of(face),
            matched: self.is_matched(card),
        };
        let cards: Vec<PlacedCard> = self.showing().into_iter().zip(1..).map(placed).collect();
        let over = self.status() != Status::Playing;
        let ink = if over { GOLD } else { CREAM };
        table(&cards, Back::Red, Some((&self.verdict(), ink)))
    }
}

/// A card as it lies on the table.
struct PlacedCard {
    design: Design,
    matched: bool,
}

/// Rows of cards on green felt, over a caption in the given ink.
fn table(cards: &[PlacedCard], back: Back, caption: Option<(&str, &str)>) -> Picture {
    let count = cards.len() as u32;
    let columns = match count {
        ..=8 => count,
        9..=20 => count.div_ceil(2),
        21..=40 => 10,
        _ => 13,
    };
    // The longest caption needs the width of five cards.
    let room = if caption.is_some() { 5 } else { 1 };
    let width = 2 * MARGIN + columns.max(room) * SLOT.0;
    let left = (width - columns * SLOT.0) / 2;
    // A wide table is shrunk to fit the screen, so its text is larger.
    let font = width.div_ceil(WIDTH_IN_EMS).max(15);
    let text = |x: u32, y: u32, words: &str, ink: &str| {
        format!(
            r#"<text x="{x}" y="{y}" text-anchor="middle" font-family="sans-serif" font-size="{font}" fill="{ink}">{words}</text>"#
        )
    };
    let row = SLOT.1 + font;
    let mut height = MARGIN + count.div_ceil(columns) * row + 4;

    let mut body = String::new();
    for (card, i) in cards.iter().zip(0..) {
        let x = left + i % columns * SLOT.0 + SLOT.0 / 2;
        let y = MARGIN + i / columns * row + 56;
        let art = artwork(card.design, back);
        body += &format!(
            r#"<g transform="translate({x} {y})scale(.75)"><rect x="-48" y="-66" width="100" height="140" rx="9" opacity=".3"/>{art}</g>"#
        );
        body += &text(x, y + 59 + font * 4 / 5, &(i + 1).to_string(), CREAM);
        if card.matched {
            let (x, y) = (x + 6 + font * 3 / 4, y + 59 + font / 2);
            body += &format!(
                r#"<path d="M{x} {y}l4 4 7-9" fill="none" stroke="{GOLD}" stroke-width="2.5"/>"#
            );
        }
    }
    let mut alt = describe(cards);
    if let Some((caption, ink)) = caption {
        body += &text(width / 2, height + font - 1, caption, ink);
        height += font + 13;
        alt += &format!(" {caption}");
    }
    Picture::drawn(width, height, FELT, &body, alt)
}

fn describe(cards: &[PlacedCard]) -> String {
    let total = crate::support::text::counted(cards.len() as u64, "card");
    let up = (1..)
        .zip(cards)
        .filter(|(_, card)| card.design != Design::Back);
    let sentence = |(label, card): (u32, &PlacedCard)| {
        let matched = if card.matched { ", matched" } else { "" };
        format!(" {label}: {}{matched}.", card.design)
    };
    let up: Vec<String> = up.map(sentence).collect();
    match cards.len() - up.len() {
        _ if up.is_empty() => format!("{total}, face down."),
        0 => format!("{total}.{}", up.concat()),
        1 => format!("{total}.{} The other is face down.", up.concat()),
        _ => format!("{total}.{} The others are face down.", up.concat()),
    }
}
