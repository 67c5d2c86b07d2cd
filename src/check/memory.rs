//! Checkers for the Memory lesson.

use std::collections::BTreeMap;

use super::harness::{Passed, Trial, Verdict, compare, mistake, run};
use crate::{Dice, Result};

/// Checks `fn rank(face: u32) -> u32`: 1 for an ace, up to 13 for a king, and 0 for a joker.
///
/// ```
/// let error = guesswork::check::rank(|face| face % 13).unwrap_err();
/// assert!(error.to_string().contains("king"));
/// ```
pub fn rank(yours: fn(u32) -> u32) -> Result<Passed> {
    run("rank", move |trial| {
        let ranks = (1..=13).cycle().take(52).chain([0, 0]);
        for (face, expected) in (1..).zip(ranks) {
            trial.case(format!("rank({face})"));
            let actual = yours(face);
            compare(&expected, &actual, || match (expected, actual) {
                (0, _) => "Faces 53 and 54 are the jokers, which have rank 0.",
                (13, 0) => {
                    "A king has rank 13, but a remainder after dividing by 13 is at most 12."
                }
                (1, 0 | 2) => "Faces and ranks both count from 1: face 1 is an ace.",
                _ => "Each suit has 13 faces, and the ranks start again with each suit.",
            })?;
        }
        Ok(())
    })
}

type Deal = fn(usize, &mut Dice) -> Vec<u32>;

/// Checks `fn deal(pairs: usize, dice: &mut Dice) -> Vec<u32>`: different faces, each twice, shuffled.
///
/// ```
/// let error = guesswork::check::deal(|pairs, _| vec![7; pairs]).unwrap_err();
/// assert!(error.to_string().contains("twice"));
/// ```
pub fn deal(yours: Deal) -> Result<Passed> {
    run("deal", move |trial| {
        let dice = &mut Dice::new(7);
        let mut deals = |pairs: usize, count: usize| {
            let legal = |_| {
                trial.case(format!("deal({pairs}, &mut dice)"));
                let cards = yours(pairs, dice);
                check_one_deal(pairs, &cards).map(|()| cards)
            };
            (0..count).map(legal).collect::<Result<Vec<_>, _>>()
        };
        let singles = deals(1, 10_800)?;
        deals(2, 100)?;
        let triples = deals(3, 3_000)?;
        check_fair_faces(trial, &singles)?;
        check_fair_order(trial, &triples)?;
        deals(54, 3).map(drop)
    })
}

fn check_one_deal(pairs: usize, cards: &[u32]) -> Verdict {
    let copies = |face: &u32| cards.iter().filter(|&other| other == face).count();
    let reason = if cards.len() != 2 * pairs {
        "Each face is dealt twice, so there are twice as many cards as pairs."
    } else if cards.iter().any(|face| !(1..=54).contains(face)) {
        "Faces run from 1 to 54: there is no face 0, and 55 is the back."
    } else if cards.iter().any(|face| copies(face) % 2 == 1) {
        "A card has no partner. Choose the faces first, then use each of them twice."
    } else if cards.iter().any(|face| copies(face) > 2) {
        "The same face was drawn again. Once a face is chosen, it must leave the deck."
    } else {
        return Ok(());
    };
    let expected = format!("{} cards from 1 to 54, each face twice", 2 * pairs);
    mistake(expected, format!("{cards:?}"), reason)
}

/// For a count that is expected to be 200. Chance alone takes one of 69 such counts outside this
/// range less than once in a billion tries.
const FAIR: std::ops::RangeInclusive<usize> = 100..=320;

