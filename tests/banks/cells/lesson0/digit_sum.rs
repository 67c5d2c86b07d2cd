fn sum_while(mut rest: u32, goes_on: fn(u32) -> bool) -> u32 {
    let mut sum = 0;
    while goes_on(rest) {
        sum += rest % 10;
        rest /= 10;
    }
    sum
}

mod wrong_three_digits_only {
    fn digit_sum(x: u32) -> u32 {
        x % 10 + x / 10 % 10 + x / 100
    }
}

mod wrong_six_digits_only {
    fn digit_sum(x: u32) -> u32 {
        (0..6).map(|i| x / 10u32.pow(i) % 10).sum()
    }
}

/// Says: The first digit is missing
mod wrong_drops_the_first_digit {
    fn digit_sum(x: u32) -> u32 {
        sum_while(x, |rest| rest > 9)
    }
}

mod wrong_drops_a_leading_1 {
    fn digit_sum(x: u32) -> u32 {
        sum_while(x, |rest| rest > 1)
    }
}

mod wrong_stops_at_a_0 {
    fn digit_sum(x: u32) -> u32 {
        sum_while(x, |rest| rest % 10 > 0)
    }
}

/// Says: That counts the digits
mod wrong_counts_the_digits {
    fn digit_sum(x: u32) -> u32 {
        x.to_string().len() as u32
    }
}

mod wrong_sums_down_to_one_digit {
    fn digit_sum(x: u32) -> u32 {
        if x == 0 { 0 } else { (x - 1) % 9 + 1 }
    }
}

mod wrong_nine_digits_only {
    fn digit_sum(number: u32) -> u32 {
        solution::digit_sum(number % 1_000_000_000)
    }
}

mod right_reads_the_text {
    fn digit_sum(x: u32) -> u32 {
        x.to_string().chars().map(|c| c.to_digit(10).unwrap()).sum()
    }
}

mod right_tries_ten_places {
    fn digit_sum(x: u32) -> u32 {
        (0..10).map(|i| x / 10u32.pow(i) % 10).sum()
    }
}
