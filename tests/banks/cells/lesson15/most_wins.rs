mod right_with_the_rounds_in_the_list {
    fn most_wins(view: &View, rounds: u32, memory: &mut HashMap<Vec<Code>, usize>) -> usize {
        if rounds == 1 || view.candidates().len() == 1 {
            return 1;
        }
        let key = [view.candidates(), &[rounds]].concat();
        if let Some(&known) = memory.get(&key) {
            return known;
        }
        let mut best = 0;
        for guess in useful(view) {
            let mut wins = if view.candidates().contains(&guess) {
                1
            } else {
                0
            };
            for next in forks(view, guess) {
                wins += most_wins(&next, rounds - 1, memory);
            }
            best = best.max(wins);
        }
        memory.insert(key, best);
        best
    }
}

mod wrong_key_without_rounds {
    fn most_wins(view: &View, rounds: u32, memory: &mut HashMap<Vec<Code>, usize>) -> usize {
        if rounds == 1 || view.candidates().len() == 1 {
            return 1;
        }
        let key = view.candidates().to_vec();
        if let Some(&known) = memory.get(&key) {
            return known;
        }
        let mut best = 0;
        for guess in useful(view) {
            let mut wins = if view.candidates().contains(&guess) {
                1
            } else {
                0
            };
            for next in forks(view, guess) {
                wins += most_wins(&next, rounds - 1, memory);
            }
            best = best.max(wins);
        }
        memory.insert(key, best);
        best
    }
}

mod wrong_key_is_the_size {
    fn most_wins(view: &View, rounds: u32, memory: &mut HashMap<(usize, u32), usize>) -> usize {
        if rounds == 1 || view.candidates().len() == 1 {
            return 1;
        }
        let key = (view.candidates().len(), rounds);
        if let Some(&known) = memory.get(&key) {
            return known;
        }
        let mut best = 0;
        for guess in useful(view) {
            let mut wins = if view.candidates().contains(&guess) {
                1
            } else {
                0
            };
            for next in forks(view, guess) {
                wins += most_wins(&next, rounds - 1, memory);
            }
            best = best.max(wins);
        }
        memory.insert(key, best);
        best
    }
}

mod wrong_never_stores {
    fn most_wins(view: &View, rounds: u32, memory: &mut HashMap<(Vec<Code>, u32), usize>) -> usize {
        if rounds == 1 || view.candidates().len() == 1 {
            return 1;
        }
        let key = (view.candidates().to_vec(), rounds);
        if let Some(&known) = memory.get(&key) {
            return known;
        }
        let mut best = 0;
        for guess in useful(view) {
            let mut wins = if view.candidates().contains(&guess) {
                1
            } else {
                0
            };
            for next in forks(view, guess) {
                wins += most_wins(&next, rounds - 1, memory);
            }
            best = best.max(wins);
        }

        best
    }
}

mod wrong_never_looks {
    fn most_wins(view: &View, rounds: u32, memory: &mut HashMap<(Vec<Code>, u32), usize>) -> usize {
        if rounds == 1 || view.candidates().len() == 1 {
            return 1;
        }
        let key = (view.candidates().to_vec(), rounds);

        let mut best = 0;
        for guess in useful(view) {
            let mut wins = if view.candidates().contains(&guess) {
                1
            } else {
                0
            };
            for next in forks(view, guess) {
                wins += most_wins(&next, rounds - 1, memory);
            }
            best = best.max(wins);
        }
        memory.insert(key, best);
        best
    }
}

mod wrong_new_memory_for_each_fork {
    fn most_wins(view: &View, rounds: u32, memory: &mut HashMap<(Vec<Code>, u32), usize>) -> usize {
        if rounds == 1 || view.candidates().len() == 1 {
            return 1;
        }
        let key = (view.candidates().to_vec(), rounds);
        if let Some(&known) = memory.get(&key) {
            return known;
        }
        let mut best = 0;
        for guess in useful(view) {
            let mut wins = if view.candidates().contains(&guess) {
                1
            } else {
                0
            };
            for next in forks(view, guess) {
                wins += most_wins(&next, rounds - 1, &mut HashMap::new());
            }
            best = best.max(wins);
        }
        memory.insert(key, best);
        best
    }
}

mod wrong_key_has_the_round_played {
    fn most_wins(view: &View, rounds: u32, memory: &mut HashMap<(Vec<Code>, u32), usize>) -> usize {
        if rounds == 1 || view.candidates().len() == 1 {
            return 1;
        }
        let key = (view.candidates().to_vec(), view.round());
        if let Some(&known) = memory.get(&key) {
            return known;
        }
        let mut best = 0;
        for guess in useful(view) {
            let mut wins = if view.candidates().contains(&guess) {
                1
            } else {
                0
            };
            for next in forks(view, guess) {
                wins += most_wins(&next, rounds - 1, memory);
            }
            best = best.max(wins);
        }
        memory.insert(key, best);
        best
    }
}

