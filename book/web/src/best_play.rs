//! Best play: a walk down its tree, and a finished game held against it.
//!
//! A worker runs the two searches, `best_tree` and `review_game`.

use guesswork::internal::{counted, grouped, least_total};
use guesswork::mastermind::{Answer, Builtin, Code, Rules, Strategy, View};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::mastermind::MastermindView;

/// The codes of (6, 4). On larger boards the search would keep a reader waiting.
const MOST_CODES_REVIEWED: usize = 360;

fn walked_board() -> Result<View> {
    Ok(View::new(Rules::new(6, 4)?))
}

/// A guess, and what follows each wrong answer to it.
struct Node {
    view: View,
    guess: Code,
    branches: Vec<(Answer, Node)>,
}

impl Node {
    /// Asks for the guess at `view`, and then for those of each branch in turn.
    fn grow(view: View, choose: &mut dyn FnMut(&View) -> Code) -> Result<Self> {
        let guess = choose(&view);
        let mut branches = Vec::new();
        for (answer, next) in view.split(guess)? {
            if answer != view.rules().d() {
                branches.push((answer, Self::grow(next, choose)?));
            }
        }
        Ok(Self {
            view,
            guess,
            branches,
        })
    }

    fn codes(&self) -> u64 {
        self.view.candidates().len() as u64
    }

    /// The guesses that all of its codes take from here, together.
    fn total(&self) -> u64 {
        let later = self.branches.iter().map(|(_, next)| next.total());
        self.codes() + later.sum::<u64>()
    }

    fn depth(&self) -> u64 {
        let later = self.branches.iter().map(|(_, next)| next.depth());
        1 + later.max().unwrap_or(0)
    }

    fn after(&self, placed: u32) -> Option<&Self> {
        let branch = self.branches.iter().find(|(answer, _)| *answer == placed);
        branch.map(|(_, next)| next)
    }

    fn codes_that_answer(&self, placed: u32) -> u64 {
        match placed == self.view.rules().d() {
            true => self.view.candidates().contains(&self.guess).into(),
            false => self.after(placed).map_or(0, Self::codes),
        }
    }

    fn outlook(&self) -> String {
        let (guess, total, codes) = (self.guess, self.total(), self.codes());
        if codes == 1 {
            return format!("Only {guess} is left.");
        }
        let aside = match self.view.candidates().contains(&guess) {
            true => "",
            false => ", which can't be the code",
        };
        format!(
            "Guess {guess}{aside}. From here the {codes} codes take {} guesses in all: \
             {:.2} on average, and at most {}.",
            grouped(total),
            total as f64 / codes as f64,
            self.depth()
        )
    }
}

/// Every guess of the tree with the least total, in the order in which a `Walk` reads them.
#[wasm_bindgen]
pub fn best_tree() -> Result<Vec<u32>> {
    let (best, mut guesses) = (Builtin::named("optimal")?, Vec::new());
    Node::grow(walked_board()?, &mut |view| {
        let guess = best.guess(view);
        guesses.push(guess);
        guess
    })?;
    Ok(guesses)
}

/// The reader answers the guesses of a tree, and may take answers back.
#[wasm_bindgen]
pub struct Walk {
    root: Node,
    answers: Vec<u32>,
}

#[wasm_bindgen]
impl Walk {
    #[wasm_bindgen(constructor)]
    pub fn new(tree: Vec<u32>) -> Result<Self> {
        let mut guesses = tree.into_iter();
        // 0 is no code, so a tree that ends too soon is refused.
        let root = Node::grow(walked_board()?, &mut |_| guesses.next().unwrap_or(0))?;
        let answers = Vec::new();
        Ok(Self { root, answers })
    }

    /// The last node that the answers reach, and whether its guess was right.
    fn place(&self) -> (&Node, bool) {
        let mut node = &self.root;
        for &placed in &self.answers {
            match node.after(placed) {
                Some(next) => node = next,
                None => return (node, true),
            }
        }
        (node, false)
    }

    pub fn answer(&mut self, placed: u32) -> Result<()> {
        let (node, cracked) = self.place();
        if cracked {
            return Err(JsError::new("The code is cracked. Go back to try another."));
        }
        if node.codes_that_answer(placed) == 0 {
            let guess = node.guess;
            let refusal = format!("No code that is left has {placed} of {guess} in place.");
            return Err(JsError::new(&refusal));
        }
        self.answers.push(placed);
        Ok(())
    }

    /// Keeps only the first `rounds` answers.
    pub fn go_back_to(&mut self, rounds: usize) {
        self.answers.truncate(rounds);
    }

