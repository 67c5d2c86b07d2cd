mod wrong_does_not_sort {
    fn standings(players: &mut [Box<dyn Player>], secrets: &[u32]) -> Vec<(String, u32)> {
        let mut table = Vec::new();
        for player in players.iter_mut() {
            let mut total = 0;
            for &secret in secrets {
                total += play(player.as_mut(), secret);
            }
            table.push((player.name(), total));
        }

        table
    }
}

mod wrong_puts_the_largest_first {
    fn standings(players: &mut [Box<dyn Player>], secrets: &[u32]) -> Vec<(String, u32)> {
        let mut table = Vec::new();
        for player in players.iter_mut() {
            let mut total = 0;
            for &secret in secrets {
                total += play(player.as_mut(), secret);
            }
            table.push((player.name(), total));
        }
        table.sort_by_key(|pair| pair.1);
        table.reverse();
        table
    }
}

mod wrong_breaks_ties_by_name {
    fn standings(players: &mut [Box<dyn Player>], secrets: &[u32]) -> Vec<(String, u32)> {
        let mut table = Vec::new();
        for player in players.iter_mut() {
            let mut total = 0;
            for &secret in secrets {
                total += play(player.as_mut(), secret);
            }
            table.push((player.name(), total));
        }
        table.sort_by_key(|pair| (pair.1, pair.0.clone()));
        table
    }
}

/// Says: stay in the order
mod wrong_sorts_unstably {
    fn standings(players: &mut [Box<dyn Player>], secrets: &[u32]) -> Vec<(String, u32)> {
        let mut table = Vec::new();
        for player in players.iter_mut() {
            let mut total = 0;
            for &secret in secrets {
                total += play(player.as_mut(), secret);
            }
            table.push((player.name(), total));
        }
        table.sort_unstable_by_key(|pair| pair.1);
        table
    }
}

mod wrong_carries_the_total_on {
    fn standings(players: &mut [Box<dyn Player>], secrets: &[u32]) -> Vec<(String, u32)> {
        let mut total = 0;
        let mut table = Vec::new();
        for player in players.iter_mut() {
            for &secret in secrets {
                total += play(player.as_mut(), secret);
            }
            table.push((player.name(), total));
        }
        table.sort_by_key(|pair| pair.1);
        table
    }
}

mod wrong_counts_a_loss_as_eight {
    fn standings(players: &mut [Box<dyn Player>], secrets: &[u32]) -> Vec<(String, u32)> {
        let mut table = Vec::new();
        for player in players.iter_mut() {
            let mut total = 0;
            for &secret in secrets {
                total += play(player.as_mut(), secret).min(8);
            }
            table.push((player.name(), total));
        }
        table.sort_by_key(|pair| pair.1);
        table
    }
}

/// Says: in the given order
mod wrong_plays_backwards {
    fn standings(players: &mut [Box<dyn Player>], secrets: &[u32]) -> Vec<(String, u32)> {
        let mut table = Vec::new();
        for player in players.iter_mut() {
            let mut total = 0;
            for &secret in secrets.iter().rev() {
                total += play(player.as_mut(), secret);
            }
            table.push((player.name(), total));
        }
        table.sort_by_key(|pair| pair.1);
        table
    }
}

mod wrong_plays_twice {
    fn standings(players: &mut [Box<dyn Player>], secrets: &[u32]) -> Vec<(String, u32)> {
        let mut table = Vec::new();
        for player in players.iter_mut() {
            let mut total = 0;
            for &secret in secrets {
                play(player.as_mut(), secret);
                total += play(player.as_mut(), secret);
            }
            table.push((player.name(), total));
        }
        table.sort_by_key(|pair| pair.1);
        table
    }
}

mod wrong_keeps_one_of_each_name {
    fn standings(players: &mut [Box<dyn Player>], secrets: &[u32]) -> Vec<(String, u32)> {
        let mut table = Vec::new();
        for player in players.iter_mut() {
            let mut total = 0;
            for &secret in secrets {
                total += play(player.as_mut(), secret);
            }
            table.retain(|pair: &(String, u32)| pair.0 != player.name());
            table.push((player.name(), total));
        }
        table.sort_by_key(|pair| pair.1);
        table
    }
}

mod right_secret_by_secret {
    fn standings(players: &mut [Box<dyn Player>], secrets: &[u32]) -> Vec<(String, u32)> {
        let mut table: Vec<(String, u32)> =
            players.iter().map(|player| (player.name(), 0)).collect();
        for &secret in secrets {
            for i in 0..players.len() {
                table[i].1 += play(&mut *players[i], secret);
            }
        }
        table.sort_by(|a, b| a.1.cmp(&b.1));
        table
    }
}
