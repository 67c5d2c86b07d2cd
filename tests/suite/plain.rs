//! Rules S1 to S3 and S5 as they read, with no thought for speed. The engine is held to these.

use std::collections::BTreeMap;

use guesswork::mastermind::{Answer, Code, Pool, Rules};
use serde_json::{Map, Value, json};

pub fn parts(rules: Rules, guess: Code, candidates: &[Code]) -> BTreeMap<Answer, Vec<Code>> {
    let mut parts: BTreeMap<Answer, Vec<Code>> = BTreeMap::new();
    for &code in candidates {
        parts
            .entry(rules.answer(guess, code))
            .or_default()
            .push(code);
    }
    parts
}

pub fn guess(rules: Rules, name: &str, pool: Pool, candidates: &[Code]) -> Code {
    let rank = |&guess: &Code| {
        let parts = parts(rules, guess, candidates);
        let sizes = parts.values().map(|part| part.len() as f64);
        let cost = match name {
            "first" => 0.0,
            "minimax" => sizes.fold(0.0, f64::max),
            "expected-size" => sizes.map(|size| size * size).sum(),
            "entropy" => sizes.map(|size| size * size.log2()).sum(),
            "most-parts" => -(parts.len() as f64),
            _ => panic!("no plain version of {name}"),
        };
        // Rounded, so that sums of logarithms which are equal on paper tie.
        ((cost * 1e7).round() as i64, !candidates.contains(&guess))
    };
    let guesses = match pool {
        Pool::All if candidates.len() > 1 => rules.codes(),
        _ => candidates.to_vec(),
    };
    guesses.into_iter().min_by_key(rank).unwrap()
}

/// The strategy's tree, as `--tree` writes it.
pub fn tree(rules: Rules, name: &str, pool: Pool, candidates: &[Code]) -> Value {
    let guess = guess(rules, name, pool, candidates);
    let mut next = Map::new();
    for (answer, part) in parts(rules, guess, candidates) {
        if answer != rules.d() {
            next.insert(answer.to_string(), tree(rules, name, pool, &part));
        }
    }
    json!({"guess": guess.to_string(), "next": next})
}

/// The chance that random guesses take 1, 2, 3, … rounds.
pub fn random_law(rules: Rules, candidates: &[Code]) -> Vec<f64> {
    let count = candidates.len() as f64;
    let mut law = vec![1.0 / count];
    for &guess in candidates {
        let parts = parts(rules, guess, candidates).into_values();
        for part in parts.filter(|part| part[0] != guess) {
            let later = random_law(rules, &part);
            law.resize(law.len().max(later.len() + 1), 0.0);
            for (sum, chance) in law[1..].iter_mut().zip(later) {
                *sum += chance * part.len() as f64 / count / count;
            }
        }
    }
    law
}
