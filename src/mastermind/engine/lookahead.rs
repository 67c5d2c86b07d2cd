//! Searches for the guess that wins most games within the rounds that are left.

use std::cmp::Reverse;

use super::shortlist::{Measure, Shortlist, best_guess};
use super::symmetry::Symmetries;
use super::{Board, Packed};
use crate::mastermind::{Answer, Code, MAX_ROUNDS, Pool};

/// Each heat of a contest keeps one guess in this many, and each step of effort starts with this
/// many times more.
const FIELD: usize = 3;
/// [`expected_losses`] counts in these parts of a game.
const GAME: u64 = 1 << 16;

pub(crate) fn lookahead(
    board: &Board,
    history: &[(Code, Answer)],
    candidates: &[Packed],
    pool: Pool,
    effort: u32,
) -> Code {
    let rounds = MAX_ROUNDS.saturating_sub(history.len() as u32);
    let greedy = |measure, pool| best_guess(board, history, candidates, measure, pool);
    match rounds {
        // Only a candidate can win now. Take the one that ends the lost games soonest.
        0 | 1 => greedy(Measure::Entropy, Pool::Possible),
        // The last round wins one code of each part.
        2 => greedy(Measure::Losses(1), pool),
        _ if candidates.len() <= 2 => candidates[0].code(),
        _ => {
            let search = Search { board, pool };
            let symmetries = Symmetries::after(board, history);
            let field = search.field(candidates, symmetries.as_ref(), rounds, pool, effort);
            search.contest(field, candidates, rounds, effort).0.code()
        }
    }
}

/// Roughly how many of `size` candidates good play fails to crack in `rounds` rounds.
pub(super) fn expected_losses(board: &Board, size: u64, rounds: u32) -> u64 {
    let others = size.saturating_sub(1);
    if rounds == 1 {
        return others * GAME;
    }
    let growth = (board.wrong_keys.len() as f64).sqrt() * 1.4;
    let reach = (2..rounds).fold(1.6 * growth, |reach, _| reach * growth);
    let others = others as f64;
    let wins = others / (1.0 + others / reach);
    ((others - wins) * GAME as f64) as u64
}

struct Search<'a> {
    board: &'a Board,
    pool: Pool,
}

impl Search<'_> {
    /// The guesses that look best, before any is tried.
    fn field(
        &self,
        candidates: &[Packed],
        symmetries: Option<&Symmetries>,
        rounds: u32,
        pool: Pool,
        effort: u32,
    ) -> Vec<Packed> {
        let (measure, length) = (Measure::Losses(rounds - 1), FIELD.pow(effort));
        let best = Shortlist::new(self.board, candidates, symmetries, measure, pool, length);
        best.entries.into_iter().map(|(_, guess)| guess).collect()
    }

    /// Tries all guesses of `field` cheaply, the better ones harder, and so on until one is left.
    /// Returns it with its wins, which are 0 if it had no rival.
    fn contest(
        &self,
        field: Vec<Packed>,
        candidates: &[Packed],
        rounds: u32,
        effort: u32,
    ) -> (Packed, usize) {
        let mut field: Vec<(Packed, usize)> = field.into_iter().map(|guess| (guess, 0)).collect();
        for heat in 0..effort {
            if field.len() == 1 || (rounds == 3 && heat > 0) {
                break;
            }
            for (guess, wins) in &mut field {
                *wins = self.wins_with(*guess, candidates, rounds, heat).max(*wins);
                if *wins == candidates.len() {
                    return (*guess, *wins);
                }
            }
            field.sort_by_key(|&(_, wins)| Reverse(wins));
            field.truncate(FIELD.pow(effort - heat - 1));
        }
        field[0]
    }

    fn wins_with(&self, guess: Packed, candidates: &[Packed], rounds: u32, effort: u32) -> usize {
        let parts = self.board.split(guess, candidates);
        parts
            .iter()
            .map(|part| self.wins(part, rounds - 1, effort))
            .sum()
    }

    /// How many of `candidates` the best play that this effort finds cracks in `rounds` rounds.
    fn wins(&self, candidates: &[Packed], rounds: u32, effort: u32) -> usize {
        let size = candidates.len();
        if size <= rounds as usize {
            return size;
        }
        let _ = self.pool;
        let pool = Pool::Possible;
        if rounds == 2 {
            let best = Shortlist::new(self.board, candidates, None, Measure::Losses(1), pool, 1);
            return size - (best.entries[0].0 / GAME) as usize;
        }
        let field = self.field(candidates, None, rounds, pool, effort);
        match self.contest(field, candidates, rounds, effort) {
            (_, wins) if wins == size || (rounds == 3 && wins > 0) => wins,
            (guess, wins) => self.wins_with(guess, candidates, rounds, effort).max(wins),
        }
    }
}
