//! Checkers for lesson 17, on a tournament.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::harness::{Cases, Checker, Passed};
use super::inputs::{listed, lists};
use crate::Result;
use crate::mastermind::check_matches;
use crate::support::text::counted;

/// A guest guesses these in turn, so the rounds of its games are known.
const CODES: [u32; 10] = [1234, 2143, 3456, 6543, 5162, 4321, 1356, 2465, 6125, 3614];
/// How long one thread waits for another. Only a wrong answer makes it wait so long.
const PATIENCE: Duration = Duration::from_secs(5);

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

/// A player's name, the secret and the rounds.
type Score = (String, u32, u32);
type Live<P> = fn(Vec<P>, Vec<u32>) -> Receiver<Score>;

/// Checks `live(players, secrets)`: a receiver of each game's score, while the players play side by
/// side. `enter` makes a player of a guest.
///
/// ```
/// use std::sync::mpsc;
///
/// let verdict = guesswork::check::tournament::live(|_, _| mpsc::channel().1, |guest| guest);
/// assert!(verdict.unwrap_err().to_string().contains("closed"));
/// ```
pub fn live<P: 'static>(yours: Live<P>, enter: fn(Guest) -> P) -> Result<Passed> {
    const ENTRIES: [Entry; 6] = [
        (&[("Ant", 0)], &[3456]),
        (&[("Ant", 0)], &[3456, 2143, 3456, 3614]),
        (&[("Ant", 0), ("Bee", 2)], &[6543, 5162]),
        (
            &[("Ant", 0), ("Émeu", 1), ("Ant", 9), ("Cat", 4), ("Dog", 5)],
            &CODES,
        ),
        (&[("Ant", 0)], &[]),
        (&[], &[1234]),
    ];
    Checker::new("live").seconds(20).run(move |cases| {
        let begin = |(entrants, secrets): Entry, more: &str| {
            let names = Vec::from_iter(entrants.iter().map(|entrant| entrant.0));
            cases.start(format!(
                "live with {names:?} and the secrets {}{more}",
                listed(secrets)
            ));
            let (guests, gates): (Vec<_>, Vec<_>) = entrants
                .iter()
                .map(|&(name, opening)| Gate::guest(name, opening))
                .unzip();
            let scores = yours(guests.into_iter().map(enter).collect(), secrets.to_vec());
            let is_late = gates
                .iter()
                .any(|gate| gate.events.try_iter().any(|event| event == Event::GaveUp));
            cases
                .require(
                    !is_late,
                    "the receiver, before any game has ended",
                    format_args!("a function that waits for the games"),
                )
                .hint(
                    "Use `thread::spawn`, and join nothing. A scope waits for its threads too.",
                )?;
            Result::<_>::Ok((scores, gates))
        };
        for entry @ (entrants, secrets) in ENTRIES {
            let (scores, gates) = begin(entry, "")?;
            let mut order = Vec::from_iter(entrants.iter().zip(&gates));
            for &secret in secrets {
                // Players who share a thread can't finish in both orders.
                order.reverse();
                for &(&(name, opening), gate) in &order {
                    gate.allow_game();
                    expect(
                        cases,
                        &scores,
                        Some((name.to_string(), secret, rounds(opening, secret))),
                    )?;
                }
            }
            // With no gates, a game too many is played at once.
            drop(gates);
            expect(cases, &scores, None)?;
        }

        let long: Entry = (&[("Ant", 0)], &[1234; 20_000]);
        let (_unread, gates) = begin(long, ", when nobody reads the scores yet")?;
        for gate in gates {
            long.1.iter().for_each(|_| gate.allow_game());
            let games = std::iter::from_fn(|| gate.events.recv_timeout(PATIENCE).ok()).count();
            cases
                .require(games == long.1.len(), "every game played", games)
                .hint("No player waits for the spectators. `mpsc::channel` has room for all.")?;
        }

        let (scores, gates) = begin(
            ENTRIES[1],
            ", when the receiver is dropped during the first game",
        )?;
        drop(scores);
        let mut events = Vec::new();
        for gate in gates {
            ENTRIES[1].1.iter().for_each(|_| gate.allow_game());
            events.extend(std::iter::from_fn(|| {
                gate.events.recv_timeout(PATIENCE).ok()
            }));
        }
        let games = events
            .iter()
            .filter(|&&event| event == Event::Played)
            .count();
        cases
            .require(
                !events.contains(&Event::Panicked),
                "a thread that just ends",
                format_args!("a panic"),
            )
            .hint(
                "`unwrap` and `expect` panic on the `Err` from `send`. Test for it, and leave the \
                 loop.",
            )?;
        cases
            .require(games <= 1, "1 game", games)
            .hint("When `send` gives an `Err`, nobody is listening. Leave the loop.")
    })
}

