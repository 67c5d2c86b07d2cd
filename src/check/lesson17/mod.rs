//! Checkers for lesson 17, on a tournament.

mod live;
mod seat;

use std::sync::mpsc;

use super::harness::{Checker, Passed};
use super::inputs::lists;
use crate::Result;
use crate::mastermind::check_matches;
use crate::support::text::counted;
pub use live::live;
pub use seat::seat;

/// A guest guesses these in turn, so the rounds of its games are known.
const CODES: [u32; 10] = [1234, 2143, 3456, 6543, 5162, 4321, 1356, 2465, 6125, 3614];

/// A player whom a checker enters. The lesson implements its own trait for it.
pub struct Guest {
    name: &'static str,
    /// The place in `CODES` of its first guess.
    opening: usize,
    watch: Watch,
}

/// Called with the history before each guess.
type Watch = Box<dyn FnMut(&[(u32, u32)]) + Send>;

impl Guest {
    /// Its name.
    pub fn label(&self) -> String {
        self.name.to_string()
    }

    /// Its next guess, after these guesses and answers.
    pub fn choose(&mut self, history: &[(u32, u32)]) -> u32 {
        (self.watch)(history);
        CODES[(self.opening + history.len()) % CODES.len()]
    }
}

/// The rounds of a guest with this `opening`, where a lost game has 9.
fn rounds(opening: usize, secret: u32) -> u32 {
    let guesses = CODES.iter().cycle().skip(opening).take(8);
    guesses.take_while(|&&guess| guess != secret).count() as u32 + 1
}

/// Each player's name and opening, and the secrets.
type Entry = (&'static [(&'static str, usize)], &'static [u32]);
type Standings<P> = fn(&mut [P], &[u32]) -> Vec<(String, u32)>;

/// Checks `standings(players, secrets)`: each name with its total of rounds, smallest first.
/// `enter` makes a player of a guest.
///
/// ```
/// assert!(guesswork::check::tournament::standings(|_, _| vec![], |guest| guest).is_err());
/// ```
pub fn standings<P: 'static>(yours: Standings<P>, enter: fn(Guest) -> P) -> Result<Passed> {
    const ENTRIES: [Entry; 9] = [
        (&[("Ant", 0)], &[3456]),
        (&[("Ant", 0)], &[3456, 1356, 3614, 3456, 2143]),
        (&[("Ant", 0), ("Bee", 2)], &[6543, 5162]),
        (&[("Ant", 0), ("Bee", 1), ("Cat", 9)], &[3614, 6125, 2465]),
        (&[("Bee", 1), ("Émeu", 1), ("Cat", 3), ("Ant", 1)], &[5162]),
        (&[("Ant", 0), ("Bee", 1), ("Ant", 2)], &[6543]),
        (&[("Bee", 0), ("Ant", 1)], &[]),
        (&[], &[1234]),
        (&[("Ant", 0), ("Bee", 1)], &[3614; 40]),
    ];
    Checker::new("standings").run(move |cases| {
        // A sort that is not stable shows it only on a long list.
        let crowd = Vec::from_iter(
            (0..60).map(|place| (["Cat", "Ant", "Dog", "Bee", "Elk"][place % 5], place % 3)),
        );
        for (entrants, secrets) in ENTRIES.into_iter().chain([(&crowd[..], &[6543][..])]) {
            let names = Vec::from_iter(entrants.iter().map(|entrant| entrant.0));
            cases.start(format!(
                "standings for the secrets {secrets:?}, of {names:?}"
            ));
            let (mut players, mut histories) = (Vec::new(), Vec::new());
            for &(name, opening) in entrants {
                let (sender, receiver) = mpsc::channel();
                let watch: Watch = Box::new(move |history| _ = sender.send(history.to_vec()));
                players.push(enter(Guest {
                    name,
                    opening,
                    watch,
                }));
                histories.push(receiver);
            }
            let total = |opening| {
                secrets
                    .iter()
                    .map(|&secret| rounds(opening, secret))
                    .sum::<u32>()
            };
            let mut right = Vec::from_iter(
                entrants
                    .iter()
                    .map(|&(name, opening)| (name.to_string(), total(opening))),
            );
            right.sort_by_key(|pair| pair.1);
            cases
                .compare(right.clone(), yours(&mut players, secrets))
                .misconception_if(
                    |got| got.len() != right.len(),
                    "Each player has one pair, even if another has the same name or there are no \
                     secrets.",
                )
                .misconception_if(
                    |got| got.iter().any(|pair| !right.contains(pair)),
                    "A total starts at 0 for each player, and adds what `play` gives for every \
                     secret.",
                )
                .misconception_if(
                    |got| got.is_sorted_by_key(|pair| pair.1),
                    "Players with equal totals stay in the order in which they entered.",
                )
                .hint("The smallest total comes first.")?;
            for (&(_, opening), histories) in entrants.iter().zip(histories) {
                let histories = Vec::from_iter(histories.try_iter());
                let games = histories
                    .iter()
                    .filter(|history| history.is_empty())
                    .count();
                cases
                    .require(
                        games == secrets.len(),
                        format!("{} for each player", counted(secrets.len() as u64, "game")),
                        games,
                    )
                    .hint(
                        "Each player plays each secret once. One with dice would play differently \
                         a second time.",
                    )?;
                // The answers to a guest's first guesses show which secrets it met.
                let heard = histories
                    .iter()
                    .filter(|history| history.len() == 1)
                    .map(|history| history[0].1);
                let answers = secrets
                    .iter()
                    .map(|&secret| check_matches(CODES[opening], secret));
                let is_in_order = heard.eq(answers.filter(|&matches| matches < 4));
                cases
                    .require(
                        is_in_order,
                        "the secrets in their order",
                        format_args!("another order"),
                    )
                    .hint(
                        "A player may learn from game to game, so all meet the secrets in the \
                         given order.",
                    )?;
            }
        }
        Ok(())
    })
}

