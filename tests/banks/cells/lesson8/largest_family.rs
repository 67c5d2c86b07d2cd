use std::collections::HashMap;

fn sizes(words: &[String], key: impl Fn(&str) -> String) -> Vec<usize> {
    let mut families = HashMap::new();
    for word in words {
        *families.entry(key(word)).or_insert(0) += 1;
    }
    families.into_values().collect()
}

fn largest(words: &[String], key: impl Fn(&str) -> String) -> usize {
    sizes(words, key).into_iter().max().unwrap()
}

/// Says: The words without the letter are one family, but another may be larger
mod wrong_always_says_miss {
    fn largest_family(words: &[String], c: char) -> usize {
        words.len() - words_with(c, words)
    }
}

/// Says: The maker must show where the letter is
mod wrong_splits_only_by_hit_or_miss {
    fn largest_family(words: &[String], c: char) -> usize {
        largest(words, |w| w.contains(c).to_string())
    }
}

mod wrong_splits_by_the_first_place {
    fn largest_family(words: &[String], c: char) -> usize {
        largest(words, |w| format!("{:?}", w.find(c)))
    }
}

mod wrong_splits_by_the_last_place {
    fn largest_family(words: &[String], c: char) -> usize {
        largest(words, |w| format!("{:?}", w.rfind(c)))
    }
}

mod wrong_splits_by_how_often {
    fn largest_family(words: &[String], c: char) -> usize {
        largest(words, |w| w.matches(c).count().to_string())
    }
}

mod wrong_counts_the_families {
    fn largest_family(words: &[String], c: char) -> usize {
        sizes(words, |w| pattern(w, &[c])).len()
    }
}

/// Says: The words without the letter are a family too
mod wrong_forgets_the_misses {
    fn largest_family(words: &[String], c: char) -> usize {
        let hits: Vec<String> = words
            .iter()
            .filter(|word| word.contains(c))
            .cloned()
            .collect();
        solution::largest_family(&hits, c)
    }
}

mod right_counts_in_a_map {
    fn largest_family(words: &[String], c: char) -> usize {
        largest(words, |w| pattern(w, &[c]))
    }
}

mod wrong_first_and_last_place_only {
    fn largest_family(words: &[String], letter: char) -> usize {
        let ends = |word: &String| (word.find(letter), word.rfind(letter));
        let size = |word| {
            words
                .iter()
                .filter(|other| ends(other) == ends(word))
                .count()
        };
        words.iter().map(size).max().unwrap_or(0)
    }
}
