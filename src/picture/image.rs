//! An SVG image and its description.

use std::fmt;
use std::io::Write;
use std::path::Path;

use crate::error::{Error, Result};
use crate::support::output_file::OutputFile;
use crate::support::text::printable;

/// A picture is at most this many times as wide as its smallest text is high. Shrunk to the
/// 330 pixels that the book has on a small phone, that text is then 11 pixels high.
pub(super) const WIDTH_IN_EMS: u32 = 30;

/// An SVG image, with a description for those who can't see it.
///
/// ```
/// let picture = guesswork::picture::codes(&[12, 21]);
/// assert_eq!(picture.alt(), "2 codes: 12, 21");
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    svg: String,
    alt: String,
    /// The rows of a figure that has several panels. A cell shows them in its place.
    panels: Vec<Vec<Picture>>,
}

impl Picture {
    /// Wraps SVG of your own, such as plotters draws, so that a cell shows it.
    ///
    /// ```
    /// let svg = r#"<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>"#;
    /// assert_eq!(guesswork::picture::Picture::new(svg, "A dot").svg(), svg);
    /// ```
    pub fn new(svg: impl Into<String>, alt: impl Into<String>) -> Self {
        Self {
            svg: svg.into(),
            alt: alt.into(),
            panels: Vec::new(),
        }
    }

    /// A picture of the shapes in `body`, on a filled background so that it shows in a dark theme.
    pub(super) fn drawn(
        width: u32,
        height: u32,
        background: &str,
        body: &str,
        alt: String,
    ) -> Self {
        let svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\"><title>{}</title>\
             <rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"{background}\"/>{body}</svg>",
            escape(&alt)
        );
        Self::new(svg, alt)
    }

    pub(super) fn with_panels(self, panels: Vec<Vec<Picture>>) -> Self {
        Self { panels, ..self }
    }

    pub(super) fn panels(&self) -> &[Vec<Picture>] {
        &self.panels
    }

    /// The image, as the text of an SVG file.
    ///
    /// ```
    /// assert!(guesswork::picture::codes(&[12, 21]).svg().contains(">21<"));
    /// ```
    pub fn svg(&self) -> &str {
        &self.svg
    }

    /// What the image shows, in words.
    ///
    /// ```
    /// assert_eq!(guesswork::picture::codes(&[1]).alt(), "1 code: 1");
    /// ```
    pub fn alt(&self) -> &str {
        &self.alt
    }

    /// Writes the image to an SVG file, which is replaced whole or not at all.
    ///
    /// ```
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("codes.svg");
    /// let picture = guesswork::picture::codes(&[12, 21]);
    /// picture.save(&path)?;
    /// assert_eq!(std::fs::read_to_string(&path)?, picture.svg());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let written = OutputFile::create(path.as_ref()).and_then(|mut file| {
            file.write_all(self.svg.as_bytes())?;
            file.finish()
        });
        written.map_err(|error| Error::data(error.to_string()))
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Picture: {}", printable(&self.alt))
    }
}

/// `text` as text, in HTML or SVG, between tags or in a quoted attribute.
pub(super) fn escape(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