/// Checks a trait for scoring games, as `S`: the types `Speed` and `Within`, and the default method
/// `total` on a type whose points are the `squares` of the rounds.
///
/// ```
/// use guesswork::check::tournament::scoring;
///
/// let nothing = || Box::new(());
/// let verdict = scoring(nothing, |_| Box::new(()), nothing, |_, _| 0, |_, _| 0);
/// assert!(verdict.unwrap_err().to_string().contains("Speed.points(1)"));
/// ```
pub fn scoring<S: ?Sized + 'static>(
    speed: fn() -> Box<S>,
    within: fn(u32) -> Box<S>,
    squares: fn() -> Box<S>,
    points: fn(&S, u32) -> u32,
    total: fn(&S, &[u32]) -> u32,
) -> Result<Passed> {
    Checker::new("Scoring").run(move |cases| {
        let try_out = |name: &str, yours: Box<S>, right: &dyn Fn(u32) -> u32, rule: &str| {
            for rounds in 1..=9 {
                cases.start(format!("{name}.points({rounds})"));
                cases
                    .compare(right(rounds), points(&yours, rounds))
                    .hint(rule)?;
            }
            for games in lists(&[3, 5, 9], 3)
                .into_iter()
                .chain([vec![], Vec::from_iter((1..=9).cycle().take(360))])
            {
                cases.start(format!("{name}.total(&{games:?})"));
                cases
                    .compare(
                        games.iter().map(|&rounds| right(rounds)).sum(),
                        total(&yours, &games),
                    )
                    .misconception(
                        games.iter().sum(),
                        "That adds up the rounds. Add up their points.",
                    )
                    .hint(
                        "The default method adds up `self.points(…)` for every game, and knows no \
                         rule of its own.",
                    )?;
            }
            Ok(())
        };
        try_out(
            "Speed",
            speed(),
            &|rounds| 9 - rounds,
            "Round 1 earns 8 points, and each later round one fewer.",
        )?;
        for limit in [5, 1, 8, 0, 9, 300] {
            let rule = "A game earns 1 point if its rounds are at most the number in `Within`, \
                        and otherwise 0.";
            try_out(
                &format!("Within({limit})"),
                within(limit),
                &|rounds| u32::from(rounds <= limit),
                rule,
            )?;
        }
        try_out(
            "Squares",
            squares(),
            &|rounds| rounds * rounds,
            "The check's own type gives the square of the rounds.",
        )
    })
}

/// Checks a prediction: how many owners an `Rc` has at three moments.
///
/// ```
/// let error = guesswork::check::tournament::prediction(|| (5, 4, 2)).unwrap_err();
/// assert!(error.to_string().contains("borrow"));
/// ```
pub fn prediction(yours: fn() -> (usize, usize, usize)) -> Result<Passed> {
    Checker::new("prediction").run(move |cases| {
        cases.start("prediction()");
        let got = yours();
        cases
            .require(got == (4, 4, 2), "other numbers", got)
            .misconception_if(
                |got| got.0 != 4,
                "Look at `first` again. The variable `tree` is an owner, and so is each planner. \
                 A borrow is not.",
            )
            .misconception_if(
                |got| got.1 != 4,
                "Look at `second` again. `remove` moves a planner out of the list. Is it dropped?",
            )
            .hint("Look at `third` again. Dropping a list drops what is still in it. Who is left?")
    })
}

