//! The handout's examples and expected values, worked out here so that it holds no code to copy.

use std::fmt::Debug;

use super::{Dice, NEARS, ORDERS, Rules, digits};
use crate::text::distinct;

/// What a student may take for the position `length × a / b`, rounded down.
const NEAR_MISSES: [fn(usize, usize, usize) -> usize; 6] = [
    |length, a, b| (length * a).div_ceil(b),
    |length, a, b| (2 * length * a + b) / (2 * b),
    |length, a, b| (length - 1) * a / b,
    |length, a, b| (length + 1) * a / b,
    |length, a, b| (length * a / b).saturating_sub(1),
    |length, a, b| length / b * a,
];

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
            guesses(with_near_misses(
                rules,
                [some(&[1, 2]), vec![firsts[rules.limit]], some(&[4])].concat(),
            )),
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

/// `secrets`, and for each near miss that their games let pass, a secret whose game does not.
fn with_near_misses(rules: &Rules, mut secrets: Vec<u32>) -> Vec<u32> {
    let (a, b) = rules.fraction;
    let others = Vec::from_iter((1..=3).flat_map(|length| rules.codes(length)));
    for miss in NEAR_MISSES {
        // An answer may keep its position within the list.
        let differs = |length| miss(length, a, b).min(length - 1) != rules.position(length);
        let shows_it = |&secret: &u32| rules.game(secret).iter().any(|round| differs(round.0));
        if !secrets.iter().any(shows_it) {
            secrets.extend(others.iter().copied().find(shows_it));
        }
    }
    secrets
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

#[cfg(test)]
mod tests {
    use super::{Rules, cases};

    /// The numbers of each case that a handout shows for `next_guess`: d, the history, the guess.
    fn shown(rules: &Rules) -> Vec<Vec<u32>> {
        let (_, text) = cases(rules).into_iter().find(|x| x.0 == "guesses").unwrap();
        let numbers = |line: &str| {
            line.split(|c: char| !c.is_ascii_digit())
                .flat_map(str::parse)
                .collect()
        };
        text.lines().map(numbers).collect()
    }

    #[test]
    fn each_students_cases_refuse_a_position_that_is_nearly_right() {
        for student in 0..120 {
            let rules = Rules::draw("autumn", &student.to_string());
            let (a, b) = (rules.fraction.0 as f64, rules.fraction.1 as f64);
            let cases = shown(&rules);
            let passes = |position: &dyn Fn(f64) -> f64| {
                cases.iter().all(|case| {
                    let mut fitting = rules.codes(case[0] as usize);
                    for round in case[1..].chunks_exact(2) {
                        fitting.retain(|&code| rules.answer(round[0], code) == round[1]);
                    }
                    let place = position(fitting.len() as f64) as usize;
                    case.last() == fitting.get(place).or(fitting.last())
                })
            };
            assert!(passes(&|length| length * a / b), "{student}");
            let passed = [
                passes(&|length| (length * a / b).round()),
                passes(&|length| (length * a / b).ceil()),
                passes(&|length| length * a / b - 1.0),
                passes(&|length| (length - 1.0) * a / b),
                passes(&|length| (length + 1.0) * a / b),
                passes(&|length| (length / b).floor() * a) && a > 1.0,
            ];
            assert_eq!(passed, [false; 6], "{student}");
        }
    }
}
