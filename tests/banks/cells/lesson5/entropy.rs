fn shares(parts: &[usize]) -> impl Iterator<Item = f64> {
    let total: usize = parts.iter().sum();
    parts.iter().map(move |&size| size as f64 / total as f64)
}

/// Says: The sign is wrong
mod wrong_has_the_wrong_sign {
    fn entropy(parts: &[usize]) -> f64 {
        shares(parts).map(|p| p * p.log2()).sum()
    }
}

/// Says: Bits need logarithms to base 2
mod wrong_takes_natural_logarithms {
    fn entropy(parts: &[usize]) -> f64 {
        shares(parts).map(|p| -p * p.ln()).sum()
    }
}

/// Says: Every part counts alike here, but the secret is more likely to be in a large part
mod wrong_has_no_weights {
    fn entropy(parts: &[usize]) -> f64 {
        shares(parts).map(|p| -p.log2()).sum()
    }
}

mod wrong_takes_the_parts_for_equal {
    fn entropy(parts: &[usize]) -> f64 {
        (parts.len() as f64).log2()
    }
}

mod wrong_divides_whole_numbers {
    fn entropy(parts: &[usize]) -> f64 {
        shares(parts).map(|p| p * (1.0 / p).floor().log2()).sum()
    }
}

mod right_negates {
    fn entropy(parts: &[usize]) -> f64 {
        -shares(parts).map(|p| p * p.log2()).sum::<f64>()
    }
}

mod right_changes_the_base {
    fn entropy(parts: &[usize]) -> f64 {
        shares(parts).map(|p| -p * p.ln() / 2f64.ln()).sum()
    }
}
