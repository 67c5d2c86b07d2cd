fn digits(code: u32) -> Vec<u32> {
    code.to_string()
        .chars()
        .filter_map(|c| c.to_digit(10))
        .collect()
}

fn has_length(x: u32, d: u32) -> bool {
    digits(x).len() == d as usize
}

fn within(x: u32, lowest: u32, n: u32) -> bool {
    digits(x).iter().all(|digit| (lowest..=n).contains(digit))
}

fn all_differ(x: u32) -> bool {
    x == 0 || (!has_digit(x / 10, x % 10) && all_differ(x / 10))
}

fn with_flags(x: u32, n: u32, d: u32, seen: &mut [bool]) -> bool {
    for digit in digits(x) {
        if digit == 0 || digit > n || seen[digit as usize] {
            return false;
        }
        seen[digit as usize] = true;
    }
    has_length(x, d)
}

/// Says: This lets a 0 in, but the digits run from 1 to n
mod wrong_lets_0_in {
    fn is_code(x: u32, n: u32, d: u32) -> bool {
        has_length(x, d) && within(x, 0, n) && all_differ(x)
    }
}

/// Says: No digit may be larger than n
mod wrong_ignores_n {
    fn is_code(x: u32, _: u32, d: u32) -> bool {
        solution::is_code(x, 9, d)
    }
}

mod wrong_refuses_n_itself {
    fn is_code(x: u32, n: u32, d: u32) -> bool {
        solution::is_code(x, n - 1, d)
    }
}

/// Says: A code has exactly d digits
mod wrong_ignores_the_length {
    fn is_code(x: u32, n: u32, _: u32) -> bool {
        within(x, 1, n) && all_differ(x)
    }
}

mod wrong_lets_short_ones_in {
    fn is_code(x: u32, n: u32, d: u32) -> bool {
        (1..=d).any(|d| solution::is_code(x, n, d))
    }
}

mod wrong_reads_the_last_d_digits {
    fn is_code(x: u32, n: u32, d: u32) -> bool {
        solution::is_code(x % 10u32.pow(d), n, d)
    }
}

/// Says: This lets a digit repeat, but none may occur twice in a code
mod wrong_allows_repeats {
    fn is_code(x: u32, n: u32, d: u32) -> bool {
        has_length(x, d) && within(x, 1, n)
    }
}

mod wrong_compares_only_neighbours {
    fn is_code(x: u32, n: u32, d: u32) -> bool {
        has_length(x, d) && within(x, 1, n) && digits(x).windows(2).all(|w| w[0] != w[1])
    }
}

mod wrong_looks_for_repeats_in_five_digits {
    fn is_code(x: u32, n: u32, d: u32) -> bool {
        has_length(x, d) && within(x, 1, n) && all_differ(x % 100_000)
    }
}

mod wrong_has_nine_flags {
    fn is_code(x: u32, n: u32, d: u32) -> bool {
        with_flags(x, n, d, &mut [false; 9])
    }
}

mod wrong_stops_at_five_digits {
    fn is_code(x: u32, n: u32, d: u32) -> bool {
        solution::is_code(x % 100_000, n, d)
    }
}

mod wrong_reads_nine_digits {
    fn is_code(number: u32, n: u32, d: u32) -> bool {
        solution::is_code(number % 1_000_000_000, n, d)
    }
}

mod right_has_ten_flags {
    fn is_code(x: u32, n: u32, d: u32) -> bool {
        with_flags(x, n, d, &mut [false; 10])
    }
}

mod right_tests_each_rule {
    fn is_code(x: u32, n: u32, d: u32) -> bool {
        has_length(x, d) && within(x, 1, n) && all_differ(x)
    }
}
