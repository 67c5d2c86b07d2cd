//! Draws charts with plotters.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::Picture;
use super::axis::{Axis, label};
use super::chart::{Chart, Series, Shape};
use super::frame::{CHARACTER, Frame, LEFT_MARGIN, LINE, RIGHT_MARGIN};
use crate::error::{Error, Result, refuse};

/// Okabe and Ito's colours, which stay apart for colour-blind readers.
const COLOURS: [RGBColor; 6] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
];
const INK: RGBColor = RGBColor(40, 44, 52);
const GRID: RGBColor = RGBColor(226, 229, 234);
const MAX_PANELS: usize = 100;
/// The height of a line of labels under the x axis.
const NAME_LINE: u32 = 14;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn<T = ()> = Result<T, DrawingAreaErrorKind<std::io::Error>>;

impl Chart {
    /// Draws the chart. It needs at least one point, and every number must be finite.
    ///
    /// ```
    /// # let chart = guesswork::picture::Chart::new("Games", "rounds", "games");
    /// assert!(chart.bars("", &[(1.0, f64::NAN)]).draw().is_err());
    /// ```
    pub fn draw(&self) -> Result<Picture> {
        let alone = std::slice::from_ref(self);
        Layout::new(alone, Frame::ALONE)?.draw(alone, 1)
    }

    /// Draws charts in one figure, `columns` to a row, all with the axes that suit the whole set.
    /// Under a cell, a row that is too wide for the screen breaks between its charts.
    ///
    /// ```
    /// use guesswork::picture::Chart;
    ///
    /// let low = Chart::new("Low", "x", "y").bars("", &[(1.0, 2.0)]);
    /// let high = Chart::new("High", "x", "y").bars("", &[(1.0, 90.0)]);
    /// let figure = Chart::subplots(&[low, high], 2)?;
    /// assert_eq!(figure.svg().matches("\n80\n").count(), 2);
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn subplots(charts: &[Chart], columns: usize) -> Result<Picture> {
        if !(1..=MAX_PANELS).contains(&charts.len()) || columns == 0 {
            refuse!("A figure holds from 1 to {MAX_PANELS} charts, in at least one column.");
        }
        let layout = Layout::new(charts, Frame::SUBPLOT)?;
        let panels = |row: &[Chart]| row.chunks(1).map(|one| layout.draw(one, 1)).collect();
        let rows = charts.chunks(columns).map(panels).collect::<Result<_>>()?;
        let figure = layout.draw(charts, columns.min(charts.len()))?;
        Ok(figure.with_panels(rows))
    }
}

/// What the panels of one figure share, so that they can be compared.
struct Layout {
    frame: Frame,
    x: Axis,
    y: Axis,
    heading_lines: u32,
    name_lines: u32,
}

impl Layout {
    fn new(charts: &[Chart], frame: Frame) -> Result<Self> {
        let y = y_axis(charts)?;
        let x = x_axis(charts, frame.plot_width(&y))?;
        let headings = charts.iter().map(|chart| frame.heading_lines(chart));
        Ok(Self {
            heading_lines: headings.max().unwrap_or(1),
            name_lines: frame.name_lines(&x, &y),
            frame,
            x,
            y,
        })
    }

    /// One picture with a panel for each chart.
    fn draw(&self, charts: &[Chart], columns: usize) -> Result<Picture> {
        let (frame, rows) = (self.frame, charts.len().div_ceil(columns));
        let height = frame.height + self.heading_lines * LINE + (self.name_lines - 1) * NAME_LINE;
        let (width, height) = (frame.pixels(frame.width), frame.pixels(height));
        let mut svg = String::new();
        let mut draw = || -> Drawn {
            let whole = (width * columns as u32, height * rows as u32);
            let figure = SVGBackend::with_string(&mut svg, whole).into_drawing_area();
            figure.fill(&WHITE)?;
            for (chart, area) in charts.iter().zip(figure.split_evenly((rows, columns))) {
                heading(chart, &area, frame)?;
                plot(chart, &area, self)?;
            }
            figure.present()
        };
        draw().map_err(|error| Error::new(format!("The chart could not be drawn: {error}.")))?;
        let descriptions: Vec<String> = charts.iter().map(Chart::describe).collect();
        Ok(Picture::new(svg, descriptions.join(" ")))
    }
}

