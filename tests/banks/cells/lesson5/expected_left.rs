fn shares(parts: &[usize]) -> impl Iterator<Item = f64> {
    let total: usize = parts.iter().sum();
    parts.iter().map(move |&size| size as f64 / total as f64)
}

/// Says: Every part counts alike here, but the secret is more likely to be in a large part
mod wrong_takes_the_plain_mean {
    fn expected_left(parts: &[usize]) -> f64 {
        parts.iter().sum::<usize>() as f64 / parts.len() as f64
    }
}

/// Says: Dividing whole numbers drops the fraction
mod wrong_divides_whole_numbers {
    fn expected_left(parts: &[usize]) -> f64 {
        solution::expected_left(parts).floor()
    }
}

mod wrong_takes_the_largest {
    fn expected_left(parts: &[usize]) -> f64 {
        *parts.iter().max().unwrap() as f64
    }
}

mod wrong_squares_the_shares {
    fn expected_left(parts: &[usize]) -> f64 {
        shares(parts).map(|p| p * p).sum()
    }
}

mod wrong_reads_two_parts {
    fn expected_left(parts: &[usize]) -> f64 {
        solution::expected_left(&parts[..parts.len().min(2)])
    }
}

mod wrong_squares_in_16_bits {
    fn expected_left(parts: &[usize]) -> f64 {
        let squares: u16 = parts.iter().map(|&size| (size as u16).pow(2)).sum();
        squares as f64 / parts.iter().sum::<usize>() as f64
    }
}

/// Says: Divide by
mod wrong_does_not_divide {
    fn expected_left(parts: &[usize]) -> f64 {
        parts.iter().map(|&size| size * size).sum::<usize>() as f64
    }
}

mod right_weighs_each_part {
    fn expected_left(parts: &[usize]) -> f64 {
        shares(parts)
            .zip(parts)
            .map(|(p, &size)| p * size as f64)
            .sum()
    }
}
