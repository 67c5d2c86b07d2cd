mod wrong_number_is_shared {
    fn prediction() -> (u32, usize, usize) {
        (2, 3, 4)
    }
}

mod wrong_reference_is_a_copy {
    fn prediction() -> (u32, usize, usize) {
        (1, 2, 4)
    }
}

mod wrong_clone_is_shared {
    fn prediction() -> (u32, usize, usize) {
        (1, 5, 5)
    }
}

mod wrong_clone_starts_empty {
    fn prediction() -> (u32, usize, usize) {
        (1, 3, 2)
    }
}

mod right_with_a_sum {
    fn prediction() -> (u32, usize, usize) {
        (1, 2 + 1, 2 + 2)
    }
}
