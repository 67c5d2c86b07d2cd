//! Twins: guesses that split the candidates alike, because a shuffle of places and digits that
//! leaves every earlier guess as it was turns one into the other.

use super::{Board, Packed};
use crate::mastermind::{Answer, Code};

/// Leaving shuffles out only leaves some twins unnoticed. This is all of them for six places.
const MAX_SHUFFLES: usize = 720;

/// Place `i` takes the digit from `places[i]`, renamed by `digits`, in which 0 means unused.
#[derive(Clone, Copy, Default)]
struct Shuffle {
    places: [u8; 9],
    digits: [u8; 10],
}

pub(super) struct Symmetries {
    d: usize,
    /// The digits that no guess has held. They can trade names freely.
    unused: Vec<u8>,
    shuffles: Vec<Shuffle>,
}

impl Symmetries {
    /// The symmetries that these guesses leave, if any.
    pub(super) fn after(board: &Board, history: &[(Code, Answer)]) -> Option<Self> {
        let guesses: Vec<Packed> = history
            .iter()
            .map(|&(guess, _)| board.pack(guess))
            .collect();
        let mut symmetries = Self {
            d: board.d,
            unused: Vec::new(),
            shuffles: Vec::new(),
        };
        symmetries.complete(&guesses, Shuffle::default(), 0);
        let identity = symmetries.shuffles[0];
        let digits = 1..=board.n as u8;
        symmetries.unused = digits
            .filter(|&digit| identity.digits[digit as usize] == 0)
            .collect();
        (symmetries.shuffles.len() > 1 || symmetries.unused.len() > 1).then_some(symmetries)
    }

    /// Adds every shuffle that begins as `start` does in the places before `place`.
    fn complete(&mut self, guesses: &[Packed], start: Shuffle, place: usize) {
        if place == self.d {
            return self.shuffles.push(start);
        }
        for source in 0..self.d {
            let taken = start.places[..place].contains(&(source as u8));
            if taken || self.shuffles.len() == MAX_SHUFFLES {
                continue;
            }
            let mut shuffle = start;
            shuffle.places[place] = source as u8;
            let keeps_guesses = guesses.iter().all(|guess| {
                let (from, to) = (guess.digit(source), guess.digit(place) as u8);
                if shuffle.digits[from] == 0 && !shuffle.digits.contains(&to) {
                    shuffle.digits[from] = to;
                }
                shuffle.digits[from] == to
            });
            if keeps_guesses {
                self.complete(guesses, shuffle, place + 1);
            }
        }
    }

    /// The digits of the smallest code that `shuffle` can make of `code`.
    fn image(&self, shuffle: &Shuffle, code: Packed) -> u64 {
        let (mut names, mut named, mut image) = (shuffle.digits, 0, 0);
        for &source in shuffle.places[..self.d].iter().rev() {
            let name = &mut names[code.digit(source.into())];
            if *name == 0 {
                *name = self.unused[named];
                named += 1;
            }
            image = image << 4 | u64::from(*name);
        }
        image
    }

    /// The digits of the smallest twin of `code`.
    pub(super) fn smallest_twin(&self, code: Packed) -> u64 {
        let images = self
            .shuffles
            .iter()
            .map(|shuffle| self.image(shuffle, code));
        images.fold(code.digits, u64::min)
    }

    /// The codes that have no smaller twin. A tie goes to the smallest code, so no other is chosen.
    pub(super) fn distinct(&self, codes: &[Packed]) -> Vec<Packed> {
        let smallest = |code: &Packed| {
            let mut shuffles = self.shuffles.iter();
            shuffles.all(|shuffle| self.image(shuffle, *code) >= code.digits)
        };
        codes.iter().copied().filter(smallest).collect()
    }
}
