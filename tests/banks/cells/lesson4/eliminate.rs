fn keep(codes: &[u32], guess: u32, stays: impl Fn(u32) -> bool) -> Vec<u32> {
    codes
        .iter()
        .copied()
        .filter(|&code| stays(library::check_matches(guess, code)))
        .collect()
}

/// Says: The mask is inverted
mod wrong_keeps_those_that_go {
    fn eliminate(codes: &[u32], g: u32, m: u32) -> Vec<u32> {
        keep(codes, g, |x| x != m)
    }
}

/// Says: A code stays only if it gives exactly that answer, and no higher one
mod wrong_keeps_more_matches_too {
    fn eliminate(codes: &[u32], g: u32, m: u32) -> Vec<u32> {
        keep(codes, g, |x| x >= m)
    }
}

mod wrong_hears_only_whether_any_matched {
    fn eliminate(codes: &[u32], g: u32, m: u32) -> Vec<u32> {
        keep(codes, g, |x| (x > 0) == (m > 0))
    }
}

mod wrong_skips_the_first_code {
    fn eliminate(codes: &[u32], g: u32, m: u32) -> Vec<u32> {
        keep(&codes[1..], g, |x| x == m)
    }
}

mod wrong_reverses_them {
    fn eliminate(codes: &[u32], g: u32, m: u32) -> Vec<u32> {
        keep(codes, g, |x| x == m).into_iter().rev().collect()
    }
}

mod wrong_sorts_them {
    fn eliminate(codes: &[u32], g: u32, m: u32) -> Vec<u32> {
        let mut kept = keep(codes, g, |x| x == m);
        kept.sort();
        kept
    }
}

mod wrong_steps_on_after_a_removal {
    fn eliminate(codes: &[u32], g: u32, m: u32) -> Vec<u32> {
        let (mut kept, mut i) = (codes.to_vec(), 0);
        while i < kept.len() {
            if library::check_matches(g, kept[i]) != m {
                kept.remove(i);
            }
            i += 1;
        }
        kept
    }
}

mod right_zips_with_the_mask {
    fn eliminate(guess_vector: &[u32], guess: u32, matches: u32) -> Vec<u32> {
        let pairs = guess_vector
            .iter()
            .zip(library::tf_mask(guess_vector, guess, matches));
        pairs.filter(|pair| pair.1).map(|pair| *pair.0).collect()
    }
}

mod right_needs_no_mask {
    fn eliminate(codes: &[u32], g: u32, m: u32) -> Vec<u32> {
        keep(codes, g, |x| x == m)
    }
}
