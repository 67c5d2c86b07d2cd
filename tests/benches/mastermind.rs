//! The Mastermind engine against plain loops, and the figures that are too slow for a test.
//!
//! `cargo bench --bench mastermind` runs every section; `-- games threads` runs those named.

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use guesswork::mastermind::{Analysis, Builtin, Exact, Experiment, Pool, Rules};
use guesswork::rand::RngExt;
use guesswork::{Dice, Result, Tally};

type Section = fn() -> Result<()>;

const SECTIONS: [(&str, Section); 7] = [
    ("games", games),
    ("minimax", minimax),
    ("shop", shop),
    ("threads", threads),
    ("memory", memory),
    ("figures", figures),
    ("records", records),
];

fn main() -> Result<()> {
    let arguments = std::env::args().skip(1);
    let named: Vec<String> = arguments.filter(|word| !word.starts_with('-')).collect();
    for (name, section) in SECTIONS {
        if named.is_empty() || named.iter().any(|word| word == name) {
            println!("{name}");
            section()?;
        }
    }
    Ok(())
}

/// What `work` returns, and the seconds of the quickest of several runs.
fn timed<T>(runs: u32, work: impl Fn() -> T) -> (T, f64) {
    let once = |_| {
        let start = Instant::now();
        (black_box(work()), start.elapsed().as_secs_f64())
    };
    let quickest = (0..runs).map(once).min_by(|a, b| a.1.total_cmp(&b.1));
    quickest.expect("there is at least one run")
}

/// Total guesses, worst game and wins.
fn summary(exact: &Exact) -> (u64, u32, u64) {
    let tally = exact.tally().expect("the strategy uses no chance");
    (tally.total(), exact.law().worst(), tally.within(8))
}

/// The codes of (9, 6) at four bits a digit, which is how their digits read in hexadecimal.
fn packed_codes() -> Result<Vec<u32>> {
    let pack = |code: u32| u32::from_str_radix(&code.to_string(), 16).expect("digits");
    Ok(Rules::new(9, 6)?.codes().into_iter().map(pack).collect())
}

fn matches(a: u32, b: u32) -> usize {
    let unlike = a ^ b;
    let unlike = (unlike | unlike >> 1 | unlike >> 2 | unlike >> 3) & 0x11_1111;
    6 - (unlike.wrapping_mul(0x1111_1111) >> 28) as usize
}

fn plain_game(codes: &[u32], left: &mut Vec<u32>, mut dice: Dice) -> u32 {
    let secret = codes[dice.random_range(0..codes.len())];
    left.clear();
    left.extend_from_slice(codes);
    let mut guesses = 1;
    loop {
        let guess = left[dice.random_range(0..left.len())];
        if guess == secret {
            return guesses;
        }
        let answer = matches(guess, secret);
        left.retain(|&code| matches(guess, code) == answer);
        guesses += 1;
    }
}

fn games() -> Result<()> {
    const FEW: u64 = 10_000;
    const MANY: u64 = 300_000;
    let codes = packed_codes()?;
    let (lengths, plain) = timed(3, || {
        let mut left = Vec::new();
        let play = |game| plain_game(&codes, &mut left, Dice::for_game(7, 9, 6, game));
        (1..=FEW).map(play).collect::<Vec<u32>>()
    });
    let experiment = Experiment::new(Rules::new(9, 6)?).seed(7).threads(1);
    let same_games = experiment.clone().games(FEW).run()?;
    assert_eq!(same_games.boards()[0].tally(), &Tally::of(&lengths)?);
    let (_, engine) = timed(3, || experiment.clone().games(MANY).run());
    let (plain, engine) = (FEW as f64 / plain, MANY as f64 / engine);
    let ratio = engine / plain;
    println!("  random on (9, 6): plain {plain:.0} games/s, engine {engine:.0}, {ratio:.1} times");
    Ok(())
}

/// The guesses that minimax needs for all of `candidates` together.
fn plain_minimax(codes: &[u32], candidates: &[u32]) -> u64 {
    let rank = |&&guess: &&u32| {
        let mut sizes = [0u32; 8];
        for &code in candidates {
            sizes[matches(guess, code) & 7] += 1;
        }
        (sizes.into_iter().max(), sizes[6] == 0)
    };
    // The shortcuts that anyone would take: all openings are alike, and so are the last two codes.
    let guess = match candidates.len() {
        0 => return 0,
        left if left <= 2 || left == codes.len() => candidates[0],
        _ => *codes.iter().min_by_key(rank).expect("there are codes"),
    };
    let after = |answer| {
        let part = candidates
            .iter()
            .filter(|&&code| matches(guess, code) == answer);
        plain_minimax(codes, &part.copied().collect::<Vec<_>>())
    };
    candidates.len() as u64 + (0..6).map(after).sum::<u64>()
}

