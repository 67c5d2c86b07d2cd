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
        left = next(&all, &left, guess, check_matches(guess, secret));
        guess = draw(&left, dice);
    }
    9
}

fn fitting(all: &[u32], _: &[u32], guess: u32, answer: u32) -> Vec<u32> {
    eliminate(all, guess, answer)
}

/// Says: counted from 0
mod wrong_counts_from_0 {
    fn play_forgetful(n: u32, d: u32, dice: &mut Dice) -> u32 {
        solution::play_forgetful(n, d, dice) - 1
    }
}

/// Says: A right eighth guess
mod wrong_has_seven_rounds {
    fn play_forgetful(n: u32, d: u32, dice: &mut Dice) -> u32 {
        game(n, d, dice, 7, pick, fitting)
    }
}

/// Says: no ninth guess
mod wrong_plays_on {
    fn play_forgetful(n: u32, d: u32, dice: &mut Dice) -> u32 {
        game(n, d, dice, 99, pick, fitting)
    }
}

/// Says: ninth guess doesn't win
mod wrong_gives_8_for_a_loss {
    fn play_forgetful(n: u32, d: u32, dice: &mut Dice) -> u32 {
        solution::play_forgetful(n, d, dice).min(8)
    }
}

/// Says: start from the same dice
mod wrong_has_dice_of_its_own {
    fn play_forgetful(n: u32, d: u32, dice: &mut Dice) -> u32 {
        solution::play_forgetful(n, d, &mut Dice::new(7))
    }
}

mod wrong_always_plays_6_4 {
    fn play_forgetful(n: u32, d: u32, dice: &mut Dice) -> u32 {
        solution::play_forgetful(6, 4, dice)
    }
}

mod wrong_always_guesses_the_first {
    fn play_forgetful(n: u32, d: u32, dice: &mut Dice) -> u32 {
        game(n, d, dice, 8, |codes, _| codes[0], fitting)
    }
}

/// Says: fit one answer
mod wrong_never_eliminates {
    fn play_forgetful(n: u32, d: u32, dice: &mut Dice) -> u32 {
        game(n, d, dice, 8, pick, |all, _, _, _| all.to_vec())
    }
}

mod wrong_remembers_everything {
    fn play_forgetful(n: u32, d: u32, dice: &mut Dice) -> u32 {
        play(n, d, dice).unwrap()
    }
}

mod wrong_remembers_its_guesses {
    fn play_forgetful(n: u32, d: u32, dice: &mut Dice) -> u32 {
        let mut tried = Vec::new();
        game(n, d, dice, 8, pick, |all, _, guess, answer| {
            tried.push(guess);
            let mut left = eliminate(all, guess, answer);
            left.retain(|code| !tried.contains(code));
            left
        })
    }
}

mod wrong_hears_only_whether_any_matched {
    fn play_forgetful(n: u32, d: u32, dice: &mut Dice) -> u32 {
        game(n, d, dice, 8, pick, |all, _, guess, answer| {
            let fits =
                |&code: &u32| code != guess && (check_matches(guess, code) > 0) == (answer > 0);
            all.iter().copied().filter(fits).collect()
        })
    }
}

mod right_draws_the_guess_first {
    fn play_forgetful(n: u32, d: u32, dice: &mut Dice) -> u32 {
        game(n, d, dice, 8, pick, fitting)
    }
}

mod right_shuffles_to_draw {
    fn play_forgetful(n: u32, d: u32, dice: &mut Dice) -> u32 {
        game(n, d, dice, 8, top_of_shuffle, fitting)
    }
}
