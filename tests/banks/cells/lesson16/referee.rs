/// Says: Rounds count from 1
mod wrong_counts_from_zero {
    fn referee(
        guesses: impl Iterator<Item = u32>,
        mut is_right: impl FnMut(u32) -> bool,
        comfort: impl FnOnce() -> String,
    ) -> Result<u32, String> {
        let mut round = 0;
        for guess in guesses.take(8) {
            round += 1;
            if is_right(guess) {
                return Ok(round - 1);
            }
        }
        Err(comfort())
    }
}

mod wrong_has_no_limit {
    fn referee(
        guesses: impl Iterator<Item = u32>,
        mut is_right: impl FnMut(u32) -> bool,
        comfort: impl FnOnce() -> String,
    ) -> Result<u32, String> {
        let mut round = 0;
        for guess in guesses {
            round += 1;
            if is_right(guess) {
                return Ok(round);
            }
        }
        Err(comfort())
    }
}

mod wrong_allows_seven {
    fn referee(
        guesses: impl Iterator<Item = u32>,
        mut is_right: impl FnMut(u32) -> bool,
        comfort: impl FnOnce() -> String,
    ) -> Result<u32, String> {
        let mut round = 0;
        for guess in guesses.take(7) {
            round += 1;
            if is_right(guess) {
                return Ok(round);
            }
        }
        Err(comfort())
    }
}

/// Says: lost after 8
mod wrong_allows_nine {
    fn referee(
        guesses: impl Iterator<Item = u32>,
        mut is_right: impl FnMut(u32) -> bool,
        comfort: impl FnOnce() -> String,
    ) -> Result<u32, String> {
        let mut round = 0;
        for guess in guesses.take(9) {
            round += 1;
            if is_right(guess) {
                return Ok(round);
            }
        }
        Err(comfort())
    }
}

mod wrong_collects_first {
    fn referee(
        guesses: impl Iterator<Item = u32>,
        mut is_right: impl FnMut(u32) -> bool,
        comfort: impl FnOnce() -> String,
    ) -> Result<u32, String> {
        let mut round = 0;
        for guess in guesses.take(8).collect::<Vec<u32>>() {
            round += 1;
            if is_right(guess) {
                return Ok(round);
            }
        }
        Err(comfort())
    }
}

/// Says: Take a guess only when
mod wrong_takes_a_ninth {
    fn referee(
        guesses: impl Iterator<Item = u32>,
        mut is_right: impl FnMut(u32) -> bool,
        comfort: impl FnOnce() -> String,
    ) -> Result<u32, String> {
        let mut round = 0;
        for guess in guesses {
            round += 1;
            if round > 8 {
                break;
            }
            if is_right(guess) {
                return Ok(round);
            }
        }
        Err(comfort())
    }
}

mod wrong_comforts_at_the_start {
    fn referee(
        guesses: impl Iterator<Item = u32>,
        mut is_right: impl FnMut(u32) -> bool,
        comfort: impl FnOnce() -> String,
    ) -> Result<u32, String> {
        let text = comfort();
        let mut round = 0;
        for guess in guesses.take(8) {
            round += 1;
            if is_right(guess) {
                return Ok(round);
            }
        }
        Err(text)
    }
}

mod wrong_has_words_of_its_own {
    fn referee(
        guesses: impl Iterator<Item = u32>,
        mut is_right: impl FnMut(u32) -> bool,
        comfort: impl FnOnce() -> String,
    ) -> Result<u32, String> {
        let mut round = 0;
        for guess in guesses.take(8) {
            round += 1;
            if is_right(guess) {
                return Ok(round);
            }
        }
        Err("Bad luck.".to_string())
    }
}

mod wrong_asks_twice {
    fn referee(
        guesses: impl Iterator<Item = u32>,
        mut is_right: impl FnMut(u32) -> bool,
        comfort: impl FnOnce() -> String,
    ) -> Result<u32, String> {
        let mut round = 0;
        for guess in guesses.take(8) {
            round += 1;
            if is_right(guess) && is_right(guess) {
                return Ok(round);
            }
        }
        Err(comfort())
    }
}

mod right_with_position {
    fn referee(
        guesses: impl Iterator<Item = u32>,
        mut is_right: impl FnMut(u32) -> bool,
        comfort: impl FnOnce() -> String,
    ) -> Result<u32, String> {
        guesses
            .take(8)
            .position(|guess| is_right(guess))
            .map(|place| place as u32 + 1)
            .ok_or_else(comfort)
    }
}

mod right_with_type_parameters {
    fn referee<I, R, C>(mut guesses: I, mut is_right: R, comfort: C) -> Result<u32, String>
    where
        I: Iterator<Item = u32>,
        R: FnMut(u32) -> bool,
        C: FnOnce() -> String,
    {
        for round in 1..=8 {
            match guesses.next() {
                Some(guess) if is_right(guess) => return Ok(round),
                Some(_) => {}
                None => break,
            }
        }
        Err(comfort())
    }
}

mod wrong_goes_on_after_none {
    fn referee(
        mut guesses: impl Iterator<Item = u32>,
        mut is_right: impl FnMut(u32) -> bool,
        comfort: impl FnOnce() -> String,
    ) -> Result<u32, String> {
        (1..=8)
            .find(|_| guesses.next().is_some_and(&mut is_right))
            .ok_or_else(comfort)
    }
}
