/// Says: join nothing
mod wrong_starts_no_thread {
    fn live(
        players: Vec<Box<dyn Player + Send>>,
        secrets: Vec<u32>,
    ) -> Receiver<(String, u32, u32)> {
        let (sender, receiver) = mpsc::channel();
        let secrets = Arc::new(secrets);
        for mut player in players {
            let (sender, secrets) = (sender.clone(), Arc::clone(&secrets));
            (move || {
                for &secret in secrets.iter() {
                    let rounds = play(player.as_mut(), secret);
                    if sender.send((player.name(), secret, rounds)).is_err() {
                        break;
                    }
                }
            })();
        }
        receiver
    }
}

/// Says: Give each player a thread
mod wrong_has_one_thread_for_all {
    fn live(
        players: Vec<Box<dyn Player + Send>>,
        secrets: Vec<u32>,
    ) -> Receiver<(String, u32, u32)> {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            for mut player in players {
                for &secret in &secrets {
                    let rounds = play(player.as_mut(), secret);
                    if sender.send((player.name(), secret, rounds)).is_err() {
                        return;
                    }
                }
            }
        });
        receiver
    }
}

mod wrong_swaps_secret_and_rounds {
    fn live(
        players: Vec<Box<dyn Player + Send>>,
        secrets: Vec<u32>,
    ) -> Receiver<(String, u32, u32)> {
        let (sender, receiver) = mpsc::channel();
        let secrets = Arc::new(secrets);
        for mut player in players {
            let (sender, secrets) = (sender.clone(), Arc::clone(&secrets));
            thread::spawn(move || {
                for &secret in secrets.iter() {
                    let rounds = play(player.as_mut(), secret);
                    if sender.send((player.name(), rounds, secret)).is_err() {
                        break;
                    }
                }
            });
        }
        receiver
    }
}

mod wrong_plays_backwards {
    fn live(
        players: Vec<Box<dyn Player + Send>>,
        secrets: Vec<u32>,
    ) -> Receiver<(String, u32, u32)> {
        let (sender, receiver) = mpsc::channel();
        let secrets = Arc::new(secrets);
        for mut player in players {
            let (sender, secrets) = (sender.clone(), Arc::clone(&secrets));
            thread::spawn(move || {
                for &secret in secrets.iter().rev() {
                    let rounds = play(player.as_mut(), secret);
                    if sender.send((player.name(), secret, rounds)).is_err() {
                        break;
                    }
                }
            });
        }
        receiver
    }
}

mod wrong_stops_after_one_game {
    fn live(
        players: Vec<Box<dyn Player + Send>>,
        secrets: Vec<u32>,
    ) -> Receiver<(String, u32, u32)> {
        let (sender, receiver) = mpsc::channel();
        let secrets = Arc::new(secrets);
        for mut player in players {
            let (sender, secrets) = (sender.clone(), Arc::clone(&secrets));
            thread::spawn(move || {
                for &secret in secrets.iter() {
                    let rounds = play(player.as_mut(), secret);
                    if sender.send((player.name(), secret, rounds)).is_ok() {
                        break;
                    }
                }
            });
        }
        receiver
    }
}

mod wrong_sends_only_wins {
    fn live(
        players: Vec<Box<dyn Player + Send>>,
        secrets: Vec<u32>,
    ) -> Receiver<(String, u32, u32)> {
        let (sender, receiver) = mpsc::channel();
        let secrets = Arc::new(secrets);
        for mut player in players {
            let (sender, secrets) = (sender.clone(), Arc::clone(&secrets));
            thread::spawn(move || {
                for &secret in secrets.iter() {
                    let rounds = play(player.as_mut(), secret);
                    if rounds <= 8 && sender.send((player.name(), secret, rounds)).is_err() {
                        break;
                    }
                }
            });
        }
        receiver
    }
}

/// Says: a panic
mod wrong_panics_when_nobody_listens {
    fn live(
        players: Vec<Box<dyn Player + Send>>,
        secrets: Vec<u32>,
    ) -> Receiver<(String, u32, u32)> {
        let (sender, receiver) = mpsc::channel();
        let secrets = Arc::new(secrets);
        for mut player in players {
            let (sender, secrets) = (sender.clone(), Arc::clone(&secrets));
            thread::spawn(move || {
                for &secret in secrets.iter() {
                    let rounds = play(player.as_mut(), secret);
                    sender.send((player.name(), secret, rounds)).unwrap();
                }
            });
        }
        receiver
    }
}

/// Says: nobody is listening
mod wrong_plays_on_when_nobody_listens {
    fn live(
        players: Vec<Box<dyn Player + Send>>,
        secrets: Vec<u32>,
    ) -> Receiver<(String, u32, u32)> {
        let (sender, receiver) = mpsc::channel();
        let secrets = Arc::new(secrets);
        for mut player in players {
            let (sender, secrets) = (sender.clone(), Arc::clone(&secrets));
            thread::spawn(move || {
                for &secret in secrets.iter() {
                    let rounds = play(player.as_mut(), secret);
                    let _ = sender.send((player.name(), secret, rounds));
                }
            });
        }
        receiver
    }
}

mod right_with_copies {
    fn live(
        players: Vec<Box<dyn Player + Send>>,
        secrets: Vec<u32>,
    ) -> Receiver<(String, u32, u32)> {
        let (sender, receiver) = mpsc::channel();
        for mut player in players {
            let (own, mut left) = (sender.clone(), secrets.clone().into_iter());
            thread::spawn(move || -> Option<()> {
                let name = player.name();
                loop {
                    let secret = left.next()?;
                    own.send((name.clone(), secret, play(&mut *player, secret)))
                        .ok()?;
                }
            });
        }
        drop(sender);
        receiver
    }
}

mod wrong_waits_for_the_spectators {
    fn live(
        players: Vec<Box<dyn Player + Send>>,
        secrets: Vec<u32>,
    ) -> Receiver<(String, u32, u32)> {
        let (sender, receiver) = mpsc::sync_channel(players.len());
        for mut player in players {
            let (sender, secrets) = (sender.clone(), secrets.clone());
            thread::spawn(move || {
                for secret in secrets {
                    let rounds = play(player.as_mut(), secret);
                    if sender.send((player.name(), secret, rounds)).is_err() {
                        break;
                    }
                }
            });
        }
        receiver
    }
}

/// Says: room for all
mod wrong_has_room_for_a_thousand {
    fn live(
        players: Vec<Box<dyn Player + Send>>,
        secrets: Vec<u32>,
    ) -> Receiver<(String, u32, u32)> {
        let (tx, rx) = mpsc::sync_channel(1000);
        for mut p in players {
            let tx = tx.clone();
            let s = secrets.clone();
            thread::spawn(move || {
                for x in s {
                    let r = play(p.as_mut(), x);
                    if tx.send((p.name(), x, r)).is_err() {
                        break;
                    }
                }
            });
        }
        rx
    }
}
