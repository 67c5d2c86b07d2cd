/// Says: a word adds just 1
mod wrong_counts_every_repeat {
    fn letter_counts(words: impl Iterator<Item = String>) -> HashMap<char, u32> {
        let mut counts = HashMap::new();
        for word in words {
            let different: Vec<char> = lowercase(&word).chars().collect();
            for letter in different {
                if letter.is_alphabetic() {
                    *counts.entry(letter).or_insert(0) += 1;
                }
            }
        }
        counts
    }
}

mod wrong_keeps_capitals {
    fn letter_counts(words: impl Iterator<Item = String>) -> HashMap<char, u32> {
        let mut counts = HashMap::new();
        for word in words {
            let different: HashSet<char> = word.chars().collect();
            for letter in different {
                if letter.is_alphabetic() {
                    *counts.entry(letter).or_insert(0) += 1;
                }
            }
        }
        counts
    }
}

/// Says: in every language
mod wrong_lowers_only_ascii {
    fn letter_counts(words: impl Iterator<Item = String>) -> HashMap<char, u32> {
        let mut counts = HashMap::new();
        for word in words {
            let different: HashSet<char> = word.to_ascii_lowercase().chars().collect();
            for letter in different {
                if letter.is_alphabetic() {
                    *counts.entry(letter).or_insert(0) += 1;
                }
            }
        }
        counts
    }
}

mod wrong_lowers_after_the_set {
    fn letter_counts(words: impl Iterator<Item = String>) -> HashMap<char, u32> {
        let mut counts = HashMap::new();
        for word in words {
            let different: HashSet<char> = word.chars().collect();
            for letter in different {
                if letter.is_alphabetic() {
                    *counts
                        .entry(letter.to_lowercase().next().unwrap())
                        .or_insert(0) += 1;
                }
            }
        }
        counts
    }
}

mod wrong_counts_only_ascii {
    fn letter_counts(words: impl Iterator<Item = String>) -> HashMap<char, u32> {
        let mut counts = HashMap::new();
        for word in words {
            let different: HashSet<char> = lowercase(&word).chars().collect();
            for letter in different {
                if letter.is_ascii_alphabetic() {
                    *counts.entry(letter).or_insert(0) += 1;
                }
            }
        }
        counts
    }
}

mod wrong_counts_digits {
    fn letter_counts(words: impl Iterator<Item = String>) -> HashMap<char, u32> {
        let mut counts = HashMap::new();
        for word in words {
            let different: HashSet<char> = lowercase(&word).chars().collect();
            for letter in different {
                if letter.is_alphanumeric() {
                    *counts.entry(letter).or_insert(0) += 1;
                }
            }
        }
        counts
    }
}

mod wrong_starts_at_one {
    fn letter_counts(words: impl Iterator<Item = String>) -> HashMap<char, u32> {
        let mut counts = HashMap::new();
        for word in words {
            let different: HashSet<char> = lowercase(&word).chars().collect();
            for letter in different {
                if letter.is_alphabetic() {
                    *counts.entry(letter).or_insert(1) += 1;
                }
            }
        }
        counts
    }
}

mod wrong_counts_a_word_once {
    fn letter_counts(words: impl Iterator<Item = String>) -> HashMap<char, u32> {
        let mut counts = HashMap::new();
        for word in words.collect::<HashSet<String>>() {
            let different: HashSet<char> = lowercase(&word).chars().collect();
            for letter in different {
                if letter.is_alphabetic() {
                    *counts.entry(letter).or_insert(0) += 1;
                }
            }
        }
        counts
    }
}

mod wrong_has_keys_for_all {
    fn letter_counts(words: impl Iterator<Item = String>) -> HashMap<char, u32> {
        let mut counts = HashMap::from_iter(('a'..='z').map(|letter| (letter, 0)));
        for word in words {
            let different: HashSet<char> = lowercase(&word).chars().collect();
            for letter in different {
                if letter.is_alphabetic() {
                    *counts.entry(letter).or_insert(0) += 1;
                }
            }
        }
        counts
    }
}

mod right_with_insert {
    fn letter_counts(words: impl Iterator<Item = String>) -> HashMap<char, u32> {
        let mut counts = HashMap::new();
        for word in words {
            let mut seen = HashSet::new();
            for letter in word.to_lowercase().chars() {
                if letter.is_alphabetic() && seen.insert(letter) {
                    counts
                        .entry(letter)
                        .and_modify(|count| *count += 1)
                        .or_insert(1);
                }
            }
        }
        counts
    }
}
