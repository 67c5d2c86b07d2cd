fn games_within(rounds: &[u32], limit: u32) -> f64 {
    rounds.iter().filter(|&&game| game <= limit).count() as f64
}

fn points(row: &[u32]) -> Vec<(f64, f64)> {
    (1..=9)
        .map(|x| {
            (
                x as f64,
                row.iter().filter(|&&game| game == x).count() as f64,
            )
        })
        .collect()
}

fn chart(n: u32, d: u32, points: impl IntoIterator<Item = (f64, f64)>) -> Chart {
    let points: Vec<_> = points.into_iter().collect();
    Chart::new(&format!("Board ({n}, {d})"), "rounds", "games").bars("", &points)
}

fn labelled(title: &str, x: &str, y: &str, row: &[u32]) -> Chart {
    Chart::new(title, x, y).bars("", &points(row))
}

/// Says: The lost games need a bar too, at x = 9
mod wrong_leaves_out_the_losses {
    fn histogram(n: u32, d: u32, row: &[u32]) -> Chart {
        chart(n, d, points(row).into_iter().take(8))
    }
}

/// Says: Rounds are counted from 0 here, but the bar for 1 round stands at x = 1
mod wrong_starts_at_0 {
    fn histogram(n: u32, d: u32, row: &[u32]) -> Chart {
        chart(n, d, points(row).iter().map(|&(x, y)| (x - 1.0, y)))
    }
}

mod wrong_swaps_x_and_y {
    fn histogram(n: u32, d: u32, row: &[u32]) -> Chart {
        chart(n, d, points(row).iter().map(|&(x, y)| (y, x)))
    }
}

mod wrong_accumulates {
    fn histogram(n: u32, d: u32, row: &[u32]) -> Chart {
        chart(n, d, (1..=9).map(|x| (x as f64, games_within(row, x))))
    }
}

mod wrong_has_a_bar_for_each_game {
    fn histogram(n: u32, d: u32, row: &[u32]) -> Chart {
        chart(n, d, row.iter().map(|&x| (x as f64, 1.0)))
    }
}

mod wrong_draws_shares {
    fn histogram(n: u32, d: u32, row: &[u32]) -> Chart {
        chart(
            n,
            d,
            points(row).iter().map(|&(x, y)| (x, y / row.len() as f64)),
        )
    }
}

mod wrong_draws_a_line {
    fn histogram(n: u32, d: u32, row: &[u32]) -> Chart {
        Chart::new(&format!("{n}, {d}"), "x", "y").line("", &points(row))
    }
}

mod wrong_has_a_fixed_title {
    fn histogram(_: u32, _: u32, row: &[u32]) -> Chart {
        chart(6, 4, points(row))
    }
}

mod wrong_forgets_format {
    fn histogram(_: u32, _: u32, row: &[u32]) -> Chart {
        labelled("({n}, {d})", "rounds", "games", row)
    }
}

mod wrong_has_n_twice {
    fn histogram(n: u32, _: u32, row: &[u32]) -> Chart {
        chart(n, n, points(row))
    }
}

mod wrong_has_no_x_label {
    fn histogram(n: u32, d: u32, row: &[u32]) -> Chart {
        labelled(&format!("{n}, {d}"), "", "games", row)
    }
}

mod wrong_has_no_y_label {
    fn histogram(n: u32, d: u32, row: &[u32]) -> Chart {
        labelled(&format!("{n}, {d}"), "rounds", "", row)
    }
}

mod right_goes_from_9_down {
    fn histogram(n: u32, d: u32, row: &[u32]) -> Chart {
        chart(n, d, points(row).into_iter().rev())
    }
}

mod right_has_a_title_in_words {
    fn histogram(n: u32, d: u32, row: &[u32]) -> Chart {
        labelled(
            &format!("{} games, {d} digits out of {n}", row.len()),
            "Rounds",
            "Games",
            row,
        )
    }
}
