use std::collections::HashSet;

fn best<K: Ord>(tried: &[char], key: impl Fn(char) -> K) -> char {
    ('a'..='z')
        .filter(|c| !tried.contains(c))
        .min_by_key(|&c| Reverse(key(c)))
        .unwrap()
}

fn patterns(words: &[String], letter: char) -> usize {
    words
        .iter()
        .map(|word| pattern(word, &[letter]))
        .collect::<HashSet<_>>()
        .len()
}

/// Says: That equals the lesson's solver
mod wrong_is_the_solver {
    fn better_letter(candidates: &[String], tried: &[char]) -> char {
        best_letter(candidates, tried)
    }
}

mod wrong_goes_through_the_alphabet {
    fn better_letter(_: &[String], tried: &[char]) -> char {
        best(tried, |_| 0)
    }
}

mod wrong_repeats_a_letter {
    fn better_letter(words: &[String], _: &[char]) -> char {
        best_letter(words, &[])
    }
}

mod wrong_gives_a_capital {
    fn better_letter(words: &[String], tried: &[char]) -> char {
        best_letter(words, tried).to_ascii_uppercase()
    }
}

mod wrong_prefers_fewer_patterns {
    fn better_letter(words: &[String], tried: &[char]) -> char {
        best(tried, |c| {
            (words_with(c, words), Reverse(patterns(words, c)))
        })
    }
}

/// Says: no more than luck
mod wrong_breaks_ties_from_z {
    fn better_letter(candidates: &[String], tried: &[char]) -> char {
        best(tried, |c| (words_with(c, candidates), c))
    }
}

mod right_counts_patterns_in_a_set {
    fn better_letter(words: &[String], tried: &[char]) -> char {
        best(tried, |c| (words_with(c, words), patterns(words, c)))
    }
}
