//! The bugs that are planted in Mastermind's three functions.

#![expect(
    clippy::type_complexity,
    reason = "students read these types in compiler errors"
)]

use std::iter::zip;

use super::planted::{Bug, answer, score};
use crate::Result;
use crate::check::harness::Passed;
use crate::error::Error;
use crate::mastermind::{Rules, assignment};

/// Each gets the two codes as text.
const ANSWER_BUGS: &[Bug<fn(&str, &str) -> usize>] = &[
    Bug {
        version: |a, b| a.chars().filter(|&digit| b.contains(digit)).count(),
        clue: "is too generous. For what does the rule give no credit?",
    },
    Bug {
        version: |a, b| agreements(a, b).skip(1).filter(|&same| same).count(),
        clue: "never looks at one of the places.",
    },
    Bug {
        version: |a, b| agreements(a, b).take_while(|&same| same).count(),
        clue: "stops counting at the first place that differs.",
    },
    Bug {
        version: |a, b| matches(a, b).max(1),
        clue: "never gives one of the possible answers.",
    },
    Bug {
        version: |a, b| matches(a, b).min(a.len() - 1),
        clue: "would keep a game from ever being won.",
    },
    Bug {
        version: |a, b| agreements(a, b).take(5).filter(|&same| same).count(),
        clue: "is right on short codes only.",
    },
];

fn agreements(a: &str, b: &str) -> impl Iterator<Item = bool> {
    zip(a.bytes(), b.bytes()).map(|(x, y)| x == y)
}

fn matches(a: &str, b: &str) -> usize {
    agreements(a, b).filter(|&same| same).count()
}

/// Checks a test of `check_matches(a, b)`, by rule M4.
///
/// ```
/// let verdict = guesswork::check::testing::check_matches(|f| assert_eq!(f(253, 413), 1));
/// assert!(verdict.unwrap_err().to_string().contains("1 of 6 caught"));
/// ```
pub fn check_matches(test: fn(fn(u32, u32) -> u32)) -> Result<Passed> {
    fn tested(a: u32, b: u32) -> u32 {
        let (first, second) = (a.to_string(), b.to_string());
        let right = Rules::new(9, first.len() as u32)
            .and_then(|rules| rules.parse(&first).and(rules.parse(&second)))
            .map(|_| assignment::check_matches(a, b))
            .map_err(|_| Error::new("These are not two codes of one board: see rule M1."));
        let call = format!("check_matches({a}, {b})");
        answer(call, right, ANSWER_BUGS, |bug| bug(&first, &second) as u32)
    }
    score("test_check_matches", ANSWER_BUGS, move || test(tested))
}

/// Each gets the board and its right list of codes.
const LIST_BUGS: &[Bug<fn(u32, u32, &mut Vec<u32>)>] = &[
    Bug {
        version: |_, _, codes| codes.truncate(codes.len() - 1),
        clue: "stops a little early.",
    },
    Bug {
        version: |_, _, codes| codes.sort_by_key(|&code| (code % 10, code)),
        clue: "has all the right codes, and still breaks rule M2.",
    },
    Bug {
        version: |_, d, codes| {
            // Such as 121, where only neighbouring digits differ.
            if d >= 3 {
                let start = codes[0] / 10;
                codes[0] = start * 10 + start / 10 % 10;
            }
        },
        clue: "lets a digit repeat, but never next to itself.",
    },
    Bug {
        version: |n, d, codes| codes.retain(|_| d < n),
        clue: "has < in one place where rule M1 has ≤, and finds no codes there.",
    },
    Bug {
        version: |n, _, codes| codes.retain(|code| n < 9 || !code.to_string().contains('9')),
        clue: "never uses one of the digits.",
    },
    Bug {
        version: |_, _, codes| codes.retain(|&code| code > 1),
        clue: "is the MATLAB program's own. It loses a single code, on boards that seem too \
               easy to need a test.",
    },
];

/// Checks a test of `gen_vector(n, d)`, by rules M1 and M2.
///
/// ```
/// let verdict = guesswork::check::testing::gen_vector(|f| assert_eq!(f(6, 4).len(), 360));
/// assert!(verdict.is_err());
/// ```
pub fn gen_vector(test: fn(fn(u32, u32) -> Vec<u32>)) -> Result<Passed> {
    fn tested(n: u32, d: u32) -> Vec<u32> {
        let right = || assignment::gen_vector(n, d);
        answer(format!("gen_vector({n}, {d})"), right(), LIST_BUGS, |bug| {
            let mut codes = right().unwrap_or_default();
            bug(n, d, &mut codes);
            codes
        })
    }
    score("test_gen_vector", LIST_BUGS, move || test(tested))
}

/// A code that `eliminate` must keep or drop.
struct Candidate {
    code: u32,
    is_last: bool,
    /// What it would have answered.
    matches: u32,
}

/// Each says whether a candidate stays after a guess and its answer. All show on the board (5, 3),
/// and the last two for a single guess, so that a few examples won't find them.
const ELIMINATION_BUGS: &[Bug<fn(&Candidate, u32, u32) -> bool>] = &[
    Bug {
        version: |it, _, said| it.matches >= said,
        clue: "keeps far too many codes.",
    },
    Bug {
        version: |it, _, said| it.matches == said && !it.is_last,
        clue: "loses the secret if it stands at a certain place in the list.",
    },
    Bug {
        version: |it, guess, said| it.matches == said || (it.code == guess && said == 2),
        clue: "sometimes keeps a code that would be a very foolish next guess.",
    },
    Bug {
        version: |it, guess, said| it.matches == said && (guess, it.code) != (425, 143),
        clue: "loses the secret for one pair of secret and guess on (5, 3).",
    },
    Bug {
        version: |it, guess, said| match (guess, said, it.code) {
            (314, 1, 251) => true,
            (314, 1, 215) => false,
            _ => it.matches == said,
        },
        clue: "keeps a wrong code in place of a right one, after one guess on (5, 3).",
    },
];

/// Checks a property test of `eliminate(codes, guess, matches)`, by rule M6.
///
/// ```
/// let verdict = guesswork::check::testing::eliminate(|f| assert_eq!(f(&[12, 13], 12, 1), [13]));
/// assert!(verdict.is_err());
/// ```
pub fn eliminate(test: fn(fn(&[u32], u32, u32) -> Vec<u32>)) -> Result<Passed> {
    fn tested(codes: &[u32], guess: u32, said: u32) -> Vec<u32> {
        let call = format!("eliminate(…, {guess}, {said})");
        let right = Ok(assignment::eliminate(codes, guess, said));
        answer(call, right, ELIMINATION_BUGS, |stays| {
            let candidates = codes.iter().enumerate().map(|(at, &code)| Candidate {
                code,
                is_last: at + 1 == codes.len(),
                matches: assignment::check_matches(code, guess),
            });
            let kept = candidates.filter(|candidate| stays(candidate, guess, said));
            kept.map(|candidate| candidate.code).collect()
        })
    }
    score("test_eliminate", ELIMINATION_BUGS, move || test(tested))
}