/// Waits for the next score, or with `None` for the channel to close.
fn expect(cases: &Cases, scores: &Receiver<Score>, right: Option<Score>) -> Result<()> {
    let got = scores.recv_timeout(PATIENCE);
    let is_silent = got == Err(RecvTimeoutError::Timeout);
    let describe = |score: &Option<Score>| match score {
        Some(score) => format!("{score:?}"),
        None => "a closed channel".to_string(),
    };
    let hint = match (&right, &got) {
        (Some(_), Ok(_)) => {
            "Send the name, the secret and the rounds, once for each game, with the secrets in \
             their order."
        }
        (Some(_), Err(_)) if is_silent => {
            "Give each player a thread that waits for no other, and send each score as soon as its \
             game ends."
        }
        (Some(_), Err(_)) => {
            "Every player plays every secret, and sends the score to the receiver that you return."
        }
        (None, Ok(_)) => "Each player plays each secret once, and sends one score for it.",
        (None, Err(_)) => "The channel closes only when every sender has been dropped.",
    };
    let got = got.ok();
    let said = if is_silent {
        "nothing yet".to_string()
    } else {
        describe(&got)
    };
    cases
        .require(
            !is_silent && got == right,
            describe(&right),
            format_args!("{said}"),
        )
        .hint(hint)
}

#[derive(Clone, Copy, PartialEq)]
enum Event {
    Played,
    /// It was made to play before the checker could allow it.
    GaveUp,
    Panicked,
}

/// Holds a guest back until the checker allows a game. So the checker decides who finishes when,
/// and no speed needs to be measured.
struct Gate {
    allowed: Sender<()>,
    /// Closes when the guest is dropped.
    events: Receiver<Event>,
}

impl Gate {
    fn guest(name: &'static str, opening: usize) -> (Guest, Self) {
        let ((allowed, permits), (reports, events)) = (mpsc::channel(), mpsc::channel());
        let (reporter, checker) = (Reporter(reports), thread::current().id());
        let mut has_given_up = false;
        let watch: Watch = Box::new(move |history| {
            if !history.is_empty() {
                return;
            }
            // Twice the checker's patience, so that the checker is the first to give up on a score.
            has_given_up = has_given_up
                || thread::current().id() == checker
                || permits.recv_timeout(2 * PATIENCE) == Err(RecvTimeoutError::Timeout);
            reporter.report(if has_given_up {
                Event::GaveUp
            } else {
                Event::Played
            });
        });
        (
            Guest {
                name,
                opening,
                watch,
            },
            Self { allowed, events },
        )
    }

    fn allow_game(&self) {
        // A guest who has gone is noticed by its missing score.
        let _ = self.allowed.send(());
    }
}

struct Reporter(Sender<Event>);

impl Reporter {
    fn report(&self, event: Event) {
        let _ = self.0.send(event);
    }
}

impl Drop for Reporter {
    fn drop(&mut self) {
        if thread::panicking() {
            self.report(Event::Panicked);
        }
    }
}

type Hall = Arc<Mutex<Vec<String>>>;

