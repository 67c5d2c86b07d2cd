//! Finds the guesses that split the candidates best.

use std::collections::BinaryHeap;

use super::scan::{Lanes, Scan};
use super::symmetry::Symmetries;
use super::{Board, Packed};
use crate::mastermind::{Answer, Code, Pool};

/// What a guess should make small. All but the first are a sum over its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Largest,
    Squares,
    /// size × log(size), which is least when entropy is greatest.
    Entropy,
    /// size − 1, which is least when the parts are most.
    Parts,
}

impl Measure {
    pub(super) const TABLES: usize = 3;

    /// The cost of a part of each size. Whole numbers make ties exact, on every platform.
    fn costs(self, board: &Board) -> Option<&[u64]> {
        let sizes = 0..=board.codes.len() as u64;
        Some(match self {
            Self::Largest => return None,
            Self::Squares => {
                board.costs[0].get_or_init(|| sizes.map(|size| size * size - size).collect())
            }
            Self::Entropy => board.costs[1].get_or_init(|| entropy_costs(board.codes.len())),
            Self::Parts => {
                board.costs[2].get_or_init(|| sizes.map(|size| size.max(1) - 1).collect())
            }
        })
    }
}

/// Logarithms are summed from those of primes, so that log 6 is exactly log 2 + log 3.
fn entropy_costs(largest: usize) -> Vec<u64> {
    let mut costs = vec![0; largest + 1];
    for prime in 2..=largest {
        if costs[prime] != 0 {
            continue;
        }
        let log = ((prime as f64).log2() * f64::from(1 << 24)).round() as u64;
        let mut power = prime;
        while power <= largest {
            for size in (power..=largest).step_by(power) {
                costs[size] += size as u64 * log;
            }
            power = power.saturating_mul(prime);
        }
    }
    costs
}

/// The cheapest guesses so far, each with its cost. Of equals, the one offered first leads.
pub(super) struct Shortlist {
    /// Cost, turn and guess, the worst on top.
    entries: BinaryHeap<(u64, u32, Packed)>,
    length: usize,
    turn: u32,
}

impl Shortlist {
    /// The best `length` guesses of `pool`, candidates ahead of other codes on a tie.
    pub(super) fn new(
        board: &Board,
        candidates: &[Packed],
        symmetries: Option<&Symmetries>,
        measure: Measure,
        pool: Pool,
        length: usize,
    ) -> Self {
        let mut shortlist = Self::empty(length);
        let costs = measure.costs(board);
        let mut scan = |guesses: &[Packed], lanes: Option<&Lanes>, floor| {
            if shortlist.bar() <= floor {
                return;
            }
            let distinct = symmetries.map(|symmetries| symmetries.distinct(guesses));
            let skip_candidates = lanes.is_some();
            let guesses = distinct.as_deref().unwrap_or(guesses);
            let lanes = match lanes {
                Some(lanes) if distinct.is_none() => lanes,
                _ => &Lanes::new(board, guesses),
            };
            Scan {
                board,
                guesses,
                lanes,
                candidates,
                costs,
                floor,
                skip_candidates,
                shortlist: &mut shortlist,
            }
            .start();
        };
        // A candidate takes itself out of the wrong parts; any other guess leaves all in them.
        scan(
            candidates,
            None,
            even_split(board, costs, candidates.len() - 1),
        );
        if pool == Pool::All {
            let lanes = board.lanes.get_or_init(|| Lanes::new(board, &board.packed));
            scan(
                &board.packed,
                Some(lanes),
                even_split(board, costs, candidates.len()),
            );
        }
        shortlist
    }

    pub(super) fn empty(length: usize) -> Self {
        Self {
            entries: BinaryHeap::new(),
            length,
            turn: 0,
        }
    }

    /// A guess must cost less than this to get in.
    #[inline]
    pub(super) fn bar(&self) -> u64 {
        match self.entries.peek() {
            Some(&(cost, ..)) if self.entries.len() == self.length => cost,
            _ => u64::MAX,
        }
    }

    pub(super) fn offer(&mut self, cost: u64, guess: Packed) {
        if cost >= self.bar() {
            return;
        }
        if self.entries.len() == self.length {
            self.entries.pop();
        }
        self.turn += 1;
        self.entries.push((cost, self.turn, guess));
    }

    pub(super) fn best_first(self) -> Vec<(u64, Packed)> {
        let entries = self.entries.into_sorted_vec().into_iter();
        entries.map(|(cost, _, guess)| (cost, guess)).collect()
    }
}

/// What `codes` codes cost when spread evenly over the wrong answers, which no guess can beat.
fn even_split(board: &Board, costs: Option<&[u64]>, codes: usize) -> u64 {
    let parts = board.wrong_keys.len();
    let (small, large) = (codes / parts, codes.div_ceil(parts));
    let larger = (codes % parts) as u64;
    match costs {
        Some(costs) => larger * costs[large] + (parts as u64 - larger) * costs[small],
        None => large as u64,
    }
}

/// The guess of rules S2 and S3.
pub(crate) fn best_guess(
    board: &Board,
    history: &[(Code, Answer)],
    candidates: &[Packed],
    measure: Measure,
    pool: Pool,
) -> Code {
    /// With fewer candidates, scoring a guess is quicker than asking whether it is a twin.
    const WORTH_SYMMETRY: usize = 300;
    if candidates.len() <= 2 {
        return candidates[0].code();
    }
    let symmetries = (candidates.len() >= WORTH_SYMMETRY)
        .then(|| Symmetries::after(board, history))
        .flatten();
    let best = Shortlist::new(board, candidates, symmetries.as_ref(), measure, pool, 1);
    best.best_first()[0].1.code()
}

/// The candidate of greatest entropy among as many as a browser can score in a moment.
pub(crate) fn quick_guess(board: &Board, candidates: &[Packed]) -> Code {
    const MOST_ANSWERS: usize = 20_000_000;
    let most = (MOST_ANSWERS / candidates.len()).max(64);
    let step = candidates.len().div_ceil(most);
    let guesses: Vec<Packed> = candidates.iter().copied().step_by(step).collect();
    let mut best = Shortlist::empty(1);
    Scan {
        board,
        guesses: &guesses,
        lanes: &Lanes::new(board, &guesses),
        candidates,
        costs: Measure::Entropy.costs(board),
        floor: 0,
        skip_candidates: false,
        shortlist: &mut best,
    }
    .start();
    best.best_first()[0].1.code()
}
