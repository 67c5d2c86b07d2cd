//! Checkers for lesson 15, on proving best play.

use std::collections::HashMap;

use super::harness::{Cases, Checker, Passed};
use super::inputs::{described, unsolved, views};
use crate::Result;
use crate::mastermind::{Code, Game, Rules, View};

/// Checks a prediction: the visits that a search makes when its memory already holds the answer.
///
/// ```
/// let error = guesswork::check::proofs::visits_again(|| 0).unwrap_err();
/// assert!(error.to_string().contains("first line"));
/// ```
pub fn visits_again(yours: fn() -> u64) -> Result<Passed> {
    Checker::new("visits_again").run(move |cases| {
        cases.start("visits_again()");
        let visits = yours();
        cases
            .require(visits == 1, "another number", visits)
            .misconception(
                0,
                "Look at the function's first line. It runs before the memory is asked.",
            )
            .hint("Follow the second call line by line. Is the start of the game in the memory?")
    })
}

/// The total if each round cracks all that it has room for, and the room grows by `grow`.
fn floor(mut games: usize, grow: impl Fn(usize) -> usize) -> usize {
    let (mut total, mut room) = (0, 1);
    while games > 0 {
        total += games;
        games = games.saturating_sub(room);
        room = grow(room);
    }
    total
}

/// Checks `sharp_floor(games, d)`: the total if the rounds crack 1, d, d², … of the secrets.
///
/// ```
/// let error = guesswork::check::proofs::sharp_floor(|games, _| 2 * games - 1).unwrap_err();
/// assert!(error.to_string().contains("second round"));
/// ```
pub fn sharp_floor(yours: fn(usize, usize) -> usize) -> Result<Passed> {
    Checker::new("sharp_floor").run(move |cases| {
        let small = (1..=130).flat_map(|games| (2..=9).map(move |d| (games, d)));
        let others = [(1, 1), (3, 1), (9, 1), (100, 1), (360, 4), (6_720, 5), (60_480, 6), (362_880, 9)];
        for (games, d) in small.chain(others) {
            cases.start(format!("sharp_floor({games}, {d})"));
            // On few games the misconceptions agree, so each must explain a larger case too.
            let grows = |by: fn(usize, usize) -> usize| {
                move |&got: &usize| {
                    got == floor(games, |room| by(room, d)) && yours(50, 3) == floor(50, |room| by(room, 3))
                }
            };
            cases
                .compare(floor(games, |room| room * d), yours(games, d))
                .misconception_if(grows(|_, _| usize::MAX), "The second round has room for only d secrets, not for all the rest.")
                .misconception_if(grows(|room, d| room * (d + 1)), "A guess has d forks, not d + 1: the winning answer leads to none.")
                .misconception_if(grows(|_, d| d), "The room grows: each fork has d forks of its own.")
                .misconception_if(grows(|room, _| room * 2), "The room grows d times in each round, and d is not always 2.")
                .misconception_if(|_| yours(2, 3) == 1 + 3 * 2, "The last round need not be full. It cracks only the games that are left.")
                .hint("1 secret takes one guess, up to d take two, up to d × d take three, and so on.")?;
        }
        Ok(())
    })
}

/// The smallest code that `guess` becomes when the digits that no guess has used are renamed.
fn family(view: &View, guess: Code) -> Code {
    let digits = |code: Code| {
        (0..view.rules().d())
            .rev()
            .map(move |place| code / 10u32.pow(place) % 10)
    };
    let is_fresh = |digit: u32| {
        view.history()
            .iter()
            .all(|&(old, _)| digits(old).all(|used| used != digit))
    };
    let mut fresh = (1..=9).filter(|&digit| is_fresh(digit));
    digits(guess).fold(0, |code, digit| {
        let renamed = if is_fresh(digit) { fresh.next() } else { None };
        code * 10 + renamed.unwrap_or(digit)
    })
}

