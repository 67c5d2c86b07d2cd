//! The Hangman solver against a plain one, and how it grows with the list.
//!
//! `cargo bench --bench hangman` plays the words in a to z of Debian's wamerican-small.
//! `GUESSWORK_WORDS` names another file, with one word a line.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;
use std::{env, fs};

use guesswork::hangman::{Analysis, Words};

const DEFAULT_LIST: &str = "/usr/share/dict/american-english-small";

/// The system's allocator, with a record of the most bytes in use.
struct Metered;

#[global_allocator]
static ALLOCATOR: Metered = Metered;
static IN_USE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Metered {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(
            IN_USE.fetch_add(layout.size(), Relaxed) + layout.size(),
            Relaxed,
        );
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

struct Cost {
    analysis: Analysis,
    seconds: f64,
    megabytes: f64,
}

/// Reading the list and analysing it: the quickest of nine runs.
fn cost(words: &[String]) -> Cost {
    let text = words.join("\n");
    let once = |_| {
        let before = IN_USE.load(Relaxed);
        PEAK.store(before, Relaxed);
        let start = Instant::now();
        let analysis = Words::parse(black_box(&text)).and_then(|words| words.analyze());
        Cost {
            seconds: start.elapsed().as_secs_f64(),
            megabytes: (PEAK.load(Relaxed) - before) as f64 / 1e6,
            analysis: analysis.expect("the list can be analysed"),
        }
    };
    let runs = (0..9).map(once);
    runs.min_by(|a, b| a.seconds.total_cmp(&b.seconds)).unwrap()
}

/// The baseline: one game, which filters the list afresh. It too stops at the last candidate.
fn plain_misses(secret: &str, words: &[String]) -> u32 {
    let secret = secret.as_bytes();
    let words = words.iter().map(String::as_bytes);
    let mut candidates: Vec<&[u8]> = words.filter(|word| word.len() == secret.len()).collect();
    let (mut tried, mut misses) = (0u32, 0);
    while candidates.len() > 1 {
        let mut counts = [0; 26];
        for word in &candidates {
            let mut letters = word.iter().fold(0u32, |set, b| set | 1 << (b - b'a')) & !tried;
            while letters != 0 {
                counts[letters.trailing_zeros() as usize] += 1;
                letters &= letters - 1;
            }
        }
        let best = (0..26).min_by_key(|&at| Reverse(counts[at])).unwrap();
        let letter = b'a' + best as u8;
        tried |= 1 << best;
        misses += u32::from(!secret.contains(&letter));
        let agree = |(&a, &b): (&u8, &u8)| (a == letter) == (b == letter);
        candidates.retain(|word| word.iter().zip(secret).all(agree));
    }
    misses
}

/// Ten copies of the list, each with its letters moved further along the alphabet.
fn ten_times(words: &[String]) -> Vec<String> {
    let shifted = |word: &String, by: u8| -> String {
        let letters = word.bytes().map(|b| b'a' + (b - b'a' + by) % 26);
        letters.map(char::from).collect()
    };
    let copy = |by| words.iter().map(move |word| shifted(word, by));
    (0..10).flat_map(copy).collect()
}

fn main() -> Result<(), String> {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let path = env::var("GUESSWORK_WORDS").unwrap_or(DEFAULT_LIST.to_string());
    let text = fs::read_to_string(&path).map_err(|error| {
        format!("Can't read {path}: {error}. Install wamerican-small, or set GUESSWORK_WORDS.")
    })?;
    let plain = |word: &&str| word.bytes().all(|b| b.is_ascii_lowercase());
    let list = Words::parse(&text.lines().filter(plain).collect::<Vec<_>>().join("\n"));
    let words = list.map_err(|error| error.to_string())?.to_vec();

    let tenth = cost(&words.iter().step_by(10).cloned().collect::<Vec<_>>());
    let (whole, tenfold) = (cost(&words), cost(&ten_times(&words)));
    println!("{}", whole.analysis.to_string().lines().next().unwrap());
    for (small, large) in [(&tenth, &whole), (&whole, &tenfold)] {
        println!(
            "{} to {} words: {:.1} times the time ({:.3} s), {:.1} times the memory ({:.1} MB); \
             target about 12",
            small.analysis.ranking().len(),
            large.analysis.ranking().len(),
            large.seconds / small.seconds,
            large.seconds,
            large.megabytes / small.megabytes,
            large.megabytes
        );
    }

    let start = Instant::now();
    let afresh: Vec<u32> = words
        .iter()
        .map(|word| plain_misses(word, &words))
        .collect();
    let seconds = start.elapsed().as_secs_f64();
    let together: HashMap<_, _> = whole.analysis.ranking().iter().cloned().collect();
    assert!(words.iter().map(|word| together[word]).eq(afresh));
    println!(
        "Filtering afresh for each word takes {seconds:.1} s, with the same misses. \
         The analysis takes {:.4} of that; target under 0.25",
        whole.seconds / seconds
    );
    Ok(())
}
