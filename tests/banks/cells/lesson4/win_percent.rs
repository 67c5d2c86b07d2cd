fn games_within(rounds: &[u32], limit: u32) -> f64 {
    rounds.iter().filter(|&&game| game <= limit).count() as f64
}

/// Says: That is a share of 1
mod wrong_gives_a_share {
    fn win_percent(row: &[u32]) -> f64 {
        solution::win_percent(row) / 100.0
    }
}

mod wrong_gives_the_losses {
    fn win_percent(row: &[u32]) -> f64 {
        100.0 - solution::win_percent(row)
    }
}

/// Says: Dividing whole numbers drops the fraction
mod wrong_divides_whole_numbers {
    fn win_percent(row: &[u32]) -> f64 {
        solution::win_percent(row).floor()
    }
}

mod wrong_rounds_to_one_decimal {
    fn win_percent(row: &[u32]) -> f64 {
        (solution::win_percent(row) * 10.0).round() / 10.0
    }
}

/// Says: A game of 8 rounds is still a win
mod wrong_takes_8_for_a_loss {
    fn win_percent(row: &[u32]) -> f64 {
        100.0 * games_within(row, 7) / row.len() as f64
    }
}

mod wrong_assumes_20_games {
    fn win_percent(row: &[u32]) -> f64 {
        5.0 * games_within(row, 8)
    }
}

/// Says: ninth guess is counted as a win
mod wrong_takes_9_for_a_win {
    fn win_percent(rounds: &[u32]) -> f64 {
        100.0 * games_within(rounds, 9) / rounds.len() as f64
    }
}

mod right_multiplies_last {
    fn win_percent(row: &[u32]) -> f64 {
        games_within(row, 8) / row.len() as f64 * 100.0
    }
}

mod right_subtracts_the_losses {
    fn win_percent(row: &[u32]) -> f64 {
        row.iter()
            .filter(|&&game| game == 9)
            .fold(100.0, |left, _| left - 100.0 / row.len() as f64)
    }
}
