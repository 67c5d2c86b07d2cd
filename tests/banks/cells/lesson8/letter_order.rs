fn sorted<K: Ord>(key: impl Fn(char) -> K) -> String {
    let mut letters: Vec<char> = ('a'..='z').collect();
    letters.sort_by_key(|&letter| key(letter));
    letters.into_iter().collect()
}

/// Says: The letter in the most words comes first, not last
mod wrong_puts_the_rarest_first {
    fn letter_order(words: &[String]) -> String {
        sorted(|c| words_with(c, words))
    }
}

/// Says: Letters that tie stay in the order of the alphabet
mod wrong_reverses_the_ties_too {
    fn letter_order(words: &[String]) -> String {
        sorted(|c| words_with(c, words)).chars().rev().collect()
    }
}

/// Says: Count words, not places
mod wrong_counts_every_occurrence {
    fn letter_order(words: &[String]) -> String {
        sorted(|c| Reverse(words.concat().matches(c).count()))
    }
}

mod wrong_counts_in_a_byte {
    fn letter_order(words: &[String]) -> String {
        sorted(|c| Reverse(words_with(c, words) as u8))
    }
}

/// Says: Give all 26 letters, those that no word has too
mod wrong_drops_unused_letters {
    fn letter_order(words: &[String]) -> String {
        solution::letter_order(words).replace(|c| words_with(c, words) == 0, "")
    }
}

mod wrong_has_no_z {
    fn letter_order(words: &[String]) -> String {
        solution::letter_order(words).replace('z', "")
    }
}

mod wrong_needs_a_word {
    fn letter_order(words: &[String]) -> String {
        if words.is_empty() {
            String::new()
        } else {
            solution::letter_order(words)
        }
    }
}

mod right_sorts_by_those_without {
    fn letter_order(words: &[String]) -> String {
        sorted(|c| (words.len() - words_with(c, words), c))
    }
}
