//! Stage 5: bulls and cows, in a terminal.

use std::io;

use bulls::{guess, options, score, secret};

const MAX_GUESSES: u32 = 10;

fn main() -> io::Result<()> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    match options::parse(&words) {
        Ok(options) => {
            let seed = options.seed.unwrap_or(fastrand::u64(..));
            play(&secret::draw(options.length, seed))
        }
        Err(message) => {
            eprintln!("{message}");
            std::process::exit(2);
        }
    }
}

fn play(secret: &[u32]) -> io::Result<()> {
    let length = secret.len();
    println!("Find my code of {length} different digits, each from 1 to 9.");
    let mut guesses = 0;
    for line in io::stdin().lines() {
        let code = match guess::parse(&line?, length) {
            Ok(code) => code,
            Err(error) => {
                println!("{error}");
                continue;
            }
        };
        guesses += 1;
        println!("{}", score::compare(&code, secret));
        if code == secret {
            println!("You win, with guess {guesses}!");
            break;
        }
        if guesses == MAX_GUESSES {
            println!("You lose. The code was {}.", bulls::text(secret));
            break;
        }
    }
    Ok(())
}
