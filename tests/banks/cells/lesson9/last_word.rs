mod wrong_does_not_trim {
    fn last_word(line: &str) -> &str {
        let trimmed = line;
        match trimmed.rfind(' ') {
            Some(space) => &trimmed[space + 1..],
            None => trimmed,
        }
    }
}

mod wrong_keeps_the_space {
    fn last_word(line: &str) -> &str {
        let trimmed = line.trim();
        match trimmed.rfind(' ') {
            Some(space) => &trimmed[space..],
            None => trimmed,
        }
    }
}

mod wrong_finds_the_first_space {
    fn last_word(line: &str) -> &str {
        let trimmed = line.trim();
        match trimmed.find(' ') {
            Some(space) => &trimmed[space + 1..],
            None => trimmed,
        }
    }
}

mod wrong_takes_the_start {
    fn last_word(line: &str) -> &str {
        let trimmed = line.trim();
        match trimmed.rfind(' ') {
            Some(space) => &trimmed[..space],
            None => trimmed,
        }
    }
}

mod wrong_one_word_is_none {
    fn last_word(line: &str) -> &str {
        let trimmed = line.trim();
        match trimmed.rfind(' ') {
            Some(space) => &trimmed[space + 1..],
            None => "",
        }
    }
}

mod wrong_slices_the_untrimmed_line {
    fn last_word(line: &str) -> &str {
        let trimmed = line.trim();
        match trimmed.rfind(' ') {
            Some(space) => &line[space + 1..],
            None => trimmed,
        }
    }
}

mod wrong_takes_four_bytes {
    fn last_word(line: &str) -> &str {
        let words = line.trim();
        &words[words.len() - 4..]
    }
}

mod wrong_counts_letters_as_bytes {
    fn last_word(line: &str) -> &str {
        let words = line.trim();
        let mut start = 0;
        for (place, letter) in words.chars().enumerate() {
            if letter == ' ' {
                start = place + 1;
            }
        }
        &words[start..]
    }
}

mod right_splits {
    fn last_word(line: &str) -> &str {
        line.split_whitespace().last().unwrap_or("")
    }
}

mod right_drops_first_words {
    fn last_word(line: &str) -> &str {
        let mut rest = line.trim();
        while first_word(rest) != rest {
            rest = rest[first_word(rest).len()..].trim();
        }
        rest
    }
}

mod wrong_searches_trimmed_and_slices_with_leading_spaces {
    fn last_word(line: &str) -> &str {
        match line.trim().rfind(' ') {
            Some(space) => line[space + 1..].trim(),
            None => line.trim(),
        }
    }
}

mod wrong_drops_one_space_at_the_end {
    fn last_word(line: &str) -> &str {
        let words = line.strip_suffix(' ').unwrap_or(line);
        words.rsplit(' ').next().unwrap()
    }
}

mod wrong_splits_at_hyphens {
    fn last_word(line: &str) -> &str {
        line.trim().rsplit([' ', '-']).next().unwrap()
    }
}