fn useful(view: &View) -> impl DoubleEndedIterator<Item = Code> {
    let is_useful = |&guess: &Code| view.parts(guess).len() > 1 || view.candidates() == [guess];
    view.codes().iter().copied().filter(is_useful)
}

fn one_of_each(view: &View) -> Vec<Code> {
    Vec::from_iter(useful(view).filter(|&guess| family(view, guess) == guess))
}

/// The views of games whose guesses jump about the board, for up to so many `rounds`.
fn scattered_views(boards: &[(u32, u32)], rounds: u32) -> Result<Vec<View>> {
    let mut views = Vec::new();
    for &(n, d) in boards {
        let mut latest = vec![View::new(Rules::new(n, d)?)];
        for round in 1..=rounds as usize {
            let after = |(at, view): (usize, &View)| {
                let guesses = Vec::from_iter(useful(view).rev());
                unsolved(view, guesses[(5 * round + 11 * at + 2) % guesses.len()])
            };
            latest = latest.iter().enumerate().flat_map(after).collect();
            views.extend_from_slice(&latest);
        }
    }
    Ok(views)
}

/// Checks `one_per_family(view)`: one useful guess of each set that differ only in fresh digits.
///
/// ```
/// let error = guesswork::check::proofs::one_per_family(|view| view.codes().to_vec()).unwrap_err();
/// assert!(error.to_string().contains("same family"));
/// ```
pub fn one_per_family(yours: fn(&View) -> Vec<Code>) -> Result<Passed> {
    Checker::new("one_per_family").run(move |cases| {
        let boards = [(3, 2), (4, 2), (5, 2), (5, 3), (7, 2), (6, 3), (5, 4), (9, 2), (9, 1), (5, 5)];
        for view in &[views(&boards, 3)?, scattered_views(&boards, 3)?].concat() {
            let rounds = view.history().iter().map(|(guess, answer)| format!(", {guess} got {answer}"));
            cases.start(format!("one_per_family on {}{}", view.rules(), String::from_iter(rounds)));
            let (guesses, allowed) = (yours(view), Vec::from_iter(useful(view)));
            let mut kept = HashMap::new();
            for &guess in &guesses {
                cases
                    .require(allowed.contains(&guess), "only guesses of useful(view)", guess)
                    .hint("A guess that teaches nothing would send the search round in a circle.")?;
                let twin = kept.insert(family(view, guess), guess);
                cases
                    .require(twin.is_none(), "one guess of each family", [twin.unwrap_or(guess), guess])
                    .hint("These two are of the same family: they differ only in fresh digits.")?;
            }
            for guess in one_of_each(view) {
                cases
                    .require(kept.contains_key(&guess), format!("{guess}, or another of its family"), &guesses)
                    .misconception_if(|_| view.candidates().len() == 1, "The last candidate makes only one part, but it wins. Start from useful(view), which keeps it.")
                    .hint("A proof may miss no family. Places matter, so 13 and 31 are in different families. Keep outsiders too, and call a digit fresh only if none of the guesses so far has it.")?;
            }
        }
        Ok(())
    })
}

