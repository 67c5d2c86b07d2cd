fn shared(a: u32, b: u32) -> u32 {
    digits(a).iter().filter(|x| digits(b).contains(x)).count() as u32
}

fn pairs(a: u32, b: u32, counts: fn(usize, usize) -> bool) -> u32 {
    let (a, b) = (digits(a), digits(b));
    let places = (0..a.len()).flat_map(|i| (0..b.len()).map(move |j| (i, j)));
    places
        .filter(|&(i, j)| a[i] == b[j] && counts(i, j))
        .count() as u32
}

/// Says: A digit in its place is not misplaced
mod wrong_counts_all_shared_digits {
    fn misplaced(a: u32, b: u32) -> u32 {
        shared(a, b)
    }
}

mod wrong_counts_those_in_place {
    fn misplaced(a: u32, b: u32) -> u32 {
        check_matches(a, b)
    }
}

/// Says: A digit that the other code lacks is not misplaced
mod wrong_counts_places_that_differ {
    fn misplaced(a: u32, b: u32) -> u32 {
        digits(a).len() as u32 - check_matches(a, b)
    }
}

mod wrong_looks_only_to_the_right {
    fn misplaced(a: u32, b: u32) -> u32 {
        pairs(a, b, |i, j| i < j)
    }
}

mod wrong_looks_only_next_door {
    fn misplaced(a: u32, b: u32) -> u32 {
        pairs(a, b, |i, j| i.abs_diff(j) == 1)
    }
}

mod wrong_reads_four_digits {
    fn misplaced(a: u32, b: u32) -> u32 {
        solution::misplaced(a % 10_000, b % 10_000)
    }
}

mod wrong_tries_the_digits_1_to_8 {
    fn misplaced(a: u32, b: u32) -> u32 {
        let place = |code, x| digits(code).iter().position(|&digit| digit == x);
        (1..9)
            .filter(|&x| place(a, x).zip(place(b, x)).is_some_and(|(i, j)| i != j))
            .count() as u32
    }
}

mod right_compares_every_two_places {
    fn misplaced(a: u32, b: u32) -> u32 {
        pairs(a, b, |i, j| i != j)
    }
}

mod right_subtracts {
    fn misplaced(a: u32, b: u32) -> u32 {
        shared(b, a) - check_matches(b, a)
    }
}
