//! A picture of a game of Hangman.

use super::Picture;
use super::gallows::{SIDE, scene};
use super::image::escape;
use super::palette::{BLACK, CORAL, CREAM, GOLD, GREY, NAVY, SLATE};
use crate::hangman::{Game, MAX_MISSES, Status, places};

const MARGIN: u32 = 14;
/// The width of the panel under the gallows.
const PANEL: u32 = 410;
const WIDTH: u32 = PANEL + 2 * MARGIN;
const TILE: u32 = 33;
const TILES_IN_A_ROW: usize = (PANEL / TILE) as usize;

impl Game {
    /// The gallows, the word as tiles, the lives left and the misses.
    ///
    /// It is drawn from what the guesser knows, so its markup can't give the word away.
    ///
    /// ```
    /// let mut game = guesswork::hangman::Game::new("cat")?;
    /// game.guess('a')?;
    /// game.guess('z')?;
    /// assert_eq!(game.picture().alt(), "Hangman: blank, a, blank. Missed: z. 8 lives left.");
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn picture(&self) -> Picture {
        let (pattern, status) = (self.pattern(), self.status());
        let mut panel = Panel::default();
        panel.word(&pattern, self.word().unwrap_or(&pattern));
        panel.lives(MAX_MISSES - self.misses());
        panel.misses(&self.missed());
        match status {
            Status::Playing => panel.line(&self.verdict(), CREAM),
            Status::Won => panel.line("You Win!", GOLD),
            Status::Lost => panel.line("That was the ninth miss.", CORAL),
        }
        let height = SIDE + panel.bottom + 3 * MARGIN;
        let body = format!(
            "<g transform=\"translate({} {MARGIN})\">{}</g>\
             <g transform=\"translate({MARGIN} {})\" font-family=\"sans-serif\">{}</g>",
            (WIDTH - SIDE) / 2,
            scene(self.misses(), status == Status::Won),
            SIDE + 2 * MARGIN,
            panel.shapes
        );
        Picture::drawn(WIDTH, height, NAVY, &body, self.description())
    }

    /// The game in words. A screen reader may pass over a `*`, so each is spelled out.
    fn description(&self) -> String {
        let pattern = self.pattern();
        let spoken = places(&pattern).map(|place| match place.text {
            "*" => "blank",
            " " => "space",
            text => text,
        });
        let missed = match self.misses() {
            0 => String::new(),
            _ => format!(" Missed: {}.", self.missed().join(", ")),
        };
        let spoken = spoken.collect::<Vec<_>>().join(", ");
        format!("Hangman: {spoken}.{missed} {}", self.verdict())
    }
}

/// Rows of shapes, added from the top down.
#[derive(Default)]
struct Panel {
    shapes: String,
    bottom: u32,
}

impl Panel {
    /// A tile for each place of `pattern`. Where `known` has more to show, the letter was not found.
    fn word(&mut self, pattern: &str, known: &str) {
        let tiles = places(pattern).zip(places(known));
        let tiles: Vec<_> = tiles.collect();
        let mut rest = &tiles[..];
        while !rest.is_empty() {
            // A row ends at a space or a hyphen if it can.
            let fitting = rest.iter().take(TILES_IN_A_ROW);
            let gap = fitting.map(|(place, _)| place.text).collect::<Vec<_>>();
            let length = match gap.iter().rposition(|&text| matches!(text, " " | "-")) {
                Some(gap) if rest.len() > TILES_IN_A_ROW => gap + 1,
                _ => gap.len(),
            };
            let mut row = rest[..length].to_vec();
            if known.chars().any(runs_right_to_left) {
                row.reverse();
            }
            for ((shown, known), column) in row.into_iter().zip(0..) {
                let (fill, ink) = match (shown.text, known.text) {
                    ("*", "*") => (SLATE, CREAM),
                    ("*", _) => (SLATE, CORAL),
                    _ if shown.letter.is_some() => (GOLD, BLACK),
                    _ => ("none", CREAM),
                };
                self.tile(column * TILE, known.text, fill, ink);
            }
            rest = &rest[length..];
            self.bottom += 48;
        }
    }

    fn tile(&mut self, x: u32, text: &str, fill: &str, ink: &str) {
        // A font sets its star high on the line.
        let baseline = if text == "*" { 33 } else { 28 };
        self.shapes += &format!(
            "<g transform=\"translate({x} {})\"><rect width=\"30\" height=\"40\" rx=\"5\" \
             fill=\"{fill}\"/><text x=\"15\" y=\"{baseline}\" text-anchor=\"middle\" \
             font-size=\"23\" font-weight=\"bold\" fill=\"{ink}\">{}</text></g>",
            self.bottom,
            escape(text)
        );
    }

    /// A full heart for each life that is left, and an outline for each that is gone.
    fn lives(&mut self, left: u32) {
        for life in 0..MAX_MISSES {
            let (fill, edge) = if life < left {
                (CORAL, CORAL)
            } else {
                ("none", GREY)
            };
            self.shapes += &format!(
                "<path d=\"M{} {}c-16-11-10-24 0-15c10-9 16 4 0 15z\" fill=\"{fill}\" \
                 stroke=\"{edge}\" stroke-width=\"1.5\" stroke-linejoin=\"round\"/>",
                11 + life * 27,
                self.bottom + 34
            );
        }
        self.bottom += 46;
    }

    /// The wrong guesses, with a long one cut short, on as many lines as they need.
    fn misses(&mut self, missed: &[String]) {
        const CHARACTERS_IN_A_LINE: usize = 30;
        let mut line = "Missed:".to_string();
        for guess in missed {
            let mut short: String = places(guess).take(16).map(|place| place.text).collect();
            if short.len() < guess.len() {
                short.push('…');
            }
            if line.chars().count() + short.chars().count() >= CHARACTERS_IN_A_LINE {
                self.line(&std::mem::take(&mut line), CREAM);
            }
            line = format!("{line} {short}");
        }
        if !missed.is_empty() {
            self.line(&line, CREAM);
        }
    }

    fn line(&mut self, text: &str, ink: &str) {
        self.bottom += 30;
        self.shapes += &format!(
            r#"<text y="{}" font-size="18" word-spacing="3" fill="{ink}">{}</text>"#,
            self.bottom - 8,
            escape(text.trim())
        );
    }
}

/// Whether `c` is Hebrew, Arabic or of a neighbouring script.
fn runs_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}')
}
