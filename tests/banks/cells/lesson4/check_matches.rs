fn digits(code: u32) -> Vec<u32> {
    code.to_string()
        .chars()
        .filter_map(|c| c.to_digit(10))
        .collect()
}

use solution::check_matches as matches;

fn in_places(a: u32, b: u32, places: u32) -> u32 {
    (0..places)
        .filter(|&p| a / 10u32.pow(p) % 10 == b / 10u32.pow(p) % 10)
        .count() as u32
}

/// Says: Misplaced digits are counted here
mod wrong_counts_shared_digits {
    fn check_matches(a: u32, b: u32) -> u32 {
        digits(a).iter().filter(|x| digits(b).contains(x)).count() as u32
    }
}

/// Says: That is more than the codes have digits
mod wrong_always_compares_four_places {
    fn check_matches(a: u32, b: u32) -> u32 {
        in_places(a, b, 4)
    }
}

mod wrong_counts_leading_zeros {
    fn check_matches(a: u32, b: u32) -> u32 {
        in_places(a, b, 9)
    }
}

mod wrong_reads_six_digits_at_most {
    fn check_matches(a: u32, b: u32) -> u32 {
        matches(a % 1_000_000, b % 1_000_000)
    }
}

mod wrong_skips_the_last_digit {
    fn check_matches(a: u32, b: u32) -> u32 {
        matches(a / 10, b / 10)
    }
}

mod wrong_stops_at_the_first_match {
    fn check_matches(a: u32, b: u32) -> u32 {
        matches(a, b).min(1)
    }
}

mod wrong_stops_at_the_first_difference {
    fn check_matches(a: u32, b: u32) -> u32 {
        std::iter::zip(digits(a), digits(b))
            .take_while(|(x, y)| x == y)
            .count() as u32
    }
}

mod wrong_counts_zeros_in_the_difference {
    fn check_matches(a: u32, b: u32) -> u32 {
        in_places(a.abs_diff(b), 0, a.ilog10() + 1)
    }
}

mod right_zips_the_digits {
    fn check_matches(a: u32, b: u32) -> u32 {
        std::iter::zip(digits(a), digits(b))
            .filter(|(x, y)| x == y)
            .count() as u32
    }
}

mod right_counts_the_places_first {
    fn check_matches(a: u32, b: u32) -> u32 {
        in_places(a, b, a.ilog10() + 1)
    }
}
