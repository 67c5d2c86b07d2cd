//! How a code breaker chooses the next guess.

use std::any::Any;
use std::fmt;

use super::engine::{Limits, Measure, best_guess, lookahead};
use super::{Goal, Pool, View, best_play, reach};
use crate::error::{Result, refuse};
use crate::mastermind::{Code, Rules};
use crate::support::call_log;
use crate::support::text::{grouped, quoted};

/// Scoring guesses takes time that grows with the square of the codes. Every board without
/// repeats is within this limit.
const MAX_SCORED_CODES: usize = 400_000;
/// The codes of (9, 6).
pub(super) const MAX_SEARCHED_CODES: usize = 60_480;
const DEFAULT_EFFORT: u32 = 5;
pub(super) const MAX_EFFORT: u32 = 6;

/// A way to choose the next guess. Any `fn(&View) -> Code` is one, and so is a [`Builtin`].
///
/// The guess must depend on the view alone, and any chance must come from [`View::pick`]: games
/// that reach the same view share one call. A run ends with an error if the strategy returns no
/// code of the board, panics, needs over 100 guesses for a secret, or thinks for over a minute.
///
/// ```
/// use guesswork::mastermind::{Code, Experiment, Rules, View};
///
/// fn smallest(view: &View) -> Code {
///     view.candidates()[0]
/// }
/// let results = Experiment::new(Rules::new(3, 2)?).strategy(smallest).run()?;
/// assert_eq!(results.boards()[0].wins(), 20);
/// # Ok::<(), guesswork::Error>(())
/// ```
pub trait Strategy: Any + Send + Sync {
    /// The next guess: any code of the board.
    ///
    /// ```
    /// use guesswork::mastermind::{Builtin, Rules, Strategy, View};
    ///
    /// let shop = Rules::repeating(6, 4)?.with_misplaced();
    /// assert_eq!(Builtin::named("minimax")?.guess(&View::new(shop)), 1122);
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    fn guess(&self, view: &View) -> Code;

    /// What tables call it.
    ///
    /// ```
    /// use guesswork::mastermind::{Strategy, View};
    ///
    /// assert_eq!((|view: &View| view.candidates()[0]).name(), "of your own");
    /// ```
    fn name(&self) -> String {
        "of your own".to_string()
    }
}

impl<F: Fn(&View) -> Code + Send + Sync + 'static> Strategy for F {
    fn guess(&self, view: &View) -> Code {
        self(view)
    }
}

/// One of the library's strategies.
///
/// | name | guesses |
/// | --- | --- |
/// | `random` | any candidate, as the assignment does |
/// | `first` | the smallest candidate |
/// | `minimax` | so that the largest part is smallest |
/// | `expected-size` | so that the sum of the parts' squared sizes is smallest |
/// | `entropy` | so that the answer is hardest to foresee |
/// | `most-parts` | so that there are most parts |
/// | `lookahead` | so that most games are won within 8 rounds, as far as a search can tell |
/// | `optimal` | so that no strategy does better at its [`Goal`] |
///
/// A run refuses `lookahead` on more than 60,480 codes, and the four before it on more than 400,000.
/// It refuses `optimal` on a board that is beyond its reach, such as (8, 5). Asked for a single
/// [`guess`](Strategy::guess) there, `optimal` can only give that of `entropy`.
///
/// ```
/// use guesswork::mastermind::{Builtin, Experiment};
///
/// let results = Experiment::assignment().strategy(Builtin::named("first")?).run()?;
/// assert!(results.to_string().contains("strategy first"));
/// # Ok::<(), guesswork::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Builtin {
    name: &'static str,
    method: Method,
    pub(super) pool: Pool,
    pub(super) opening: Option<Code>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    Random,
    First,
    Greedy(Measure),
    /// With its effort.
    Lookahead(u32),
    Optimal(Goal),
}

impl Builtin {
    /// The strategies that play on all the assignment's boards.
    ///
    /// [`named`](Self::named) also accepts `optimal`, which doesn't.
    ///
    /// ```
    /// use guesswork::mastermind::Builtin;
    /// assert!(Builtin::NAMES.iter().all(|name| Builtin::named(name).is_ok()));
    /// ```
    pub const NAMES: &[&str] = &[
        "random",
        "first",
        "minimax",
        "expected-size",
        "entropy",
        "most-parts",
        "lookahead",
    ];

    pub(super) const RANDOM: Self = Self {
        name: "random",
        method: Method::Random,
        pool: Pool::All,
        opening: None,
    };

    /// The strategy of this name.
    ///
    /// ```
    /// let error = guesswork::mastermind::Builtin::named("knuth").unwrap_err();
    /// assert!(error.to_string().contains("random, first, minimax"));
    /// ```
    pub fn named(name: &str) -> Result<Self> {
        let names = [Self::NAMES, &["optimal"]].concat();
        let Some(&name) = names.iter().find(|&&known| known == name) else {
            let (name, names) = (quoted(name), names.join(", "));
            refuse!("There is no strategy {name}; choose one of {names}.");
        };
        let mut strategy = Self::RANDOM;
        strategy.name = name;
        strategy.method = match name {
            "first" => Method::First,
            "minimax" => Method::Greedy(Measure::Largest),
            "expected-size" => Method::Greedy(Measure::Squares),
            "entropy" => Method::Greedy(Measure::Entropy),
            "most-parts" => Method::Greedy(Measure::Parts),
            "lookahead" => {
                call_log::record(call_log::Function::Lookahead);
                Method::Lookahead(DEFAULT_EFFORT)
            }
            "optimal" => {
                call_log::record(call_log::Function::Optimal);
                Method::Optimal(Goal::Mean)
            }
            _ => Method::Random,
        };
        Ok(strategy)
    }

