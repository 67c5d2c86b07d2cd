//! Memory's invariants, known figures, seeded results and pictures.

use std::collections::HashSet;

use guesswork::Dice;
use guesswork::memory::{BACK, Flip, Game, PERFECT, Status, perfect_recall, simulate, solve};
use guesswork::picture::{Back, card, cards};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::seeded;

/// A deal of up to six pairs, as its faces.
fn deals() -> impl Strategy<Value = Vec<u32>> {
    let faces = proptest::sample::subsequence((1..=54).collect::<Vec<u32>>(), 1..=6);
    faces.prop_map(|faces| faces.repeat(2)).prop_shuffle()
}

fn start(deal: &[u32], two_players: bool) -> Game {
    let game = Game::new(deal).unwrap();
    if two_players {
        game.two_players()
    } else {
        game
    }
}

fn matched(game: &Game) -> Vec<usize> {
    (0..=110).filter(|&card| game.is_matched(card)).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_picks_break_an_invariant(
        deal in deals(), two_players: bool, picks in vec(0..14usize, 0..300)
    ) {
        let mut game = start(&deal, two_players);
        let mut flips = 0;
        for pick in picks {
            let before = game.clone();
            let allowed = (1..=deal.len()).contains(&pick)
                && !game.is_matched(pick)
                && game.first_pick() != Some(pick);
            let Ok(flip) = game.flip(pick) else {
                prop_assert!(!allowed && game == before);
                continue;
            };
            flips += 1;
            prop_assert!(allowed);
            prop_assert_eq!(flip.face(), deal[pick - 1]);
            prop_assert_eq!(game.turns(), flips / 2);

            let up = match flip {
                Flip::First(_) => vec![pick],
                Flip::Match(_) => vec![],
                Flip::Mismatch(_) => vec![before.first_pick().unwrap(), pick],
            };
            let found = matched(&game);
            for (card, &face) in (1..).zip(&deal) {
                let visible = found.contains(&card) || up.contains(&card);
                prop_assert_eq!(game.showing()[card - 1], if visible { face } else { BACK });
            }
            let faces: HashSet<u32> = found.iter().map(|card| deal[card - 1]).collect();
            prop_assert_eq!(found.len(), 2 * faces.len());
            prop_assert_eq!(game.scores().iter().sum::<usize>(), faces.len());
            prop_assert!(matched(&before).iter().all(|card| found.contains(card)));
            prop_assert_eq!(game.status() == Status::Playing, found.len() < deal.len());

            let passes = two_players && matches!(flip, Flip::Mismatch(_));
            prop_assert_eq!(game.player() != before.player(), passes);
            let gain = game.scores()[before.player() - 1] - before.scores()[before.player() - 1];
            prop_assert_eq!(gain == 1, matches!(flip, Flip::Match(_)));
        }
    }

    #[test]
    fn nothing_shown_depends_on_a_card_that_is_down(
        deal in deals(), picks in vec(1..13usize, 0..9)
    ) {
        let mut game = start(&deal, false);
        let picks: Vec<usize> = picks.into_iter().filter(|&pick| game.flip(pick).is_ok()).collect();
        // The same game, but with the cards that were never flipped in the opposite order.
        let unseen: Vec<usize> = (0..deal.len()).filter(|i| !picks.contains(&(i + 1))).collect();
        let mut other_deal = deal.clone();
        for (&to, &from) in unseen.iter().zip(unseen.iter().rev()) {
            other_deal[to] = deal[from];
        }
        let mut other = start(&other_deal, false);
        for pick in picks {
            other.flip(pick).unwrap();
        }
        prop_assert_eq!(game.picture(), other.picture());
        prop_assert_eq!(format!("{game} {game:#?}"), format!("{other} {other:#?}"));
    }

    #[test]
    fn the_solver_finishes_any_game_from_any_point(
        deal in deals(), two_players: bool, picks in vec(1..13usize, 0..9),
        remembers in 0..14usize, seed: u64
    ) {
        let mut game = start(&deal, two_players);
        for pick in picks {
            let _ = game.flip(pick);
        }
        let mut replay = game.clone();
        for (first, second) in solve(&mut game, remembers, &mut Dice::new(seed)) {
            if replay.first_pick() != Some(first) {
                replay.flip(first).unwrap();
            }
            replay.flip(second).unwrap();
        }
        prop_assert!(game == replay && game.status() != Status::Playing);
    }

    #[test]
    fn the_solver_misses_only_with_cards_outside_its_memory(
        deal in deals(), remembers in 0..8usize, seed: u64
    ) {
        let mut memory: Vec<usize> = Vec::new();
        let pair = |a: usize, b: usize| a != b && deal[a - 1] == deal[b - 1];
        for (a, b) in solve(&mut start(&deal, false), remembers, &mut Dice::new(seed)) {
            if pair(a, b) {
                memory.retain(|&card| card != a && card != b);
                continue;
            }
            prop_assert!(!memory.contains(&a) && !memory.contains(&b));
            let has_partner = |card| memory.iter().any(|&other| pair(card, other));
            prop_assert!(!has_partner(a) && !memory.iter().any(|&card| has_partner(card)));
            memory.extend([a, b]);
            memory.drain(..memory.len().saturating_sub(remembers));
        }
    }
}

