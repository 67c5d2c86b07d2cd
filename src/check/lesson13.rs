//! Checkers for lesson 13, on fair comparisons.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::time::Duration;

use super::harness::{Cases, Checker, Passed};
use super::inputs::listed;
use super::numbers::Near;
use crate::Result;

/// A 95% interval reaches this many standard errors to either side.
const REACH: f64 = 1.96;

/// Plays the game of this number, and gives its rounds.
type Play = fn(u64) -> u32;

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn standard_error(values: &[f64]) -> f64 {
    let (centre, count) = (mean(values), values.len() as f64);
    let squares: f64 = values.iter().map(|value| (value - centre).powi(2)).sum();
    (squares / (count - 1.0) / count).sqrt()
}

/// Checks a prediction: how many games have a third of the standard error of 20,000.
///
/// ```
/// let error = guesswork::check::comparisons::games_for_a_third(|| 60_000).unwrap_err();
/// assert!(error.to_string().contains("square root"));
/// ```
pub fn games_for_a_third(yours: fn() -> u64) -> Result<Passed> {
    Checker::new("games_for_a_third").run(move |cases| {
        cases.start("games_for_a_third()");
        let games = yours();
        cases
            .require(games == 20_000 * 3 * 3, "another number", games)
            .misconception(
                60_000,
                "The error is divided by the square root of the games, and √3 is only 1.7.",
            )
            .misconception_if(
                |&got| got <= 20_000,
                "A smaller error takes more games than 20,000. Give the whole number of games.",
            )
            .hint("By what must you multiply N to make √N three times as large?")
    })
}

/// Checks `mean_interval(counts)`: the 95% interval of the mean length, from a histogram of games.
///
/// ```
/// let error = guesswork::check::comparisons::mean_interval(|_| (1.0, 3.0)).unwrap_err();
/// assert!(error.to_string().contains("1.96"));
/// ```
pub fn mean_interval(yours: fn(&[u64]) -> (f64, f64)) -> Result<Passed> {
    const HISTOGRAMS: [&[u64]; 9] = [
        &[1, 0, 1],
        &[1, 1],
        &[3, 1],
        &[0, 0, 5],
        &[2, 5, 0, 4, 0],
        &[1, 0, 0, 0, 1],
        &[2; 30],
        &[0, 0, 1, 2, 6, 7, 4],
        &[
            3, 14, 60, 240, 790, 2_100, 3_900, 4_800, 4_300, 2_600, 950, 243,
        ],
    ];
    Checker::new("mean_interval").run(move |cases| {
        for counts in HISTOGRAMS {
            cases.start(format!("mean_interval({})", listed(counts)));
            let games = (1..).zip(counts).flat_map(|(length, &count)| vec![f64::from(length); count as usize]);
            let lengths = Vec::from_iter(games);
            let (centre, error, count) = (mean(&lengths), standard_error(&lengths), lengths.len() as f64);
            let around = |centre: f64, reach: f64| (Near(centre - reach), Near(centre + reach));
            let (low, high) = yours(counts);
            cases
                .compare(around(centre, REACH * error), (Near(low), Near(high)))
                .misconception(around(centre - 1.0, REACH * error), "That is one guess too low. Position 0 holds the games of 1 guess.")
                .misconception(around(centre, error), "That reaches one standard error to each side. A 95% interval reaches 1.96.")
                .misconception(around(centre, REACH * error * count.sqrt()), "That uses the spread of single games. Divide it by √N for the error of their mean.")
                .misconception(around(centre, REACH * error * (1.0 - 1.0 / count).sqrt()), "The squares are divided by N here. Divide them by N − 1.")
                .misconception(around(centre, -REACH * error), "The low end comes first.")
                .misconception((Near(0.0), Near(centre + REACH * error)), "With few games the recipe can reach below 0. Give its ends as they are.")
                .hint("The values are the games' lengths, and `counts` says how often each occurs. Go 1.96 standard errors to each side of their mean.")?;
        }
        Ok(())
    })
}

