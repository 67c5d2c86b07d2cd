fn keep(codes: &[u32], guess: u32, stays: impl Fn(u32) -> bool) -> Vec<u32> {
    codes
        .iter()
        .copied()
        .filter(|&code| stays(library::check_matches(guess, code)))
        .collect()
}

fn mask(codes: &[u32], guess: u32, stays: impl Fn(u32) -> bool) -> Vec<bool> {
    codes
        .iter()
        .map(|&code| stays(library::check_matches(guess, code)))
        .collect()
}

/// Says: The mask is inverted
mod wrong_marks_those_that_go {
    fn tf_mask(codes: &[u32], g: u32, m: u32) -> Vec<bool> {
        mask(codes, g, |x| x != m)
    }
}

/// Says: A code stays only if it gives exactly that answer, and no higher one
mod wrong_keeps_more_matches_too {
    fn tf_mask(codes: &[u32], g: u32, m: u32) -> Vec<bool> {
        mask(codes, g, |x| x >= m)
    }
}

mod wrong_keeps_fewer_too {
    fn tf_mask(codes: &[u32], g: u32, m: u32) -> Vec<bool> {
        mask(codes, g, |x| x <= m)
    }
}

mod wrong_hears_only_whether_any_matched {
    fn tf_mask(codes: &[u32], g: u32, m: u32) -> Vec<bool> {
        mask(codes, g, |x| (x > 0) == (m > 0))
    }
}

mod wrong_pushes_only_the_trues {
    fn tf_mask(codes: &[u32], g: u32, m: u32) -> Vec<bool> {
        vec![true; keep(codes, g, |x| x == m).len()]
    }
}

mod wrong_always_rules_the_guess_out {
    fn tf_mask(codes: &[u32], g: u32, m: u32) -> Vec<bool> {
        codes
            .iter()
            .map(|&code| code != g && library::check_matches(g, code) == m)
            .collect()
    }
}

mod wrong_compares_four_digits {
    fn tf_mask(codes: &[u32], g: u32, m: u32) -> Vec<bool> {
        codes
            .iter()
            .map(|&code| solution::check_matches(g % 10_000, code) == m)
            .collect()
    }
}

mod right_maps {
    fn tf_mask(guess_vector: &[u32], guess: u32, matches: u32) -> Vec<bool> {
        mask(guess_vector, guess, |x| x == matches)
    }
}
