mod right_by_size_then_sign {
    fn winner(a: &[f64], b: &[f64]) -> char {
        let gain = mean(a) - mean(b);
        let reach = 1.96 * standard_error(&differences(a, b));
        if gain.abs() <= reach {
            return '?';
        }
        if gain > 0.0 { 'A' } else { 'B' }
    }
}

mod wrong_overlap {
    fn winner(a: &[f64], b: &[f64]) -> char {
        let gain = mean(a) - mean(b);
        let reach = 1.96 * (standard_error(a) + standard_error(b));
        if gain.abs() <= reach {
            return '?';
        }
        if gain > 0.0 { 'A' } else { 'B' }
    }
}

mod wrong_unpaired {
    fn winner(a: &[f64], b: &[f64]) -> char {
        let gain = mean(a) - mean(b);
        let reach = 1.96 * standard_error(a).hypot(standard_error(b));
        if gain.abs() <= reach {
            return '?';
        }
        if gain > 0.0 { 'A' } else { 'B' }
    }
}

mod wrong_one_error {
    fn winner(a: &[f64], b: &[f64]) -> char {
        let gain = mean(a) - mean(b);
        let reach = standard_error(&differences(a, b));
        if gain.abs() <= reach {
            return '?';
        }
        if gain > 0.0 { 'A' } else { 'B' }
    }
}

mod wrong_swapped {
    fn winner(a: &[f64], b: &[f64]) -> char {
        let gain = mean(a) - mean(b);
        let reach = 1.96 * standard_error(&differences(a, b));
        if gain.abs() <= reach {
            return '?';
        }
        if gain < 0.0 { 'A' } else { 'B' }
    }
}

mod wrong_touching_counts {
    fn winner(a: &[f64], b: &[f64]) -> char {
        let gain = mean(a) - mean(b);
        let reach = 1.96 * standard_error(&differences(a, b));
        if gain.abs() < reach {
            return '?';
        }
        if gain > 0.0 { 'A' } else { 'B' }
    }
}

mod wrong_never_b {
    fn winner(a: &[f64], b: &[f64]) -> char {
        let gain = mean(a) - mean(b);
        let reach = 1.96 * standard_error(&differences(a, b));
        if gain <= reach {
            return '?';
        }
        if gain > 0.0 { 'A' } else { 'B' }
    }
}

mod wrong_deviation {
    fn winner(a: &[f64], b: &[f64]) -> char {
        let gain = mean(a) - mean(b);
        let reach = 1.96 * deviation(&differences(a, b));
        if gain.abs() <= reach {
            return '?';
        }
        if gain > 0.0 { 'A' } else { 'B' }
    }
}

mod wrong_any_lead {
    fn winner(a: &[f64], b: &[f64]) -> char {
        let gain = mean(a) - mean(b);
        let reach = 0.0;
        if gain.abs() <= reach {
            return '?';
        }
        if gain > 0.0 { 'A' } else { 'B' }
    }
}

mod wrong_two_errors {
    fn winner(a: &[f64], b: &[f64]) -> char {
        let leads = differences(a, b);
        match mean(&leads) {
            lead if lead.abs() <= 2.0 * standard_error(&leads) => '?',
            lead if lead > 0.0 => 'A',
            _ => 'B',
        }
    }
}

mod wrong_reaches_a_little_less {
    fn winner(a: &[f64], b: &[f64]) -> char {
        let leads = differences(a, b);
        match mean(&leads) {
            lead if lead.abs() <= 1.9 * standard_error(&leads) => '?',
            lead if lead > 0.0 => 'A',
            _ => 'B',
        }
    }
}

mod wrong_rounds_the_scores {
    fn winner(a: &[f64], b: &[f64]) -> char {
        let leads = Vec::from_iter(zip(a, b).map(|(x, y)| (x - y).trunc()));
        match mean(&leads) {
            lead if lead.abs() <= 1.96 * standard_error(&leads) => '?',
            lead if lead > 0.0 => 'A',
            _ => 'B',
        }
    }
}

/// Says: only touches 0
mod wrong_counts_the_end_of_the_interval {
    fn winner(a: &[f64], b: &[f64]) -> char {
        let d = differences(a, b);
        let (m, e) = (mean(&d), standard_error(&d));
        if m == 0.0 {
            '?'
        } else if m - 1.96 * e >= 0.0 {
            'A'
        } else if m + 1.96 * e <= 0.0 {
            'B'
        } else {
            '?'
        }
    }
}
