//! The rules of the assignment `own-rules.ipynb`, which differ from student to student.
//!
//! Handouts that are out there depend on every draw here, so none may change.

mod blanks;

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};

use crate::text::digest;
pub use blanks::blanks;

/// A rule in words, and in Rust for the solution.
struct Rule<F>(&'static str, &'static str, F);

/// The key by which codes are sorted.
type Order = Rule<fn(u32) -> i64>;
/// Whether a digit of the guess is near that of the secret.
type Near = Rule<fn(u32, u32) -> bool>;

macro_rules! backwards {
    () => {
        "digits(code).iter().rev().fold(0, |all, digit| 10 * all + digit)"
    };
}

const ORDERS: [Order; 4] = [
    Rule(
        "Read each code backwards, so that 123 becomes 321. The smallest such number comes first.",
        backwards!(),
        backwards,
    ),
    Rule(
        "Read each code backwards, so that 123 becomes 321. The largest such number comes first.",
        concat!("std::cmp::Reverse(", backwards!(), ")"),
        |code| -backwards(code),
    ),
    Rule(
        "Add up each code's digits. The smallest sum comes first, and of two codes with the same \
         sum, the smaller.",
        "digits(code).iter().sum::<u32>()",
        |code| digits(code).map(i64::from).sum(),
    ),
    Rule(
        "Add up each code's digits. The largest sum comes first, and of two codes with the same \
         sum, the smaller.",
        "std::cmp::Reverse(digits(code).iter().sum::<u32>())",
        |code| -digits(code).map(i64::from).sum::<i64>(),
    ),
];
const NEARS: [Near; 5] = [
    Rule(
        "the guess's digit is larger than the secret's",
        "g > s",
        |g, s| g > s,
    ),
    Rule(
        "the guess's digit is smaller than the secret's",
        "g < s",
        |g, s| g < s,
    ),
    Rule("the two differ by 1 or 2", "g.abs_diff(s) <= 2", |g, s| {
        g.abs_diff(s) <= 2
    }),
    Rule(
        "the two differ by 3 or more",
        "g.abs_diff(s) >= 3",
        |g, s| g.abs_diff(s) >= 3,
    ),
    Rule("both are odd or both are even", "g % 2 == s % 2", |g, s| {
        g % 2 == s % 2
    }),
];

/// From the last.
fn digits(code: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(code), |&rest| (rest > 9).then_some(rest / 10)).map(|rest| rest % 10)
}

fn backwards(code: u32) -> i64 {
    digits(code).fold(0, |all, digit| 10 * all + i64::from(digit))
}

struct Dice(Vec<u8>);

impl Dice {
    fn pick<T: Clone>(&mut self, choices: impl IntoIterator<Item = T>) -> T {
        let choices = Vec::from_iter(choices);
        self.0 = Sha256::digest(&self.0).to_vec();
        let remainder = |rest, &byte| (rest * 256 + usize::from(byte)) % choices.len();
        choices[self.0.iter().fold(0, remainder)].clone()
    }
}

pub struct Rules {
    digits: Vec<u32>,
    order: usize,
    near: usize,
    same_points: u32,
    near_points: u32,
    fraction: (usize, usize),
    limit: usize,
    loss: usize,
}

impl Rules {
    pub fn draw(seed: &str, student: &str) -> Self {
        let mut dice = Dice(format!("{seed}\n{student}").into());
        let sets = (0..512).map(|set| Vec::from_iter((1..=9).filter(|x| set >> (x - 1) & 1 == 1)));
        let mut sets = Vec::from_iter(sets.filter(|set: &Vec<u32>| set.len() == 6));
        sets.sort();
        let fractions = (2..8).flat_map(|b| (1..b).map(move |a| (a, b)));
        let fractions = fractions.filter(|&(a, b)| (2..=a).all(|x| a % x != 0 || b % x != 0));
        loop {
            let rules = Self {
                // Not 1 to 6, for which the library lists the codes.
                digits: dice.pick(&sets[1..]).clone(),
                order: dice.pick(0..ORDERS.len()),
                near: dice.pick(0..NEARS.len()),
                same_points: dice.pick(3..10),
                near_points: dice.pick([1, 2]),
                fraction: dice.pick(fractions.clone()),
                limit: dice.pick([3, 4]),
                loss: dice.pick(10..30),
            };
            // Every rule must matter, or some students would have less to do.
            let answers = rules
                .single_digits()
                .into_iter()
                .map(|(g, s)| rules.answer(g, s));
            if crate::text::distinct(answers).len() == 3 && rules.secrets().len() > rules.limit {
                return rules;
            }
        }
    }

