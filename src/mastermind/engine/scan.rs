//! Scores 64 guesses at once, a byte for each, against a list of candidates.

use super::shortlist::Shortlist;
use super::vectors::{Kernel, ONES, Row, Vectors, dispatch};
use super::{Board, Packed};

/// Guesses in blocks of 64. A block has a row of digits for each place, then a row of 0s and 1s
/// for each bit of the bag.
pub(super) struct Lanes(Vec<Row>);

impl Lanes {
    pub(super) fn new(board: &Board, guesses: &[Packed]) -> Self {
        let height = board.d + board.bag_width();
        let mut rows = vec![Row::ZERO; guesses.len().div_ceil(64) * height];
        for (block, guesses) in rows.chunks_mut(height).zip(guesses.chunks(64)) {
            for (lane, guess) in guesses.iter().enumerate() {
                let (word, shift) = (lane / 8, lane % 8 * 8);
                for (place, row) in block[..board.d].iter_mut().enumerate() {
                    row.0[word] |= (guess.digit(place) as u64) << shift;
                }
                for bit in guess.bag_bits() {
                    block[board.d + bit].0[word] |= 1 << shift;
                }
            }
        }
        Self(rows)
    }
}

/// Offers each of `guesses`, in order, to a shortlist.
pub(super) struct Scan<'a> {
    pub(super) board: &'a Board,
    pub(super) guesses: &'a [Packed],
    pub(super) lanes: &'a Lanes,
    pub(super) candidates: &'a [Packed],
    /// The cost of a part by its size, to be summed. Without it a guess costs its largest part.
    pub(super) costs: Option<&'a [u64]>,
    /// No guess costs less, so a shortlist that is full of such guesses ends the scan.
    pub(super) floor: u64,
    pub(super) shortlist: &'a mut Shortlist,
}

impl Scan<'_> {
    pub(super) fn start(self) {
        dispatch(self);
    }

    /// The key that each candidate gives to each guess of `block`.
    #[inline(always)]
    fn answer(&self, vectors: impl Vectors, block: &[Row], digits: &[u64], keys: &mut [Row]) {
        let (places, bag) = block.split_at(self.board.d);
        for (keys, digits) in keys.iter_mut().zip(digits.chunks_exact(places.len())) {
            let mut placed = Row::ZERO;
            for (&row, &digit) in places.iter().zip(digits) {
                placed = vectors.count_equal(placed, row, Row([digit; 8]));
            }
            *keys = placed;
        }
        if bag.is_empty() {
            return;
        }
        for (keys, candidate) in keys.iter_mut().zip(self.candidates) {
            let mut sum = *keys;
            for word in &mut sum.0 {
                *word = word.wrapping_mul(10);
            }
            for bit in candidate.bag_bits() {
                sum = vectors.count_equal(sum, bag[bit], Row([ONES; 8]));
            }
            *keys = sum;
        }
    }

    /// The cost of each guess of a block. The winning part costs nothing, so it isn't counted.
    #[inline(always)]
    fn cost(&self, vectors: impl Vectors, keys: &[Row]) -> [u64; 64] {
        const NO_KEY: u8 = 127;
        let (mut sums, mut largest) = ([0u64; 64], [0u32; 64]);
        // Three parts in one pass keep the processor busier than one.
        for wanted in self.board.wrong_keys.chunks(3) {
            let row = |i| Row([ONES * u64::from(*wanted.get(i).unwrap_or(&NO_KEY)); 8]);
            let (a, b, c) = (row(0), row(1), row(2));
            let mut sizes = [[0u32; 64]; 3];
            for keys in keys.chunks(u8::MAX.into()) {
                let mut counts = [Row::ZERO; 3];
                for &keys in keys {
                    counts[0] = vectors.count_equal(counts[0], keys, a);
                    counts[1] = vectors.count_equal(counts[1], keys, b);
                    counts[2] = vectors.count_equal(counts[2], keys, c);
                }
                for (sizes, counts) in sizes.iter_mut().zip(counts) {
                    for (size, &count) in sizes.iter_mut().zip(&counts.bytes()) {
                        *size = size.wrapping_add(count.into());
                    }
                }
            }
            let [a, b, c] = &sizes;
            if let Some(costs) = self.costs {
                for lane in 0..self.guesses.len().min(64) {
                    let cost = |sizes: &[u32; 64]| costs[sizes[lane] as usize];
                    sums[lane] += cost(a) + cost(b) + cost(c);
                }
            } else {
                for lane in 0..64 {
                    largest[lane] = largest[lane].max(a[lane]).max(b[lane]).max(c[lane]);
                }
            }
        }
        for (sum, &largest) in sums.iter_mut().zip(&largest) {
            *sum |= u64::from(largest);
        }
        sums
    }
}

impl Kernel for Scan<'_> {
    #[inline(always)]
    fn run(self, vectors: impl Vectors) {
        let d = self.board.d;
        let mut digits = vec![0; self.candidates.len() * d];
        for (digits, candidate) in digits.chunks_exact_mut(d).zip(self.candidates) {
            for (place, digit) in digits.iter_mut().enumerate() {
                *digit = ONES * candidate.digit(place) as u64;
            }
        }
        let mut keys = vec![Row::ZERO; self.candidates.len()];
        let blocks = self.lanes.0.chunks_exact(d + self.board.bag_width());
        for (block, guesses) in blocks.zip(self.guesses.chunks(64)) {
            let bar = self.shortlist.bar();
            if bar <= self.floor {
                return;
            }
            self.answer(vectors, block, &digits, &mut keys);
            let costs = self.cost(vectors, &keys);
            if costs.iter().fold(false, |any, &cost| any | (cost < bar)) {
                self.shortlist.offer(guesses, &costs);
            }
        }
    }
}
