/// Says: When one number is left, it still takes a guess to say it
mod wrong_rounds_the_logarithm_up {
    fn guesses_needed(size: u32) -> u32 {
        (size as f64).log2().ceil() as u32
    }
}

mod wrong_rounds_it_at_least_to_1 {
    fn guesses_needed(size: u32) -> u32 {
        ((size as f64).log2().ceil() as u32).max(1)
    }
}

mod wrong_forgets_the_last_guess {
    fn guesses_needed(size: u32) -> u32 {
        size.ilog2()
    }
}

mod wrong_takes_the_smaller_half {
    fn guesses_needed(size: u32) -> u32 {
        (size + 1).ilog2()
    }
}

mod wrong_keeps_the_guess_in_the_half {
    fn guesses_needed(size: u32) -> u32 {
        (size as f64).log2().ceil() as u32 + 1
    }
}

mod wrong_stops_at_ten_guesses {
    fn guesses_needed(size: u32) -> u32 {
        (size.ilog2() + 1).min(10)
    }
}

mod wrong_takes_the_logarithm_of_an_f32 {
    fn guesses_needed(size: u32) -> u32 {
        (size as f32).log2() as u32 + 1
    }
}

mod right_takes_a_logarithm {
    fn guesses_needed(size: u32) -> u32 {
        (size as f64 + 1.0).log2().ceil() as u32
    }
}

mod right_doubles_what_a_guess_covers {
    fn guesses_needed(size: u32) -> u32 {
        let (mut covered, mut guesses) = (0, 0);
        while covered < size {
            covered = 2 * covered + 1;
            guesses += 1;
        }
        guesses
    }
}
