use guesswork::rand::seq::SliceRandom;

fn pick(codes: &[u32], dice: &mut Dice) -> u32 {
    codes[dice.random_range(0..codes.len())]
}

fn top_of_shuffle(codes: &[u32], dice: &mut Dice) -> u32 {
    let mut copy = codes.to_vec();
    copy.shuffle(dice);
    copy[0]
}

/// A game of up to `rounds`. `next` takes all codes, the present ones, a guess and its answer.
fn game(
    n: u32,
    d: u32,
    dice: &mut Dice,
    rounds: u32,
    draw: fn(&[u32], &mut Dice) -> u32,
    mut next: impl FnMut(&[u32], &[u32], u32, u32) -> Vec<u32>,
) -> u32 {
    let all = guesswork::mastermind::gen_vector(n, d).unwrap();
    let (mut guess, secret, mut left) = (draw(&all, dice), pick(&all, dice), all.clone());
    for round in 1..=rounds {
        if guess == secret {
            return round;
        }
        left = next(&all, &left, guess, library::check_matches(guess, secret));
        guess = draw(&left, dice);
    }
    9
}

fn fitting(_: &[u32], left: &[u32], guess: u32, answer: u32) -> Vec<u32> {
    library::eliminate(left, guess, answer)
}

/// Says: counted from 0
mod wrong_counts_from_0 {
    fn play(n: u32, d: u32, dice: &mut Dice) -> u32 {
        solution::play(n, d, dice) - 1
    }
}

/// Says: A right eighth guess
mod wrong_has_seven_rounds {
    fn play(n: u32, d: u32, dice: &mut Dice) -> u32 {
        game(n, d, dice, 7, pick, fitting)
    }
}

/// Says: no ninth guess
mod wrong_plays_on {
    fn play(n: u32, d: u32, dice: &mut Dice) -> u32 {
        game(n, d, dice, 99, pick, fitting)
    }
}

/// Says: ninth guess doesn't win
mod wrong_gives_8_for_a_loss {
    fn play(n: u32, d: u32, dice: &mut Dice) -> u32 {
        solution::play(n, d, dice).min(8)
    }
}

/// Says: start from the same dice
mod wrong_has_dice_of_its_own {
    fn play(n: u32, d: u32, dice: &mut Dice) -> u32 {
        solution::play(n, d, &mut Dice::new(7))
    }
}

mod wrong_always_plays_6_4 {
    fn play(n: u32, d: u32, dice: &mut Dice) -> u32 {
        solution::play(6, 4, dice)
    }
}

mod wrong_always_guesses_the_first {
    fn play(n: u32, d: u32, dice: &mut Dice) -> u32 {
        game(n, d, dice, 8, |codes, _| codes[0], fitting)
    }
}

/// Says: codes that remain
mod wrong_never_eliminates {
    fn play(n: u32, d: u32, dice: &mut Dice) -> u32 {
        game(n, d, dice, 8, pick, |all, _, _, _| all.to_vec())
    }
}

/// Says: The same dice must give the same games
mod wrong_takes_fresh_dice {
    fn play(n: u32, d: u32, dice: &mut Dice) -> u32 {
        solution::play(n, d, &mut Dice::new(guesswork::fresh_seed()))
    }
}

/// Says: calls the library's play
mod wrong_calls_the_library {
    fn play(n: u32, d: u32, dice: &mut Dice) -> u32 {
        library::play(n, d, dice).unwrap()
    }
}

mod wrong_forgets_earlier_answers {
    fn play(n: u32, d: u32, dice: &mut Dice) -> u32 {
        game(n, d, dice, 8, pick, |all, _, guess, answer| {
            eliminate(all, guess, answer)
        })
    }
}

/// Says: There was nothing to draw from
mod wrong_never_guesses_the_last {
    fn play(n: u32, d: u32, dice: &mut Dice) -> u32 {
        game(
            n,
            d,
            dice,
            8,
            |codes, dice| pick(&codes[..codes.len() - 1], dice),
            fitting,
        )
    }
}

mod wrong_hears_only_whether_any_matched {
    fn play(n: u32, d: u32, dice: &mut Dice) -> u32 {
        game(n, d, dice, 8, pick, |_, left, guess, answer| {
            let fits =
                |&code: &u32| code != guess && (check_matches(guess, code) > 0) == (answer > 0);
            left.iter().copied().filter(fits).collect()
        })
    }
}

mod wrong_keeps_more_matches_too {
    fn play(n: u32, d: u32, dice: &mut Dice) -> u32 {
        game(n, d, dice, 8, pick, |_, left, guess, answer| {
            let fits = |&code: &u32| code != guess && check_matches(guess, code) >= answer;
            left.iter().copied().filter(fits).collect()
        })
    }
}

mod right_draws_the_guess_first {
    fn play(n: u32, d: u32, dice: &mut Dice) -> u32 {
        game(n, d, dice, 8, pick, fitting)
    }
}

mod right_shuffles_to_draw {
    fn play(n: u32, d: u32, dice: &mut Dice) -> u32 {
        game(n, d, dice, 8, top_of_shuffle, fitting)
    }
}

mod right_scans_for_the_codes_in_each_game {
    fn gen_vector(n: u32, d: u32) -> Vec<u32> {
        let is_code = |number: &u32| {
            let digits = Vec::from_iter((0..d).map(|place| number / 10u32.pow(place) % 10));
            (0..digits.len())
                .all(|i| (1..=n).contains(&digits[i]) && !digits[..i].contains(&digits[i]))
        };
        (1..10u32.pow(d)).filter(is_code).collect()
    }

    fn play(n: u32, d: u32, dice: &mut Dice) -> u32 {
        let mut left = gen_vector(n, d);
        let secret = pick(&left, dice);
        let is_cracked = |_: &u32| {
            let guess = pick(&left, dice);
            left = eliminate(&left, guess, check_matches(guess, secret));
            guess == secret
        };
        (1..=8).find(is_cracked).unwrap_or(9)
    }
}
