mod right_first_to_reach_the_total {
    const MY_BOARD: (u32, u32) = (5, 4);
    const MY_TOTAL: usize = 533;

    fn perfect(view: &View) -> Code {
        let mut search = Search {
            floor: sharp_floor,
            guesses: one_per_family,
            memory: HashMap::new(),
            visits: 0,
        };
        let best = least(view, &mut search);
        for guess in one_per_family(view) {
            let mut total = view.candidates().len();
            for next in forks(view, guess) {
                total += least(&next, &mut search);
            }
            if total == best {
                return guess;
            }
        }
        0
    }
}

mod right_as_the_hint_says {
    const MY_BOARD: (u32, u32) = (7, 2);
    const MY_TOTAL: usize = 218;

    fn perfect(view: &View) -> Code {
        one_opening(view)
            .iter()
            .copied()
            .min_by_key(|&guess| total_after(view, guess))
            .unwrap()
    }
}

mod wrong_total_too_high {
    const MY_BOARD: (u32, u32) = (7, 2);
    const MY_TOTAL: usize = 220;

    fn perfect(view: &View) -> Code {
        let mut search = Search {
            floor: sharp_floor,
            guesses: one_per_family,
            memory: HashMap::new(),
            visits: 0,
        };
        let best = least(view, &mut search);
        for guess in one_per_family(view) {
            let mut total = view.candidates().len();
            for next in forks(view, guess) {
                total += least(&next, &mut search);
            }
            if total == best {
                return guess;
            }
        }
        0
    }
}

mod wrong_total_too_low {
    const MY_BOARD: (u32, u32) = (7, 2);
    const MY_TOTAL: usize = 217;

    fn perfect(view: &View) -> Code {
        let mut search = Search {
            floor: sharp_floor,
            guesses: one_per_family,
            memory: HashMap::new(),
            visits: 0,
        };
        let best = least(view, &mut search);
        for guess in one_per_family(view) {
            let mut total = view.candidates().len();
            for next in forks(view, guess) {
                total += least(&next, &mut search);
            }
            if total == best {
                return guess;
            }
        }
        0
    }
}

mod wrong_board_of_the_lesson {
    const MY_BOARD: (u32, u32) = (5, 3);
    const MY_TOTAL: usize = 257;

    fn perfect(view: &View) -> Code {
        let mut search = Search {
            floor: sharp_floor,
            guesses: one_per_family,
            memory: HashMap::new(),
            visits: 0,
        };
        let best = least(view, &mut search);
        for guess in one_per_family(view) {
            let mut total = view.candidates().len();
            for next in forks(view, guess) {
                total += least(&next, &mut search);
            }
            if total == best {
                return guess;
            }
        }
        0
    }
}

mod wrong_best_hope {
    const MY_BOARD: (u32, u32) = (7, 2);
    const MY_TOTAL: usize = 218;

    fn perfect(view: &View) -> Code {
        useful(view)
            .iter()
            .copied()
            .min_by_key(|&guess| hope(view, guess, sharp_floor))
            .unwrap()
    }
}

mod wrong_candidates_only {
    const MY_BOARD: (u32, u32) = (7, 2);
    const MY_TOTAL: usize = 218;

    fn perfect(view: &View) -> Code {
        candidates_only(view)
            .iter()
            .copied()
            .min_by_key(|&guess| total_after(view, guess))
            .unwrap()
    }
}

mod wrong_returns_the_total {
    const MY_BOARD: (u32, u32) = (7, 2);
    const MY_TOTAL: usize = 218;

    fn perfect(view: &View) -> Code {
        prove(view, sharp_floor, one_per_family).0 as Code
    }
}

mod wrong_asks_the_library {
    const MY_BOARD: (u32, u32) = (7, 2);
    const MY_TOTAL: usize = 218;

    fn perfect(view: &View) -> Code {
        use guesswork::mastermind::Strategy;
        Builtin::named("optimal").unwrap().guess(view)
    }
}

mod wrong_looks_ahead {
    const MY_BOARD: (u32, u32) = (7, 2);
    const MY_TOTAL: usize = 218;

    fn perfect(view: &View) -> Code {
        use guesswork::mastermind::Strategy;
        Builtin::named("lookahead").unwrap().guess(view)
    }
}