fn check_fair_faces(trial: &Trial, deals: &[Vec<u32>]) -> Verdict {
    trial.case("deal(1, &mut dice), 10,800 times".to_string());
    let count = |face| (deals.iter().filter(|cards| cards[0] == face).count(), face);
    let mut counts = (1..=54).map(count);
    let Some((count, face)) = counts.find(|(count, _)| !FAIR.contains(count)) else {
        return Ok(());
    };
    let reason = if deals.iter().all(|cards| *cards == deals[0]) {
        "The faces are always the same. Let the dice that you are given choose them."
    } else {
        "All 54 faces should be equally likely. The range 1..=54 includes 54; 1..54 does not."
    };
    let expected = format!("face {face} in about 200 deals");
    mistake(expected, format!("face {face} in {count}"), reason)
}

fn check_fair_order(trial: &Trial, deals: &[Vec<u32>]) -> Verdict {
    trial.case("deal(3, &mut dice), 3,000 times".to_string());
    // Three pairs can lie in 15 patterns. A pattern gives the first place of each card's face.
    let mut patterns: BTreeMap<Vec<Option<usize>>, usize> = BTreeMap::new();
    for cards in deals {
        let first_place = |face| cards.iter().position(|other| other == face);
        *patterns
            .entry(cards.iter().map(first_place).collect())
            .or_default() += 1;
    }
    if patterns.len() == 15 && patterns.values().all(|count| FAIR.contains(count)) {
        return Ok(());
    }
    let counts: Vec<&usize> = patterns.values().collect();
    mistake(
        "each of the 15 ways to place three pairs about 200 times",
        format!(
            "{} of the ways, these numbers of times: {counts:?}",
            counts.len()
        ),
        "Partners lie in places that can be guessed. Shuffle all the cards, after doubling them.",
    )
}

/// Checks `fn can_pick(matched: &[bool], first: Option<usize>, card: usize) -> bool`.
///
/// ```
/// let error = guesswork::check::can_pick(|_, _, _| false).unwrap_err();
/// assert!(error.to_string().contains("can_pick(&[false, false], None, 1)"));
/// ```
pub fn can_pick(yours: fn(&[bool], Option<usize>, usize) -> bool) -> Result<Passed> {
    run("can_pick", move |trial| {
        for matched in tables() {
            let labels = 1..=matched.len();
            let free = |card: usize| labels.contains(&card) && !matched[card - 1];
            let firsts = labels.clone().filter(|&card| free(card)).map(Some);
            for first in [None].into_iter().chain(firsts) {
                for card in labels.clone().chain([matched.len() + 1, 0]) {
                    trial.case(format!("can_pick(&{matched:?}, {first:?}, {card})"));
                    let expected = free(card) && first != Some(card);
                    compare(&expected, &yours(&matched, first, card), || {
                        why_pick(&matched, first, card)
                    })?;
                }
            }
        }
        Ok(())
    })
}

/// Every way in which some of one, two or three pairs can be matched.
fn tables() -> impl Iterator<Item = Vec<bool>> {
    [2, 4, 6].into_iter().flat_map(|cards| {
        let sets = (0..1u32 << cards).filter(|set| set.count_ones() % 2 == 0);
        sets.map(move |set| (0..cards).map(|card| set >> card & 1 == 1).collect())
    })
}

fn why_pick(matched: &[bool], first: Option<usize>, card: usize) -> &'static str {
    match matched.get(card.wrapping_sub(1)) {
        None => "There is no such card: labels run from 1 to matched.len().",
        Some(true) if first.is_some() => "A matched card can't be the second pick either.",
        Some(true) => "A matched card was picked again: that is how one pair wins the whole game.",
        Some(false) if first == Some(card) => "The same card twice would match itself.",
        Some(false) => "This card is free. Labels count from 1, so card 1 is matched[0].",
    }
}

