mod wrong_counts_the_borrow {
    fn prediction() -> (usize, usize, usize) {
        (5, 5, 3)
    }
}

mod wrong_forgets_the_variable {
    fn prediction() -> (usize, usize, usize) {
        (3, 3, 1)
    }
}

mod wrong_takes_a_move_for_a_drop {
    fn prediction() -> (usize, usize, usize) {
        (4, 3, 1)
    }
}

mod wrong_takes_a_move_for_a_clone {
    fn prediction() -> (usize, usize, usize) {
        (4, 5, 2)
    }
}

mod wrong_drops_the_captain_too {
    fn prediction() -> (usize, usize, usize) {
        (4, 4, 1)
    }
}

mod right_by_adding {
    fn prediction() -> (usize, usize, usize) {
        (1 + 3, 1 + 2 + 1, 1 + 1)
    }
}
