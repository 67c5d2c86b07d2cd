/// Says: That adds the items up
mod wrong_adds_the_items {
    fn count_of(list: &[u32], x: u32) -> u32 {
        solution::count_of(list, x) * x
    }
}

/// Says: That stops at the first one
mod wrong_stops_at_the_first {
    fn count_of(list: &[u32], x: u32) -> u32 {
        list.contains(&x) as u32
    }
}

mod wrong_always_looks_for_7 {
    fn count_of(list: &[u32], _: u32) -> u32 {
        solution::count_of(list, 7)
    }
}

mod wrong_counts_larger_ones_too {
    fn count_of(list: &[u32], x: u32) -> u32 {
        list.iter().filter(|&&i| i >= x).count() as u32
    }
}

mod wrong_skips_the_first {
    fn count_of(list: &[u32], x: u32) -> u32 {
        (1..list.len()).filter(|&i| list[i] == x).count() as u32
    }
}

mod wrong_skips_the_last {
    fn count_of(list: &[u32], x: u32) -> u32 {
        (1..list.len()).filter(|&i| list[i - 1] == x).count() as u32
    }
}

mod wrong_counts_one_run {
    fn count_of(list: &[u32], x: u32) -> u32 {
        list.iter()
            .skip_while(|&&i| i != x)
            .take_while(|&&i| i == x)
            .count() as u32
    }
}

mod wrong_counts_in_a_byte {
    fn count_of(list: &[u32], wanted: u32) -> u32 {
        solution::count_of(list, wanted) as u8 as u32
    }
}

mod wrong_stops_at_a_0 {
    fn count_of(list: &[u32], wanted: u32) -> u32 {
        list.iter()
            .take_while(|&&i| i > 0)
            .filter(|&&i| i == wanted)
            .count() as u32
    }
}

mod right_filters {
    fn count_of(list: &[u32], x: u32) -> u32 {
        list.iter().filter(|&&i| i == x).count() as u32
    }
}

mod right_removes_the_others {
    fn count_of(list: &[u32], x: u32) -> u32 {
        let mut copy = list.to_vec();
        copy.retain(|&item| item == x);
        copy.len() as u32
    }
}
