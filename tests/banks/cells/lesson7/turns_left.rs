/// `late` is the cost of a second card that matches a single, and `gone` is 1 if the first
/// card is left out of the second draw.
fn mean(u: u32, s: u32, late: f64, gone: f64) -> f64 {
    if u + s == 0 {
        return 0.0;
    }
    let after = |u, s| mean(u, s, late, gone);
    let cards = (2 * u + s) as f64;
    let mut total = 0.0;
    if s > 0 {
        total += s as f64 / cards * (1.0 + after(u, s - 1));
    }
    if u > 0 {
        let rest = after(u - 1, s);
        let mut second = 1.0 + rest + s as f64 * (late + rest);
        if u > 1 {
            second += (2 * u - 2) as f64 * (1.0 + after(u - 2, s + 2));
        }
        total += 2.0 * u as f64 / cards * second / (cards - gone);
    }
    total
}

/// Says: When the second card belongs to a single, taking that pair is another turn
mod wrong_takes_a_late_pair_for_free {
    fn turns_left(u: u32, s: u32) -> f64 {
        mean(u, s, 1.0, 1.0)
    }
}

mod wrong_draws_the_first_card_again {
    fn turns_left(u: u32, s: u32) -> f64 {
        mean(u, s, 2.0, 0.0)
    }
}

mod wrong_adds_a_turn_for_each_single {
    fn turns_left(u: u32, s: u32) -> f64 {
        solution::turns_left(u, 0) + s as f64
    }
}

/// Says: With no unseen pairs, each single costs exactly one turn
mod wrong_ignores_the_singles {
    fn turns_left(u: u32, _: u32) -> f64 {
        solution::turns_left(u, 0)
    }
}

mod wrong_uses_the_approximation {
    fn turns_left(u: u32, s: u32) -> f64 {
        (1.614 * u as f64 - 0.511).max(0.0) + s as f64
    }
}

/// Says: flips
mod wrong_counts_flips {
    fn turns_left(unseen: u32, singles: u32) -> f64 {
        2.0 * solution::turns_left(unseen, singles)
    }
}

/// Says: as f64
mod wrong_divides_whole_numbers {
    fn turns_left(unseen: u32, singles: u32) -> f64 {
        solution::turns_left(unseen, singles).ceil()
    }
}

/// Says: divided by zero
mod wrong_divides_by_no_cards {
    fn turns_left(unseen: u32, singles: u32) -> f64 {
        solution::turns_left(unseen, singles) * (unseen + singles) as f64
            / (unseen + singles) as f64
    }
}

mod right_recurses_to_the_empty_table {
    fn turns_left(u: u32, s: u32) -> f64 {
        mean(u, s, 2.0, 1.0)
    }
}
