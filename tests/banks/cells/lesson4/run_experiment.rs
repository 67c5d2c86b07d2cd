fn top_of_shuffle(codes: &[u32], dice: &mut Dice) -> u32 {
    let mut copy = codes.to_vec();
    copy.shuffle(dice);
    copy[0]
}

fn table(
    boards: &[(u32, u32)],
    games: u32,
    mut play: impl FnMut(u32, u32, u64) -> u32,
) -> Vec<Vec<u32>> {
    boards
        .iter()
        .map(|&(n, d)| (1..=games as u64).map(|game| play(n, d, game)).collect())
        .collect()
}

fn seeded(seed: u64, n: u32, d: u32, game: u64) -> u32 {
    library::play(n, d, &mut Dice::for_game(seed, n, d, game)).unwrap()
}

/// Says: The games are numbered from 0 here, but the first is game 1
mod wrong_numbers_the_games_from_0 {
    fn run_experiment(b: &[(u32, u32)], games: u32, seed: u64) -> Vec<Vec<u32>> {
        table(b, games, |n, d, g| seeded(seed, n, d, g - 1))
    }
}

/// Says: Every game has the same dice
mod wrong_plays_game_1_each_time {
    fn run_experiment(b: &[(u32, u32)], games: u32, seed: u64) -> Vec<Vec<u32>> {
        table(b, games, |n, d, _| seeded(seed, n, d, 1))
    }
}

/// Says: Make each game's dice from the seed that you are given
mod wrong_ignores_the_seed {
    fn run_experiment(b: &[(u32, u32)], games: u32, _: u64) -> Vec<Vec<u32>> {
        table(b, games, |n, d, g| seeded(7, n, d, g))
    }
}

mod wrong_plays_a_game_too_few {
    fn run_experiment(b: &[(u32, u32)], games: u32, seed: u64) -> Vec<Vec<u32>> {
        solution::run_experiment(b, games - 1, seed)
    }
}

mod wrong_always_plays_20 {
    fn run_experiment(b: &[(u32, u32)], _: u32, seed: u64) -> Vec<Vec<u32>> {
        solution::run_experiment(b, 20, seed)
    }
}

/// Says: Each game needs dice of its own, from Dice::for_game
mod wrong_shares_one_set_of_dice {
    fn run_experiment(b: &[(u32, u32)], games: u32, seed: u64) -> Vec<Vec<u32>> {
        let mut dice = Dice::new(seed);
        table(b, games, |n, d, _| library::play(n, d, &mut dice).unwrap())
    }
}

mod wrong_adds_the_game_to_the_seed {
    fn run_experiment(b: &[(u32, u32)], games: u32, seed: u64) -> Vec<Vec<u32>> {
        table(b, games, |n, d, g| {
            library::play(n, d, &mut Dice::new(seed + g)).unwrap()
        })
    }
}

mod wrong_numbers_on_across_the_boards {
    fn run_experiment(b: &[(u32, u32)], games: u32, seed: u64) -> Vec<Vec<u32>> {
        let mut number = 0;
        table(b, games, |n, d, _| {
            number += 1;
            seeded(seed, n, d, number)
        })
    }
}

mod wrong_swaps_n_and_d_in_the_dice {
    fn run_experiment(b: &[(u32, u32)], games: u32, seed: u64) -> Vec<Vec<u32>> {
        table(b, games, |n, d, g| {
            library::play(n, d, &mut Dice::for_game(seed, d, n, g)).unwrap()
        })
    }
}

mod wrong_has_a_row_for_each_game {
    fn run_experiment(b: &[(u32, u32)], games: u32, seed: u64) -> Vec<Vec<u32>> {
        (1..=games as u64)
            .map(|g| b.iter().map(|&(n, d)| seeded(seed, n, d, g)).collect())
            .collect()
    }
}

mod wrong_plays_at_least_one_game {
    fn run_experiment(boards: &[(u32, u32)], games: u32, seed: u64) -> Vec<Vec<u32>> {
        solution::run_experiment(boards, games.max(1), seed)
    }
}

mod right_calls_the_librarys_play {
    fn run_experiment(b: &[(u32, u32)], games: u32, seed: u64) -> Vec<Vec<u32>> {
        table(b, games, |n, d, g| seeded(seed, n, d, g))
    }
}

// The lesson says that a `play` which draws in another way is no fault.
mod right_has_a_play_that_draws_in_another_way {
    fn run_experiment(b: &[(u32, u32)], games: u32, seed: u64) -> Vec<Vec<u32>> {
        table(b, games, |n, d, g| {
            let mut dice = Dice::for_game(seed, n, d, g);
            dice.random_range(0..7);
            play(n, d, &mut dice)
        })
    }
}
