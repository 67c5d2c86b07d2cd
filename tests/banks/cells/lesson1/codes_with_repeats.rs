fn digits(code: u32) -> Vec<u32> {
    code.to_string()
        .chars()
        .filter_map(|c| c.to_digit(10))
        .collect()
}

fn scan(n: u32, d: u32, lowest: u32) -> Vec<u32> {
    let fits = |&x: &u32| digits(x).iter().all(|digit| (lowest..=n).contains(digit));
    (10u32.pow(d - 1)..10u32.pow(d)).filter(fits).collect()
}

mod wrong_has_no_repeats {
    fn codes_with_repeats(n: u32, d: u32) -> Vec<u32> {
        gen_vector(n, d)
    }
}

/// Says: This lets a 0 in, but the digits run from 1 to n
mod wrong_lets_0_in {
    fn codes_with_repeats(n: u32, d: u32) -> Vec<u32> {
        scan(n, d, 0)
    }
}

mod wrong_stops_before_n {
    fn codes_with_repeats(n: u32, d: u32) -> Vec<u32> {
        solution::codes_with_repeats(n - 1, d)
    }
}

/// Says: A code has exactly d digits
mod wrong_always_has_two_digits {
    fn codes_with_repeats(n: u32, _: u32) -> Vec<u32> {
        solution::codes_with_repeats(n, 2)
    }
}

mod wrong_has_loops_for_three_digits {
    fn codes_with_repeats(n: u32, d: u32) -> Vec<u32> {
        solution::codes_with_repeats(n, d.min(3))
    }
}

mod wrong_keeps_the_shorter_codes {
    fn codes_with_repeats(n: u32, d: u32) -> Vec<u32> {
        (1..=d)
            .flat_map(|d| solution::codes_with_repeats(n, d))
            .collect()
    }
}

/// Says: The codes are right, but must be in ascending order
mod wrong_swaps_the_loops {
    fn codes_with_repeats(n: u32, d: u32) -> Vec<u32> {
        (0..d).fold(vec![0], |all, _| {
            (1..=n)
                .flat_map(|last| all.iter().map(move |code| code * 10 + last))
                .collect()
        })
    }
}

/// Says: stop too early
mod wrong_scans_five_digits_at_most {
    fn codes_with_repeats(n: u32, d: u32) -> Vec<u32> {
        if d > 5 {
            Vec::new()
        } else {
            solution::codes_with_repeats(n, d)
        }
    }
}

mod right_scans_every_number {
    fn codes_with_repeats(n: u32, d: u32) -> Vec<u32> {
        scan(n, d, 1)
    }
}

mod right_counts_in_base_n {
    fn codes_with_repeats(n: u32, d: u32) -> Vec<u32> {
        let spell = |i: u32| (0..d).map(|p| (i / n.pow(p) % n + 1) * 10u32.pow(p)).sum();
        (0..n.pow(d)).map(spell).collect()
    }
}
