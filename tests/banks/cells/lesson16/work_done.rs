mod wrong_map_is_eager {
    fn prediction() -> (u32, u32, usize) {
        (9, 6, 4)
    }
}

mod wrong_filter_is_eager {
    fn prediction() -> (u32, u32, usize) {
        (0, 9, 4)
    }
}

mod wrong_tests_only_the_kept {
    fn prediction() -> (u32, u32, usize) {
        (0, 4, 4)
    }
}

mod wrong_looks_one_ahead {
    fn prediction() -> (u32, u32, usize) {
        (0, 7, 4)
    }
}

mod wrong_ignores_take {
    fn prediction() -> (u32, u32, usize) {
        (0, 6, 6)
    }
}

mod right_by_counting {
    fn prediction() -> (u32, u32, usize) {
        (0, [11, 12, 13, 21, 22, 23].len() as u32, 4)
    }
}
