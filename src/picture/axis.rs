//! One axis of a chart: its range and its labelled ticks.

use std::ops::Range;

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};

use crate::support::text::grouped;

/// Plotters' own ticks fall between whole numbers and can't be named, so charts use these.
#[derive(Clone)]
pub(super) struct Axis {
    pub(super) low: f64,
    pub(super) high: f64,
    logarithmic: bool,
    ticks: Vec<(f64, String)>,
}

impl Axis {
    /// From `low` to `high`, with about `steps` ticks at round numbers, whole ones if asked.
    pub(super) fn linear(low: f64, high: f64, steps: f64, whole: bool) -> Self {
        let (low, high) = if low < high {
            (low, high)
        } else {
            (low - 1.0, high + 1.0)
        };
        let rough = (high - low) / steps;
        let power = 10f64.powf(rough.log10().floor());
        let round = [1.0, 2.0, 5.0]
            .into_iter()
            .find(|round| round * power >= rough);
        let step = (round.unwrap_or(10.0) * power).max(if whole { 1.0 } else { 0.0 });
        let decimals = (-step.log10().floor()).max(0.0) as usize;
        let first = (low / step).ceil();
        let ticks = (0..=steps as u32).map(|i| (first + f64::from(i)) * step);
        let ticks = ticks
            .filter(|&at| at <= high)
            .map(|at| (at, label(at, decimals)));
        Self {
            low,
            high,
            logarithmic: false,
            ticks: ticks.collect(),
        }
    }

    /// From `low` to `high`, both positive, with ticks at up to ten powers of ten.
    pub(super) fn logarithmic(low: f64, high: f64) -> Self {
        let (low, high) = (low / 1.2, high * 1.2);
        let powers = low.log10().ceil() as i32..=high.log10().floor() as i32;
        let step = powers.clone().count().div_ceil(10).max(1);
        let tick = |power: i32| {
            let at = 10f64.powi(power);
            (at, label(at, (-power).max(0) as usize))
        };
        Self {
            low,
            high,
            logarithmic: true,
            ticks: powers.step_by(step).map(tick).collect(),
        }
    }

    /// A place for each name, at 1, 2, 3 and so on.
    pub(super) fn named(names: &[String]) -> Self {
        let places = (1..).map(f64::from);
        Self {
            low: 0.4,
            high: names.len() as f64 + 0.6,
            logarithmic: false,
            ticks: places.zip(names.iter().cloned()).collect(),
        }
    }

    /// Each tick's value and label, from low to high.
    pub(super) fn ticks(&self) -> &[(f64, String)] {
        &self.ticks
    }

    /// How far along the axis `value` lies, from 0 to 1.
    pub(super) fn share(&self, value: f64) -> f64 {
        let scale = |value: f64| if self.logarithmic { value.ln() } else { value };
        let along = (scale(value) - scale(self.low)) / (scale(self.high) - scale(self.low));
        along.clamp(0.0, 1.0)
    }

    /// The length of the longest label, in characters.
    pub(super) fn widest_label(&self) -> u32 {
        let widths = self.ticks.iter().map(|(_, label)| label.chars().count());
        widths.max().unwrap_or(0) as u32
    }
}

/// A number with the given decimals, or with its thousands grouped if it has none.
pub(super) fn label(value: f64, decimals: usize) -> String {
    if decimals == 0 && (0.0..1e18).contains(&value) {
        return grouped(value.round() as u64);
    }
    if decimals > 9 {
        return format!("{value:.1e}");
    }
    format!("{value:.decimals$}")
}

impl Ranged for Axis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (start, end): (i32, i32)) -> i32 {
        start + (self.share(*value) * f64::from(end - start)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, _: Hint) -> Vec<f64> {
        self.ticks.iter().map(|&(at, _)| at).collect()
    }

    fn range(&self) -> Range<f64> {
        self.low..self.high
    }
}

impl ValueFormatter<f64> for Axis {
    fn format_ext(&self, value: &f64) -> String {
        let tick = self.ticks.iter().find(|(at, _)| at == value);
        tick.map(|(_, label)| label.clone()).unwrap_or_default()
    }
}
