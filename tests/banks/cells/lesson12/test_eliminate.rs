mod wrong_only_that_the_secret_stays {
    fn test_eliminate(eliminate: fn(&[u32], u32, u32) -> Vec<u32>) {
        let codes = gen_vector(5, 3).unwrap();
        for &secret in &codes {
            for &guess in &codes {
                let answer = check_matches(guess, secret);
                let left = eliminate(&codes, guess, answer);
                assert!(left.contains(&secret));
            }
        }
    }
}

mod wrong_only_that_the_rest_fit {
    fn test_eliminate(eliminate: fn(&[u32], u32, u32) -> Vec<u32>) {
        let codes = gen_vector(5, 3).unwrap();
        for &secret in &codes {
            for &guess in &codes {
                let answer = check_matches(guess, secret);
                let left = eliminate(&codes, guess, answer);
                assert!(
                    left.iter()
                        .all(|&code| check_matches(guess, code) == answer)
                );
            }
        }
    }
}

mod wrong_one_guess {
    fn test_eliminate(eliminate: fn(&[u32], u32, u32) -> Vec<u32>) {
        let codes = gen_vector(5, 3).unwrap();
        for &secret in &codes {
            for &guess in &codes[..1] {
                let answer = check_matches(guess, secret);
                let left = eliminate(&codes, guess, answer);
                assert!(left.contains(&secret));
                assert!(
                    left.iter()
                        .all(|&code| check_matches(guess, code) == answer)
                );
            }
        }
    }
}

mod wrong_smaller_board {
    fn test_eliminate(eliminate: fn(&[u32], u32, u32) -> Vec<u32>) {
        let codes = gen_vector(4, 3).unwrap();
        for &secret in &codes {
            for &guess in &codes {
                let answer = check_matches(guess, secret);
                let left = eliminate(&codes, guess, answer);
                assert!(left.contains(&secret));
                assert!(
                    left.iter()
                        .all(|&code| check_matches(guess, code) == answer)
                );
            }
        }
    }
}

mod wrong_even_a_right_guess_must_go {
    fn test_eliminate(eliminate: fn(&[u32], u32, u32) -> Vec<u32>) {
        let codes = gen_vector(5, 3).unwrap();
        for &secret in &codes {
            for &guess in &codes {
                let answer = check_matches(guess, secret);
                let left = eliminate(&codes, guess, answer);
                assert!(left.contains(&secret));
                assert!(!left.contains(&guess));
            }
        }
    }
}

mod wrong_an_example {
    fn test_eliminate(eliminate: fn(&[u32], u32, u32) -> Vec<u32>) {
        assert_eq!(eliminate(&[12, 13, 21, 23, 31, 32], 12, 1), vec![13, 32]);
    }
}

mod right_by_guess_and_answer {
    fn test_eliminate(eliminate: fn(&[u32], u32, u32) -> Vec<u32>) {
        let codes = gen_vector(5, 3).unwrap();
        for &guess in &codes {
            for answer in 0..=3 {
                let left = eliminate(&codes, guess, answer);
                for &code in &codes {
                    assert_eq!(left.contains(&code), check_matches(guess, code) == answer);
                }
            }
        }
    }
}

mod wrong_lengths_only {
    fn test_eliminate(eliminate: fn(&[u32], u32, u32) -> Vec<u32>) {
        let all = gen_vector(5, 3).unwrap();
        for &guess in &all {
            for answer in 0..=3 {
                let fitting = all
                    .iter()
                    .filter(|&&code| check_matches(guess, code) == answer);
                assert_eq!(eliminate(&all, guess, answer).len(), fitting.count());
            }
        }
    }
}
