/// Says: That is one game too few
mod wrong_rounds_down {
    fn games_needed(p: f64) -> u64 {
        (98.0 / p).powi(2) as u64
    }
}

mod wrong_rounds_to_the_nearest {
    fn games_needed(p: f64) -> u64 {
        (98.0 / p).powi(2).round() as u64
    }
}

/// Says: That is one game too many
mod wrong_always_adds_one {
    fn games_needed(p: f64) -> u64 {
        (98.0 / p).powi(2) as u64 + 1
    }
}

/// Says: Round up after squaring, not before
mod wrong_rounds_before_squaring {
    fn games_needed(p: f64) -> u64 {
        ((98.0 / p).ceil() as u64).pow(2)
    }
}

/// Says: That is √N
mod wrong_doesnt_square {
    fn games_needed(p: f64) -> u64 {
        (98.0 / p).ceil() as u64
    }
}

mod wrong_takes_the_root {
    fn games_needed(p: f64) -> u64 {
        (98.0 / p).sqrt().ceil() as u64
    }
}

/// Says: That is the largest u32
mod wrong_passes_through_a_u32 {
    fn games_needed(p: f64) -> u64 {
        (98.0 / p).powi(2).ceil() as u32 as u64
    }
}

mod wrong_needs_two_games_at_least {
    fn games_needed(points: f64) -> u64 {
        solution::games_needed(points).max(2)
    }
}

mod right_inverts_last {
    fn games_needed(p: f64) -> u64 {
        (1.0 / (p / 98.0).powi(2)).ceil() as u64
    }
}

mod right_squares_first {
    fn games_needed(p: f64) -> u64 {
        (9604.0 / (p * p)).ceil() as u64
    }
}

mod right_divides_twice {
    fn games_needed(p: f64) -> u64 {
        (9604.0 / p / p).ceil() as u64
    }
}

mod right_counts_upward {
    fn games_needed(p: f64) -> u64 {
        (1..).find(|&n| 98.0 / (n as f64).sqrt() <= p).unwrap()
    }
}