/// Checks `winner(a, b)`: `'A'` or `'B'` if the paired 95% interval leaves out 0, and else `'?'`.
///
/// ```
/// assert!(guesswork::check::comparisons::winner(|_, _| '?').is_err());
/// ```
pub fn winner(yours: fn(&[f64], &[f64]) -> char) -> Result<Passed> {
    // Games that both win, only A wins, only B wins, and both lose.
    const TABLES: [[usize; 4]; 13] = [
        [1, 0, 0, 1],
        [0, 4, 0, 1],
        [1, 1, 0, 1],
        [1, 2, 0, 2],
        [8, 4, 0, 8],
        [0, 13, 7, 0],
        [500, 60, 30, 410],
        [0, 525, 475, 0],
        [11_000, 3_650, 3_400, 1_950],
        [0, 3, 0, 0],
        // Leads of 1.98 and 1.94 standard errors, and one that counts only if N stands for N − 1.
        [0, 5_099, 4_901, 0],
        [0, 5_097, 4_903, 0],
        [0, 7, 2, 0],
    ];
    let verdict = |gain: f64, reach: f64| match gain {
        _ if gain > reach => 'A',
        _ if gain < -reach => 'B',
        _ => '?',
    };
    Checker::new("winner").run(move |cases| {
        let mut matches = Vec::new();
        for [both, first, second, neither] in TABLES {
            for (only_a, only_b) in [(first, second), (second, first)] {
                let scores = |of_a: f64, of_b: f64| {
                    [vec![100.0; both], vec![of_a; only_a], vec![of_b; only_b], vec![0.0; neither]].concat()
                };
                let games = both + only_a + only_b + neither;
                let call = format!("winner for {games} games, of which both win {both}, only A wins {only_a} and only B wins {only_b}");
                matches.push((call, scores(100.0, 0.0), scores(0.0, 100.0)));
            }
        }
        // The last interval ends exactly at 0.
        for scores in [[3.5, 3.5, 3.25, 3.5], [4.0, 4.0, 4.0, 23.0], [127.0, 27.0, 27.0, 27.0]] {
            for (a, b) in [(scores, [3.0; 4]), ([3.0; 4], scores)] {
                matches.push((format!("winner(&{a:?}, &{b:?})"), a.to_vec(), b.to_vec()));
            }
        }
        for (call, a, b) in matches {
                cases.start(call);
                let games = a.len();
                let gains = Vec::from_iter(a.iter().zip(&b).map(|(a, b)| a - b));
                let (gain, error) = (mean(&gains), standard_error(&gains));
                let right = verdict(gain, REACH * error);
                let unpaired = verdict(gain, REACH * standard_error(&a).hypot(standard_error(&b)));
                cases
                    .compare(right, yours(&a, &b))
                    .misconception_if(|&got| right != '?' && got == verdict(-gain, REACH * error), "The two are swapped. A higher score is better.")
                    .misconception_if(|&got| gain.abs() == REACH * error && got != '?', "An interval that only touches 0 still holds it.")
                    .misconception_if(|_| ((gain / error).abs() - REACH).abs() < 0.03, "This one is close. Reach exactly 1.96 standard errors to each side.")
                    .misconception_if(|&got| got == unpaired && games >= 20, "That treats the lists as separate experiments. Use the standard error of the differences, game by game.")
                    .misconception(verdict(gain, 0.0), "That lead could be luck: it is within 1.96 standard errors of 0.")
                    .hint("Find the interval of the differences. It may lie above 0, lie below 0, or hold 0.")?;
        }
        Ok(())
    })
}

/// Checks `total_rounds(games, play)`: the rounds of games 1 to `games`, played on two threads.
///
/// ```
/// let error = guesswork::check::comparisons::total_rounds(|_, _| 0).unwrap_err();
/// assert!(error.to_string().contains("copy"));
/// ```
pub fn total_rounds(yours: fn(u64, Play) -> u32) -> Result<Passed> {
    Checker::new("total_rounds").seconds(10).run(move |cases| {
        for (games, together) in [(2, 0), (1, 0), (5, 0), (0, 0), (1_001, 0), (8, 2), (101, 2)] {
            cases.start(format!("total_rounds({games}, play)"));
            Watch::start(games, together);
            cases
                .compare((1..=games).map(rounds_of).sum(), yours(games, watched_play))
                .misconception(0, "The outer `total` is still 0. With `move`, each thread adds to its own copy, which is thrown away. With `join`, return the value of the scope: no `;` after it.")
                .hint("Add up the rounds of every game from 1 to `games`, from both threads.")?;
            Watch::judge(cases, games, 2)?;
        }
        // Games that take no time make the threads meet at a shared total, even on one core.
        for games in (2_000_000..).take(10) {
            cases.start(format!("total_rounds({games}, |_| 1)"));
            cases
                .compare(games as u32, yours(games, |_| 1))
                .hint("Rounds were lost when both threads reached the total at once. Wait with `lock`, and read and write under the same guard.")?;
        }
        Ok(())
    })
}