fn minimax() -> Result<()> {
    let codes = packed_codes()?;
    let (total, plain) = timed(1, || plain_minimax(&codes, &codes));
    let analysis = Analysis::new(Rules::new(9, 6)?, Builtin::named("minimax")?).threads(1);
    let (exact, engine) = timed(3, || analysis.run());
    assert_eq!(summary(&exact?).0, total);
    let ratio = plain / engine;
    println!(
        "  every secret of (9, 6): plain {plain:.1} s, engine {engine:.2} s, {ratio:.1} times"
    );
    Ok(())
}

fn shop() -> Result<()> {
    let rules = Rules::repeating(8, 5)?.with_misplaced();
    let analysis = Analysis::new(rules, Builtin::named("minimax")?.opening(11223)).threads(1);
    let (exact, seconds) = timed(3, || analysis.run());
    assert_eq!(summary(&exact?), (183_775, 7, 32_768));
    println!("  minimax, every secret of {rules}: {seconds:.2} s");
    Ok(())
}

fn threads() -> Result<()> {
    fn compare<T: PartialEq>(work: &str, run: impl Fn(usize) -> T) {
        let ((alone, one), (shared, two)) = (timed(5, || run(1)), timed(5, || run(2)));
        assert!(alone == shared, "the results differ");
        println!(
            "  {work}: one thread {one:.2} s, two {two:.2} s, {:.2} times",
            one / two
        );
    }
    let rules = Rules::new(9, 6)?;
    let experiment = Experiment::new(rules).games(500_000).seed(7);
    compare("500,000 random games on (9, 6)", |threads| {
        let results = experiment.clone().threads(threads).run();
        results.map(|results| results.boards().to_vec())
    });
    let analysis = Analysis::new(rules, Builtin::named("minimax")?);
    compare("minimax on (9, 6)", |threads| {
        analysis.clone().threads(threads).run()
    });
    Ok(())
}

fn memory() -> Result<()> {
    let folder = tempfile::tempdir().expect("a temporary folder");
    for games in ["20", "10000000"] {
        let run = Command::new("time")
            .args(["-f", "%M", env!("CARGO_BIN_EXE_guesswork")])
            .args(["--board", "9,6", "--games", games, "--csv"])
            .arg(folder.path().join("games.csv"))
            .output()
            .expect("this section needs GNU time");
        let report = String::from_utf8_lossy(&run.stderr);
        assert!(run.status.success(), "{report}");
        println!(
            "  {games} games on (9, 6) with --csv: peak {} KiB",
            report.trim()
        );
    }
    Ok(())
}

/// Known results from separate programs. tests/suite/strategies.rs has those of smaller boards.
fn figures() -> Result<()> {
    let known = [
        ("first", Pool::All, (8, 5), (55_489, 16, 3_671)),
        ("minimax", Pool::Possible, (8, 5), (52_305, 11, 4_583)),
        ("minimax", Pool::All, (8, 5), (52_712, 11, 4_578)),
        ("expected-size", Pool::All, (8, 5), (52_212, 10, 4_764)),
        ("most-parts", Pool::All, (8, 5), (53_680, 13, 4_147)),
        ("entropy", Pool::Possible, (8, 5), (51_748, 11, 4_850)),
        ("entropy", Pool::All, (8, 5), (51_768, 10, 4_920)),
        ("first", Pool::All, (9, 6), (586_451, 16, 13_363)),
        ("minimax", Pool::All, (9, 6), (552_488, 12, 15_676)),
        ("expected-size", Pool::All, (9, 6), (545_237, 12, 17_570)),
        ("entropy", Pool::Possible, (9, 6), (544_908, 13, 18_775)),
        ("entropy", Pool::All, (9, 6), (544_785, 13, 18_035)),
    ];
    for (name, pool, (n, d), expected) in known {
        let found = analyse(Rules::new(n, d)?, Builtin::named(name)?.pool(pool))?;
        assert_eq!(found, expected);
    }
    Ok(())
}

fn records() -> Result<()> {
    for (n, d, to_beat) in [(8, 5, 5_082), (9, 6, 19_622)] {
        let (_, _, wins) = analyse(Rules::new(n, d)?, Builtin::named("lookahead")?)?;
        assert!(wins > to_beat);
    }
    Ok(())
}

/// Analyses on every core, and prints the summary.
fn analyse(rules: Rules, strategy: Builtin) -> Result<(u64, u32, u64)> {
    let (exact, seconds) = timed(1, || Analysis::new(rules, strategy).run());
    let (total, worst, wins) = summary(&exact?);
    println!(
        "  {strategy:?} on {rules}: {wins} wins, {total} guesses, worst {worst}, {seconds:.2} s"
    );
    Ok((total, worst, wins))
}
