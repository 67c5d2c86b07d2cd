//! Small views for the checkers of strategies to try.

use crate::Result;
use crate::mastermind::{Rules, View};

/// The start of each board, then what follows the smallest candidate for two rounds.
pub(super) fn views(boards: &[(u32, u32)]) -> Result<Vec<View>> {
    let mut views = Vec::new();
    for &(n, d) in boards {
        let mut next = views.len();
        views.push(View::new(Rules::new(n, d)?));
        while let Some(view) = views.get(next).filter(|view| view.round() <= 2) {
            let after = unsolved(view, view.candidates()[0]);
            views.extend(after);
            next += 1;
        }
    }
    Ok(views)
}

/// The view after each wrong answer to `guess`. There is none if the guess is not a code.
pub(super) fn unsolved(view: &View, guess: u32) -> Vec<View> {
    let parts = view.split(guess).unwrap_or_default().into_iter();
    let wrong = parts.filter(|(answer, _)| *answer != view.rules().d());
    wrong.map(|(_, next)| next).collect()
}

/// Names a view in a checker's message: "on (3, 2) with the candidates [13, 32]".
pub(super) fn described(view: &View) -> String {
    let (rules, codes) = (view.rules(), view.candidates());
    if view.history().is_empty() {
        return format!("at the start of {rules}");
    }
    if codes.len() <= 8 {
        return format!("on {rules} with the candidates {codes:?}");
    }
    let rounds = view.history().iter();
    let rounds: Vec<_> = rounds
        .map(|(guess, answer)| format!("{guess} got {answer}"))
        .collect();
    format!("on {rules} after {}", rounds.join(", "))
}
