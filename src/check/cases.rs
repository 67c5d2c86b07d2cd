//! The small cases that several checkers try, smallest first.

use crate::mastermind::Rules;

/// Every board with at most `max_n` digits to choose from.
pub(super) fn boards(max_n: u32) -> impl Iterator<Item = Rules> {
    (1..=max_n).flat_map(|n| (1..=n).flat_map(move |d| Rules::new(n, d)))
}

/// Every pair of codes on the boards up to (4, 4), and a few pairs of the longest codes.
pub(super) fn code_pairs() -> Vec<(Rules, u32, u32)> {
    let small = boards(4).map(|rules| (rules, rules.codes()));
    let longest = vec![123456789, 123456798, 519273846, 987654321];
    let long = Rules::new(9, 9).map(|rules| (rules, longest));
    let mut pairs = Vec::new();
    for (rules, codes) in small.chain(long) {
        for &a in &codes {
            pairs.extend(codes.iter().map(|&b| (rules, a, b)));
        }
    }
    pairs
}

/// Every list of 1 to `longest` items drawn from `items`.
pub(super) fn lists<T: Copy>(items: &[T], longest: usize) -> Vec<Vec<T>> {
    let mut lists = vec![Vec::new()];
    let mut next = 0;
    while lists[next].len() < longest {
        for &item in items {
            lists.push([&lists[next][..], &[item]].concat());
        }
        next += 1;
    }
    lists.split_off(1)
}
