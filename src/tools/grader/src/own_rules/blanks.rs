//! The handout's examples and expected values, worked out here so that it holds no code to copy.

use std::fmt::Debug;

use super::{Dice, NEARS, ORDERS, Rules, digits};
use crate::text::distinct;

/// What goes in place of each `${name}` in the notebook.
pub fn blanks(rules: &Rules) -> Vec<(&'static str, String)> {
    [statement(rules), cases(rules)].concat()
}

fn statement(rules: &Rules) -> Vec<(&'static str, String)> {
    let (three, secrets) = (rules.codes(3), rules.secrets());
    let mut pairs = (three[5..].iter()).flat_map(|&guess| three.iter().map(move |&x| (guess, x)));
    let (guess, secret) = (pairs.find(|&(g, s)| distinct(rules.points(g, s)).len() == 3))
        .expect("the rules have three kinds of answer");
    let mut sum = Vec::from_iter(rules.points(guess, secret).map(|x| x.to_string()));
    sum.reverse();
    let (won, lost) = (secrets[rules.limit - 1][0], secrets[rules.limit][0]);
    let game = rules.game(won);
    let table = (1..).zip(&game).map(|(round, &(fitting, code, answer))| {
        let position = rules.position(fitting);
        format!("| {round} | {fitting} | {position} | {code} | {answer} |")
    });
    vec![
        ("rules", rules.name()),
        ("digits", joined(&rules.digits)),
        ("order", ORDERS[rules.order].0.into()),
        ("order_rust", ORDERS[rules.order].1.into()),
        ("near", NEARS[rules.near].0.into()),
        ("near_rust", NEARS[rules.near].1.into()),
        ("same_points", rules.same_points.to_string()),
        ("near_points", rules.near_points.to_string()),
        ("numerator", rules.fraction.0.to_string()),
        ("denominator", rules.fraction.1.to_string()),
        ("limit", rules.limit.to_string()),
        ("loss", rules.loss.to_string()),
        ("first_codes", joined(&rules.codes(2)[..8])),
        ("guess", guess.to_string()),
        ("secret", secret.to_string()),
        ("sum", sum.join(" + ")),
        ("answer", rules.answer(guess, secret).to_string()),
        ("won", won.to_string()),
        ("lost", lost.to_string()),
        ("game", Vec::from_iter(table).join("\n")),
        ("first_guess", game[0].1.to_string()),
        ("first_answer", game[0].2.to_string()),
        ("second_guess", game[1].1.to_string()),
    ]
}

fn cases(rules: &Rules) -> Vec<(&'static str, String)> {
    let mut dice = Dice(rules.key().into());
    let mut some =
        |lengths: &[usize]| Vec::from_iter(lengths.iter().map(|&x| dice.pick(rules.codes(x))));
    let length = |code| digits(code).count();
    let places = |codes: Vec<u32>| {
        let place = |code| {
            let all = rules.codes(length(code));
            (
                length(code),
                all.len(),
                all.iter().take_while(|&&x| x != code).count(),
                code,
            )
        };
        rows(codes.into_iter().map(place), 8)
    };
    let answers = |fixed: &[(u32, u32)], guesses: Vec<u32>, secrets: Vec<u32>| {
        let pairs = fixed
            .iter()
            .copied()
            .chain(guesses.into_iter().zip(secrets));
        rows(
            pairs.map(|(guess, secret)| (guess, secret, rules.answer(guess, secret))),
            8,
        )
    };
    let guesses = |secrets: Vec<u32>| {
        let each = secrets.into_iter().flat_map(|secret| {
            let game = Vec::from_iter(rules.game(secret).iter().map(|round| (round.1, round.2)));
            (0..game.len()).map(move |at| {
                format!(
                    "({}, vec!{:?}, {}),",
                    length(secret),
                    &game[..at],
                    game[at].0
                )
            })
        });
        distinct(each).join("\n        ")
    };
    let games = |secrets: Vec<u32>| {
        let result = |secret| Some(rules.game(secret).len()).filter(|&x| x <= rules.limit);
        rows(
            secrets
                .into_iter()
                .map(|x| (x, length(x), result(x).unwrap_or(rules.loss))),
            8,
        )
    };
    let (by_rounds, single) = (rules.secrets(), rules.single_digits());
    let last_with = |answer| {
        single
            .iter()
            .rfind(|x| rules.answer(x.0, x.1) == answer)
            .copied()
    };
    let kinds = distinct(single.iter().map(|x| rules.answer(x.0, x.1)));
    let shown = Vec::from_iter(
        kinds
            .into_iter()
            .flat_map(last_with)
            .chain(single[..12].to_vec()),
    );
    let (short, long) = ([2, 2, 3, 3, 3, 4, 4, 6], [2, 3, 4, 5, 6].repeat(4));
    let firsts = Vec::from_iter(by_rounds.iter().map(|secrets| secrets[0]));
    let lasts = Vec::from_iter(by_rounds.iter().flat_map(|x| x.last().copied()));
    vec![
        ("codes_1", joined(&rules.codes(1))),
        ("codes_2", rows(rules.codes(2), 12)),
        ("places", places(some(&[3, 3, 3, 4, 4, 4]))),
        ("hidden_places", places(some(&[3, 4, 4, 5, 5, 5, 6, 6]))),
        ("answers", answers(&shown, some(&short), some(&short))),
        ("hidden_answers", answers(&single, some(&long), some(&long))),
        (
            "guesses",
            guesses([some(&[1, 2]), vec![firsts[rules.limit]], some(&[4])].concat()),
        ),
        ("hidden_guesses", guesses(some(&[2, 3, 3, 4, 5]))),
        (
            "games",
            games([some(&[1, 2]), firsts, some(&[4, 4])].concat()),
        ),
        (
            "hidden_games",
            games([lasts, some(&[2, 3, 4, 4, 5, 5])].concat()),
        ),
    ]
}

pub fn joined(numbers: &[u32]) -> String {
    Vec::from_iter(numbers.iter().map(u32::to_string)).join(", ")
}

/// A list for Rust, broken into lines between its cases.
fn rows(cases: impl IntoIterator<Item = impl Debug>, indent: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for case in distinct(cases.into_iter().map(|case| format!("{case:?},"))) {
        match lines.last_mut() {
            Some(line) if indent + line.len() + case.len() < 88 => *line += &format!(" {case}"),
            _ => lines.push(case),
        }
    }
    lines.join(&format!("\n{}", " ".repeat(indent)))
}