/// Checks `most_wins(view, rounds, memory)`, and that it fills and reads a memory with any key.
///
/// ```
/// let error = guesswork::check::proofs::most_wins::<u32>(|_, _, _| 1).unwrap_err();
/// assert!(error.to_string().contains("for 2 rounds"));
/// ```
pub fn most_wins<Key: 'static>(
    yours: fn(&View, u32, &mut HashMap<Key, usize>) -> usize,
) -> Result<Passed> {
    fn wins(view: &View, rounds: u32) -> usize {
        if rounds == 1 {
            return 1;
        }
        let after = |guess: Code| {
            let later: usize = unsolved(view, guess)
                .iter()
                .map(|next| wins(next, rounds - 1))
                .sum();
            later + usize::from(view.candidates().contains(&guess))
        };
        one_of_each(view).into_iter().map(after).max().unwrap_or(0)
    }
    Checker::new("most_wins").run(move |cases| {
        for board in [(3, 2), (4, 2), (4, 3), (5, 3)] {
            let mut memory = HashMap::new();
            for view in &[views(&[board], 2)?, scattered_views(&[board], 2)?].concat() {
                for rounds in 1..=if board.1 == 2 { 4 } else { 3 } {
                    cases.start(format!("most_wins for {rounds} rounds {}", described(view)));
                    let right = wins(view, rounds);
                    cases
                        .compare(right, yours(view, rounds, &mut memory))
                        .misconception_if(|_| yours(view, rounds, &mut HashMap::new()) == right, "With an empty memory you get it right, so two questions share a key. The answer depends on the candidates and on the rounds left.")
                        .hint("The result must be that of `plain_wins`.")?;
                }
            }
        }
        // Only a deep search meets many positions that are nearly alike.
        cases.start("most_wins for 4 rounds at the start of (4, 3)");
        let start = View::new(Rules::new(4, 3)?);
        cases
            .compare(wins(&start, 4), yours(&start, 4, &mut HashMap::new()))
            .hint("Do two different lists of candidates share a key? Put the whole list in it.")?;
        memory_is_used(cases, yours)
    })
}

/// Spoils a memory that one question has filled, to see whether the next question reads it.
fn memory_is_used<Key>(
    cases: &Cases,
    yours: fn(&View, u32, &mut HashMap<Key, usize>) -> usize,
) -> Result<()> {
    let reads = |earlier: &[View], rounds_then: u32, view: &View, rounds: u32| {
        let mut memory = HashMap::new();
        for view in earlier {
            yours(view, rounds_then, &mut memory);
        }
        memory.values_mut().for_each(|wins| *wins = 0);
        yours(view, rounds, &mut memory) != yours(view, rounds, &mut HashMap::new())
    };
    let demand = |is_read: bool, hint: &str| {
        let got = format_args!("a result that was worked out again");
        cases
            .require(is_read, "a result from the memory", got)
            .hint(hint)
    };
    let start = [View::new(Rules::new(4, 3)?)];
    let forks = Vec::from_iter(useful(&start[0]).flat_map(|guess| unsolved(&start[0], guess)));

    cases.start("most_wins for 3 rounds at the start of (4, 3)");
    let mut memory = HashMap::new();
    let wins = yours(&start[0], 3, &mut memory);
    cases
        .require(memory.len() > 1, "many entries in the memory", memory.len())
        .hint("Insert each result before you return it, and pass the same memory down.")?;

    cases.start("most_wins at the start of (4, 3), twice with one memory");
    let is_read = reads(&start, 3, &start[0], 3);
    demand(
        is_read,
        "The memory is written but never read. Look in it before you search.",
    )?;

    // No fork has as many wins, so one that comes back has been searched again.
    memory.retain(|_, stored| *stored == wins);
    let kept = memory.len();
    yours(&start[0], 3, &mut memory);
    demand(
        memory.len() == kept,
        "The memory is read too late to save any work. Look in it before you search.",
    )?;

    cases.start("most_wins at the start of (3, 2), where all can be won, twice with one memory");
    let easy = [View::new(Rules::new(3, 2)?)];
    demand(
        reads(&easy, 4, &easy[0], 4),
        "Store the result on every way out of the search, an early `return` too.",
    )?;

    cases.start("most_wins at the start of (4, 3), when its forks are in the memory");
    let is_read = reads(&forks, 2, &start[0], 3);
    demand(
        is_read,
        "The forks must use the memory too. Call most_wins for each, and pass it down.",
    )?;

    cases.start("most_wins on (5, 3) after 123 and 234, and then after 234, 123 and 234");
    let after = |guesses: &[Code]| -> Result<View> {
        let mut game = Game::new(Rules::new(5, 3)?, 132)?;
        guesses
            .iter()
            .try_for_each(|&guess| game.guess(guess).map(drop))?;
        Ok(game.view())
    };
    let is_read = reads(&[after(&[123, 234])?], 2, &after(&[234, 123, 234])?, 2);
    demand(
        is_read,
        "The same candidates are left, so they need the same key. Leave the guesses out of it.",
    )
}

