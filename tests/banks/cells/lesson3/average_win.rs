fn below(rounds: &[u32], limit: u32) -> Vec<u32> {
    rounds
        .iter()
        .copied()
        .filter(|&game| game < limit)
        .collect()
}

/// Says: A ninth guess is counted as a win here, but 9 means that the game was lost
mod wrong_keeps_the_losses {
    fn average_win(rounds: &[u32]) -> Option<f64> {
        solution::average_win(rounds).map(|_| average(rounds))
    }
}

/// Says: There is a win here
mod wrong_takes_8_for_a_loss {
    fn average_win(rounds: &[u32]) -> Option<f64> {
        solution::average_win(&below(rounds, 8))
    }
}

mod wrong_never_gives_none {
    fn average_win(rounds: &[u32]) -> Option<f64> {
        Some(average(&below(rounds, 9)))
    }
}

mod wrong_gives_0_for_no_wins {
    fn average_win(rounds: &[u32]) -> Option<f64> {
        solution::average_win(rounds).or(Some(0.0))
    }
}

/// Says: Dividing whole numbers drops the fraction
mod wrong_divides_whole_numbers {
    fn average_win(rounds: &[u32]) -> Option<f64> {
        solution::average_win(rounds).map(f64::floor)
    }
}

mod wrong_rounds_to_two_decimals {
    fn average_win(rounds: &[u32]) -> Option<f64> {
        solution::average_win(rounds).map(|mean| (mean * 100.0).round() / 100.0)
    }
}

mod wrong_divides_by_all_the_games {
    fn average_win(rounds: &[u32]) -> Option<f64> {
        let sum: u32 = below(rounds, 9).iter().sum();
        (sum > 0).then(|| sum as f64 / rounds.len() as f64)
    }
}

mod right_adds_up_shares {
    fn average_win(rounds: &[u32]) -> Option<f64> {
        let won = below(rounds, 9);
        won.iter()
            .map(|&game| game as f64 / won.len() as f64)
            .reduce(|a, b| a + b)
    }
}
