mod right_the_last_of_each_pattern {
    fn one_per_family(view: &View) -> Vec<Code> {
        let mut used = String::new();
        for &(guess, _) in view.history() {
            used += &guess.to_string();
        }
        let mut families: HashMap<String, Code> = HashMap::new();
        for guess in useful(view) {
            let pattern: String = guess
                .to_string()
                .chars()
                .map(|c| if used.contains(c) { c } else { '*' })
                .collect();
            families.insert(pattern, guess);
        }
        families.into_values().collect()
    }
}

mod wrong_only_the_opening {
    fn one_per_family(view: &View) -> Vec<Code> {
        one_opening(view)
    }
}

mod wrong_only_the_last_guess {
    fn one_per_family(view: &View) -> Vec<Code> {
        let mut used = String::new();
        for &(guess, _) in view.history() {
            used = guess.to_string();
        }
        let mut families: HashMap<String, Code> = HashMap::new();
        for guess in useful(view) {
            let pattern: String = guess
                .to_string()
                .chars()
                .map(|c| if used.contains(c) { c } else { '*' })
                .collect();
            families.insert(pattern, guess);
        }
        families.into_values().collect()
    }
}

mod wrong_candidates_only {
    fn one_per_family(view: &View) -> Vec<Code> {
        let mut used = String::new();
        for &(guess, _) in view.history() {
            used += &guess.to_string();
        }
        let mut families: HashMap<String, Code> = HashMap::new();
        for guess in view.candidates().to_vec() {
            let pattern: String = guess
                .to_string()
                .chars()
                .map(|c| if used.contains(c) { c } else { '*' })
                .collect();
            families.insert(pattern, guess);
        }
        families.into_values().collect()
    }
}

mod wrong_useless_guesses_too {
    fn one_per_family(view: &View) -> Vec<Code> {
        let mut used = String::new();
        for &(guess, _) in view.history() {
            used += &guess.to_string();
        }
        let mut families: HashMap<String, Code> = HashMap::new();
        for guess in view.codes().to_vec() {
            let pattern: String = guess
                .to_string()
                .chars()
                .map(|c| if used.contains(c) { c } else { '*' })
                .collect();
            families.insert(pattern, guess);
        }
        families.into_values().collect()
    }
}

mod wrong_forgets_the_places {
    fn one_per_family(view: &View) -> Vec<Code> {
        let mut used = String::new();
        for &(guess, _) in view.history() {
            used += &guess.to_string();
        }
        let mut families: HashMap<String, Code> = HashMap::new();
        for guess in useful(view) {
            let pattern: String = guess
                .to_string()
                .chars()
                .filter(|&c| used.contains(c))
                .collect();
            families.insert(pattern, guess);
        }
        families.into_values().collect()
    }
}

mod wrong_same_parts_same_family {
    fn one_per_family(view: &View) -> Vec<Code> {
        let mut families = HashMap::new();
        for guess in useful(view) {
            families.insert(view.parts(guess), guess);
        }
        families.into_values().collect()
    }
}

mod wrong_fresh_is_above_the_highest {
    fn one_per_family(view: &View) -> Vec<Code> {
        let mut used = String::new();
        for &(guess, _) in view.history() {
            used += &guess.to_string();
        }
        let mut families: HashMap<String, Code> = HashMap::new();
        for guess in useful(view) {
            let pattern: String = guess
                .to_string()
                .chars()
                .map(|c| {
                    if used.chars().any(|old| old >= c) {
                        c
                    } else {
                        '*'
                    }
                })
                .collect();
            families.insert(pattern, guess);
        }
        families.into_values().collect()
    }
}
