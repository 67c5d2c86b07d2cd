//! Notices calls of the library's own answers, so that a checker can tell whose work it is given.

use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

#[derive(Clone, Copy)]
pub(crate) enum Function {
    GenVector,
    CheckMatches,
    TfMask,
    Eliminate,
    Play,
    Optimal,
    Lookahead,
}

/// In the order of [`Function`]. A set of them has a bit for each.
pub(crate) const NAMES: [&str; 7] = [
    "gen_vector",
    "check_matches",
    "tf_mask",
    "eliminate",
    "play",
    "optimal",
    "lookahead",
];

// Not one for each thread, as a student's function may start threads.
static WATCHED: AtomicU8 = AtomicU8::new(0);
static CALLED: AtomicU8 = AtomicU8::new(0);

/// Does nothing unless [`first_called_during`] is watching for this function.
pub(crate) fn record(function: Function) {
    let bit = 1 << function as u8;
    if WATCHED.load(Relaxed) & bit != 0 {
        CALLED.fetch_or(bit, Relaxed);
    }
}

/// The result of `work`, and the name of a function in the set `watched` that it called.
pub(crate) fn first_called_during<T>(
    watched: u8,
    work: impl FnOnce() -> T,
) -> (T, Option<&'static str>) {
    WATCHED.fetch_or(watched, Relaxed);
    let result = work();
    WATCHED.fetch_and(!watched, Relaxed);
    let called = CALLED.fetch_and(!watched, Relaxed) & watched;
    (result, NAMES.get(called.trailing_zeros() as usize).copied())
}