/// The least totals of one board's positions, by the search of the lesson.
#[derive(Default)]
struct Totals(HashMap<Vec<Code>, usize>);

impl Totals {
    fn least(&mut self, view: &View) -> usize {
        if let Some(&total) = self.0.get(view.candidates()) {
            return total;
        }
        let floor = |games| floor(games, |room| room * view.rules().d() as usize);
        let hope = |guess: Code| {
            let later: usize = view.parts(guess).into_iter().map(floor).sum();
            view.candidates().len() + later - usize::from(view.candidates().contains(&guess))
        };
        let mut hopes = Vec::from_iter(
            one_of_each(view)
                .into_iter()
                .map(|guess| (hope(guess), guess)),
        );
        hopes.sort_unstable();
        let mut best = usize::MAX;
        for (mut total, guess) in hopes {
            if total >= best {
                break;
            }
            for next in unsolved(view, guess) {
                if total < best {
                    total += self.least(&next) - floor(next.candidates().len());
                }
            }
            best = best.min(total);
        }
        self.0.insert(view.candidates().to_vec(), best);
        best
    }

    /// Walks the tree of `yours`, and demands a best guess at every fork.
    fn follow(&mut self, cases: &Cases, view: &View, yours: fn(&View) -> Code) -> Result<()> {
        cases.start(format!("perfect {}", described(view)));
        let guess = yours(view);
        cases
            .require(view.codes().contains(&guess), "a code of the board", guess)
            .hint("Return the guess, not its total. It must suit this view's board, which need not be yours.")?;
        let forks = unsolved(view, guess);
        let later: usize = forks.iter().map(|next| self.least(next)).sum();
        let waste = view.candidates().len() + later - self.least(view);
        cases
            .require(
                waste == 0,
                "a guess with the least total",
                format_args!("{guess}, whose total is {waste} higher"),
            )
            .hint("Compare exact totals, not hopes, and try outsiders too.")?;
        forks
            .iter()
            .try_for_each(|next| self.follow(cases, next, yours))
    }
}

/// Checks that `perfect` always makes a best guess, and that `total` is the least on `board`.
///
/// ```
/// let error = guesswork::check::proofs::perfect((7, 2), 0, |view| view.candidates()[0]);
/// assert!(error.unwrap_err().to_string().contains("least total"));
/// ```
pub fn perfect(board: (u32, u32), total: usize, yours: fn(&View) -> Code) -> Result<Passed> {
    const BOARDS: [(u32, u32); 5] = [(7, 2), (8, 2), (9, 2), (5, 4), (5, 5)];
    Checker::new("perfect").seconds(60).run(move |cases| {
        // Some of the positions of (5, 4) need an outsider.
        for small in [(3, 2), (4, 3), (5, 4)] {
            let mut totals = Totals::default();
            let all = [views(&[small], 3)?, scattered_views(&[small], 2)?].concat();
            for view in all.iter().filter(|view| view.candidates().len() <= 24) {
                totals.follow(cases, view, yours)?;
            }
        }
        cases.start("MY_BOARD");
        cases
            .require(BOARDS.contains(&board), format!("one of {BOARDS:?}"), board)
            .hint("These are within reach, and the lesson has not proved them.")?;
        let (start, mut totals) = (View::new(Rules::new(board.0, board.1)?), Totals::default());
        totals.follow(cases, &start, yours)?;
        cases.start("MY_TOTAL");
        let least = totals.least(&start);
        cases
            .require(total == least, format!("the least total of {board:?}"), total)
            .misconception_if(|&got| got > least, "Your own strategy needs fewer. Did the search try outsiders, and is its floor never too high?")
            .hint("No strategy is that cheap. `prove` gives the total first, then the visits.")?;
        cases.set_score(format!("cracks every code of {board:?} in {total} guesses, and no strategy needs fewer"));
        Ok(())
    })
}