mod wrong_key_is_the_history {
    fn most_wins(view: &View, rounds: u32, memory: &mut HashMap<(String, u32), usize>) -> usize {
        if rounds == 1 || view.candidates().len() == 1 {
            return 1;
        }
        let key = (format!("{:?}", view.history()), rounds);
        if let Some(&known) = memory.get(&key) {
            return known;
        }
        let mut best = 0;
        for guess in useful(view) {
            let mut wins = view.candidates().contains(&guess) as usize;
            for next in forks(view, guess) {
                wins += most_wins(&next, rounds - 1, memory);
            }
            best = best.max(wins);
        }
        memory.insert(key, best);
        best
    }
}

mod wrong_forks_only_write {
    fn most_wins(view: &View, rounds: u32, memory: &mut HashMap<(Vec<Code>, u32), usize>) -> usize {
        if rounds == 1 || view.candidates().len() == 1 {
            return 1;
        }
        let key = (view.candidates().to_vec(), rounds);
        if let Some(&known) = memory.get(&key) {
            return known;
        }
        let mut best = 0;
        for guess in useful(view) {
            let mut wins = view.candidates().contains(&guess) as usize;
            for next in forks(view, guess) {
                let later = plain_wins(&next, rounds - 1);
                memory.insert((next.candidates().to_vec(), rounds - 1), later);
                wins += later;
            }
            best = best.max(wins);
        }
        memory.insert(key, best);
        best
    }
}

mod right_with_families {
    fn most_wins(view: &View, rounds: u32, memory: &mut HashMap<(Vec<Code>, u32), usize>) -> usize {
        if rounds == 1 || view.candidates().len() == 1 {
            return 1;
        }
        let key = (view.candidates().to_vec(), rounds);
        if let Some(&known) = memory.get(&key) {
            return known;
        }
        let mut best = 0;
        for guess in one_per_family(view) {
            let mut wins = view.candidates().contains(&guess) as usize;
            for next in forks(view, guess) {
                wins += most_wins(&next, rounds - 1, memory);
            }
            best = best.max(wins);
        }
        memory.insert(key, best);
        best
    }
}

mod wrong_counts_the_guesses_in_the_key {
    fn most_wins(
        view: &View,
        rounds: u32,
        memory: &mut HashMap<(Vec<Code>, u32, usize), usize>,
    ) -> usize {
        if rounds == 1 || view.candidates().len() == 1 {
            return 1;
        }
        let key = (view.candidates().to_vec(), rounds, view.history().len());
        if let Some(&known) = memory.get(&key) {
            return known;
        }
        let mut best = 0;
        for guess in useful(view) {
            let mut wins = if view.candidates().contains(&guess) {
                1
            } else {
                0
            };
            for next in forks(view, guess) {
                wins += most_wins(&next, rounds - 1, memory);
            }
            best = best.max(wins);
        }
        memory.insert(key, best);
        best
    }
}

/// Says: early `return`
mod wrong_returns_early_without_storing {
    fn most_wins(view: &View, rounds: u32, memory: &mut HashMap<(Vec<Code>, u32), usize>) -> usize {
        if rounds == 1 || view.candidates().len() == 1 {
            return 1;
        }
        let key = (view.candidates().to_vec(), rounds);
        if let Some(&w) = memory.get(&key) {
            return w;
        }
        let mut best = 0;
        for guess in useful(view) {
            let mut wins = if view.candidates().contains(&guess) {
                1
            } else {
                0
            };
            for next in forks(view, guess) {
                wins += most_wins(&next, rounds - 1, memory);
            }
            best = best.max(wins);
            if best == view.candidates().len() {
                return best;
            }
        }
        memory.insert(key, best);
        best
    }
}

/// Says: whole list
mod wrong_keys_on_the_sum_of_the_candidates {
    fn most_wins(
        view: &View,
        rounds: u32,
        memory: &mut HashMap<(u32, usize, u32), usize>,
    ) -> usize {
        if rounds == 1 || view.candidates().len() == 1 {
            return 1;
        }
        let key = (
            view.candidates().iter().sum::<u32>(),
            view.candidates().len(),
            rounds,
        );
        if let Some(&w) = memory.get(&key) {
            return w;
        }
        let mut best = 0;
        for guess in useful(view) {
            let mut wins = if view.candidates().contains(&guess) {
                1
            } else {
                0
            };
            for next in forks(view, guess) {
                wins += most_wins(&next, rounds - 1, memory);
            }
            best = best.max(wins);
        }
        memory.insert(key, best);
        best
    }
}

/// Says: too late
mod wrong_looks_only_after_the_search {
    fn most_wins(view: &View, rounds: u32, memory: &mut HashMap<(Vec<Code>, u32), usize>) -> usize {
        if rounds == 1 || view.candidates().len() == 1 {
            return 1;
        }
        let key = (view.candidates().to_vec(), rounds);

        let mut best = 0;
        for guess in useful(view) {
            let mut wins = if view.candidates().contains(&guess) {
                1
            } else {
                0
            };
            for next in forks(view, guess) {
                wins += most_wins(&next, rounds - 1, memory);
            }
            best = best.max(wins);
        }
        *memory.entry(key).or_insert(best)
    }
}