    /// What the search of `best_tree` has shown. It minimises the total, and nothing else.
    pub fn proof(&self) -> String {
        let (total, codes) = (self.root.total(), self.root.codes());
        format!(
            "Proved: no strategy cracks all {codes} codes of {} in fewer than {} guesses in all, \
             so none has a lower average than this tree. Others may tie with it, \
             or crack some codes sooner.",
            self.root.view.rules(),
            grouped(total)
        )
    }

    /// For each answer from 0 up, how many codes would give it next.
    pub fn parts(&self) -> Vec<u32> {
        let (node, cracked) = self.place();
        let codes = |placed| match cracked {
            true => 0,
            false => node.codes_that_answer(placed) as u32,
        };
        (0..=node.view.rules().d()).map(codes).collect()
    }

    pub fn view(&self) -> MastermindView {
        let (node, cracked) = self.place();
        let (rules, guess) = (node.view.rules(), node.guess);
        let rounds = self.root.depth() as u32;
        if !cracked {
            return MastermindView {
                rounds,
                next_guess: Some(guess.to_string()),
                message: node.outlook(),
                ..MastermindView::new(rules, node.view.history(), node.view.candidates())
            };
        }
        let mut view = MastermindView::new(rules, node.view.history(), &[guess]);
        view.guesses.push(guess);
        view.answers.push(rules.d());
        let taken = counted(view.guesses.len() as u64, "guess");
        MastermindView {
            rounds,
            secret: Some(guess.to_string()),
            status: "won".into(),
            message: format!("Best play cracks {guess} in {taken}."),
            ..view
        }
    }
}

/// What each guess of a game lost against best play.
#[wasm_bindgen(getter_with_clone)]
pub struct Review {
    pub verdict: String,
    pub headings: Vec<String>,
    /// A row after another, each with a cell for each heading.
    pub cells: Vec<String>,
    /// The round of the guess that lost the most, if any lost.
    pub worst_round: Option<usize>,
}

/// One guess beside the best one at its view.
struct Comparison {
    round: usize,
    guess: Code,
    best: Code,
    codes: u64,
    /// The guesses that it adds, averaged over the codes that were left.
    loss: f64,
}

impl Comparison {
    fn new(view: &View, guess: Code) -> Result<Self> {
        let best = Builtin::named("optimal")?.guess(view);
        let extra = least_total(view, guess)? - least_total(view, best)?;
        let codes = view.candidates().len() as u64;
        Ok(Self {
            round: view.round() as usize,
            guess,
            best: if extra == 0 { guess } else { best },
            codes,
            loss: extra as f64 / codes as f64,
        })
    }

    fn cells(&self) -> [String; 5] {
        [
            self.round.to_string(),
            self.codes.to_string(),
            self.guess.to_string(),
            self.best.to_string(),
            format!("{:.3}", self.loss),
        ]
    }

    fn verdict(&self) -> String {
        format!(
            "Round {} lost the most. With {} left, {} takes {:.3} more guesses on average than {}.",
            self.round,
            counted(self.codes, "code"),
            self.guess,
            self.loss,
            self.best
        )
    }
}

#[wasm_bindgen]
pub fn review_game(n: u32, d: u32, guesses: &[u32], answers: &[u32]) -> Result<Review> {
    let rules = Rules::new(n, d)?;
    if rules.count() > MOST_CODES_REVIEWED {
        return Err(JsError::new(&format!(
            "The board {rules} is too large to work out best play here: it has {} codes. \
             On a board of up to {MOST_CODES_REVIEWED}, such as (6, 4), \
             you will see which of your guesses lost the most.",
            grouped(rules.count() as u64)
        )));
    }
    // Views that are split from one share what the search has learned.
    let mut view = View::new(rules);
    let mut rounds = Vec::new();
    for (&guess, &placed) in guesses.iter().zip(answers) {
        rounds.push(Comparison::new(&view, guess)?);
        let mut parts = view.split(guess)?.into_iter();
        let next = parts.find(|(answer, _)| *answer == placed);
        (_, view) = next.ok_or_else(|| JsError::new("No code fits these answers."))?;
    }
    // Of equal losses `max_by` takes the last, and the earliest is wanted.
    let losing = rounds.iter().rev().filter(|round| round.loss > 0.0);
    let worst = losing.max_by(|a, b| a.loss.total_cmp(&b.loss));
    let flawless = "Every guess was as good as best play's.";
    let headings = ["round", "codes left", "your guess", "a best guess", "lost"];
    Ok(Review {
        verdict: worst.map_or(flawless.into(), Comparison::verdict),
        headings: headings.map(String::from).into(),
        cells: rounds.iter().flat_map(Comparison::cells).collect(),
        worst_round: worst.map(|worst| worst.round),
    })
}