/// Checks `play_all(games, threads, play)`: the rounds of each game in order, played side by side.
///
/// ```
/// let error = guesswork::check::comparisons::play_all(|games, _, play| (0..games).map(play).collect());
/// assert!(error.unwrap_err().to_string().contains("count from 1"));
/// ```
pub fn play_all(yours: fn(u64, u64, Play) -> Vec<u32>) -> Result<Passed> {
    Checker::new("play_all").seconds(10).run(move |cases| {
        let alone = [(2, 1), (3, 2), (10, 4), (2, 3), (0, 2), (1_001, 8)].map(|case| (case, 0));
        let at_once = [(4, 2), (12, 3), (40, 4), (103, 4), (600, 12)].map(|case| (case, case.1));
        for ((games, threads), together) in alone.into_iter().chain(at_once).chain([((7, 8), 7)]) {
            cases.start(format!("play_all({games}, {threads}, play)"));
            Watch::start(games, together);
            let right = Vec::from_iter((1..=games).map(rounds_of));
            let sorted = |rounds: &[u32]| {
                let mut rounds = rounds.to_vec();
                rounds.sort_unstable();
                rounds
            };
            cases
                .compare(right.clone(), yours(games, threads, watched_play))
                .misconception(Vec::from_iter((0..games).map(rounds_of)), "The games count from 1.")
                .misconception_if(|got| got.len() < right.len(), "Games are missing. They may not divide evenly among the threads.")
                .misconception_if(|got| got.len() > right.len(), "There are too many. Do two shares overlap, or does the last go past the end?")
                .misconception_if(|got| sorted(got) == sorted(&right), "The order is wrong. Let each thread return its own list, and join the lists in order.")
                .hint("The result is play(1), play(2) and so on, up to play(games).")?;
            Watch::judge(cases, games, threads)?;
        }
        Ok(())
    })
}

/// What `watched_play` has seen of one case. It is a static because a `fn` can capture nothing.
struct Watch {
    played: u64,
    /// The thread of the checker, and the others that have played.
    caller: Option<ThreadId>,
    threads: Vec<ThreadId>,
    /// The first games are played in waves: none ends until this many have begun.
    together: u64,
    waves: u64,
    waited_in_vain: bool,
}

static WATCH: Mutex<Watch> = Mutex::new(Watch::IDLE);
static ARRIVAL: Condvar = Condvar::new();

impl Watch {
    const IDLE: Self = Self {
        played: 0,
        caller: None,
        threads: Vec::new(),
        together: 0,
        waves: 0,
        waited_in_vain: false,
    };

    fn lock() -> MutexGuard<'static, Self> {
        WATCH.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Each of `together` threads must play at least half of a fair share of the `games`.
    fn start(games: u64, together: u64) {
        *Self::lock() = Self {
            caller: Some(thread::current().id()),
            together,
            waves: games.checked_div(2 * together).map_or(0, |x| x.max(1)),
            ..Self::IDLE
        };
    }

    fn judge(cases: &Cases, games: u64, threads: u64) -> Result<()> {
        let watch = Self::lock();
        cases
            .require(
                watch.played == games,
                format!("{games} calls of play"),
                watch.played,
            )
            .hint("Play each game once.")?;
        let used = watch.threads.len() as u64;
        cases
            .require(used <= threads, format!("{threads} threads"), used)
            .hint("Start no more threads than that, and give each a share of the games.")?;
        cases
            .require(
                !watch.waited_in_vain,
                format!("{} threads playing at once", watch.together),
                format_args!("fewer"),
            )
            .misconception_if(
                |_| games < threads,
                "Does one thread get all the games that are left over? Spread them out.",
            )
            .hint(
                "Start that many threads, with about equal shares. Spawn them all before you join \
                 any, and hold no lock while a game is played.",
            )
    }
}

/// Made-up rounds, which differ from one game to the next.
fn rounds_of(game: u64) -> u32 {
    (game % 9 * 4 % 9) as u32 + 1
}

/// Threads that take turns can never meet here, so no speed needs to be measured.
fn watched_play(game: u64) -> u32 {
    const PATIENCE: Duration = Duration::from_secs(4);
    let (mut watch, id) = (Watch::lock(), thread::current().id());
    let wave = watch.played.checked_div(watch.together).unwrap_or(0);
    watch.played += 1;
    if watch.caller != Some(id) && !watch.threads.contains(&id) {
        watch.threads.push(id);
    }
    ARRIVAL.notify_all();
    let is_early = |watch: &mut Watch| {
        wave < watch.waves && watch.played < (wave + 1) * watch.together && !watch.waited_in_vain
    };
    let waited = ARRIVAL.wait_timeout_while(watch, PATIENCE, is_early);
    let (mut watch, wait) = waited.unwrap_or_else(PoisonError::into_inner);
    watch.waited_in_vain |= wait.timed_out();
    drop(watch);
    // A slow first game shows up results that are listed as they finish.
    if game == 1 {
        thread::sleep(Duration::from_millis(20));
    }
    rounds_of(game)
}
