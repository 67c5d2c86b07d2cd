use solution::answer_counts as counts;

/// Says: The winning answer is missing
mod wrong_leaves_out_the_win {
    fn answer_counts(codes: &[u32], g: u32, d: u32) -> Vec<usize> {
        counts(codes, g, d)[..d as usize].to_vec()
    }
}

mod wrong_always_has_five_counts {
    fn answer_counts(codes: &[u32], g: u32, _: u32) -> Vec<usize> {
        counts(codes, g, 4)
    }
}

mod wrong_skips_the_first_code {
    fn answer_counts(codes: &[u32], g: u32, d: u32) -> Vec<usize> {
        counts(&codes[1..], g, d)
    }
}

mod wrong_guesses_the_first_code {
    fn answer_counts(codes: &[u32], _: u32, d: u32) -> Vec<usize> {
        counts(codes, codes[0], d)
    }
}

mod wrong_drops_the_zeros {
    fn answer_counts(codes: &[u32], g: u32, d: u32) -> Vec<usize> {
        counts(codes, g, d)
            .into_iter()
            .filter(|&count| count > 0)
            .collect()
    }
}

mod wrong_takes_the_guess_for_a_candidate {
    fn answer_counts(codes: &[u32], g: u32, d: u32) -> Vec<usize> {
        let mut counts = counts(codes, g, d);
        counts[d as usize] = 1;
        counts
    }
}

mod wrong_takes_d_from_the_first_code {
    fn answer_counts(codes: &[u32], guess: u32, d: u32) -> Vec<usize> {
        solution::answer_counts(codes, guess, digits(codes[0]).len() as u32)
    }
}

mod right_eliminates_for_each_answer {
    fn answer_counts(codes: &[u32], g: u32, d: u32) -> Vec<usize> {
        (0..=d)
            .map(|answer| eliminate(codes, g, answer).len())
            .collect()
    }
}
