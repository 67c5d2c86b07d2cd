/// Says: Dividing whole numbers drops the fraction
mod wrong_divides_whole_numbers {
    fn average_rounds(row: &[u32]) -> f64 {
        solution::average_rounds(row).floor()
    }
}

mod wrong_assumes_20_games {
    fn average_rounds(row: &[u32]) -> f64 {
        row.iter().sum::<u32>() as f64 / 20.0
    }
}

mod wrong_leaves_the_losses_out {
    fn average_rounds(row: &[u32]) -> f64 {
        let won: Vec<u32> = row.iter().copied().filter(|&g| g < 9).collect();
        solution::average_rounds(&won)
    }
}

mod wrong_counts_a_loss_as_8 {
    fn average_rounds(row: &[u32]) -> f64 {
        row.iter().map(|&g| g.min(8) as f64).sum::<f64>() / row.len() as f64
    }
}

mod wrong_adds_up_in_a_byte {
    fn average_rounds(row: &[u32]) -> f64 {
        row.iter().map(|&g| g as u8).sum::<u8>() as f64 / row.len() as f64
    }
}

mod right_adds_whole_numbers {
    fn average_rounds(rounds: &[u32]) -> f64 {
        rounds.iter().sum::<u32>() as f64 / rounds.len() as f64
    }
}

mod right_adds_up_shares {
    fn average_rounds(row: &[u32]) -> f64 {
        row.iter().map(|&g| g as f64 / row.len() as f64).sum()
    }
}
