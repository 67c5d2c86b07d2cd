//! Stage 3: `secret::draw`.

mod common;

use std::collections::{HashMap, HashSet};

use bulls::secret::draw;

#[test]
fn a_secret_is_a_code() {
    common::time_limit(10);
    for length in 1..=9 {
        for seed in 0..200 {
            let code: Vec<u32> = draw(length, seed);
            let why = if code.len() != length {
                "The code must have `length` digits."
            } else if code.iter().any(|digit| !(1..=9).contains(digit)) {
                "The digits go from 1 to 9."
            } else if (1..length).any(|place| code[..place].contains(&code[place])) {
                "A digit is repeated. Digits that are drawn one by one can be the same."
            } else {
                continue;
            };
            common::fail(&format!("draw({length}, {seed}) gave {code:?}."), why);
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_secret() {
    common::time_limit(10);
    for (length, seed) in [(6, 7), (9, 8), (4, 0), (6, u64::MAX)] {
        let (first, second) = (draw(length, seed), draw(length, seed));
        if first != second {
            common::fail(
                &format!("draw({length}, {seed}) gave {first:?}, and then {second:?}."),
                "Take all chance from dice that are made with `Rng::with_seed(seed)`.",
            );
        }
    }
}

#[test]
fn every_secret_has_its_chance() {
    common::time_limit(10);
    let mut counts = HashMap::new();
    for seed in 0..72_000 {
        *counts.entry(draw(2, seed)).or_insert(0) += 1;
    }
    if counts.len() < 72 {
        let why = match counts.len() {
            1 => "The secret is always the same. Do the dice get `seed`, and do you use them?",
            _ => "Shuffle all nine digits first, and only then cut the list short.",
        };
        let what = format!("draw(2, …) gives only {} of the 72 codes.", counts.len());
        common::fail(&what, why);
    }
    // Fair dice miss this range less than once in a million runs.
    if let Some((code, count)) = counts.iter().find(|(_, n)| !(790..=1210).contains(*n)) {
        common::fail(
            &format!("Of 72,000 seeds, {count} give {code:?}. About 1,000 should."),
            "Some codes are likelier than others. `shuffle` makes every order equally likely.",
        );
    }
}

#[test]
fn every_place_is_left_to_chance() {
    common::time_limit(10);
    let why = "Every length must be fair, in every place. Shuffle all nine digits.";
    // Fair dice miss these numbers less than once in a million runs.
    for (length, fewest) in [(1, 9), (3, 500), (4, 2_700), (9, 8_700)] {
        let codes: Vec<Vec<u32>> = (0..9_000).map(|seed| draw(length, seed)).collect();
        let different = codes.iter().collect::<HashSet<_>>().len();
        if different < fewest {
            let what = format!("For 9,000 seeds, draw({length}, …) gives only {different} codes.");
            common::fail(&what, why);
        }
        let mut counts = HashMap::new();
        for place_and_digit in codes.iter().flat_map(|code| code.iter().enumerate()) {
            *counts.entry(place_and_digit).or_insert(0) += 1;
        }
        if let Some(((place, digit), n)) = counts.iter().find(|(_, n)| !(790..=1210).contains(*n)) {
            let what = format!("Of 9,000 codes of length {length}, {n} have {digit} at [{place}].");
            common::fail(&format!("{what} About 1,000 should."), why);
        }
    }
}
