mod wrong_does_not_trim {
    fn after<'a>(line: &'a str, label: &str) -> &'a str {
        if line.starts_with(label) {
            line[label.len()..].as_ref()
        } else {
            ""
        }
    }

    fn guess_in(line: &str, round: u32) -> &str {
        let label = format!("Round {round}:");
        after(line, &label)
    }
}

mod wrong_returns_the_line {
    fn after<'a>(line: &'a str, label: &str) -> &'a str {
        if line.starts_with(label) {
            line[label.len()..].trim()
        } else {
            line
        }
    }

    fn guess_in(line: &str, round: u32) -> &str {
        let label = format!("Round {round}:");
        after(line, &label)
    }
}

mod wrong_ignores_the_round {
    fn after<'a>(line: &'a str, label: &str) -> &'a str {
        line.strip_prefix(label).unwrap_or("").trim()
    }

    fn guess_in(line: &str, round: u32) -> &str {
        match line.find(':') {
            Some(place) => line[place + 1..].trim(),
            None => "",
        }
    }
}

mod wrong_fixes_the_label {
    fn after<'a>(line: &'a str, label: &str) -> &'a str {
        if line.starts_with(label) {
            line[label.len()..].trim()
        } else {
            ""
        }
    }

    fn guess_in(line: &str, round: u32) -> &str {
        after(line, "Round 3:")
    }
}

mod wrong_borrows_nothing {
    fn after(line: &str, label: &str) -> &'static str {
        if line.starts_with(label) { "1234" } else { "" }
    }

    fn guess_in(line: &str, round: u32) -> &str {
        let label = format!("Round {round}:");
        after(line, &label)
    }
}

mod right_names_both_lifetimes {
    fn after<'line, 'label>(line: &'line str, label: &'label str) -> &'line str {
        if line.starts_with(label) {
            line[label.len()..].trim()
        } else {
            ""
        }
    }

    fn guess_in(line: &str, round: u32) -> &str {
        let label = format!("Round {round}:");
        after(line, &label)
    }
}

mod wrong_goes_round_after {
    fn after(line: &str, label: &str) -> &'static str {
        ""
    }

    fn guess_in(line: &str, round: u32) -> &str {
        let rest = line.strip_prefix(&format!("Round {round}:"));
        rest.unwrap_or("").trim()
    }
}

/// Says: a slice of the line
mod wrong_leaks_a_copy {
    fn after(line: &str, label: &str) -> &'static str {
        if line.starts_with(label) {
            line[label.len()..].trim().to_string().leak()
        } else {
            ""
        }
    }
    fn guess_in(line: &str, round: u32) -> &str {
        let label = format!("Round {round}:");
        after(line, &label)
    }
}
