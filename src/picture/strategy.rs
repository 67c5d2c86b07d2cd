//! Pictures of Mastermind strategies: how a guess splits the candidates, and an exact analysis.

use super::mastermind::{HEADING, MARGIN, TILE_FONT, WIDTH, heading_text, tile_width};
use super::palette::{BLUE, CHARCOAL, GREEN, WHITE};
use super::{Chart, Picture};
use crate::Result;
use crate::mastermind::{Code, Exact, View};
use crate::support::text::{counted, grouped};

const ROW: u32 = 26;
/// Where the bars begin, after the answer and the size of the part.
const LEFT: u32 = 170;
/// The most codes of one part that get a tile each.
const MAX_TILES: usize = 15;

/// How `guess` splits the candidates: a bar for each answer, made of the codes if they fit.
///
/// ```
/// use guesswork::mastermind::{Rules, View};
///
/// let picture = guesswork::picture::parts(&View::new(Rules::new(3, 2)?), 12)?;
/// assert_eq!(picture.alt(), "12 splits 6 codes into 3 parts. Answer 0: 3, answer 1: 2, answer 2: 1.");
/// # Ok::<(), guesswork::Error>(())
/// ```
pub fn parts(view: &View, guess: Code) -> Result<Picture> {
    let (parts, d) = (view.split(guess)?, view.rules().d());
    let (room, tile) = (WIDTH - LEFT - MARGIN, tile_width(d));
    let fits = |part: &View| part.candidates().len() <= MAX_TILES;
    let as_tiles = parts.iter().all(|(_, part)| fits(part));
    let total = view.candidates().len() as u64;
    let (codes, count) = (counted(total, "code"), counted(parts.len() as u64, "part"));
    let heading = format!("{guess} splits {codes} into {count}");

    let mut body = heading_text(&heading);
    let (mut sizes, mut y) = (Vec::new(), HEADING);
    body += &format!(r#"<g font-family="sans-serif" font-size="14" fill="{CHARCOAL}">"#);
    for (answer, part) in &parts {
        let size = part.candidates().len() as u64;
        let (colour, note) = if *answer == d {
            (GREEN, ", a win")
        } else {
            (BLUE, "")
        };
        let (line, edge, count) = (y + 15, LEFT - 8, grouped(size));
        body += &format!(
            r#"<text x="{MARGIN}" y="{line}">answer {answer}{note}</text><text x="{edge}" y="{line}" text-anchor="end" font-weight="bold">{count}</text>"#
        );
        let block = |x: u32, y: u32, width: u32| {
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="20" rx="3" fill="{colour}"/>"#)
        };
        if as_tiles {
            for codes in part.candidates().chunks((room / tile) as usize) {
                for (code, column) in codes.iter().zip(0..) {
                    let x = LEFT + column * tile;
                    body += &block(x, y, tile - 2);
                    body += &format!(
                        r#"<text x="{}" y="{}" text-anchor="middle" font-family="monospace" font-size="{TILE_FONT}" fill="{WHITE}">{code}</text>"#,
                        x + tile / 2 - 1,
                        y + 15
                    );
                }
                y += ROW;
            }
        } else {
            // The full width stands for all the candidates, so that two guesses can be compared.
            body += &block(LEFT, y, (u64::from(room) * size / total).max(2) as u32);
            y += ROW;
        }
        sizes.push(format!("{answer}: {count}"));
    }
    body += "</g>";
    let alt = format!("{heading}. Answer {}.", sizes.join(", answer "));
    Ok(Picture::drawn(WIDTH, y + MARGIN / 2, WHITE, &body, alt))
}

impl Exact {
    /// The percentage of games that take each number of guesses, when played to the end.
    ///
    /// ```
    /// use guesswork::mastermind::{Analysis, Builtin, Rules};
    ///
    /// let exact = Analysis::new(Rules::new(2, 2)?, Builtin::named("first")?).run()?;
    /// assert!(exact.histogram().draw()?.alt().ends_with("1: 50, 2: 50."));
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn histogram(&self) -> Chart {
        let chances = self.law().probabilities().into_iter().zip(1..);
        let bars = Vec::from_iter(chances.map(|(chance, x)| (f64::from(x), 100.0 * chance)));
        let title = format!("{}, strategy {}", self.rules, self.strategy);
        Chart::new(&title, "guesses", "% of games").bars("", &bars)
    }
}