fn all_series(charts: &[Chart]) -> impl Iterator<Item = &Series> {
    charts.iter().flat_map(|chart| &chart.series)
}

fn bar_series(charts: &[Chart]) -> impl Iterator<Item = &Series> {
    all_series(charts).filter(|series| series.shape == Shape::Bars)
}

fn has_bars(charts: &[Chart]) -> bool {
    bar_series(charts).next().is_some()
}

/// The least and the greatest of `values`, and whether all are whole numbers.
fn extent(values: &[f64], logarithmic: bool) -> Result<(f64, f64, bool)> {
    if values.is_empty() {
        refuse!("The chart has no points; add some with bars, line or band.");
    }
    if let Some(value) = values.iter().find(|value| !(-1e18..=1e18).contains(*value)) {
        refuse!("A chart can't show {value:e}; every number must lie between -1e18 and 1e18.");
    }
    let low = values.iter().copied().fold(f64::INFINITY, f64::min);
    let high = values.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    if logarithmic && low <= 0.0 {
        refuse!("A logarithmic axis can't show {low}; every number on it must be above 0.");
    }
    Ok((low, high, values.iter().all(|value| value.fract() == 0.0)))
}

fn x_axis(charts: &[Chart], width: u32) -> Result<Axis> {
    let placed = all_series(charts).filter(|series| series.shape != Shape::Level);
    let points = placed.flat_map(|series| &series.points);
    let xs: Vec<f64> = points.map(|point| point.0).collect();
    let (low, high, whole) = extent(&xs, charts[0].log_x)?;
    let margin = if has_bars(charts) {
        0.6 * bar_spacing(charts)
    } else {
        0.03 * (high - low)
    };
    Ok(match &charts[0] {
        chart if !chart.x_names.is_empty() => Axis::named(&chart.x_names),
        chart if chart.log_x => Axis::logarithmic(low, high),
        _ => {
            let characters = label(high, 0).len().max(2) as u32 + 1;
            let steps = f64::from((width / (characters * CHARACTER)).max(2));
            Axis::linear(low - margin, high + margin, steps, whole)
        }
    })
}

fn y_axis(charts: &[Chart]) -> Result<Axis> {
    let points = all_series(charts).flat_map(|series| &series.points);
    let ys: Vec<f64> = points.map(|point| point.1).collect();
    let (mut low, mut high, whole) = extent(&ys, charts[0].log_y)?;
    if charts[0].log_y {
        return Ok(Axis::logarithmic(low, high));
    }
    // A bar's length means something only if it starts from zero.
    if has_bars(charts) {
        (low, high) = (low.min(0.0), high.max(0.0));
    }
    let span = high - low;
    let margin = if span == 0.0 { 1.0 } else { 0.06 * span };
    // The margin never makes negative numbers appear on an axis that has none.
    let floor = if low >= 0.0 { 0.0 } else { f64::MIN };
    let bottom = (low - margin).max(floor);
    Ok(Axis::linear(bottom, high + margin, 7.0, whole))
}

/// The distance between the closest two bars of a series, but 1 where bars stand on whole numbers.
fn bar_spacing(charts: &[Chart]) -> f64 {
    let pairs = bar_series(charts).flat_map(|series| series.points.windows(2));
    let gaps = pairs.map(|pair| (pair[1].0 - pair[0].0).abs());
    gaps.filter(|&gap| gap > 0.0)
        .reduce(f64::min)
        .unwrap_or(1.0)
}

fn font(size: u32) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&INK)
}

fn centred(size: u32) -> TextStyle<'static> {
    font(size).pos(Pos::new(HPos::Center, VPos::Top))
}

fn colour(index: usize, series: &Series) -> RGBAColor {
    let colour = COLOURS[index % COLOURS.len()];
    match series.shape {
        Shape::Band => colour.mix(0.25),
        Shape::Level => INK.to_rgba(),
        Shape::Bars | Shape::Line => colour.to_rgba(),
    }
}

