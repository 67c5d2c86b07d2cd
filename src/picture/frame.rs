//! The measures of a chart's panel, and where its title, legend and names go so that they fit.
//!
//! SVG can't wrap text and no font is at hand, so widths are estimates from counts of characters.

use super::axis::Axis;
use super::chart::Chart;

/// The width of a character in a label and in a title, and the height of a line, before zooming.
pub(super) const CHARACTER: u32 = 7;
const TITLE_CHARACTER: u32 = 8;
pub(super) const LINE: u32 = 19;
const MAX_TITLE_LINES: usize = 4;
const MAX_NAME_LINES: usize = 4;
/// The room that a key of the legend takes beside its name.
const KEY: u32 = 34;
pub(super) const LEFT_MARGIN: u32 = 4;
pub(super) const RIGHT_MARGIN: u32 = 14;

/// A panel's size before zooming, without its title, its legend and any further lines of names.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) width: u32,
    pub(super) height: u32,
    zoom: f64,
}

impl Frame {
    /// A chart on its own. It is drawn larger for a desktop, and a phone shrinks it back.
    pub(super) const ALONE: Self = Self {
        width: 360,
        height: 245,
        zoom: 4.0 / 3.0,
    };
    /// One of several. Three fit across a page of the book, or down a phone's screen.
    pub(super) const SUBPLOT: Self = Self {
        width: 275,
        height: 200,
        zoom: 1.0,
    };

    pub(super) fn pixels(self, length: u32) -> u32 {
        (f64::from(length) * self.zoom).round() as u32
    }

    pub(super) fn title_lines(self, chart: &Chart) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in chart.title.split(' ') {
            let is_last = lines.len() == MAX_TITLE_LINES;
            let fits =
                |line: &str| (length(line) + length(word) + 3) * TITLE_CHARACTER <= self.width;
            match lines.last_mut() {
                Some(line) if is_last || fits(line) => *line += &format!(" {word}"),
                _ => lines.push(word.to_string()),
            }
        }
        lines
    }

    /// For each series with a name: its index, the left edge of its key, and its line from 0.
    pub(super) fn legend(self, chart: &Chart) -> Vec<(usize, u32, u32)> {
        const INDENT: u32 = 16;
        let (mut keys, mut left, mut line) = (Vec::new(), INDENT, 0);
        for (index, series) in chart.series.iter().enumerate() {
            if series.name.is_empty() {
                continue;
            }
            let width = KEY + CHARACTER * length(&series.name);
            if left > INDENT && left + width > self.width {
                (left, line) = (INDENT, line + 1);
            }
            keys.push((index, left, line));
            left += width;
        }
        keys
    }

    /// How many lines the title and the legend take.
    pub(super) fn heading_lines(self, chart: &Chart) -> u32 {
        let legend = self.legend(chart).last().map_or(0, |&(.., line)| line + 1);
        self.title_lines(chart).len() as u32 + legend
    }

    /// The room for the labels of the y axis.
    pub(super) fn y_labels(y: &Axis) -> u32 {
        30 + CHARACTER * y.widest_label()
    }

    /// The width of the plot itself, which is at least a pixel.
    pub(super) fn plot_width(self, y: &Axis) -> u32 {
        let beside = LEFT_MARGIN + Self::y_labels(y) + RIGHT_MARGIN;
        self.width.saturating_sub(beside).max(1)
    }

    /// The furthest right that the middle of `label` may lie.
    pub(super) fn last_centre(self, label: &str) -> u32 {
        self.width.saturating_sub(CHARACTER * length(label) / 2)
    }

    /// Over how many lines the labels of the x axis must alternate so that none touch.
    pub(super) fn name_lines(self, x: &Axis, y: &Axis) -> u32 {
        let ticks = x.ticks();
        let clear = |lines: &usize| {
            ticks.iter().zip(ticks.iter().skip(*lines)).all(|(a, b)| {
                let apart = (x.share(b.0) - x.share(a.0)) * f64::from(self.plot_width(y));
                2.0 * apart >= f64::from(CHARACTER * (length(&a.1) + length(&b.1)) + 4)
            })
        };
        (1..MAX_NAME_LINES).find(clear).unwrap_or(MAX_NAME_LINES) as u32
    }
}

fn length(text: &str) -> u32 {
    text.chars().count() as u32
}
