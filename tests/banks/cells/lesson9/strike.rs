mod wrong_leaves_the_list {
    fn strike(candidates: &mut Vec<u32>, guess: u32, matches: u32) -> Vec<u32> {
        let mut struck = Vec::new();
        for &code in candidates.iter() {
            if check_matches(guess, code) != matches {
                struck.push(code);
            }
        }
        struck
    }
}

mod wrong_crosses_out_a_clone {
    fn strike(candidates: &mut Vec<u32>, guess: u32, matches: u32) -> Vec<u32> {
        let mut struck = Vec::new();
        for &code in candidates.iter() {
            if check_matches(guess, code) != matches {
                struck.push(code);
            }
        }
        cross_out(&mut candidates.clone(), guess, matches);
        struck
    }
}

mod wrong_returns_the_kept {
    fn strike(candidates: &mut Vec<u32>, guess: u32, matches: u32) -> Vec<u32> {
        cross_out(candidates, guess, matches);
        candidates.clone()
    }
}

mod wrong_writes_before_it_reads {
    fn strike(candidates: &mut Vec<u32>, guess: u32, matches: u32) -> Vec<u32> {
        cross_out(candidates, guess, matches);
        candidates
            .iter()
            .copied()
            .filter(|&code| check_matches(guess, code) != matches)
            .collect()
    }
}

mod wrong_skips_after_a_remove {
    fn strike(candidates: &mut Vec<u32>, guess: u32, matches: u32) -> Vec<u32> {
        let mut gone = Vec::new();
        let mut place = 0;
        while place < candidates.len() {
            if check_matches(guess, candidates[place]) != matches {
                gone.push(candidates.remove(place));
            }
            place += 1;
        }
        gone
    }
}

mod wrong_swaps_the_order {
    fn strike(candidates: &mut Vec<u32>, guess: u32, matches: u32) -> Vec<u32> {
        let mut gone = Vec::new();
        let mut place = 0;
        while place < candidates.len() {
            if check_matches(guess, candidates[place]) != matches {
                gone.push(candidates.swap_remove(place));
            } else {
                place += 1;
            }
        }
        gone
    }
}

mod wrong_returns_them_backwards {
    fn strike(candidates: &mut Vec<u32>, guess: u32, matches: u32) -> Vec<u32> {
        let mut gone = Vec::new();
        for place in (0..candidates.len()).rev() {
            if check_matches(guess, candidates[place]) != matches {
                gone.push(candidates.remove(place));
            }
        }
        gone
    }
}

mod right_steps_only_past_a_kept_code {
    fn strike(candidates: &mut Vec<u32>, guess: u32, matches: u32) -> Vec<u32> {
        let mut gone = Vec::new();
        let mut place = 0;
        while place < candidates.len() {
            if check_matches(guess, candidates[place]) != matches {
                gone.push(candidates.remove(place));
            } else {
                place += 1;
            }
        }
        gone
    }
}

mod right_compares_with_a_clone {
    fn strike(candidates: &mut Vec<u32>, guess: u32, matches: u32) -> Vec<u32> {
        let before = candidates.clone();
        *candidates = eliminate(&before, guess, matches);
        before
            .iter()
            .copied()
            .filter(|code| !candidates.contains(code))
            .collect()
    }
}

mod wrong_returns_a_repeat_once {
    fn strike(candidates: &mut Vec<u32>, guess: u32, matches: u32) -> Vec<u32> {
        let mut struck = candidates.clone();
        struck.retain(|&code| check_matches(guess, code) != matches);
        struck.dedup();
        cross_out(candidates, guess, matches);
        struck
    }
}