    /// Chooses from this pool. `random` and `first` only ever guess a candidate.
    ///
    /// ```
    /// use guesswork::mastermind::{Builtin, Pool, Strategy};
    ///
    /// assert_eq!(Builtin::named("entropy")?.pool(Pool::Possible).name(), "entropy (pool possible)");
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    #[must_use]
    pub fn pool(self, pool: Pool) -> Self {
        match self.method {
            Method::Random | Method::First => self,
            _ => Self { pool, ..self },
        }
    }

    /// Opens every game with this guess.
    ///
    /// ```
    /// use guesswork::mastermind::{Builtin, Rules, Strategy, View};
    ///
    /// assert_eq!(Builtin::named("first")?.opening(413).guess(&View::new(Rules::new(6, 3)?)), 413);
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    #[must_use]
    pub fn opening(mut self, guess: Code) -> Self {
        self.opening = Some(guess);
        self
    }

    /// How hard `lookahead` searches, from 0 to 6; the default is 5. Each step takes several times as long.
    ///
    /// ```
    /// use guesswork::mastermind::{Builtin, Strategy};
    ///
    /// assert_eq!(Builtin::named("lookahead")?.effort(1)?.name(), "lookahead (effort 1)");
    /// assert!(Builtin::named("lookahead")?.effort(9).is_err());
    /// assert!(Builtin::named("minimax")?.effort(1).is_err());
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn effort(self, effort: u32) -> Result<Self> {
        if !matches!(self.method, Method::Lookahead(_)) {
            let name = self.name;
            refuse!("Only lookahead has an effort to set; {name} has none.");
        }
        if effort > MAX_EFFORT {
            refuse!("The effort must be from 0 to {MAX_EFFORT}, not {effort}.");
        }
        let method = Method::Lookahead(effort);
        Ok(Self { method, ..self })
    }

    /// What `optimal` is to be best at; the default is [`Goal::Mean`].
    ///
    /// ```
    /// use guesswork::mastermind::{Builtin, Goal, Strategy};
    ///
    /// assert_eq!(Builtin::named("optimal")?.goal(Goal::Wins)?.name(), "optimal (goal wins)");
    /// assert!(Builtin::named("minimax")?.goal(Goal::Wins).is_err());
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn goal(self, goal: Goal) -> Result<Self> {
        if self.optimal_goal().is_none() {
            let name = self.name;
            refuse!("Only optimal has a goal to set; {name} has none.");
        }
        let method = Method::Optimal(goal);
        Ok(Self { method, ..self })
    }

    pub(super) fn optimal_goal(self) -> Option<Goal> {
        match self.method {
            Method::Optimal(goal) => Some(goal),
            _ => None,
        }
    }

    /// `strategy` as a built-in one, if it is.
    pub(super) fn downcast(strategy: &dyn Strategy) -> Option<Self> {
        (strategy as &dyn Any).downcast_ref().copied()
    }

    pub(super) fn is_random(self) -> bool {
        self.method == Method::Random
    }

    /// Refuses a board on which this strategy can't open or would take too long.
    pub(super) fn accept(self, rules: Rules) -> Result<()> {
        self.opening.map(|guess| rules.check(guess)).transpose()?;
        let most = match self.method {
            Method::Random | Method::First => usize::MAX,
            Method::Greedy(_) => MAX_SCORED_CODES,
            Method::Lookahead(_) => MAX_SEARCHED_CODES,
            Method::Optimal(goal) => return reach::accept(rules, goal, self.pool),
        };
        if rules.count() > most {
            refuse!(
                "The board {rules} has {} codes, and {} takes at most {}; \
                 choose a smaller board, or the strategy first.",
                grouped(rules.count() as u64),
                self.name,
                grouped(most as u64)
            );
        }
        Ok(())
    }
}

impl Strategy for Builtin {
    fn guess(&self, view: &View) -> Code {
        let (table, history, candidates) = (&*view.table, view.history(), &view.packed[..]);
        match (self.opening, self.method) {
            (Some(opening), _) if history.is_empty() => opening,
            (_, Method::Random) => view.pick(view.candidates()),
            (_, Method::First) => candidates[0].code(),
            (_, Method::Greedy(measure)) => {
                best_guess(table, history, candidates, measure, self.pool)
            }
            (_, Method::Lookahead(effort)) => {
                lookahead(table, history, candidates, self.pool, effort)
            }
            (_, Method::Optimal(goal)) if reach::includes(view.rules(), goal, self.pool) => {
                best_play::best_guess(view.solver(self.pool), view, goal, &Limits::default())
                    .expect("there is no deadline")
            }
            (_, Method::Optimal(_)) => {
                best_guess(table, history, candidates, Measure::Entropy, self.pool)
            }
        }
    }

    fn name(&self) -> String {
        let mut settings = Vec::new();
        if let Method::Lookahead(effort) = self.method {
            settings.push(format!("effort {effort}"));
        }
        settings.extend(
            self.optimal_goal()
                .map(|goal| format!("goal {}", goal.name())),
        );
        if self.pool == Pool::Possible {
            settings.push("pool possible".to_string());
        }
        settings.extend(self.opening.map(|guess| format!("opening {guess}")));
        match settings.is_empty() {
            true => self.name.to_string(),
            false => format!("{} ({})", self.name, settings.join(", ")),
        }
    }
}

impl fmt::Debug for Builtin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name())
    }
}
