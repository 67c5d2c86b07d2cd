//! Charts, read back from their SVG.

use std::collections::HashSet;

use guesswork::mastermind::{Code, Experiment, Rules, View};
use guesswork::picture::{self, Chart, Picture};
use proptest::prelude::*;

use crate::support::seeded;

/// The left edge, width and height of each bar, and every piece of text.
fn parts(picture: &Picture) -> (Vec<[f64; 3]>, Vec<String>) {
    let svg = roxmltree::Document::parse(picture.svg()).unwrap();
    let bars = svg
        .descendants()
        .filter(|node| node.attribute("fill") == Some("#0072B2"));
    let sizes = bars.map(|bar| {
        ["x", "width", "height"].map(|key| bar.attribute(key).unwrap().parse().unwrap())
    });
    let texts = svg.descendants().filter(|node| node.has_tag_name("text"));
    (
        sizes.collect(),
        texts
            .map(|text| text.text().unwrap_or("").trim().to_string())
            .collect(),
    )
}

#[test]
fn games_that_all_take_as_long_make_one_bar_on_whole_axes() {
    let results = Experiment::new(Rules::new(1, 1).unwrap()).run().unwrap();
    let (bars, texts) = parts(&results.histograms().unwrap());
    assert_eq!(bars.len(), 1);
    for label in [
        "0",
        "20",
        "1",
        "8",
        "lost",
        "rounds",
        "games",
        "n = 1, d = 1",
    ] {
        assert!(
            texts.iter().any(|text| text == label),
            "{label} in {texts:?}"
        );
    }
}

#[test]
fn rounds_of_8_9_and_9_make_a_full_lost_bar_of_height_2() {
    fn smallest(view: &View) -> Code {
        view.candidates()[0]
    }
    let experiment = Experiment::new(Rules::new(9, 1).unwrap())
        .strategy(smallest)
        .games(3);
    let runs = (0..).map(|seed| experiment.clone().seed(seed).run().unwrap());
    let mut wanted = runs.filter(|results| results.rounds_all().unwrap() == [[8, 9, 9]]);
    let (bars, _) = parts(&wanted.next().unwrap().histograms().unwrap());
    let [[left_8, width_8, height_8], [left_9, width_9, height_9]] = bars[..] else {
        panic!("{bars:?}");
    };
    assert!(left_9 > left_8 && (width_9 - width_8).abs() <= 1.0);
    assert!((height_9 - 2.0 * height_8).abs() <= 2.0);
}

/// The place of each piece of text whose words pass `wanted`.
fn places(picture: &Picture, wanted: impl Fn(&str) -> bool) -> Vec<[u32; 2]> {
    let svg = roxmltree::Document::parse(picture.svg()).unwrap();
    let texts = svg.descendants().filter(|node| node.has_tag_name("text"));
    texts
        .filter(|node| wanted(node.text().unwrap().trim()))
        .map(|node| ["x", "y"].map(|key| node.attribute(key).unwrap().parse().unwrap()))
        .collect()
}

#[test]
fn a_long_title_wraps_and_crowded_names_alternate_between_lines() {
    let lines = |title: &str, name: &str| {
        let chart = Chart::new(title, "x", "y").bars("", &[(1.0, 1.0)]);
        let drawn = chart.x_names(&[name; 6]).draw().unwrap();
        [title, name].map(|words| {
            let places = places(&drawn, |text| text.starts_with(&words[..3]));
            HashSet::<u32>::from_iter(places.iter().map(|&[_, y]| y)).len()
        })
    };
    assert_eq!(lines("word word", "name"), [1, 1]);
    assert_eq!(lines(&["word"; 12].join(" "), "name of mine"), [2, 2]);
}

#[test]
fn markup_in_a_label_stays_text() {
    let label = "<script>&\"'</text>";
    let chart = Chart::new(label, label, "\x1b[31m").bars(label, &[(1.0, 1.0)]);
    let (_, texts) = parts(&chart.x_names(&[label]).draw().unwrap());
    assert_eq!(texts.iter().filter(|text| *text == label).count(), 4);
}

#[test]
fn lists_of_any_length_draw_as_small_pictures() {
    let all = Rules::new(9, 9).unwrap().codes();
    for codes in [&all[..0], &all[..1], &all[..361], &all[..], &[u32::MAX]] {
        for drawn in [picture::codes(codes), picture::remaining(codes, &all[..1])] {
            roxmltree::Document::parse(drawn.svg()).unwrap();
            assert!(drawn.svg().len() < 100_000);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_numbers_give_a_chart_or_an_error(
        points in prop::collection::vec((prop::num::f64::ANY, -9.0..1e6), 0..4),
        swap: bool,
        logarithmic: bool,
    ) {
        let points: Vec<_> = points.into_iter().map(|(a, b)| if swap { (b, a) } else { (a, b) }).collect();
        let chart = Chart::new("t", "x", "y").bars("a", &points).line("b", &points);
        let chart = if logarithmic { chart.log_x().log_y() } else { chart };
        if let Ok(drawn) = chart.draw() {
            prop_assert!(roxmltree::Document::parse(drawn.svg()).is_ok());
            prop_assert!(drawn.svg().len() < 100_000);
        }
    }
}

#[test]
fn characters_that_xml_cannot_hold_leave_a_chart_well_formed() {
    let text = "a\u{ffff}\u{fffe}\0b";
    let chart = guesswork::picture::Chart::new(text, text, text).bars(text, &[(1.0, 1.0)]);
    roxmltree::Document::parse(chart.x_names(&[text]).draw().unwrap().svg()).unwrap();
}
