fn is_code(number: u32, n: u32, d: u32) -> bool {
    let (mut rest, mut seen) = (number, [false; 10]);
    while rest > 0 {
        let digit = rest % 10;
        if digit == 0 || digit > n || std::mem::replace(&mut seen[digit as usize], true) {
            return false;
        }
        rest /= 10;
    }
    number >= 10u32.pow(d - 1) && number < 10u32.pow(d)
}

fn digits(code: u32) -> Vec<u32> {
    code.to_string()
        .chars()
        .filter_map(|c| c.to_digit(10))
        .collect()
}

fn scan(n: u32, d: u32, end: u32) -> Vec<u32> {
    (1..end).filter(|&x| is_code(x, n, d)).collect()
}

fn search(n: u32, d: u32, code: u32, seen: &mut [bool]) -> Vec<u32> {
    if d == 0 {
        return vec![code];
    }
    let mut codes = Vec::new();
    for digit in 1..=n {
        if !std::mem::replace(&mut seen[digit as usize], true) {
            codes.extend(search(n, d - 1, code * 10 + digit, seen));
            seen[digit as usize] = false;
        }
    }
    codes
}

fn filtered(n: u32, d: u32, fits: fn(&[u32]) -> bool) -> Vec<u32> {
    let all = guesswork::mastermind::Rules::repeating(n, d)
        .unwrap()
        .codes();
    all.into_iter()
        .filter(|&code| fits(&digits(code)))
        .collect()
}

/// Says: This lets a digit repeat, but none may occur twice in a code
mod wrong_allows_repeats {
    fn gen_vector(n: u32, d: u32) -> Vec<u32> {
        guesswork::mastermind::Rules::repeating(n, d)
            .unwrap()
            .codes()
    }
}

mod wrong_compares_only_neighbours {
    fn gen_vector(n: u32, d: u32) -> Vec<u32> {
        filtered(n, d, |x| x.windows(2).all(|w| w[0] != w[1]))
    }
}

mod wrong_has_only_rising_digits {
    fn gen_vector(n: u32, d: u32) -> Vec<u32> {
        filtered(n, d, |x| x.is_sorted_by(|a, b| a < b))
    }
}

/// Says: The codes are right, but must be in ascending order
mod wrong_descends {
    fn gen_vector(n: u32, d: u32) -> Vec<u32> {
        solution::gen_vector(n, d).into_iter().rev().collect()
    }
}

mod wrong_stops_before_n {
    fn gen_vector(n: u32, d: u32) -> Vec<u32> {
        solution::gen_vector(n - 1, d)
    }
}

mod wrong_has_nine_flags {
    fn gen_vector(n: u32, d: u32) -> Vec<u32> {
        search(n, d, 0, &mut [false; 9])
    }
}

mod wrong_scans_five_digits_at_most {
    fn gen_vector(n: u32, d: u32) -> Vec<u32> {
        scan(n, d, 100_000)
    }
}

/// Says: stop too early
mod wrong_scans_no_further_than_900_000 {
    fn gen_vector(n: u32, d: u32) -> Vec<u32> {
        scan(n, d, 10u32.pow(d).min(900_000))
    }
}

/// Says: swapped
mod wrong_swaps_n_and_d {
    fn gen_vector(n: u32, d: u32) -> Vec<u32> {
        guesswork::mastermind::Rules::new(d, n)
            .map(|board| board.codes())
            .unwrap_or_default()
    }
}

/// Says: This lets a 0 in
mod wrong_keeps_the_0_that_it_starts_from {
    fn gen_vector(n: u32, d: u32) -> Vec<u32> {
        [vec![0], solution::gen_vector(n, d)].concat()
    }
}

/// Says: more than once
mod wrong_lists_them_twice {
    fn gen_vector(n: u32, d: u32) -> Vec<u32> {
        solution::gen_vector(n, d).repeat(2)
    }
}

mod right_has_ten_flags {
    fn gen_vector(n: u32, d: u32) -> Vec<u32> {
        search(n, d, 0, &mut [false; 10])
    }
}

mod right_scans {
    fn gen_vector(n: u32, d: u32) -> Vec<u32> {
        scan(n, d, 10u32.pow(d))
    }
}

mod right_scans_as_lesson_1_does {
    fn gen_vector(n: u32, d: u32) -> Vec<u32> {
        let board = guesswork::mastermind::Rules::new(n, d).unwrap();
        let ones: u32 = (0..d).map(|place| 10u32.pow(place)).sum();
        (ones..=n * ones)
            .filter(|x| board.parse(&format!("{x}")).is_ok())
            .collect()
    }
}
