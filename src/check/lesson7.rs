//! Checkers for lesson 7, on Memory.

use super::harness::{Cases, Checker, Passed};
use super::numbers::{Near, WHOLE_DIVISION, is_plausible};
use crate::support::text::grouped;
use crate::{Dice, Result};

/// Checks `fn rank(face: u32) -> u32`: 1 for an ace, up to 13 for a king, and 0 for a joker.
///
/// ```
/// let error = guesswork::check::rank(|face| face % 13).unwrap_err();
/// assert!(error.to_string().contains("king"));
/// ```
pub fn rank(yours: fn(u32) -> u32) -> Result<Passed> {
    Checker::new("rank").run(move |cases| {
        let ranks = (1..=13).cycle().take(52).chain([0, 0]);
        for (face, rank) in (1..).zip(ranks) {
            cases.start(format!("rank({face})"));
            cases
                .compare(rank, yours(face))
                .explain(|&got| match (rank, got) {
                    (0, _) => Some("Faces 53 and 54 are the jokers, which have rank 0."),
                    (13, 0) => Some(
                        "A king has rank 13, but a remainder after dividing by 13 is at most 12.",
                    ),
                    (1, 0 | 2) => Some("Faces and ranks both count from 1: face 1 is an ace."),
                    _ => None,
                })
                .hint("Each suit has 13 faces, and the ranks start again with each suit.")?;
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
    Checker::new("deal").seconds(10).run(move |cases| {
        let deals = |pairs: usize, count: usize| -> Result<Vec<Vec<u32>>> {
            let (call, mut dice) = (format!("deal({pairs}, &mut dice)"), Dice::new(7));
            let wanted = format!("{} cards from 1 to 54, each face twice", 2 * pairs);
            let legal = |_| {
                cases.start(&call);
                let cards = yours(pairs, &mut dice);
                let fault = fault_in_deal(pairs, &cards);
                cases
                    .require(fault.is_none(), &wanted, &cards)
                    .explain(|_| fault)
                    .hint("")?;
                Ok(cards)
            };
            (0..count).map(legal).collect()
        };
        for pairs in 1..=54 {
            let count = match pairs {
                1..=3 => 30_000,
                5 => 10_000,
                54 => 1_000,
                _ => 10,
            };
            let deals = deals(pairs, count)?;
            if count > 10 {
                check_fairness(cases, pairs, &deals)?;
            }
        }
        cases.compare(deals(5, 1)?, deals(5, 1)?).hint(
            "The same dice must give the same deal. Draw only from the dice that you are given.",
        )?;
        check_slight_bias(cases, yours)
    })
}

/// Swapping each of four cards with any of the four moves a chance from 1/3 to 86/256, and it
/// takes millions of deals to see that.
fn check_slight_bias(cases: &Cases, yours: Deal) -> Result<()> {
    const DEALS: usize = 3_000_000;
    let (mut dice, mut matches) = (Dice::new(8), [0; 4]);
    for done in 0..DEALS {
        if done % 10_000 == 0 {
            cases.start(format!(
                "deal(2, &mut dice), {} times",
                grouped(DEALS as u64)
            ));
        }
        let cards = yours(2, &mut dice);
        for (count, face) in matches.iter_mut().zip(&cards) {
            *count += usize::from(*face == cards[0]);
        }
    }
    (2..).zip(&matches[1..]).try_for_each(|(card, &count)| {
        let expected = format!("card 1 matches card {card} in about {} deals", grouped(DEALS as u64 / 3));
        cases
            .require(is_plausible(count, DEALS, 1.0 / 3.0), expected, format_args!("{}", grouped(count as u64)))
            .hint("The order is slightly unfair. Swapping each card with any card does that: four cards can be swapped in 256 ways, which 24 orders can't share equally. Use `shuffle`.")
    })
}

fn fault_in_deal(pairs: usize, cards: &[u32]) -> Option<&'static str> {
    let copies = |face: &u32| cards.iter().filter(|&other| other == face).count();
    if cards.len() != 2 * pairs {
        Some("Each face is dealt twice, so there are twice as many cards as pairs.")
    } else if cards.iter().any(|face| !(1..=54).contains(face)) {
        Some("Faces run from 1 to 54: there is no face 0, and 55 is the back.")
    } else if cards.iter().any(|face| copies(face) % 2 == 1) {
        Some("A card has no partner. Choose the faces first, then use each of them twice.")
    } else if cards.iter().any(|face| copies(face) > 2) {
        Some("The same face was drawn again. Once a face is chosen, it must leave the deck.")
    } else {
        None
    }
}

/// Counts three things that have equally likely values in a fair deal. A check makes 640 counts in all.
fn check_fairness(cases: &Cases, pairs: usize, deals: &[Vec<u32>]) -> Result<()> {
    cases.start(format!(
        "deal({pairs}, &mut dice), {} times",
        grouped(deals.len() as u64)
    ));
    let is_even = |what: &str, values: Vec<usize>, value_of: &dyn Fn(&[u32]) -> usize, hint| {
        let mut counts = [0; 109];
        deals.iter().for_each(|cards| counts[value_of(cards)] += 1);
        let (chance, usual) = (1.0 / values.len() as f64, deals.len() / values.len());
        let rarest = values.iter().min_by_key(|&&value| counts[value]);
        let commonest = values.iter().max_by_key(|&&value| counts[value]);
        rarest.into_iter().chain(commonest).try_for_each(|&value| {
            let count = counts[value];
            cases
                .require(
                    is_plausible(count, deals.len(), chance),
                    format!("{what} {value} in about {usual} deals"),
                    format_args!("{what} {value} in {count}"),
                )
                .misconception_if(
                    |_| pairs == 1 && deals.iter().all(|cards| *cards == deals[0]),
                    "The faces are always the same. Let the dice that you are given choose them.",
                )
                .hint(hint)
        })
    };
    let hint = "All 54 faces should be equally likely. A range a..=b includes b; a..b does not.";
    is_even(
        "card 1 has face",
        (1..=54).collect(),
        &|cards| cards[0] as usize,
        hint,
    )?;
    if pairs == 1 {
        return Ok(());
    }
    let hint = "Partners lie in places that can be guessed. Shuffle all the cards, after doubling \
                them. `shuffle` is fair, and many ways of swapping by hand are not.";
    for card in (0..2 * pairs).filter(|&card| card == 0 || pairs <= 3) {
        let others = || (0..2 * pairs).filter(move |&other| other != card);
        let partner = |cards: &[u32]| {
            others()
                .find(|&other| cards[other] == cards[card])
                .map_or(0, |at| at + 1)
        };
        is_even(
            &format!("card {} matches card", card + 1),
            others().map(|at| at + 1).collect(),
            &partner,
            hint,
        )?;
    }
    let gap = |cards: &[u32]| {
        let other = cards.iter().find(|&&face| face != cards[0]).unwrap_or(&0);
        ((other + 54 - cards[0]) % 54) as usize
    };
    let hint = "One face gives away another. Shuffle the whole deck before you take the faces.";
    is_even(
        "the first two faces differ by",
        (1..54).collect(),
        &gap,
        hint,
    )
}

/// Checks `fn can_pick(matched: &[bool], first: Option<usize>, card: usize) -> bool`.
///
/// ```
/// let error = guesswork::check::can_pick(|_, _, _| false).unwrap_err();
/// assert!(error.to_string().contains("can_pick(&[false, false], None, 1)"));
/// ```
pub fn can_pick(yours: fn(&[bool], Option<usize>, usize) -> bool) -> Result<Passed> {
    Checker::new("can_pick").run(move |cases| {
        for matched in tables() {
            let labels = 1..=matched.len();
            let free = |card: usize| labels.contains(&card) && !matched[card - 1];
            let firsts = labels.clone().filter(|&card| free(card)).map(Some);
            for first in [None].into_iter().chain(firsts) {
                for card in labels
                    .clone()
                    .chain([matched.len() + 1, 0, 1000, usize::MAX / 2 + 2])
                {
                    cases.start(format!("can_pick(&{matched:?}, {first:?}, {card})"));
                    cases
                        .compare(
                            free(card) && first != Some(card),
                            yours(&matched, first, card),
                        )
                        .explain(|_| why_refused(&matched, first, card))
                        .hint("This card is free. Labels count from 1, so card 1 is matched[0].")?;
                }
            }
        }
        Ok(())
    })
}

/// Every way in which some of one, two or three pairs can be matched, and then two larger tables.
fn tables() -> impl Iterator<Item = Vec<bool>> {
    let small = [2, 4, 6].into_iter().flat_map(|cards| {
        let sets = (0..1u32 << cards).filter(|set| set.count_ones() % 2 == 0);
        sets.map(move |set| (0..cards).map(|card| set >> card & 1 == 1).collect())
    });
    small.chain([10, 24].map(|cards| (0..cards).map(|card| card % 3 == 0).collect()))
}

fn why_refused(matched: &[bool], first: Option<usize>, card: usize) -> Option<&'static str> {
    Some(match matched.get(card.wrapping_sub(1)) {
        None => "There is no such card: labels run from 1 to matched.len().",
        Some(true) if first.is_some() => "A matched card can't be the second pick either.",
        Some(true) => "A matched card was picked again: that is how one pair wins the whole game.",
        Some(false) if first == Some(card) => "The same card twice would match itself.",
        Some(false) => return None,
    })
}

/// Checks `fn remember(notes: &[usize], card: usize, k: usize) -> Vec<usize>`: the last `k`
/// different cards, oldest first, once `card` has been seen too.
///
/// ```
/// let error = guesswork::check::remember(|notes, card, _| [notes, &[card]].concat()).unwrap_err();
/// assert!(error.to_string().contains("room"));
/// ```
pub fn remember(yours: fn(&[usize], usize, usize) -> Vec<usize>) -> Result<Passed> {
    const SEEN: [usize; 6] = [4, 9, 2, 7, 10, 1];
    Checker::new("remember").run(move |cases| {
        for k in (1..=SEEN.len()).chain([0]) {
            for notes in (0..=k).map(|length| &SEEN[..length]) {
                for &card in [5].iter().chain(notes) {
                    cases.start(format!("remember(&{notes:?}, {card}, {k})"));
                    let mut kept: Vec<usize> = notes.to_vec();
                    kept.retain(|&other| other != card);
                    kept.push(card);
                    kept.drain(..kept.len().saturating_sub(k));
                    cases
                        .compare(kept, yours(notes, card, k))
                        .explain(|got| fault_in_notes(got, notes, card, k))
                        .hint("Keep as many of the newest cards as fit, in their order, with the new one last.")?;
                }
            }
        }
        Ok(())
    })
}

fn fault_in_notes(got: &[usize], notes: &[usize], card: usize, k: usize) -> Option<&'static str> {
    Some(match got.iter().filter(|&&other| other == card).count() {
        _ if got.len() > k => "There is room for only k cards.",
        0 => "The new card is missing. It is the oldest card, at the front, that is forgotten.",
        1 if notes.contains(&card) && got.last() != Some(&card) => {
            "A card that is seen again moves to the end, as the newest."
        }
        1 => return None,
        _ => "The card is noted twice. Take out its old note first.",
    })
}

