//! A player who remembers the last few cards, or all of them.

use std::collections::VecDeque;

use rand::RngExt;

use crate::error::{Result, refuse};
use crate::memory::{Face, Flip, Game, Status};
use crate::support::text::grouped;
use crate::{Dice, Tally};

/// With 54 pairs and no memory, this many games are about 300 million turns.
const MAX_GAMES: u64 = 100_000;

/// A memory big enough for every card of any deal.
///
/// ```
/// use guesswork::memory::{PERFECT, simulate};
///
/// assert_eq!(simulate(5, PERFECT, 100, 7)?, simulate(5, 10, 100, 7)?);
/// # Ok::<(), guesswork::Error>(())
/// ```
pub const PERFECT: usize = usize::MAX;

/// Plays `game` to its end, and returns the two labels of each turn.
///
/// The player `remembers` that many unmatched cards, the last seen. It takes a pair that it knows.
/// Otherwise it flips at random a card that it doesn't know, then the partner if it knows where that
/// is, or else another unknown card. In a game for two it plays both sides.
///
/// ```
/// use guesswork::Dice;
/// use guesswork::memory::{Game, PERFECT, Status, solve};
///
/// let mut game = Game::new(&[1, 38, 38, 1])?;
/// let turns = solve(&mut game, PERFECT, &mut Dice::new(7));
/// assert_eq!(game.status(), Status::Won(1));
/// assert!(turns.len() <= 3);
/// # Ok::<(), guesswork::Error>(())
/// ```
pub fn solve(game: &mut Game, remembers: usize, dice: &mut Dice) -> Vec<(usize, usize)> {
    let in_play = |&card: &usize| !game.is_matched(card) && game.first_pick() != Some(card);
    let mut knowledge = Knowledge {
        known: VecDeque::new(),
        unknown: (1..=2 * game.pairs()).filter(in_play).collect(),
    };
    let mut turns = Vec::new();
    while game.status() == Status::Playing {
        let (first, face) = match game.first_pick() {
            Some(card) => (card, game.showing()[card - 1]),
            None => {
                let card = knowledge
                    .known_pair()
                    .unwrap_or_else(|| knowledge.pick_unknown(dice));
                (card, flip(game, card).face())
            }
        };
        let second = knowledge
            .recall(face)
            .unwrap_or_else(|| knowledge.pick_unknown(dice));
        if let Flip::Mismatch(other) = flip(game, second) {
            knowledge.known.extend([(first, face), (second, other)]);
            knowledge.forget_all_but(remembers);
        }
        turns.push((first, second));
    }
    turns
}

fn flip(game: &mut Game, card: usize) -> Flip {
    game.flip(card)
        .expect("the player knows only cards that may be picked")
}

/// Every card that may be picked is in one of the two lists. Choosing a card takes it out.
struct Knowledge {
    /// Labels and faces, oldest first.
    known: VecDeque<(usize, Face)>,
    unknown: Vec<usize>,
}

impl Knowledge {
    /// One card of a pair whose two places are known. Only the newest card can have completed one.
    fn known_pair(&mut self) -> Option<usize> {
        let &(_, newest) = self.known.back()?;
        let mut older = self.known.iter().rev().skip(1);
        let complete = older.any(|&(_, face)| face == newest);
        complete.then(|| self.recall(newest))?
    }

    fn recall(&mut self, wanted: Face) -> Option<usize> {
        let place = self.known.iter().position(|&(_, face)| face == wanted)?;
        self.known.remove(place).map(|(card, _)| card)
    }

    fn pick_unknown(&mut self, dice: &mut Dice) -> usize {
        let place = dice.random_range(0..self.unknown.len());
        self.unknown.swap_remove(place)
    }

    fn forget_all_but(&mut self, newest: usize) {
        let forgotten = self.known.drain(..self.known.len().saturating_sub(newest));
        self.unknown.extend(forgotten.map(|(card, _)| card));
    }
}

/// The turns that [`solve`] takes in each of `games` deals, of which there may be 100,000.
///
/// The same seed gives the same deals, whatever the player `remembers`.
///
/// ```
/// use guesswork::memory::{PERFECT, simulate};
///
/// let (sharp, blank) = (simulate(5, PERFECT, 200, 7)?, simulate(5, 0, 200, 7)?);
/// assert!(sharp.law().mean() < 8.0 && blank.law().mean() > 20.0);
/// # Ok::<(), guesswork::Error>(())
/// ```
pub fn simulate(pairs: usize, remembers: usize, games: u64, seed: u64) -> Result<Tally> {
    simulate_with(pairs, remembers, games, seed, &|| ())
}

/// Like [`simulate`], and calls `progress` after each game.
#[doc(hidden)]
pub fn simulate_with(
    pairs: usize,
    remembers: usize,
    games: u64,
    seed: u64,
    progress: &dyn Fn(),
) -> Result<Tally> {
    if !(1..=MAX_GAMES).contains(&games) {
        let (most, games) = (grouped(MAX_GAMES), grouped(games));
        refuse!("A sample has from 1 to {most} games, not {games}.");
    }
    let mut tally = Tally::default();
    for number in 1..=games {
        // No Mastermind board has d = 0, so these dice are Memory's own.
        let mut dice = Dice::for_game(seed, pairs as u32, 0, number);
        let mut game = Game::random(pairs, &mut dice)?;
        solve(&mut game, remembers, &mut dice);
        tally.add(game.turns(), 1);
        progress();
    }
    Ok(tally)
}
