mod wrong_divides_by_no_games {
    struct Score {
        games: u32,
        wins: u32,
    }

    impl Score {
        fn new() -> Score {
            Score { games: 0, wins: 0 }
        }

        fn record(&mut self, rounds: u32) {
            self.games += 1;
            if rounds <= 8 {
                self.wins += 1;
            }
        }

        fn win_percent(&self) -> f64 {
            100.0 * self.wins as f64 / self.games as f64
        }
    }
}

mod wrong_gives_a_fraction {
    struct Score {
        games: u32,
        wins: u32,
    }

    impl Score {
        fn new() -> Score {
            Score { games: 0, wins: 0 }
        }

        fn record(&mut self, rounds: u32) {
            self.games += 1;
            if rounds <= 8 {
                self.wins += 1;
            }
        }

        fn win_percent(&self) -> f64 {
            if self.games == 0 {
                0.0
            } else {
                self.wins as f64 / self.games as f64
            }
        }
    }
}

mod wrong_eight_is_lost {
    struct Score {
        games: u32,
        wins: u32,
    }

    impl Score {
        fn new() -> Score {
            Score { games: 0, wins: 0 }
        }

        fn record(&mut self, rounds: u32) {
            self.games += 1;
            if rounds < 8 {
                self.wins += 1;
            }
        }

        fn win_percent(&self) -> f64 {
            if self.games == 0 {
                0.0
            } else {
                100.0 * self.wins as f64 / self.games as f64
            }
        }
    }
}

mod wrong_nine_is_won {
    struct Score {
        games: u32,
        wins: u32,
    }

    impl Score {
        fn new() -> Score {
            Score { games: 0, wins: 0 }
        }

        fn record(&mut self, rounds: u32) {
            self.games += 1;
            if rounds <= 9 {
                self.wins += 1;
            }
        }

        fn win_percent(&self) -> f64 {
            if self.games == 0 {
                0.0
            } else {
                100.0 * self.wins as f64 / self.games as f64
            }
        }
    }
}

mod wrong_divides_whole_numbers {
    struct Score {
        games: u32,
        wins: u32,
    }

    impl Score {
        fn new() -> Score {
            Score { games: 0, wins: 0 }
        }

        fn record(&mut self, rounds: u32) {
            self.games += 1;
            if rounds <= 8 {
                self.wins += 1;
            }
        }

        fn win_percent(&self) -> f64 {
            if self.games == 0 {
                0.0
            } else {
                (100 * self.wins / self.games) as f64
            }
        }
    }
}

mod wrong_adds_the_rounds {
    struct Score {
        games: u32,
        wins: u32,
    }

    impl Score {
        fn new() -> Score {
            Score { games: 0, wins: 0 }
        }

        fn record(&mut self, rounds: u32) {
            self.games += rounds;
            if rounds <= 8 {
                self.wins += 1;
            }
        }

        fn win_percent(&self) -> f64 {
            if self.games == 0 {
                0.0
            } else {
                100.0 * self.wins as f64 / self.games as f64
            }
        }
    }
}

mod right_keeps_every_game {
    struct Score {
        rounds: Vec<u32>,
    }

    impl Score {
        fn new() -> Self {
            Self { rounds: Vec::new() }
        }

        fn record(&mut self, rounds: u32) {
            self.rounds.push(rounds);
        }

        fn win_percent(&self) -> f64 {
            if self.rounds.is_empty() {
                return 0.0;
            }
            let wins = self.rounds.iter().filter(|&&rounds| rounds < 9).count();
            wins as f64 / self.rounds.len() as f64 * 100.0
        }
    }
}

mod wrong_only_nine_is_lost {
    struct Score(Vec<u32>);

    impl Score {
        fn new() -> Score {
            Score(Vec::new())
        }
        fn record(&mut self, rounds: u32) {
            self.0.push(rounds);
        }
        fn win_percent(&self) -> f64 {
            let wins = self.0.iter().filter(|&&rounds| rounds != 9).count();
            100.0 * wins as f64 / self.0.len().max(1) as f64
        }
    }
}
