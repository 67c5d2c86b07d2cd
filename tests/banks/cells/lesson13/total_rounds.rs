mod right_with_a_mutex {
    fn total_rounds(games: u64, play: fn(u64) -> u32) -> u32 {
        let total = Mutex::new(0);
        thread::scope(|scope| {
            scope.spawn(|| {
                for game in 1..=games / 2 {
                    *total.lock().unwrap() += play(game);
                }
            });
            scope.spawn(|| {
                for game in games / 2 + 1..=games {
                    *total.lock().unwrap() += play(game);
                }
            });
        });
        total.into_inner().unwrap()
    }
}

mod right_with_two_totals {
    fn total_rounds(games: u64, play: fn(u64) -> u32) -> u32 {
        let (mut a, mut b) = (0, 0);
        thread::scope(|scope| {
            scope.spawn(|| {
                for game in 1..=games / 2 {
                    a += play(game);
                }
            });
            scope.spawn(|| {
                for game in games / 2 + 1..=games {
                    b += play(game);
                }
            });
        });
        a + b
    }
}

mod wrong_moves_copies {
    fn total_rounds(games: u64, play: fn(u64) -> u32) -> u32 {
        let (mut a, mut b) = (0, 0);
        thread::scope(|scope| {
            scope.spawn(move || {
                for game in 1..=games / 2 {
                    a += play(game);
                }
            });
            scope.spawn(move || {
                for game in games / 2 + 1..=games {
                    b += play(game);
                }
            });
        });
        a + b
    }
}

mod wrong_one_half {
    fn total_rounds(games: u64, play: fn(u64) -> u32) -> u32 {
        let (mut a, mut b) = (0, 0);
        thread::scope(|scope| {
            scope.spawn(|| {
                for game in 1..=games / 2 {
                    a += play(game);
                }
            });
            scope.spawn(|| {
                for game in games / 2 + 1..=games {
                    b += play(game);
                }
            });
        });
        a
    }
}

mod wrong_middle_twice {
    fn total_rounds(games: u64, play: fn(u64) -> u32) -> u32 {
        let (mut a, mut b) = (0, 0);
        thread::scope(|scope| {
            scope.spawn(|| {
                for game in 1..=games / 2 {
                    a += play(game);
                }
            });
            scope.spawn(|| {
                for game in games / 2..=games {
                    b += play(game);
                }
            });
        });
        a + b
    }
}

mod wrong_last_left_out {
    fn total_rounds(games: u64, play: fn(u64) -> u32) -> u32 {
        let (mut a, mut b) = (0, 0);
        thread::scope(|scope| {
            scope.spawn(|| {
                for game in 1..=games / 2 {
                    a += play(game);
                }
            });
            scope.spawn(|| {
                for game in games / 2 + 1..games {
                    b += play(game);
                }
            });
        });
        a + b
    }
}

mod wrong_no_threads {
    fn total_rounds(games: u64, play: fn(u64) -> u32) -> u32 {
        (1..=games).map(play).sum()
    }
}

mod wrong_one_thread_plays_one_game {
    fn total_rounds(games: u64, play: fn(u64) -> u32) -> u32 {
        let part = |from: u64, to: u64| move || (from..=to).map(play).sum::<u32>();
        thread::scope(|scope| {
            let parts = [(1, games.min(1)), (2, games)];
            let handles = parts.map(|(from, to)| scope.spawn(part(from, to)));
            handles.map(|handle| handle.join().unwrap()).iter().sum()
        })
    }
}

mod wrong_three_threads {
    fn total_rounds(games: u64, play: fn(u64) -> u32) -> u32 {
        let part = |from: u64, to: u64| move || (from..=to).map(play).sum::<u32>();
        thread::scope(|scope| {
            let parts = [
                (1, games / 3),
                (games / 3 + 1, games * 2 / 3),
                (games * 2 / 3 + 1, games),
            ];
            let handles = parts.map(|(from, to)| scope.spawn(part(from, to)));
            handles.map(|handle| handle.join().unwrap()).iter().sum()
        })
    }
}

/// Says: the same guard
mod wrong_reads_and_writes_under_two_locks {
    fn total_rounds(games: u64, play: fn(u64) -> u32) -> u32 {
        let half = games / 2;
        let total = Mutex::new(0);
        thread::scope(|scope| {
            scope.spawn(|| {
                for game in 1..=half {
                    let r = play(game);
                    let old = *total.lock().unwrap();
                    *total.lock().unwrap() = old + r;
                }
            });
            scope.spawn(|| {
                for game in half + 1..=games {
                    let r = play(game);
                    let old = *total.lock().unwrap();
                    *total.lock().unwrap() = old + r;
                }
            });
        });
        total.into_inner().unwrap()
    }
}

/// Says: Wait with `lock`
mod wrong_skips_a_busy_total {
    fn total_rounds(games: u64, play: fn(u64) -> u32) -> u32 {
        let half = games / 2;
        let total = Mutex::new(0);
        thread::scope(|scope| {
            scope.spawn(|| {
                for game in 1..=half {
                    let r = play(game);
                    if let Ok(mut t) = total.try_lock() {
                        *t += r;
                    }
                }
            });
            scope.spawn(|| {
                for game in half + 1..=games {
                    let r = play(game);
                    if let Ok(mut t) = total.try_lock() {
                        *t += r;
                    }
                }
            });
        });
        total.into_inner().unwrap()
    }
}
