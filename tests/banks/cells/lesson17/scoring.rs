mod wrong_adds_the_rounds {
    trait Scoring {
        fn points(&self, rounds: u32) -> u32;

        fn total(&self, games: &[u32]) -> u32 {
            games.iter().sum()
        }
    }

    struct Speed;

    impl Scoring for Speed {
        fn points(&self, rounds: u32) -> u32 {
            9 - rounds
        }
    }

    struct Within(u32);

    impl Scoring for Within {
        fn points(&self, rounds: u32) -> u32 {
            if rounds <= self.0 { 1 } else { 0 }
        }
    }
}

mod wrong_counts_the_games_that_score {
    trait Scoring {
        fn points(&self, rounds: u32) -> u32;

        fn total(&self, games: &[u32]) -> u32 {
            games
                .iter()
                .filter(|&&rounds| self.points(rounds) > 0)
                .count() as u32
        }
    }

    struct Speed;

    impl Scoring for Speed {
        fn points(&self, rounds: u32) -> u32 {
            9 - rounds
        }
    }

    struct Within(u32);

    impl Scoring for Within {
        fn points(&self, rounds: u32) -> u32 {
            if rounds <= self.0 { 1 } else { 0 }
        }
    }
}

mod wrong_skips_lost_games {
    trait Scoring {
        fn points(&self, rounds: u32) -> u32;

        fn total(&self, games: &[u32]) -> u32 {
            games
                .iter()
                .filter(|&&rounds| rounds <= 8)
                .map(|&rounds| self.points(rounds))
                .sum()
        }
    }

    struct Speed;

    impl Scoring for Speed {
        fn points(&self, rounds: u32) -> u32 {
            9 - rounds
        }
    }

    struct Within(u32);

    impl Scoring for Within {
        fn points(&self, rounds: u32) -> u32 {
            if rounds <= self.0 { 1 } else { 0 }
        }
    }
}

/// Says: knows no rule of its own
mod wrong_has_speed_in_the_default {
    trait Scoring {
        fn points(&self, rounds: u32) -> u32;

        fn total(&self, games: &[u32]) -> u32 {
            games.iter().map(|&rounds| 9 - rounds).sum()
        }
    }

    struct Speed;

    impl Scoring for Speed {
        fn points(&self, rounds: u32) -> u32 {
            9 - rounds
        }
    }

    struct Within(u32);

    impl Scoring for Within {
        fn total(&self, games: &[u32]) -> u32 {
            games.iter().map(|&rounds| self.points(rounds)).sum()
        }

        fn points(&self, rounds: u32) -> u32 {
            if rounds <= self.0 { 1 } else { 0 }
        }
    }
}

mod wrong_gives_seven_for_round_one {
    trait Scoring {
        fn points(&self, rounds: u32) -> u32;

        fn total(&self, games: &[u32]) -> u32 {
            games.iter().map(|&rounds| self.points(rounds)).sum()
        }
    }

    struct Speed;

    impl Scoring for Speed {
        fn points(&self, rounds: u32) -> u32 {
            8u32.saturating_sub(rounds)
        }
    }

    struct Within(u32);

    impl Scoring for Within {
        fn points(&self, rounds: u32) -> u32 {
            if rounds <= self.0 { 1 } else { 0 }
        }
    }
}

mod wrong_leaves_out_the_limit {
    trait Scoring {
        fn points(&self, rounds: u32) -> u32;

        fn total(&self, games: &[u32]) -> u32 {
            games.iter().map(|&rounds| self.points(rounds)).sum()
        }
    }

    struct Speed;

    impl Scoring for Speed {
        fn points(&self, rounds: u32) -> u32 {
            9 - rounds
        }
    }

    struct Within(u32);

    impl Scoring for Within {
        fn points(&self, rounds: u32) -> u32 {
            if rounds < self.0 { 1 } else { 0 }
        }
    }
}

mod wrong_has_a_fixed_limit {
    trait Scoring {
        fn points(&self, rounds: u32) -> u32;

        fn total(&self, games: &[u32]) -> u32 {
            games.iter().map(|&rounds| self.points(rounds)).sum()
        }
    }

    struct Speed;

    impl Scoring for Speed {
        fn points(&self, rounds: u32) -> u32 {
            9 - rounds
        }
    }

    struct Within(u32);

    impl Scoring for Within {
        fn points(&self, rounds: u32) -> u32 {
            if rounds <= 5 { 1 } else { 0 }
        }
    }
}

mod right_with_a_loop {
    trait Scoring {
        fn points(&self, rounds: u32) -> u32;

        fn total(&self, games: &[u32]) -> u32 {
            let mut sum = 0;
            for game in games {
                sum += self.points(*game);
            }
            sum
        }
    }

    struct Speed;

    impl Scoring for Speed {
        fn points(&self, rounds: u32) -> u32 {
            if rounds > 8 { 0 } else { 8 - (rounds - 1) }
        }
    }

    struct Within(u32);

    impl Scoring for Within {
        fn points(&self, rounds: u32) -> u32 {
            (rounds <= self.0) as u32
        }
    }
}
