//! Pictures of Mastermind: lists of codes, a game and an experiment.

use std::collections::HashSet;

use super::image::WIDTH_IN_EMS;
use super::palette::{BLACK, BLUE, CHARCOAL, CREAM, GOLD, NAVY, PEGS, WHITE};
use super::{Chart, Picture};
use crate::Result;
use crate::mastermind::{Code, Game, MAX_ROUNDS, Results, Sample, Status, round_lines};
use crate::support::text::{counted, grouped};

/// The size of the code on a tile, which is the smallest text here.
pub(super) const TILE_FONT: u32 = 13;
pub(super) const WIDTH: u32 = WIDTH_IN_EMS * TILE_FONT;
pub(super) const MARGIN: u32 = 12;
pub(super) const HEADING: u32 = 36;
/// The most codes that get a tile each: those of (6, 4).
const MAX_TILES: usize = 360;

/// A list of codes as tiles. A long list is cut short in the middle.
///
/// ```
/// let picture = guesswork::picture::codes(&guesswork::mastermind::gen_vector(9, 6)?);
/// assert_eq!(picture.alt(), "60,480 codes: 123456, 123457, 123458, …, 987652, 987653, 987654");
/// # Ok::<(), guesswork::Error>(())
/// ```
pub fn codes(codes: &[Code]) -> Picture {
    let heading = counted(codes.len() as u64, "code");
    let labels = abridged(codes, 24).into_iter();
    let tiles: Vec<_> = labels.map(|label| (label != "…", label)).collect();
    let alt = format!("{heading}: {}", abridged(codes, 3).join(", "));
    tiled(&heading, &tiles, alt)
}

/// All the codes of a board, with those that are still `candidates` lit.
///
/// Past 360 codes a square stands for several, and is lit if any of them is a candidate.
///
/// ```
/// let picture = guesswork::picture::remaining(&[12, 13, 21, 23, 31, 32], &[13, 32]);
/// assert_eq!(picture.alt(), "2 of 6 codes left: 13, 32");
/// ```
pub fn remaining(all: &[Code], candidates: &[Code]) -> Picture {
    let left = grouped(candidates.len() as u64);
    let heading = format!("{left} of {} left", counted(all.len() as u64, "code"));
    let alt = format!("{heading}: {}", abridged(candidates, 3).join(", "));
    let lit: HashSet<Code> = candidates.iter().copied().collect();
    if all.len() <= MAX_TILES {
        let tile = |code: &Code| (lit.contains(code), code.to_string());
        return tiled(&heading, &Vec::from_iter(all.iter().map(tile)), alt);
    }
    const SQUARE: u32 = 12;
    let columns = (WIDTH - 2 * MARGIN) / SQUARE;
    let per_square = all.len().div_ceil(30 * columns as usize);
    let mut body = heading_text(&heading);
    for (group, i) in all.chunks(per_square).zip(0..) {
        let alive = group.iter().filter(|code| lit.contains(code)).count();
        let share = alive as f64 / group.len() as f64;
        let opacity = match alive {
            0 => 0.06,
            _ => 0.45 + 0.55 * share,
        };
        let x = MARGIN + i % columns * SQUARE;
        let y = HEADING + i / columns * SQUARE;
        body += &format!(
            r#"<rect x="{x}" y="{y}" width="10" height="10" fill="{BLUE}" opacity="{opacity:.2}"/>"#
        );
    }
    let rows = (all.len().div_ceil(per_square) as u32).div_ceil(columns);
    Picture::drawn(WIDTH, HEADING + rows * SQUARE + MARGIN, WHITE, &body, alt)
}

/// The first and last `ends` codes, with an ellipsis for any between.
fn abridged(codes: &[Code], ends: usize) -> Vec<String> {
    let written = |codes: &[Code]| codes.iter().map(Code::to_string).collect::<Vec<_>>();
    if codes.len() <= 2 * ends + 1 {
        return written(codes);
    }
    let (first, last) = (&codes[..ends], &codes[codes.len() - ends..]);
    [written(first), vec!["…".to_string()], written(last)].concat()
}

pub(super) fn heading_text(heading: &str) -> String {
    format!(
        r#"<text x="{MARGIN}" y="24" font-family="sans-serif" font-size="15" fill="{CHARCOAL}">{heading}</text>"#
    )
}

/// The room for a tile with this many characters, and the gap after it.
pub(super) fn tile_width(characters: u32) -> u32 {
    4 + 8 * characters
}