/// Gives the name, wins and rounds of the row in a JSON text.
type Load = fn(&str) -> Result<(String, u32, u32), String>;

/// Checks the reading of a row from JSON, and that an error names the key at fault.
///
/// ```
/// assert!(guesswork::check::tournament::load_row(|_| Err("wins".to_string())).is_err());
/// ```
pub fn load_row(yours: Load) -> Result<Passed> {
    const KEYS: [&str; 3] = ["name", "wins", "rounds"];
    const SOUND: [(&str, (&str, u32, u32)); 5] = [
        (
            r#"{"name": "Ant", "wins": 2, "rounds": 11}"#,
            ("Ant", 2, 11),
        ),
        (
            r#"{"rounds": 0, "age": null, "wins": 0, "name": ""}"#,
            ("", 0, 0),
        ),
        (
            r#"{"name": " Zoë \"Z\" ", "wins": 360, "rounds": 7}"#,
            (" Zoë \"Z\" ", 360, 7),
        ),
        (
            r#"{"name": "7", "wins": 4294967295, "rounds": 1}"#,
            ("7", u32::MAX, 1),
        ),
        (
            r#"{"name": "null", "wins": 1, "rounds": 4294967295}"#,
            ("null", 1, u32::MAX),
        ),
    ];
    const NOT_TEXT: &[&str] = &["7", "null", "true", r#"["Ant"]"#];
    const NOT_A_U32: &[&str] = &[r#""many""#, r#""7""#, "null", "-1", "2.5", "4294967296"];
    Checker::new("Loaded").run(move |cases| {
        let start = |text: &str| cases.start(format!("Loaded::try_from of {text}"));
        let named = |message: &str| {
            Vec::from_iter(
                KEYS.into_iter()
                    .filter(|key| message.to_lowercase().contains(key)),
            )
        };
        for (text, (name, wins, rounds)) in SOUND {
            start(text);
            cases
                .compare(Ok((name.to_string(), wins, rounds)), yours(text))
                .misconception_if(
                    Result::is_err,
                    "This row has no fault. Any text and any u32 will do, and other keys don't \
                     matter.",
                )
                .misconception_if(
                    |got| got.as_ref().is_ok_and(|row| row.0.starts_with('"')),
                    "`to_string` on a Value writes JSON, with its quotation marks. Use `as_str` \
                     first.",
                )
                .hint("Take each of the three values as it is, from under its own key.")?;
        }
        for (key, unfit) in KEYS.into_iter().zip([NOT_TEXT, NOT_A_U32, NOT_A_U32]) {
            for value in [None].into_iter().chain(unfit.iter().copied().map(Some)) {
                let fields =
                    KEYS.into_iter()
                        .zip([r#""Ant""#, "2", "11"])
                        .filter_map(|(other, sound)| {
                            Some(format!(
                                "{other:?}: {}",
                                if other == key { value? } else { sound }
                            ))
                        });
                let text = format!("{{{}}}", Vec::from_iter(fields).join(", "));
                start(&text);
                let got = yours(&text);
                cases
                    .require(
                        got.as_ref().is_err_and(|message| named(message) == [key]),
                        format!("an error that names {key}"),
                        got,
                    )
                    .misconception_if(
                        |got| got.is_ok() && value == Some("4294967296"),
                        "That number doesn't fit a u32. `as` cuts it short, where `u32::try_from` \
                         gives an error.",
                    )
                    .misconception_if(
                        Result::is_ok,
                        "A value that is missing or of the wrong kind is an error. Put nothing in \
                         its place.",
                    )
                    .hint("The message names the key at fault, and neither of the other two.")?;
            }
        }
        for text in ["{}", "7", r#"["Ant", 2, 11]"#] {
            start(text);
            let got = yours(text);
            cases
                .require(
                    got.as_ref().is_err_and(|message| named(message).len() == 1),
                    "an error that names one of the keys",
                    got,
                )
                .hint("All three keys are missing here. Name any one.")?;
        }
        Ok(())
    })
}
