use std::collections::HashSet;

/// Says: One guess reveals every place of a letter, so count each letter once
mod wrong_counts_every_letter {
    fn different_letters(word: &str) -> usize {
        word.len()
    }
}

/// Says: A letter counts once, even if other letters stand between its places
mod wrong_drops_only_doubles {
    fn different_letters(word: &str) -> usize {
        word.as_bytes().chunk_by(|a, b| a == b).count()
    }
}

/// Says: A letter that occurs twice still has to be guessed, once
mod wrong_counts_those_that_occur_once {
    fn different_letters(word: &str) -> usize {
        word.chars()
            .filter(|&c| word.matches(c).count() == 1)
            .count()
    }
}

mod wrong_stops_before_z {
    fn different_letters(word: &str) -> usize {
        ('a'..'z').filter(|&c| word.contains(c)).count()
    }
}

mod wrong_has_an_alphabet_with_no_q {
    fn different_letters(word: &str) -> usize {
        solution::different_letters(&word.replace('q', ""))
    }
}

mod right_uses_a_set {
    fn different_letters(word: &str) -> usize {
        word.chars().collect::<HashSet<_>>().len()
    }
}
