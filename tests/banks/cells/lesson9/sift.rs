mod wrong_counts_all {
    fn sift(codes: Vec<u32>, guess: u32, matches: u32) -> (Vec<u32>, usize) {
        let before = codes.len();
        let mut kept = Vec::new();
        for code in codes {
            if check_matches(guess, code) == matches {
                kept.push(code);
            }
        }
        let crossed_out = before;
        (kept, crossed_out)
    }
}

mod wrong_counts_the_kept {
    fn sift(codes: Vec<u32>, guess: u32, matches: u32) -> (Vec<u32>, usize) {
        let before = codes.len();
        let mut kept = Vec::new();
        for code in codes {
            if check_matches(guess, code) == matches {
                kept.push(code);
            }
        }
        let crossed_out = kept.len();
        (kept, crossed_out)
    }
}

mod wrong_subtracts_before_the_loop {
    fn sift(codes: Vec<u32>, guess: u32, matches: u32) -> (Vec<u32>, usize) {
        let mut kept = Vec::new();
        let count = codes.len() - kept.len();
        for &code in &codes {
            if check_matches(guess, code) == matches {
                kept.push(code);
            }
        }
        (kept, count)
    }
}

mod wrong_returns_the_old_list {
    fn sift(codes: Vec<u32>, guess: u32, matches: u32) -> (Vec<u32>, usize) {
        let mut kept = Vec::new();
        for &code in &codes {
            if check_matches(guess, code) == matches {
                kept.push(code);
            }
        }
        (codes.clone(), codes.len() - kept.len())
    }
}

mod wrong_subtracts_backwards {
    fn sift(codes: Vec<u32>, guess: u32, matches: u32) -> (Vec<u32>, usize) {
        let before = codes.len();
        let mut kept = Vec::new();
        for code in codes {
            if check_matches(guess, code) == matches {
                kept.push(code);
            }
        }
        let crossed_out = kept.len() - before;
        (kept, crossed_out)
    }
}

mod wrong_keeps_higher_answers {
    fn sift(codes: Vec<u32>, guess: u32, matches: u32) -> (Vec<u32>, usize) {
        let before = codes.len();
        let mut kept = Vec::new();
        for code in codes {
            if check_matches(guess, code) >= matches {
                kept.push(code);
            }
        }
        let crossed_out = before - kept.len();
        (kept, crossed_out)
    }
}

mod right_lends_and_clones {
    fn sift(codes: Vec<u32>, guess: u32, matches: u32) -> (Vec<u32>, usize) {
        let mut kept = Vec::new();
        for &code in &codes {
            if check_matches(guess, code) == matches {
                kept.push(code);
            }
        }
        (kept.clone(), codes.len() - kept.len())
    }
}

mod right_counts_as_it_goes {
    fn sift(codes: Vec<u32>, guess: u32, matches: u32) -> (Vec<u32>, usize) {
        let mut kept = Vec::new();
        let mut gone = 0;
        for code in codes {
            if check_matches(guess, code) == matches {
                kept.push(code);
            } else {
                gone += 1;
            }
        }
        (kept, gone)
    }
}

mod wrong_takes_the_guess_for_granted {
    fn sift(codes: Vec<u32>, guess: u32, matches: u32) -> (Vec<u32>, usize) {
        let kept = eliminate(&codes, guess, matches);
        let is_out = |&&code: &&u32| code != guess && !kept.contains(&code);
        let others = codes.iter().filter(is_out).count();
        let is_guess_out = !codes.is_empty() && check_matches(guess, guess) != matches;
        (kept, others + is_guess_out as usize)
    }
}

mod wrong_counts_the_capacity {
    fn sift(codes: Vec<u32>, guess: u32, matches: u32) -> (Vec<u32>, usize) {
        let room = codes.capacity();
        let (kept, _) = solution::sift(codes, guess, matches);
        let struck = room - kept.len();
        (kept, struck)
    }
}
