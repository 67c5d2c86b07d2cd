/// Says: That counts the steps from low to high
mod wrong_leaves_out_one_end {
    fn how_many(low: u32, high: u32) -> u32 {
        high - low
    }
}

mod wrong_takes_low_for_1 {
    fn how_many(_: u32, high: u32) -> u32 {
        high
    }
}

mod wrong_subtracts_the_wrong_way {
    fn how_many(low: u32, high: u32) -> u32 {
        low - high + 1
    }
}

mod wrong_counts_those_between {
    fn how_many(low: u32, high: u32) -> u32 {
        high - low - 1
    }
}

mod wrong_takes_high_for_100 {
    fn how_many(low: u32, _: u32) -> u32 {
        100 - low + 1
    }
}

mod wrong_mends_only_the_hints_case {
    fn how_many(low: u32, high: u32) -> u32 {
        (high - low).max(1)
    }
}

/// Says: went below 0
mod wrong_cannot_start_at_0 {
    fn how_many(low: u32, high: u32) -> u32 {
        high - (low - 1)
    }
}

mod right_adds_first {
    fn how_many(low: u32, high: u32) -> u32 {
        high + 1 - low
    }
}

mod right_counts_in_a_loop {
    fn how_many(low: u32, high: u32) -> u32 {
        let mut count = 0;
        for _ in low..=high {
            count += 1;
        }
        count
    }
}
