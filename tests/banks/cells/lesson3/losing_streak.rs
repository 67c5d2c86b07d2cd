fn streaks(rounds: &[u32]) -> Vec<usize> {
    rounds
        .split(|&game| game != 9)
        .map(|run| run.len())
        .collect()
}

/// Says: That counts all the losses
mod wrong_counts_every_loss {
    fn losing_streak(rounds: &[u32]) -> usize {
        streaks(rounds).iter().sum()
    }
}

/// Says: That is the last streak
mod wrong_gives_the_last_streak {
    fn losing_streak(rounds: &[u32]) -> usize {
        streaks(rounds).pop().unwrap()
    }
}

mod wrong_gives_the_first {
    fn losing_streak(rounds: &[u32]) -> usize {
        streaks(rounds).into_iter().find(|&s| s > 0).unwrap_or(0)
    }
}

/// Says: A streak that runs to the last game counts too
mod wrong_misses_a_streak_at_the_end {
    fn losing_streak(rounds: &[u32]) -> usize {
        streaks(rounds).into_iter().rev().skip(1).max().unwrap_or(0)
    }
}

mod wrong_takes_8_for_a_loss {
    fn losing_streak(rounds: &[u32]) -> usize {
        rounds
            .split(|&game| game < 8)
            .map(|run| run.len())
            .max()
            .unwrap()
    }
}

mod wrong_counts_any_equal_games {
    fn losing_streak(rounds: &[u32]) -> usize {
        rounds
            .chunk_by(|a, b| a == b)
            .map(|run| run.len())
            .max()
            .unwrap_or(0)
    }
}

mod wrong_starts_at_1 {
    fn losing_streak(rounds: &[u32]) -> usize {
        solution::losing_streak(rounds).max(1)
    }
}

mod wrong_needs_a_first_game {
    fn losing_streak(rounds: &[u32]) -> usize {
        solution::losing_streak(rounds).max(usize::from(rounds[0] == 9))
    }
}

mod right_splits_at_the_wins {
    fn losing_streak(rounds: &[u32]) -> usize {
        streaks(rounds).into_iter().max().unwrap()
    }
}