/// Checks that `take(name, hall)` adds the name to the list, until what it returns is dropped.
///
/// ```
/// let verdict = guesswork::check::tournament::seat(|name, hall| {
///     hall.lock().unwrap().push(name.to_string());
/// });
/// assert!(verdict.unwrap_err().to_string().contains("Drop"));
/// ```
pub fn seat<S: 'static>(take: fn(&str, &Hall) -> S) -> Result<Passed> {
    // Who takes a seat, and the places of the seats that are then dropped.
    const VISITS: [(&[&str], &[usize]); 6] = [
        (&["Ant"], &[0]),
        (&["Bee", "Ant"], &[0, 1]),
        (&["Bee", "Ant"], &[1, 0]),
        (&["Dog", "Émeu", "Ant", "Cat", "Bee"], &[1, 4, 0, 2, 3]),
        (&["Ant", "Bee", "Ant", "Cat", "Ant"], &[4, 0, 1, 2, 3]),
        (&["Anteater", "ant", "An", "Ant"], &[3, 2, 1, 0]),
    ];
    Checker::new("Seat").run(move |cases| {
        let seated = |hall: &Hall| {
            hall.lock()
                .unwrap_or_else(|poisoned| poisoned.into_inner())
                .clone()
        };
        for (names, leavers) in VISITS {
            let (hall, mut right, mut seats) = (Hall::default(), Vec::new(), Vec::new());
            for name in names {
                cases.start(format!(
                    "Seat::take({name:?}, …) when the list is {right:?}"
                ));
                seats.push(Some(take(name, &hall)));
                right.push(name.to_string());
                cases.compare(right.clone(), seated(&hall)).hint(
                    "`take` adds the name to the end of the list, even if it is there already.",
                )?;
            }
            for &place in leavers {
                let (name, before) = (names[place], right.clone());
                cases.start(format!(
                    "dropping the seat of {name:?} when the list is {before:?}"
                ));
                seats[place] = None;
                right.remove(right.iter().take_while(|other| *other != name).count());
                cases
                    .compare(right.clone(), seated(&hall))
                    .misconception(
                        before,
                        "The list is as it was. Implement `Drop` for `Seat`, and let the seat \
                         share the list, not a copy of it.",
                    )
                    .misconception_if(|got| got.len() < right.len(), "Remove just one name.")
                    .hint(
                        "Remove the first name that equals the seat's, and keep the others in \
                         their order.",
                    )?;
            }
        }
        cases.start("dropping a seat while another thread has locked the list");
        let hall = Hall::default();
        let (seat, (locked, wait)) = (take("Ant", &hall), mpsc::channel());
        thread::scope(|scope| {
            scope.spawn(|| {
                let _guard = hall.lock();
                let _ = locked.send(());
                thread::sleep(Duration::from_secs(1));
            });
            let _ = wait.recv();
            drop(seat);
        });
        cases
            .compare(Vec::new(), seated(&hall))
            .hint("Wait for your turn, with `lock`.")?;
        // On one core, a single try may never switch threads at the wrong moment.
        (0..10).try_for_each(|_| crowd(cases, take))?;
        cases.start("a player who takes a seat and panics");
        let hall = Hall::default();
        let _ = panic::catch_unwind(AssertUnwindSafe(|| {
            let _seat = take("Ant", &hall);
            panic::resume_unwind(Box::new(()))
        }));
        cases
            .compare(Vec::new(), seated(&hall))
            .hint("The name goes in a panic too.")
    })
}

/// Lets seats be taken and dropped at the same moment.
fn crowd<S>(cases: &Cases, take: fn(&str, &Hall) -> S) -> Result<()> {
    cases.start("four players who keep coming and going, each on a thread");
    let hall = &Hall::default();
    let come_and_go = |name| (0..100_000).for_each(|_| drop(take(name, hall)));
    let endings = thread::scope(|scope| {
        let names = ["Ant", "Bee", "Cat", "Dog"];
        let threads = names.map(|name| scope.spawn(move || come_and_go(name)));
        threads.map(|thread| thread.join().is_ok())
    });
    let is_calm = endings == [true; 4] && hall.lock().is_ok_and(|names| names.is_empty());
    cases
        .require(
            is_calm,
            "an empty list",
            format_args!("a panic, or names that stay"),
        )
        .hint(
            "The list can change whenever it is unlocked. Find the name and remove it under one \
             guard.",
        )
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