/// Rows of labelled tiles, each lit or faded.
fn tiled(heading: &str, tiles: &[(bool, String)], alt: String) -> Picture {
    const HEIGHT: u32 = 21;
    let longest = tiles.iter().map(|(_, label)| label.chars().count()).max();
    let width = tile_width(longest.unwrap_or(1) as u32);
    // Multiples of 5 keep codes that start alike in the same rows.
    let columns = match (WIDTH - 2 * MARGIN) / width {
        few @ ..5 => few,
        many => many / 5 * 5,
    };
    let mut body = heading_text(heading);
    body += &format!(r#"<g font-family="monospace" font-size="{TILE_FONT}" text-anchor="middle">"#);
    for ((lit, label), i) in tiles.iter().zip(0..) {
        let (x, y) = (MARGIN + i % columns * width, HEADING + i / columns * HEIGHT);
        if *lit {
            let width = width - 2;
            body += &format!(
                r#"<rect x="{x}" y="{y}" width="{width}" height="19" rx="3" fill="{BLUE}"/>"#
            );
        }
        let ink = if *lit { WHITE } else { "#a4abb5" };
        let (x, y) = (x + width / 2 - 1, y + 14);
        body += &format!(r#"<text x="{x}" y="{y}" fill="{ink}">{label}</text>"#);
    }
    body += "</g>";
    let count = tiles.len() as u32;
    let width = (2 * MARGIN + count.min(columns) * width).max(220);
    let height = HEADING + count.div_ceil(columns) * HEIGHT + MARGIN;
    Picture::drawn(width, height, WHITE, &body, alt)
}

impl Game {
    /// The board: a row for each guess, and the secret once the game is over.
    ///
    /// ```
    /// use guesswork::mastermind::{Game, Rules};
    ///
    /// let mut game = Game::new(Rules::new(6, 3)?, 413)?;
    /// game.guess(253)?;
    /// assert!(game.picture().alt().contains("253 has 1 in place"));
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn picture(&self) -> Picture {
        const ROW: u32 = 36;
        let d = self.rules().d();
        let row = |line: u32, label: &str, digits: &str, note: &str| {
            let y = 28 + line * ROW;
            let mut row = format!(r#"<text x="14" y="{}">{label}</text>"#, y + 5);
            for (digit, place) in digits.chars().zip(0..) {
                row += &peg(digit, 78 + place * 34, y);
            }
            row + &format!(r#"<text x="{}" y="{}">{note}</text>"#, 72 + d * 34, y + 5)
        };
        let hidden = "?".repeat(d as usize);
        let secret = self.secret().map_or(hidden, |code| code.to_string());
        let digits = format!("digits 1 to {}", self.rules().n());
        let mut body = format!(r#"<g font-family="sans-serif" font-size="14" fill="{CREAM}">"#);
        body += &row(0, "code", &secret, &digits);
        for (&(guess, answer), round) in self.history().iter().zip(1..) {
            let mut note = format!("{} in place", answer.placed());
            if let Some(count) = answer.misplaced() {
                note += &format!(", {count} misplaced");
            }
            let label = format!("{round} of {MAX_ROUNDS}");
            body += &row(round, &label, &guess.to_string(), &note);
        }
        let bottom = 30 + (self.history().len() as u32 + 1) * ROW;
        let (verdict, over) = (self.verdict(), self.status() != Status::Playing);
        let ink = if over { GOLD } else { CREAM };
        body += &format!(r#"<text x="14" y="{bottom}" fill="{ink}">{verdict}</text></g>"#);

        let mut sentences = vec![format!("The code is {}", self.rules().describe())];
        sentences.extend(round_lines(self.history()));
        sentences.push(verdict);
        Picture::drawn(260 + d * 34, bottom + 16, NAVY, &body, sentences.join(". "))
    }
}

/// A round peg with its digit on it, so that colour is never the only clue.
fn peg(digit: char, x: u32, y: u32) -> String {
    let colour = PEGS[digit.to_digit(10).unwrap_or(0) as usize];
    format!(
        r#"<circle cx="{x}" cy="{y}" r="14" fill="{colour}"/><text x="{x}" y="{}" text-anchor="middle" font-size="17" font-weight="bold" fill="{BLACK}">{digit}</text>"#,
        y + 6
    )
}

impl Results {
    /// One figure with a histogram of rounds for each board, three to a row.
    ///
    /// ```
    /// let figure = guesswork::mastermind::Experiment::assignment().run()?.histograms()?;
    /// assert_eq!(figure.svg().matches("lost").count(), 3);
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn histograms(&self) -> Result<Picture> {
        let charts: Vec<Chart> = self.boards().iter().map(Sample::histogram).collect();
        Chart::subplots(&charts, 3)
    }
}

impl Sample {
    /// This board's histogram of rounds, to draw alone or to lay out with [`Chart::subplots`].
    ///
    /// ```
    /// use guesswork::mastermind::{Experiment, Rules};
    ///
    /// let results = Experiment::new(Rules::new(1, 1)?).run()?;
    /// assert!(results.boards()[0].histogram().draw()?.alt().contains("1: 20, 2: 0"));
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn histogram(&self) -> Chart {
        let (labels, games): (Vec<String>, Vec<u64>) = self.bins().into_iter().unzip();
        let bar = |(x, games): (u32, u64)| (f64::from(x), games as f64);
        let bars = (1..).zip(games).map(bar);
        let (n, d) = (self.rules().n(), self.rules().d());
        Chart::new(&format!("n = {n}, d = {d}"), "rounds", "games")
            .bars("", &bars.collect::<Vec<_>>())
            .x_names(&labels)
    }
}
