//! Mastermind's rules, against known counts, a scan of the integers and random play.

use guesswork::Dice;
use guesswork::mastermind::{Breaker, Game, Rules, Status, assignment, check_matches, gen_vector};
use proptest::prelude::*;

use crate::support::seeded;

fn board() -> impl Strategy<Value = Rules> {
    (1..=6u32, 1..=4u32).prop_map(|(n, d)| Rules::new(n, d.min(n)).unwrap())
}

#[test]
fn the_three_boards_have_their_known_codes() {
    let known: [(_, _, _, _, u64, &[usize]); 3] = [
        (6, 4, 1234, 6543, 1399860, &[181, 128, 42, 8, 1]),
        (
            8,
            5,
            12345,
            87654,
            335996640,
            &[3539, 2325, 710, 130, 15, 1],
        ),
        (
            9,
            6,
            123456,
            987654,
            33599966400,
            &[30637, 21234, 6975, 1420, 195, 18, 1],
        ),
    ];
    for (n, d, first, last, sum, parts) in known {
        let codes = gen_vector(n, d).unwrap();
        assert_eq!((codes[0], codes[codes.len() - 1]), (first, last));
        assert_eq!(codes.iter().map(|&code| u64::from(code)).sum::<u64>(), sum);
        let left = |answer| assignment::eliminate(&codes, first, answer).len();
        assert_eq!((0..=d).map(left).collect::<Vec<_>>(), parts);
    }
}

#[test]
fn generating_finds_what_a_scan_of_the_integers_finds() {
    for n in 1..=9 {
        for d in 1..=n.min(4) {
            let is_code = |number: &u32| {
                let mut digits = number.to_string().into_bytes();
                digits.sort();
                digits.dedup();
                let allowed = b'1'..=b'0' + n as u8;
                digits.len() == d as usize && digits.iter().all(|digit| allowed.contains(digit))
            };
            let scanned: Vec<u32> = (1..10u32.pow(d)).filter(is_code).collect();
            assert_eq!(gen_vector(n, d).unwrap(), scanned);
            assert_eq!(Rules::new(n, d).unwrap().codes(), scanned);
        }
    }
}

#[test]
fn the_smallest_boards_can_be_won() {
    for (n, d, codes) in [(1, 1, &[1][..]), (2, 1, &[1, 2]), (2, 2, &[12, 21])] {
        assert_eq!(gen_vector(n, d).unwrap(), codes);
        for &secret in codes {
            let mut game = Game::new(Rules::new(n, d).unwrap(), secret).unwrap();
            while game.status() == Status::Playing {
                game.guess(game.candidates()[0]).unwrap();
            }
            assert_eq!(game.status(), Status::Won);
        }
    }
}

#[test]
fn extreme_numbers_are_refused_without_overflow() {
    for (n, d) in [(u32::MAX, 1), (9, u32::MAX), (0, 0), (u32::MAX, u32::MAX)] {
        assert!(gen_vector(n, d).is_err() && Rules::repeating(n, d).is_err());
    }
    let mut game = Game::new(Rules::new(9, 9).unwrap(), 123456789).unwrap();
    assert!(game.guess(u32::MAX).is_err() && game.guess(0).is_err());
    assert_eq!(check_matches(u32::MAX, u32::MAX), 10);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_sequence_of_guesses_breaks_a_game(
        rules in board(),
        secret: prop::sample::Index,
        moves in prop::collection::vec((any::<prop::sample::Index>(), 0..7000u32, any::<bool>()), 0..24),
    ) {
        let codes = rules.codes();
        let secret = *secret.get(&codes);
        let mut game = Game::new(rules, secret).unwrap();
        for (index, number, legal) in moves {
            let guess = if legal { *index.get(&codes) } else { number };
            let before = game.clone();
            match game.guess(guess) {
                Ok(answer) => {
                    prop_assert_eq!(before.status(), Status::Playing);
                    let left = assignment::eliminate(&before.candidates(), guess, answer.placed());
                    prop_assert_eq!(game.candidates(), left);
                }
                Err(_) => {
                    prop_assert!(!codes.contains(&guess) || before.status() != Status::Playing);
                    prop_assert_eq!(&game, &before);
                }
            }
            prop_assert!(game.candidates().contains(&secret) && game.history().len() <= 8);
        }
    }

    #[test]
    fn a_breaker_always_has_a_guess_that_fits_or_a_reason_for_none(
        rules in board(),
        moves in prop::collection::vec((0..6u32, 0..4u32), 0..24),
    ) {
        let mut breaker = Breaker::new(rules.n(), rules.d(), Dice::new(7)).unwrap();
        for (matches, round) in moves {
            let before = breaker.clone();
            let moved = match round {
                0 | 1 => breaker.answer(matches),
                _ => breaker.correct(round - 1, matches),
            };
            prop_assert!(moved.is_ok() || breaker == before);
            match breaker.guess() {
                Some(guess) => prop_assert!(breaker.candidates().contains(&guess)),
                None => prop_assert!(breaker.is_contradicted() || breaker.status() != Status::Playing),
            }
        }
    }

    #[test]
    fn any_text_is_a_code_or_gets_one_printable_line(
        rules in board(),
        text in prop_oneof!["[0-7, ]{0,6}", "(?s).{0,60}"],
    ) {
        match rules.parse(&text) {
            Ok(code) => prop_assert!(rules.codes().contains(&code)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