/// Checks `fn turns_left(unseen: u32, singles: u32) -> f64`: the turns that perfect recall still
/// needs on average, with `unseen` pairs not seen at all and one card known of `singles` others.
///
/// ```
/// let error = guesswork::check::turns_left(|_, singles| singles as f64).unwrap_err();
/// assert!(error.to_string().contains("turns_left(1, 0)"));
/// ```
pub fn turns_left(yours: fn(u32, u32) -> f64) -> Result<Passed> {
    Checker::new("turns_left").run(move |cases| {
        for unseen in 0..=5 { for singles in 0..=5 - unseen {
                cases.start(format!("turns_left({unseen}, {singles})"));
                let mean = mean_turns(unseen, singles, 2.0);
                cases
                    .compare(Near(mean), Near(yours(unseen, singles)))
                    .misconception_if(|got| !got.0.is_finite(), "Something was divided by zero.")
                    .misconception(Near(2.0 * mean), "This counts flips. A turn is two flips.")
                    .misconception_if(|_| unseen == 0, "With no unseen pairs, each single costs exactly one turn.")
                    .misconception(Near(mean_turns(unseen, singles, 1.0)), "When the second card belongs to a single, taking that pair is another turn.")
                    .misconception_if(|got| got.0.fract() == 0.0 && mean.fract() != 0.0, WHOLE_DIVISION)
                    .hint("The first card is one of 2 × unseen + singles, and the second of one fewer.")?;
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