/// Checks `fn remember(notes: &[usize], card: usize, k: usize) -> Vec<usize>`: the last `k`
/// different cards, oldest first, once `card` has been seen too.
///
/// ```
/// let error = guesswork::check::remember(|notes, card, _| [notes, &[card]].concat()).unwrap_err();
/// assert!(error.to_string().contains("room"));
/// ```
pub fn remember(yours: fn(&[usize], usize, usize) -> Vec<usize>) -> Result<Passed> {
    const SEEN: [usize; 4] = [4, 9, 2, 7];
    run("remember", move |trial| {
        for k in [1, 2, 3, 4, 0] {
            for notes in (0..=k).map(|length| &SEEN[..length]) {
                for &card in [5].iter().chain(notes) {
                    trial.case(format!("remember(&{notes:?}, {card}, {k})"));
                    let mut expected: Vec<usize> = notes.to_vec();
                    expected.retain(|&other| other != card);
                    expected.push(card);
                    expected.drain(..expected.len().saturating_sub(k));
                    let actual = yours(notes, card, k);
                    compare(&expected, &actual, || why_notes(&actual, notes, card, k))?;
                }
            }
        }
        Ok(())
    })
}

fn why_notes(actual: &[usize], notes: &[usize], card: usize, k: usize) -> &'static str {
    match actual.iter().filter(|&&other| other == card).count() {
        _ if actual.len() > k => "There is room for only k cards.",
        0 => "The new card is missing. It is the oldest card, at the front, that is forgotten.",
        1 if notes.contains(&card) => "A card that is seen again moves to the end, as the newest.",
        1 => "Keep as many of the newest cards as fit, in their order, with the new one last.",
        _ => "The card is noted twice. Take out its old note first.",
    }
}

/// Checks `fn turns_left(unseen: u32, singles: u32) -> f64`: the turns that perfect recall still
/// needs on average, with `unseen` pairs not seen at all and one card known of `singles` others.
///
/// ```
/// let error = guesswork::check::turns_left(|_, singles| singles as f64).unwrap_err();
/// assert!(error.to_string().contains("turns_left(1, 0)"));
/// ```
pub fn turns_left(yours: fn(u32, u32) -> f64) -> Result<Passed> {
    run("turns_left", move |trial| {
        for unseen in 0..=5 {
            for singles in 0..=5 - unseen {
                trial.case(format!("turns_left({unseen}, {singles})"));
                let (expected, actual) = (mean_turns(unseen, singles, 2.0), yours(unseen, singles));
                let near = |value: f64| (actual - value).abs() < 1e-6;
                let reason = match (unseen, singles) {
                    _ if near(expected) => continue,
                    _ if !actual.is_finite() => "Something was divided by zero.",
                    _ if near(2.0 * expected) => "This counts flips. A turn is two flips.",
                    (0, _) => "With no unseen pairs, each single costs exactly one turn.",
                    _ if near(mean_turns(unseen, singles, 1.0)) => {
                        "When the second card belongs to a single, taking that pair is another turn."
                    }
                    _ if actual.fract() == 0.0 && expected.fract() != 0.0 => {
                        "Dividing whole numbers rounds down. Convert with `as f64` first."
                    }
                    _ => {
                        "The first card is one of 2 × unseen + singles, and the second of one fewer."
                    }
                };
                return mistake(format!("{expected:.6}"), format!("{actual:.6}"), reason);
            }
        }
        Ok(())
    })
}

/// `late_pair` is the cost in turns of a second card that belongs to a single: rightly 2.
fn mean_turns(unseen: u32, singles: u32, late_pair: f64) -> f64 {
    let (new, partners) = (f64::from(2 * unseen), f64::from(singles));
    if unseen == 0 {
        return partners;
    }
    let then = |unseen, singles| mean_turns(unseen, singles, late_pair);
    let one_fewer = then(unseen - 1, singles);
    let mut second = 1.0 + one_fewer + partners * (late_pair + one_fewer);
    if unseen > 1 {
        second += (new - 2.0) * (1.0 + then(unseen - 2, singles + 2));
    }
    let mut first = new * second / (new + partners - 1.0);
    if singles > 0 {
        first += partners * (1.0 + then(unseen, singles - 1));
    }
    first / (new + partners)
}