fn plot(chart: &Chart, area: &Area, layout: &Layout) -> Drawn {
    let (x, y, px) = (&layout.x, &layout.y, |length| layout.frame.pixels(length));
    let mut plot = ChartBuilder::on(area)
        .margin_top(px(layout.heading_lines * LINE + 16))
        .margin_bottom(px(4))
        .margin_left(px(LEFT_MARGIN))
        .margin_right(px(RIGHT_MARGIN))
        .x_label_area_size(px(26 + layout.name_lines * NAME_LINE))
        .y_label_area_size(px(Frame::y_labels(y)))
        .build_cartesian_2d(x.clone(), y.clone())?;
    plot.configure_mesh()
        .disable_x_mesh()
        .light_line_style(TRANSPARENT)
        .bold_line_style(GRID)
        .axis_style(INK)
        .label_style(font(px(15)))
        .axis_desc_style(font(px(16)))
        .x_label_formatter(&|_| String::new())
        .x_desc(&chart.x_label)
        .y_desc(&chart.y_label)
        .draw()?;
    // Plotters would write every label on one line.
    let (left, top) = area.get_base_pixel();
    for ((at, label), line) in x.ticks().iter().zip((0..layout.name_lines).cycle()) {
        let (across, down) = plot.backend_coord(&(*at, y.low));
        // A long last label would run off the edge.
        let across = (across - left).min(px(layout.frame.last_centre(label)) as i32);
        let place = (across, down - top + px(9 + line * NAME_LINE) as i32);
        area.draw_text(label, &centred(px(15)), place)?;
    }

    let alone = std::slice::from_ref(chart);
    let bars = bar_series(alone).count();
    let group_width = 0.84 * bar_spacing(alone);
    let mut bar_offset = -group_width / 2.0;
    for (index, series) in chart.series.iter().enumerate() {
        let (colour, points) = (colour(index, series), series.points.iter().copied());
        match series.shape {
            // Not plotters' `Histogram`, which draws its bars in a different order in every run.
            Shape::Bars => {
                let (left, right) = (bar_offset, bar_offset + group_width / bars as f64);
                let bar = |(x, top)| [(x + left, y.low.max(0.0)), (x + right, top)];
                let bars = points.filter(|&(_, top)| top != 0.0).map(bar);
                plot.draw_series(bars.map(|corners| Rectangle::new(corners, colour.filled())))?;
                bar_offset = right;
            }
            Shape::Line => {
                let dot = if series.points.len() <= 30 { 3 } else { 0 };
                let style = colour.filled().stroke_width(2);
                plot.draw_series(LineSeries::new(points, style).point_size(dot))?;
            }
            Shape::Band => {
                plot.draw_series([Polygon::new(series.points.clone(), colour)])?;
            }
            Shape::Level => {
                let across = [x.low, x.high].map(|x| (x, series.points[0].1));
                plot.draw_series(DashedLineSeries::new(across, 7, 5, colour.stroke_width(2)))?;
            }
        }
    }
    Ok(())
}

/// Draws the title, and the legend above the plot, where it hides no data.
fn heading(chart: &Chart, area: &Area, frame: Frame) -> Drawn {
    let at = |x: u32, y: u32| (frame.pixels(x) as i32, frame.pixels(y) as i32);
    let mut top = 10;
    for line in frame.title_lines(chart) {
        area.draw_text(&line, &centred(frame.pixels(18)), at(frame.width / 2, top))?;
        top += LINE;
    }
    for (index, left, line) in frame.legend(chart) {
        let (series, middle) = (&chart.series[index], top + line * LINE + 7);
        let is_line = matches!(series.shape, Shape::Line | Shape::Level);
        let half = if is_line { 1 } else { 5 };
        let key = [at(left, middle - half), at(left + 16, middle + half)];
        area.draw(&Rectangle::new(key, colour(index, series).filled()))?;
        let place = at(left + 21, middle - 5);
        area.draw_text(&series.name, &font(frame.pixels(15)), place)?;
    }
    Ok(())
}
