mod right_game_by_game {
    fn sharp_floor(games: usize, d: usize) -> usize {
        let (mut total, mut round, mut used) = (0, 1, 0);
        for _ in 0..games {
            if used == d.pow(round - 1) {
                round += 1;
                used = 0;
            }
            used += 1;
            total += round as usize;
        }
        total
    }
}

mod wrong_the_simple_floor {
    fn sharp_floor(games: usize, d: usize) -> usize {
        2 * games - 1
    }
}

mod wrong_room_stays_d {
    fn sharp_floor(games: usize, d: usize) -> usize {
        let (mut total, mut round, mut used) = (0, 1, 0);
        for _ in 0..games {
            if used == d.pow((round - 1).min(1)) {
                round += 1;
                used = 0;
            }
            used += 1;
            total += round as usize;
        }
        total
    }
}

mod wrong_counts_the_winning_answer {
    fn sharp_floor(games: usize, d: usize) -> usize {
        let (mut total, mut round, mut used) = (0, 1, 0);
        for _ in 0..games {
            if used == (d + 1).pow(round - 1) {
                round += 1;
                used = 0;
            }
            used += 1;
            total += round as usize;
        }
        total
    }
}

mod wrong_starts_with_d {
    fn sharp_floor(games: usize, d: usize) -> usize {
        let (mut total, mut round, mut used) = (0, 1, 0);
        for _ in 0..games {
            if used == d.pow(round) {
                round += 1;
                used = 0;
            }
            used += 1;
            total += round as usize;
        }
        total
    }
}

mod wrong_always_doubles {
    fn sharp_floor(games: usize, d: usize) -> usize {
        let (mut total, mut round, mut used) = (0, 1, 0);
        for _ in 0..games {
            if used == 2usize.pow(round - 1) {
                round += 1;
                used = 0;
            }
            used += 1;
            total += round as usize;
        }
        total
    }
}

mod wrong_fills_the_last_round {
    fn sharp_floor(games: usize, d: usize) -> usize {
        let (mut total, mut cracked, mut round) = (0, 0, 1);
        while cracked < games {
            cracked += d.pow(round - 1);
            total += round as usize * d.pow(round - 1);
            round += 1;
        }
        total
    }
}

mod wrong_for_one_digit {
    fn sharp_floor(games: usize, d: usize) -> usize {
        let (mut total, mut round, mut used) = (0, 1, 0);
        for _ in 0..games {
            if used == d.max(2).pow(round - 1) {
                round += 1;
                used = 0;
            }
            used += 1;
            total += round as usize;
        }
        total
    }
}

mod wrong_stops_after_20_rounds {
    fn sharp_floor(games: usize, d: usize) -> usize {
        let (mut left, mut total) = (games, 0);
        for round in 1..=20 {
            let cracked = d.saturating_pow(round - 1).min(left);
            total += cracked * round as usize;
            left -= cracked;
        }
        total
    }
}