    /// What a handout calls these rules.
    pub fn name(&self) -> String {
        digest([self.key()])[..8].to_owned()
    }

    fn key(&self) -> String {
        let Self {
            order,
            near,
            same_points,
            near_points,
            fraction,
            limit,
            loss,
            ..
        } = self;
        let digits = blanks::joined(&self.digits);
        format!(
            "Rules(digits=({digits}), order={order}, near={near}, same_points={same_points}, \
             near_points={near_points}, fraction={fraction:?}, limit={limit}, loss={loss})"
        )
    }

    fn single_digits(&self) -> Vec<(u32, u32)> {
        let with_each = |&guess: &u32| self.digits.iter().map(move |&secret| (guess, secret));
        self.digits.iter().flat_map(with_each).collect()
    }

    fn codes(&self, length: usize) -> Vec<u32> {
        let mut codes = vec![0];
        for _ in 0..length {
            let longer = |code: u32| {
                let unused = self
                    .digits
                    .iter()
                    .filter(move |&&x| digits(code).all(|used| used != x));
                unused.map(move |digit| 10 * code + digit)
            };
            codes = codes.into_iter().flat_map(longer).collect();
        }
        codes.sort_by_cached_key(|&code| (ORDERS[self.order].2(code), code));
        codes
    }

    /// What each place adds to the answer, from the last.
    fn points(&self, guess: u32, secret: u32) -> impl Iterator<Item = u32> {
        digits(guess)
            .zip(digits(secret))
            .map(|(g, s)| match g == s {
                true => self.same_points,
                false => self.near_points * u32::from(NEARS[self.near].2(g, s)),
            })
    }

    fn answer(&self, guess: u32, secret: u32) -> u32 {
        self.points(guess, secret).sum()
    }

    fn position(&self, length: usize) -> usize {
        length * self.fraction.0 / self.fraction.1
    }

    /// Each round's number of fitting codes, guess and answer, with no limit on the rounds.
    fn game(&self, secret: u32) -> Vec<(usize, u32, u32)> {
        let (mut fitting, mut rounds) = (self.codes(digits(secret).count()), Vec::new());
        loop {
            let guess = fitting[self.position(fitting.len())];
            let answer = self.answer(guess, secret);
            rounds.push((fitting.len(), guess, answer));
            if guess == secret {
                return rounds;
            }
            fitting.retain(|&code| self.answer(guess, code) == answer);
        }
    }

    /// The secrets of three digits that take one guess, then those that take two, and so on.
    fn secrets(&self) -> Vec<Vec<u32>> {
        let (mut parts, mut found) = (vec![self.codes(3)], Vec::new());
        while !parts.is_empty() {
            let (mut guesses, mut split) = (Vec::new(), Vec::<Vec<u32>>::new());
            for part in parts {
                let (guess, mut places) = (part[self.position(part.len())], BTreeMap::new());
                guesses.push(guess);
                for code in part.into_iter().filter(|&code| code != guess) {
                    let place = *places
                        .entry(self.answer(guess, code))
                        .or_insert(split.len());
                    split.resize(split.len().max(place + 1), Vec::new());
                    split[place].push(code);
                }
            }
            found.push(guesses);
            parts = split;
        }
        found
    }
}
