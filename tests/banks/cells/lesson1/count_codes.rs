/// Says: This lets a digit repeat, but none may occur twice in a code
mod wrong_allows_repeats {
    fn count_codes(n: u32, d: u32) -> u32 {
        n.pow(d)
    }
}

mod wrong_multiplies_n_by_d {
    fn count_codes(n: u32, d: u32) -> u32 {
        n * d
    }
}

mod wrong_takes_all_of_n {
    fn count_codes(n: u32, _: u32) -> u32 {
        (1..=n).product()
    }
}

mod wrong_has_a_factor_too_many {
    fn count_codes(n: u32, d: u32) -> u32 {
        (0..=d).map(|used| n - used).product()
    }
}

mod wrong_has_a_factor_too_few {
    fn count_codes(n: u32, d: u32) -> u32 {
        (1..d).map(|used| n - used).product()
    }
}

/// Says: Order matters
mod wrong_ignores_the_order {
    fn count_codes(n: u32, d: u32) -> u32 {
        solution::count_codes(n, d) / (1..=d).product::<u32>()
    }
}

mod wrong_counts_in_16_bits {
    fn count_codes(n: u32, d: u32) -> u32 {
        solution::count_codes(n, d) as u16 as u32
    }
}

/// Says: This lets a 0 in
mod wrong_counts_0_as_a_digit {
    fn count_codes(n: u32, d: u32) -> u32 {
        solution::count_codes(n + 1, d)
    }
}

mod right_divides_factorials {
    fn count_codes(n: u32, d: u32) -> u32 {
        (1..=n).product::<u32>() / (1..=n - d).product::<u32>()
    }
}

mod right_lists_them {
    fn count_codes(n: u32, d: u32) -> u32 {
        library::gen_vector(n, d).unwrap().len() as u32
    }
}
