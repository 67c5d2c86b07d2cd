//! Searches for the guess that wins most games within the rounds that are left.

use super::shortlist::{Measure, Shortlist, best_guess};
use super::symmetry::Symmetries;
use super::{Board, Packed};
use crate::mastermind::{Answer, Code, MAX_ROUNDS, Pool};

/// Each heat of a contest keeps one guess in this many.
const FIELD: usize = 8;

pub(crate) fn lookahead(
    board: &Board,
    history: &[(Code, Answer)],
    candidates: &[Packed],
    pool: Pool,
    effort: u32,
) -> Code {
    let rounds = MAX_ROUNDS.saturating_sub(history.len() as u32);
    let greedy = |measure, pool| best_guess(board, history, candidates, measure, pool);
    // Late rounds get more heats: they are cheaper to search, and their gains are certain.
    let heats = (effort + 6).saturating_sub(rounds) / 2;
    match rounds {
        // Only a candidate can win now. Take the one that ends the lost games soonest.
        0 | 1 => greedy(Measure::Entropy, Pool::Possible),
        // The last round wins one code of each part.
        2 => greedy(Measure::Parts, pool),
        _ if heats == 0 || candidates.len() <= 2 => greedy(Measure::Entropy, Pool::Possible),
        _ => {
            let symmetries = Symmetries::after(board, history);
            let (symmetries, length) = (symmetries.as_ref(), FIELD.pow(heats));
            let field = Shortlist::new(
                board,
                candidates,
                symmetries,
                Measure::Entropy,
                pool,
                length,
            );
            contest(board, field, candidates, rounds, heats).1.code()
        }
    }
}

/// Tries all guesses of `field` cheaply, the better ones harder, and so on until one is left.
/// Returns how many candidates it loses at most, and the guess.
fn contest(
    board: &Board,
    field: Shortlist,
    candidates: &[Packed],
    rounds: u32,
    heats: u32,
) -> (u64, Packed) {
    let mut field = field.best_first();
    for entry in &mut field {
        entry.0 = candidates.len() as u64;
    }
    // The last two rounds need no search, so with three left one heat tells all.
    let heats = if rounds == 3 { heats.min(1) } else { heats };
    for heat in 0..heats {
        let mut better = Shortlist::empty(FIELD.pow(heats - heat - 1));
        for &(known, guess) in &field {
            let lost = losses_with(board, guess, candidates, rounds, heat, better.bar()).min(known);
            if lost == 0 {
                return (0, guess);
            }
            better.offer(lost, guess);
        }
        field = better.best_first();
    }
    field[0]
}

/// The losses of all parts together. Counting stops at `bar`, since the guess is then beaten.
fn losses_with(
    board: &Board,
    guess: Packed,
    candidates: &[Packed],
    rounds: u32,
    heats: u32,
    bar: u64,
) -> u64 {
    let mut lost = 0;
    for part in board.split(guess, candidates) {
        if lost >= bar {
            break;
        }
        lost += losses(board, &part, rounds - 1, heats);
    }
    lost
}

/// How many of `candidates` are not cracked in `rounds` rounds by the best guesses that a contest
/// of so many heats finds among them.
fn losses(board: &Board, candidates: &[Packed], rounds: u32, heats: u32) -> u64 {
    if candidates.len() <= rounds as usize {
        return 0;
    }
    let best =
        |measure, length| Shortlist::new(board, candidates, None, measure, Pool::Possible, length);
    if rounds == 2 {
        return best(Measure::Parts, 1).bar();
    }
    let field = best(Measure::Entropy, FIELD.pow(heats));
    let (lost, guess) = contest(board, field, candidates, rounds, heats);
    if lost == 0 || (rounds == 3 && heats > 0) {
        return lost;
    }
    losses_with(board, guess, candidates, rounds, heats, lost).min(lost)
}
