//! The checker of live scores, which decides when each player may finish a game.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::{CODES, Entry, Guest, Watch, rounds};
use crate::Result;
use crate::check::harness::{Cases, Checker, Passed};
use crate::check::inputs::listed;

/// How long one thread waits for another. Only a wrong answer makes it wait so long.
const PATIENCE: Duration = Duration::from_secs(5);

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
