//! Stage 5: these tests start your program, type into it, and read what it prints.

mod common;

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use bulls::{guess, score, secret, text};

const MAX_BYTES: u64 = 50_000;
const MAX_SECONDS: u64 = 10;

/// One run of the program.
struct Run {
    story: String,
    printed: String,
    complaints: String,
    exit_code: Option<i32>,
}

impl Run {
    /// Types the lines, and then ends the input.
    fn new(words: &[&str], lines: &[String]) -> Run {
        Run::with_input(words, lines, true)
    }

    fn with_input(words: &[&str], lines: &[String], input_ends: bool) -> Run {
        let mut program = Command::new(env!("CARGO_BIN_EXE_bulls"))
            .args(words)
            .env_remove("RUST_BACKTRACE")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .expect("the program should start");
        let typed: String = lines.iter().map(|line| format!("{line}\n")).collect();
        // The program may end before it has read all.
        let _ = program.stdin.as_ref().unwrap().write_all(typed.as_bytes());
        if input_ends {
            drop(program.stdin.take());
        }
        let printed = listen(program.stdout.take().unwrap());
        let complaints = listen(program.stderr.take().unwrap());
        let deadline = Instant::now() + Duration::from_secs(MAX_SECONDS);
        while program.try_wait().unwrap().is_none() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(2));
        }
        let is_stuck = program.try_wait().unwrap().is_none();
        let _ = program.kill();
        let run = Run {
            story: format!("With the arguments {words:?} and the input {lines:?}"),
            exit_code: program.wait().unwrap().code(),
            printed: printed.join().unwrap(),
            complaints: complaints.join().unwrap(),
        };
        let is_flood = (run.printed.len() + run.complaints.len()) as u64 >= MAX_BYTES;
        let why = match input_ends {
            true => "The program never ends. Does it stop when the input does?",
            false => "The game is over, but the program waits for another line.",
        };
        run.demand(!is_stuck && !is_flood, why);
        let why = "There is still a `todo!()` in the program.";
        run.demand(!run.complaints.contains("not yet implemented"), why);
        let why = "The program panicked. No input and no argument should make it do that.";
        run.demand(!run.complaints.contains("panicked at"), why);
        run
    }

    /// A game with this length and seed, without the greeting that every game starts with.
    fn game(length: usize, seed: u64, lines: &[String]) -> Run {
        let words = [length.to_string(), seed.to_string()];
        let mut run = Run::new(&[&words[0], &words[1]], lines);
        let greeting = run.shared_start(&Run::new(&[&words[0], &words[1]], &[]));
        run.printed.drain(..greeting.len());
        run.story += ", after any greeting";
        run
    }

    fn shared_start(&self, other: &Run) -> String {
        let theirs = other.printed.split_inclusive('\n');
        let pairs = self.printed.split_inclusive('\n').zip(theirs);
        pairs.take_while(|(a, b)| a == b).map(|(a, _)| a).collect()
    }

    fn says(&self, words: &str) -> bool {
        self.printed.to_lowercase().contains(&words.to_lowercase())
    }

    /// Each "bulls 1, cows 2" that it printed.
    fn scores(&self) -> Vec<String> {
        let starts = self.printed.match_indices("bulls ");
        let pieces = starts.filter_map(|(start, _)| self.printed.get(start..start + 15));
        let scores = pieces.filter(|piece| piece.contains(", cows "));
        scores.map(String::from).collect()
    }

    fn demand(&self, is_right: bool, why: &str) {
        if !is_right {
            let lines = self.printed.lines().chain(self.complaints.lines()).take(25);
            let shown: String = lines.map(|line| format!("\n  | {line:.100}")).collect();
            let ending = if shown.is_empty() { " nothing." } else { ":" };
            let what = format!("{}, it printed{ending}{shown}", self.story);
            common::fail(&what, why);
        }
    }
}

fn listen(stream: impl Read + Send + 'static) -> thread::JoinHandle<String> {
    thread::spawn(|| {
        let mut bytes = Vec::new();
        let _ = stream.take(MAX_BYTES).read_to_end(&mut bytes);
        String::from_utf8_lossy(&bytes).into_owned()
    })
}

/// So many different wrong guesses, and their scores.
fn misses(count: usize, secret: &[u32]) -> (Vec<String>, Vec<String>) {
    let codes = (0..18).map(|number| {
        let mut digits = vec![1, 2, 3, 4, 5, 6, 7, 8, 9];
        digits.rotate_left(number % 9);
        digits.swap(0, number / 9);
        digits[..secret.len()].to_vec()
    });
    let wrong = codes.filter(|code| code != secret).take(count);
    let scored = wrong.map(|code| (text(&code), score::compare(&code, secret).to_string()));
    scored.unzip()
}

fn guesses_are_scored() {
    for (length, seed) in [(4, 7), (6, 2030), (2, 0), (9, u64::MAX)] {
        let (lines, scores) = misses(5, &secret::draw(length, seed));
        let run = Run::game(length, seed, &lines);
        let why = "Print the score of each guess once, with `{}`, as in \"bulls 1, cows 2\".";
        run.demand(run.scores().len() == scores.len(), why);
        let why =
            "The scores are wrong. Draw the secret once, with the arguments' length and seed.";
        run.demand(run.scores() == scores, why);
        run.demand(!run.says("You win"), "Only the secret wins.");
        let why = "If the input ends before the game does, just stop: nobody has lost.";
        run.demand(!run.says("You lose"), why);
    }
}