fn assert_near(actual: f64, expected: f64, within: f64) {
    assert!((actual - expected).abs() < within, "{actual} ≠ {expected}");
}

#[test]
fn perfect_recall_has_the_known_means() {
    let means = [
        (1, 1),
        (8, 3),
        (13, 3),
        (622, 105),
        (793, 105),
        (31748, 3465),
    ];
    for (pairs, (above, below)) in (1..).zip(means) {
        let mean = perfect_recall(pairs).unwrap().mean();
        assert_near(mean, f64::from(above) / f64::from(below), 1e-12);
    }
}

#[test]
fn five_pairs_have_the_known_law() {
    let chances = perfect_recall(5).unwrap().probabilities();
    let deals: Vec<f64> = chances.iter().map(|p| (p * 945e6).round() / 1e6).collect();
    assert_eq!(deals, [0., 0., 0., 0., 1., 40., 370., 504., 30.]);
}

#[test]
fn the_largest_law_is_whole_and_near_the_published_line() {
    let law = perfect_recall(500).unwrap();
    assert_near(law.probabilities().iter().sum(), 1.0, 1e-9);
    assert_eq!(law.worst(), 999);
    // 1.614 n − 0.511, with the slope and the offset unrounded.
    let ln2 = std::f64::consts::LN_2;
    let line = (3.0 - 2.0 * ln2) * 500.0 + 7.0 / 8.0 - 2.0 * ln2;
    assert_near(law.mean(), line, 0.01);
}

#[test]
fn the_player_who_never_forgets_follows_the_exact_law() {
    let sample = simulate(5, PERFECT, 20_000, 7).unwrap().law();
    let exact = perfect_recall(5).unwrap();
    assert_eq!(sample.worst(), exact.worst());
    for turns in 1..=9 {
        assert_near(sample.within(turns), exact.within(turns), 0.015);
    }
}

#[test]
fn no_memory_costs_the_square_of_the_pairs_and_each_card_helps() {
    let mean = |remembers| simulate(5, remembers, 5_000, 7).unwrap().law().mean();
    let means: Vec<f64> = (0..=4).map(mean).collect();
    assert_near(means[0], 25.0, 0.6);
    assert!(means.is_sorted_by(|a, b| a > b), "{means:?}");
}

#[test]
fn seeds_keep_their_deals_and_their_games() {
    let mut game = Game::random(5, &mut Dice::new(7)).unwrap();
    let turns = solve(&mut game, PERFECT, &mut Dice::new(7));
    assert_eq!(game.showing(), [13, 34, 35, 23, 53, 13, 23, 35, 53, 34]);
    assert_eq!(
        turns,
        [(1, 2), (6, 1), (3, 8), (7, 5), (10, 2), (9, 5), (4, 7)]
    );
    let total = |remembers| simulate(5, remembers, 100, 7).unwrap().total();
    assert_eq!([0, 2, PERFECT].map(total), [2617, 947, 756]);
}

#[test]
fn every_card_has_its_own_well_formed_picture() {
    let mut drawings = HashSet::new();
    let faces = (1..=55).map(|face| (face, Back::Red));
    for (face, back) in faces.chain([(BACK, Back::Blue)]) {
        let picture = card(face, back).unwrap();
        let document = roxmltree::Document::parse(picture.svg()).unwrap();
        assert!(document.descendants().all(|node| !node.has_attribute("id")));
        let (_, drawing) = picture.svg().split_once("</title>").unwrap();
        assert!(drawings.insert(drawing.to_string()), "{}", picture.alt());
        // Each corner has a sign too.
        if let (1..=52, rank @ 1..=10) = (face, face % 13) {
            assert_eq!(drawing.matches("<path").count() as u32, rank + 2);
        }
    }
}

#[test]
fn every_size_of_deal_is_labelled_and_fits_its_picture() {
    for pairs in 1..=54 {
        let picture = Game::random(pairs, &mut Dice::new(7)).unwrap().picture();
        let document = roxmltree::Document::parse(picture.svg()).unwrap();
        let number =
            |node: roxmltree::Node, name| -> u32 { node.attribute(name).unwrap().parse().unwrap() };
        let svg = document.root_element();
        let mut places = HashSet::new();
        for label in 1..=2 * pairs {
            let is_label = |node: &roxmltree::Node| node.text() == Some(&label.to_string());
            let text = svg.children().find(is_label).unwrap();
            let (x, y) = (number(text, "x"), number(text, "y"));
            assert!(x + 40 < number(svg, "width") && y < number(svg, "height"));
            assert!(places.insert((x, y)));
        }
        assert!(number(svg, "width") < 1200);
    }
}

#[test]
fn a_table_of_impossible_cards_is_refused() {
    for faces in [vec![], vec![0], vec![1, 56], vec![1; 109]] {
        assert!(cards(&faces, Back::Red).is_err());
    }
}
