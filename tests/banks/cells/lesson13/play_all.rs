mod right_dealt_like_cards {
    fn play_all(games: u64, threads: u64, play: fn(u64) -> u32) -> Vec<u32> {
        let list = Mutex::new(vec![0; games as usize]);
        let shared = &list;
        thread::scope(|scope| {
            for t in 0..threads {
                scope.spawn(move || {
                    for game in 1..=games {
                        if game % threads == t {
                            let rounds = play(game);
                            shared.lock().unwrap()[game as usize - 1] = rounds;
                        }
                    }
                });
            }
        });
        list.into_inner().unwrap()
    }
}

mod right_in_chunks {
    fn play_all(games: u64, threads: u64, play: fn(u64) -> u32) -> Vec<u32> {
        let mut rounds = vec![0; games as usize];
        let size = games.div_ceil(threads).max(1);
        thread::scope(|scope| {
            for (t, chunk) in rounds.chunks_mut(size as usize).enumerate() {
                scope.spawn(move || {
                    for i in 0..chunk.len() {
                        chunk[i] = play(t as u64 * size + i as u64 + 1);
                    }
                });
            }
        });
        rounds
    }
}

mod wrong_drops_the_remainder {
    fn play_all(games: u64, threads: u64, play: fn(u64) -> u32) -> Vec<u32> {
        thread::scope(|scope| {
            let mut handles = Vec::new();
            for t in 0..threads {
                let (from, to) = (games / threads * t + 1, games / threads * (t + 1));
                handles.push(scope.spawn(move || {
                    let share: Vec<u32> = (from..=to).map(play).collect();
                    share
                }));
            }
            let mut in_order = Vec::new();
            for handle in handles {
                in_order.extend(handle.join().unwrap());
            }
            in_order
        })
    }
}

mod wrong_from_zero {
    fn play_all(games: u64, threads: u64, play: fn(u64) -> u32) -> Vec<u32> {
        thread::scope(|scope| {
            let mut handles = Vec::new();
            for t in 0..threads {
                let (from, to) = (games * t / threads, games * (t + 1) / threads);
                handles.push(scope.spawn(move || {
                    let share: Vec<u32> = (from..to).map(play).collect();
                    share
                }));
            }
            let mut in_order = Vec::new();
            for handle in handles {
                in_order.extend(handle.join().unwrap());
            }
            in_order
        })
    }
}

mod wrong_shares_overlap {
    fn play_all(games: u64, threads: u64, play: fn(u64) -> u32) -> Vec<u32> {
        thread::scope(|scope| {
            let mut handles = Vec::new();
            for t in 0..threads {
                let (from, to) = (games * t / threads, games * (t + 1) / threads);
                handles.push(scope.spawn(move || {
                    let share: Vec<u32> = (from..=to).map(play).collect();
                    share
                }));
            }
            let mut in_order = Vec::new();
            for handle in handles {
                in_order.extend(handle.join().unwrap());
            }
            in_order
        })
    }
}

mod wrong_as_they_finish {
    fn play_all(games: u64, threads: u64, play: fn(u64) -> u32) -> Vec<u32> {
        let list = Mutex::new(Vec::new());
        let shared = &list;
        thread::scope(|scope| {
            for t in 0..threads {
                scope.spawn(move || {
                    for game in 1..=games {
                        if game % threads == t {
                            let rounds = play(game);
                            shared.lock().unwrap().push(rounds);
                        }
                    }
                });
            }
        });
        list.into_inner().unwrap()
    }
}

mod wrong_a_thread_for_each_game {
    fn play_all(games: u64, threads: u64, play: fn(u64) -> u32) -> Vec<u32> {
        thread::scope(|scope| {
            let mut handles = Vec::new();
            for t in 0..games {
                let (from, to) = (t + 1, t + 1);
                handles.push(scope.spawn(move || {
                    let share: Vec<u32> = (from..=to).map(play).collect();
                    share
                }));
            }
            let mut in_order = Vec::new();
            for handle in handles {
                in_order.extend(handle.join().unwrap());
            }
            in_order
        })
    }
}

mod wrong_joins_at_once {
    fn play_all(games: u64, threads: u64, play: fn(u64) -> u32) -> Vec<u32> {
        let mut rounds = Vec::new();
        thread::scope(|scope| {
            for t in 0..threads {
                let share = games * t / threads + 1..=games * (t + 1) / threads;
                let handle = scope.spawn(move || Vec::from_iter(share.map(play)));
                rounds.extend(handle.join().unwrap());
            }
        });
        rounds
    }
}

mod wrong_at_most_four_threads {
    fn play_all(games: u64, threads: u64, play: fn(u64) -> u32) -> Vec<u32> {
        let threads = threads.min(4);
        let share = |t: u64| games * t / threads + 1..=games * (t + 1) / threads;
        thread::scope(|scope| {
            let start = |t| scope.spawn(move || Vec::from_iter(share(t).map(play)));
            let handles = Vec::from_iter((0..threads).map(start));
            handles
                .into_iter()
                .flat_map(|one| one.join().unwrap())
                .collect()
        })
    }
}

mod wrong_one_thread_if_uneven {
    fn play_all(games: u64, threads: u64, play: fn(u64) -> u32) -> Vec<u32> {
        let threads = if games % threads == 0 { threads } else { 1 };
        let share = |t: u64| games * t / threads + 1..=games * (t + 1) / threads;
        thread::scope(|scope| {
            let start = |t| scope.spawn(move || Vec::from_iter(share(t).map(play)));
            let handles = Vec::from_iter((0..threads).map(start));
            handles
                .into_iter()
                .flat_map(|one| one.join().unwrap())
                .collect()
        })
    }
}

mod right_from_a_queue {
    fn play_all(games: u64, threads: u64, play: fn(u64) -> u32) -> Vec<u32> {
        let queue = Mutex::new(1..=games);
        let results = Mutex::new(vec![0; games as usize]);
        let next = || queue.lock().unwrap().next();
        thread::scope(|scope| {
            for _ in 0..threads {
                scope.spawn(|| {
                    while let Some(game) = next() {
                        let rounds = play(game);
                        results.lock().unwrap()[game as usize - 1] = rounds;
                    }
                });
            }
        });
        results.into_inner().unwrap()
    }
}

mod wrong_the_last_thread_takes_the_rest {
    fn play_all(games: u64, threads: u64, play: fn(u64) -> u32) -> Vec<u32> {
        let share = games / threads;
        thread::scope(|scope| {
            let start = |t| {
                let last = if t == threads - 1 {
                    games
                } else {
                    share * (t + 1)
                };
                scope.spawn(move || Vec::from_iter((share * t + 1..=last).map(play)))
            };
            let handles = Vec::from_iter((0..threads).map(start));
            handles
                .into_iter()
                .flat_map(|handle| handle.join().unwrap())
                .collect()
        })
    }
}
