//! What a chart shows. `plot` draws it.

use crate::support::text::printable;

/// Bars, lines and bands over one pair of axes.
///
/// ```
/// use guesswork::picture::Chart;
///
/// let picture = Chart::new("Squares", "x", "x times x")
///     .line("", &[(1.0, 1.0), (2.0, 4.0), (3.0, 9.0)])
///     .draw()?;
/// assert_eq!(picture.alt(), "Squares: x times x by x. 1: 1, 2: 4, 3: 9.");
/// # Ok::<(), guesswork::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use = "call draw() to get the picture"]
pub struct Chart {
    pub(super) title: String,
    pub(super) x_label: String,
    pub(super) y_label: String,
    pub(super) series: Vec<Series>,
    pub(super) x_names: Vec<String>,
    pub(super) log_x: bool,
    pub(super) log_y: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Series {
    pub(super) name: String,
    pub(super) shape: Shape,
    /// A band runs along its lower edge and back along its upper; a level has one point.
    pub(super) points: Vec<(f64, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Bars,
    Line,
    Band,
    Level,
}

impl Chart {
    /// An empty chart with a title and a label on each axis.
    ///
    /// ```
    /// let chart = guesswork::picture::Chart::new("Nothing yet", "x", "y");
    /// assert!(chart.draw().is_err());
    /// ```
    pub fn new(title: &str, x_label: &str, y_label: &str) -> Self {
        Self {
            title: printable(title),
            x_label: printable(x_label),
            y_label: printable(y_label),
            series: Vec::new(),
            x_names: Vec::new(),
            log_x: false,
            log_y: false,
        }
    }

    /// Adds a bar of height y at each x. A `name` that isn't empty goes in the legend.
    ///
    /// ```
    /// # let chart = guesswork::picture::Chart::new("Games", "rounds", "games");
    /// let picture = chart.bars("mine", &[(4.0, 2.0), (5.0, 7.0)]).draw()?;
    /// assert!(picture.alt().ends_with("mine: 4: 2, 5: 7."));
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn bars(self, name: &str, points: &[(f64, f64)]) -> Self {
        self.with(name, Shape::Bars, points.to_vec())
    }

    /// Adds a line through the points (x, y).
    ///
    /// ```
    /// # let chart = guesswork::picture::Chart::new("Codes left", "round", "codes");
    /// let picture = chart.line("", &[(1.0, 360.0), (2.0, 128.0)]).draw()?;
    /// assert!(picture.svg().contains("<polyline"));
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn line(self, name: &str, points: &[(f64, f64)]) -> Self {
        self.with(name, Shape::Line, points.to_vec())
    }

    /// Shades the space between low and high along the points (x, low, high).
    ///
    /// ```
    /// # let chart = guesswork::picture::Chart::new("Wins", "games", "win %");
    /// let picture = chart.band("interval", &[(20.0, 11.0, 47.0), (200.0, 19.0, 31.0)]).draw()?;
    /// assert!(picture.svg().contains("<polygon"));
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn band(self, name: &str, points: &[(f64, f64, f64)]) -> Self {
        let lower = points.iter().map(|&(x, low, _)| (x, low));
        let upper = points.iter().rev().map(|&(x, _, high)| (x, high));
        self.with(name, Shape::Band, lower.chain(upper).collect())
    }

    /// Adds a dashed line across the whole chart, at height `y`.
    ///
    /// ```
    /// # let chart = guesswork::picture::Chart::new("Wins", "games", "win %");
    /// let picture = chart.line("", &[(1.0, 40.0), (2.0, 20.0)]).level("truth", 25.0).draw()?;
    /// assert!(picture.alt().ends_with("truth: 25."));
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn level(self, name: &str, y: f64) -> Self {
        self.with(name, Shape::Level, vec![(1.0, y)])
    }

    fn with(mut self, name: &str, shape: Shape, points: Vec<(f64, f64)>) -> Self {
        self.series.push(Series {
            name: printable(name),
            shape,
            points,
        });
        self
    }

    /// Writes these names under x = 1, 2, 3 and so on.
    ///
    /// ```
    /// # let chart = guesswork::picture::Chart::new("Games", "result", "games");
    /// let picture = chart.bars("", &[(1.0, 5.0), (2.0, 15.0)]).x_names(&["won", "lost"]).draw()?;
    /// assert!(picture.alt().ends_with("won: 5, lost: 15."));
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn x_names(mut self, names: &[impl AsRef<str>]) -> Self {
        self.x_names = names.iter().map(|name| printable(name.as_ref())).collect();
        self
    }

    /// Spaces the x axis by powers of ten. Every x must then be above 0.
    ///
    /// ```
    /// # let chart = guesswork::picture::Chart::new("Wins", "games", "win %");
    /// assert!(chart.line("", &[(0.0, 1.0), (100.0, 2.0)]).log_x().draw().is_err());
    /// ```
    pub fn log_x(mut self) -> Self {
        self.log_x = true;
        self
    }

    /// Spaces the y axis by powers of ten. Every y must then be above 0.
    ///
    /// ```
    /// # let chart = guesswork::picture::Chart::new("Codes left", "round", "codes");
    /// let picture = chart.line("", &[(1.0, 60480.0), (2.0, 3.0)]).log_y().draw()?;
    /// assert!(picture.svg().contains("10,000"));
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn log_y(mut self) -> Self {
        self.log_y = true;
        self
    }

    /// The title, then the labels of the x and y axes.
    #[cfg(feature = "check")]
    pub(crate) fn labels(&self) -> [&str; 3] {
        [&self.title, &self.x_label, &self.y_label]
    }

    /// The place and height of every bar.
    #[cfg(feature = "check")]
    pub(crate) fn all_bars(&self) -> impl Iterator<Item = (f64, f64)> {
        let bars = self.series.iter().filter(|one| one.shape == Shape::Bars);
        bars.flat_map(|series| series.points.iter().copied())
    }

    /// The chart in words, with its numbers if they are few.
    pub(super) fn describe(&self) -> String {
        let number = |value: f64| format!("{}", (value * 1000.0).round() / 1000.0);
        let point = |&(x, y): &(f64, f64)| {
            let name = self.x_names.get((x as usize).wrapping_sub(1));
            format!("{}: {}", name.cloned().unwrap_or(number(x)), number(y))
        };
        let mut words = format!("{}: {} by {}.", self.title, self.y_label, self.x_label);
        for series in &self.series {
            let (name, points) = (&series.name, &series.points);
            let values = match (series.shape, &points[..]) {
                (Shape::Level, [(_, y)]) => number(*y),
                (Shape::Band, _) => "a shaded band".to_string(),
                (_, [first, .., last]) if points.len() > 16 => {
                    let peak = points.iter().max_by(|a, b| a.1.total_cmp(&b.1));
                    let [first, peak, last] = [first, peak.unwrap_or(last), last].map(point);
                    format!("from {first} to {last}, highest at {peak}")
                }
                _ => points.iter().map(point).collect::<Vec<_>>().join(", "),
            };
            let colon = if name.is_empty() { "" } else { ": " };
            words += &format!(" {name}{colon}{values}.");
        }
        words
    }
}
