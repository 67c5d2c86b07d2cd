mod right_from_sums {
    fn mean_interval(counts: &[u64]) -> (f64, f64) {
        let (mut n, mut sum, mut squares) = (0.0, 0.0, 0.0);
        for i in 0..counts.len() {
            let (length, count) = ((i + 1) as f64, counts[i] as f64);
            n += count;
            sum += count * length;
            squares += count * length * length;
        }
        let centre = sum / n;
        let variance = (squares - n * centre * centre) / (n - 1.0);
        let reach = 1.96 * (variance / n).sqrt();
        (centre - reach, centre + reach)
    }
}

mod wrong_lengths_from_zero {
    fn mean_interval(counts: &[u64]) -> (f64, f64) {
        let (mut n, mut sum, mut squares) = (0.0, 0.0, 0.0);
        for i in 0..counts.len() {
            let (length, count) = (i as f64, counts[i] as f64);
            n += count;
            sum += count * length;
            squares += count * length * length;
        }
        let centre = sum / n;
        let variance = (squares - n * centre * centre) / (n - 1.0);
        let reach = 1.96 * (variance / n).sqrt();
        (centre - reach, centre + reach)
    }
}

mod wrong_one_error {
    fn mean_interval(counts: &[u64]) -> (f64, f64) {
        let (mut n, mut sum, mut squares) = (0.0, 0.0, 0.0);
        for i in 0..counts.len() {
            let (length, count) = ((i + 1) as f64, counts[i] as f64);
            n += count;
            sum += count * length;
            squares += count * length * length;
        }
        let centre = sum / n;
        let variance = (squares - n * centre * centre) / (n - 1.0);
        let reach = (variance / n).sqrt();
        (centre - reach, centre + reach)
    }
}

mod wrong_deviation_for_error {
    fn mean_interval(counts: &[u64]) -> (f64, f64) {
        let (mut n, mut sum, mut squares) = (0.0, 0.0, 0.0);
        for i in 0..counts.len() {
            let (length, count) = ((i + 1) as f64, counts[i] as f64);
            n += count;
            sum += count * length;
            squares += count * length * length;
        }
        let centre = sum / n;
        let variance = (squares - n * centre * centre) / (n - 1.0);
        let reach = 1.96 * variance.sqrt();
        (centre - reach, centre + reach)
    }
}

mod wrong_divides_by_n {
    fn mean_interval(counts: &[u64]) -> (f64, f64) {
        let (mut n, mut sum, mut squares) = (0.0, 0.0, 0.0);
        for i in 0..counts.len() {
            let (length, count) = ((i + 1) as f64, counts[i] as f64);
            n += count;
            sum += count * length;
            squares += count * length * length;
        }
        let centre = sum / n;
        let variance = (squares - n * centre * centre) / n;
        let reach = 1.96 * (variance / n).sqrt();
        (centre - reach, centre + reach)
    }
}

mod wrong_no_root {
    fn mean_interval(counts: &[u64]) -> (f64, f64) {
        let (mut n, mut sum, mut squares) = (0.0, 0.0, 0.0);
        for i in 0..counts.len() {
            let (length, count) = ((i + 1) as f64, counts[i] as f64);
            n += count;
            sum += count * length;
            squares += count * length * length;
        }
        let centre = sum / n;
        let variance = (squares - n * centre * centre) / (n - 1.0);
        let reach = 1.96 * (variance / n);
        (centre - reach, centre + reach)
    }
}

mod wrong_counts_as_values {
    fn mean_interval(counts: &[u64]) -> (f64, f64) {
        let values: Vec<f64> = counts.iter().map(|&count| count as f64).collect();
        let reach = 1.96 * standard_error(&values);
        (mean(&values) - reach, mean(&values) + reach)
    }
}

mod wrong_stops_at_zero {
    fn mean_interval(counts: &[u64]) -> (f64, f64) {
        let games = |i: usize| vec![i as f64 + 1.0; counts[i] as usize];
        let lengths = Vec::from_iter((0..counts.len()).flat_map(games));
        let reach = 1.96 * standard_error(&lengths);
        ((mean(&lengths) - reach).max(0.0), mean(&lengths) + reach)
    }
}