fn the_secret_wins() {
    for (length, count) in [(4, 0), (4, 3), (4, 9), (3, 2), (1, 2), (9, 1)] {
        let secret = secret::draw(length, 7);
        let (mut lines, scores) = misses(count, &secret);
        lines.extend([text(&secret), misses(1, &secret).0.remove(0)]);
        let run = Run::game(length, 7, &lines);
        let why = match length {
            4 => "A right guess gets \"You win\", even if it is the tenth.",
            _ => "A right guess gets \"You win\", whatever the length of the code.",
        };
        run.demand(run.says("You win"), why);
        let mut found = run.scores();
        found.retain(|score| *score != format!("bulls {length}, cows 0"));
        let has_stopped = found == scores && !run.says("You lose");
        run.demand(has_stopped, "The game must stop after a win.");
    }
}

fn a_near_miss_does_not_win() {
    let secret = secret::draw(6, 7);
    let mut near = secret.clone();
    near.swap(4, 5);
    let run = Run::game(6, 7, &[text(&near)]);
    run.demand(!run.says("You win"), "Only the secret wins.");
}

fn ten_misses_lose() {
    for length in [5, 3] {
        let secret = secret::draw(length, 11);
        let run = Run::game(length, 11, &misses(12, &secret).0);
        let why = "Score exactly ten guesses, and then stop.";
        run.demand(run.scores().len() == 10, why);
        let why = "After ten misses, print one line with \"You lose\" and `bulls::text(…)` of the secret.";
        let printed = run.printed.to_lowercase();
        let is_verdict = |line: &str| line.contains("you lose") && line.contains(&text(&secret));
        run.demand(printed.lines().any(is_verdict) && !run.says("You win"), why);
    }
    let again = vec![misses(1, &secret::draw(4, 7)).0.remove(0); 10];
    let run = Run::game(4, 7, &again);
    let why = "Every wrong guess counts, even one that was made before.";
    run.demand(run.says("You lose"), why);
}

/// A player doesn't end the input, so the program must end by itself.
fn the_end_needs_no_further_line() {
    let secret = secret::draw(4, 7);
    for lines in [vec![text(&secret)], misses(10, &secret).0] {
        Run::with_input(&["4", "7"], &lines, false);
    }
}

fn a_slip_costs_nothing() {
    let secret = secret::draw(4, 7);
    let slips = ["12", "12x4", "", "1123"].map(String::from);
    let lines = [&slips[..], &misses(9, &secret).0, &[text(&secret)]].concat();
    let run = Run::game(4, 7, &lines);
    let why = "A line that is no code, even an empty one, costs no guess and doesn't end the game.";
    run.demand(run.says("You win"), why);
    let lines = [&misses(9, &secret).0, &slips[..], &misses(2, &secret).0].concat();
    let late = Run::game(4, 7, &lines);
    let why = "A line that is no code leaves the count of guesses as it was.";
    late.demand(late.scores().len() == 10, why);
    for slip in slips {
        let error = guess::parse(&slip, 4).expect_err("stage 2 should refuse this line");
        let message = error.to_string();
        let is_told = run.says(&message) || run.complaints.contains(&message);
        run.demand(
            is_told && !message.is_empty(),
            "Print the error of a line that is no code, with `{}`.",
        );
    }
}

fn the_secret_is_kept() {
    let secret = secret::draw(9, 3);
    let run = Run::new(&["9", "3"], &misses(1, &secret).0);
    let longer = Run::new(&["9", "3"], &misses(2, &secret).0);
    let start = run.shared_start(&longer);
    let is_shown = start.contains(&text(&secret)) || start.contains(&format!("{secret:?}"));
    run.demand(!is_shown, "The secret shows before the game is over.");
}

fn games_without_a_seed_differ() {
    for (words, code) in [(&[][..], &[9, 7, 5, 3][..]), (&["3"], &[9, 7, 5])] {
        let lines = misses(10, code).0;
        let first = Run::new(words, &lines);
        let differs = (0..5).any(|_| Run::new(words, &lines).scores() != first.scores());
        let why = "With no seed, keep the options' length, and use a new seed each time: `fastrand::u64(..)`.";
        first.demand(differs, why);
    }
}

fn bad_arguments_are_refused() {
    for words in [
        &["four"][..],
        &["12"],
        &["4", "lucky"],
        &["4", "7", "again"],
    ] {
        let run = Run::new(words, &[]);
        let why =
            "Hand all the arguments to `options::parse`, and print its error with `eprintln!`.";
        run.demand(run.complaints.contains(words[words.len() - 1]), why);
        let why = "After a bad argument, end with `std::process::exit(2)`.";
        run.demand(run.exit_code == Some(2), why);
    }
}

/// One test, so that you hear of one thing at a time.
#[test]
fn the_game_can_be_played() {
    common::time_limit(60);
    let run = Run::new(&["4", "7"], &[]);
    let why = "These arguments are good, and the end of the input is no error. Did you `skip(1)`?";
    run.demand(run.exit_code == Some(0), why);
    guesses_are_scored();
    the_secret_wins();
    a_near_miss_does_not_win();
    ten_misses_lose();
    the_end_needs_no_further_line();
    a_slip_costs_nothing();
    the_secret_is_kept();
    games_without_a_seed_differ();
    bad_arguments_are_refused();
}
