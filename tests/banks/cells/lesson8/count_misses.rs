/// `is_over` takes the word, the different letters tried and the misses.
fn until(word: &str, guesses: &str, is_over: fn(&str, &[char], u32) -> bool) -> u32 {
    let (mut tried, mut misses) = (Vec::new(), 0);
    for guess in guesses.chars() {
        if !is_over(word, &tried, misses) && !tried.contains(&guess) {
            tried.push(guess);
            misses += !word.contains(guess) as u32;
        }
    }
    misses
}

fn found(word: &str, tried: &[char]) -> bool {
    word.chars().all(|letter| tried.contains(&letter))
}

/// Says: The game is won as soon as nothing is hidden
mod wrong_plays_on_after_a_win {
    fn count_misses(w: &str, g: &str) -> u32 {
        until(w, g, |_, _, misses| misses == 9)
    }
}

/// Says: The ninth miss ends the game
mod wrong_plays_on_after_a_loss {
    fn count_misses(w: &str, g: &str) -> u32 {
        until(w, g, |w, tried, _| found(w, tried))
    }
}

/// Says: That ends too soon
mod wrong_ends_at_eight {
    fn count_misses(w: &str, g: &str) -> u32 {
        solution::count_misses(w, g).min(8)
    }
}

mod wrong_ends_at_ten {
    fn count_misses(w: &str, g: &str) -> u32 {
        until(w, g, |w, tried, misses| found(w, tried) || misses > 9)
    }
}

mod wrong_ends_after_nine_letters {
    fn count_misses(w: &str, g: &str) -> u32 {
        until(w, g, |w, tried, _| found(w, tried) || tried.len() == 9)
    }
}

mod wrong_reads_nine_guesses {
    fn count_misses(w: &str, g: &str) -> u32 {
        solution::count_misses(w, &g[..g.len().min(9)])
    }
}

mod wrong_wins_at_the_words_length {
    fn count_misses(w: &str, g: &str) -> u32 {
        until(w, g, |w, tried, misses| {
            misses == 9 || tried.len() - misses as usize == w.len()
        })
    }
}

/// Says: A repeated letter was charged
mod wrong_charges_a_miss_again {
    fn count_misses(w: &str, g: &str) -> u32 {
        let end = (0..g.len())
            .find(|&i| w.chars().all(|c| g[..i].contains(c)))
            .unwrap_or(g.len());
        g[..end].chars().filter(|&c| !w.contains(c)).count().min(9) as u32
    }
}

/// Says: in the word is free
mod wrong_charges_right_letters {
    fn count_misses(word: &str, guesses: &str) -> u32 {
        guesses.chars().count() as u32
    }
}

mod right_asks_before_each_guess {
    fn count_misses(w: &str, g: &str) -> u32 {
        until(w, g, |w, tried, misses| found(w, tried) || misses == 9)
    }
}

mod right_cuts_to_nine_at_the_end {
    fn count_misses(w: &str, g: &str) -> u32 {
        until(w, g, |w, tried, _| found(w, tried)).min(9)
    }
}
