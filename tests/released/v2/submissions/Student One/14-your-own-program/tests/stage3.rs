//! Stage 3: `secret::draw`.

mod common;

use std::collections::HashMap;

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
    for seed in [7, 8, 9, u64::MAX] {
        let (first, second) = (draw(6, seed), draw(6, seed));
        if first != second {
            common::fail(
                &format!("draw(6, {seed}) gave {first:?}, and then {second:?}."),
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
