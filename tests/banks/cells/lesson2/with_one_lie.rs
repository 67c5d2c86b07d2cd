fn keep(codes: &[u32], history: &[(u32, u32)], fits: fn(usize) -> bool) -> Vec<u32> {
    let lies = |code| {
        history
            .iter()
            .filter(|&&(g, a)| check_matches(g, code) != a)
            .count()
    };
    codes
        .iter()
        .copied()
        .filter(|&code| fits(lies(code)))
        .collect()
}

/// Says: Exactly one answer is a lie, so a code that fits all is out
mod wrong_allows_no_lie_too {
    fn with_one_lie(codes: &[u32], history: &[(u32, u32)]) -> Vec<u32> {
        keep(codes, history, |lies| lies <= 1)
    }
}

/// Says: Only one answer is a lie, so a code that fails two is out
mod wrong_allows_more_lies {
    fn with_one_lie(codes: &[u32], history: &[(u32, u32)]) -> Vec<u32> {
        keep(codes, history, |lies| lies >= 1)
    }
}

/// Says: These codes fit every answer, but one answer is a lie
mod wrong_trusts_every_answer {
    fn with_one_lie(codes: &[u32], history: &[(u32, u32)]) -> Vec<u32> {
        keep(codes, history, |lies| lies == 0)
    }
}

mod wrong_toggles_a_flag {
    fn with_one_lie(codes: &[u32], history: &[(u32, u32)]) -> Vec<u32> {
        keep(codes, history, |lies| lies % 2 == 1)
    }
}

mod wrong_reads_three_rounds {
    fn with_one_lie(codes: &[u32], history: &[(u32, u32)]) -> Vec<u32> {
        solution::with_one_lie(codes, &history[..history.len().min(3)])
    }
}

mod wrong_takes_a_lie_to_be_off_by_one {
    fn with_one_lie(codes: &[u32], history: &[(u32, u32)]) -> Vec<u32> {
        let off = |code| {
            history
                .iter()
                .map(move |&(g, a)| check_matches(g, code).abs_diff(a))
        };
        codes
            .iter()
            .copied()
            .filter(|&code| off(code).sum::<u32>() == 1)
            .collect()
    }
}

mod wrong_starts_from_the_whole_board {
    fn with_one_lie(codes: &[u32], history: &[(u32, u32)]) -> Vec<u32> {
        let all = if codes[0] < 100 {
            gen_vector(3, 2)
        } else {
            gen_vector(6, 4)
        };
        solution::with_one_lie(&all.unwrap(), history)
    }
}

mod wrong_keeps_all_before_the_first_round {
    fn with_one_lie(codes: &[u32], history: &[(u32, u32)]) -> Vec<u32> {
        if history.is_empty() {
            codes.to_vec()
        } else {
            solution::with_one_lie(codes, history)
        }
    }
}

mod right_counts_with_a_filter {
    fn with_one_lie(codes: &[u32], history: &[(u32, u32)]) -> Vec<u32> {
        keep(codes, history, |lies| lies == 1)
    }
}

// The exercise asks for no order.
mod right_tries_each_round_as_the_lie {
    fn with_one_lie(codes: &[u32], history: &[(u32, u32)]) -> Vec<u32> {
        let mut all = Vec::new();
        for lie in 0..history.len() {
            let mut left = codes.to_vec();
            for (round, &(guess, answer)) in history.iter().enumerate() {
                left.retain(|&code| (check_matches(guess, code) == answer) != (round == lie));
            }
            all.extend(left);
        }
        all
    }
}
