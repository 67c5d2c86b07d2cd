mod wrong_yellow_if_anywhere {
    struct WordGame {
        words: Vec<String>,
    }

    impl Game for WordGame {
        type Secret = String;
        type Guess = String;
        type Answer = Vec<Colour>;

        fn secrets(&self) -> Vec<String> {
            self.words.to_vec()
        }

        fn guesses(&self) -> Vec<String> {
            self.words.to_vec()
        }

        fn answer(&self, guess: &String, secret: &String) -> Vec<Colour> {
            let tried: Vec<char> = guess.chars().collect();
            let hidden: Vec<char> = secret.chars().collect();
            let mut colours = vec![Colour::Grey; tried.len()];
            for i in 0..tried.len() {
                if tried[i] == hidden[i] {
                    colours[i] = Colour::Green;
                } else if hidden.contains(&tried[i]) {
                    colours[i] = Colour::Yellow;
                }
            }
            colours
        }
    }
}

mod wrong_one_pass {
    struct WordGame {
        words: Vec<String>,
    }

    impl Game for WordGame {
        type Secret = String;
        type Guess = String;
        type Answer = Vec<Colour>;

        fn secrets(&self) -> Vec<String> {
            self.words.to_vec()
        }

        fn guesses(&self) -> Vec<String> {
            self.words.to_vec()
        }

        fn answer(&self, guess: &String, secret: &String) -> Vec<Colour> {
            let tried: Vec<char> = guess.chars().collect();
            let mut hidden: Vec<char> = secret.chars().collect();
            let mut colours = vec![Colour::Grey; tried.len()];
            for i in 0..tried.len() {
                if tried[i] == hidden[i] {
                    colours[i] = Colour::Green;
                    hidden[i] = '-';
                }
                if colours[i] == Colour::Grey {
                    if let Some(j) = hidden.iter().position(|&c| c == tried[i]) {
                        colours[i] = Colour::Yellow;
                        hidden[j] = '-';
                    }
                }
            }
            colours
        }
    }
}

mod wrong_yellows_use_nothing_up {
    struct WordGame {
        words: Vec<String>,
    }

    impl Game for WordGame {
        type Secret = String;
        type Guess = String;
        type Answer = Vec<Colour>;

        fn secrets(&self) -> Vec<String> {
            self.words.to_vec()
        }

        fn guesses(&self) -> Vec<String> {
            self.words.to_vec()
        }

        fn answer(&self, guess: &String, secret: &String) -> Vec<Colour> {
            let tried: Vec<char> = guess.chars().collect();
            let mut hidden: Vec<char> = secret.chars().collect();
            let mut colours = vec![Colour::Grey; tried.len()];
            for i in 0..tried.len() {
                if tried[i] == hidden[i] {
                    colours[i] = Colour::Green;
                    hidden[i] = '-';
                }
            }
            for i in 0..tried.len() {
                if colours[i] == Colour::Grey {
                    if let Some(j) = hidden.iter().position(|&c| c == tried[i]) {
                        colours[i] = Colour::Yellow;
                    }
                }
            }
            colours
        }
    }
}

mod wrong_yellow_over_green {
    struct WordGame {
        words: Vec<String>,
    }

    impl Game for WordGame {
        type Secret = String;
        type Guess = String;
        type Answer = Vec<Colour>;

        fn secrets(&self) -> Vec<String> {
            self.words.to_vec()
        }

        fn guesses(&self) -> Vec<String> {
            self.words.to_vec()
        }

        fn answer(&self, guess: &String, secret: &String) -> Vec<Colour> {
            let tried: Vec<char> = guess.chars().collect();
            let mut hidden: Vec<char> = secret.chars().collect();
            let mut colours = vec![Colour::Grey; tried.len()];
            for i in 0..tried.len() {
                if tried[i] == hidden[i] {
                    colours[i] = Colour::Green;
                    hidden[i] = '-';
                }
            }
            for i in 0..tried.len() {
                if hidden.contains(&tried[i]) {
                    if let Some(j) = hidden.iter().position(|&c| c == tried[i]) {
                        colours[i] = Colour::Yellow;
                        hidden[j] = '-';
                    }
                }
            }
            colours
        }
    }
}

mod wrong_from_the_right {
    struct WordGame {
        words: Vec<String>,
    }

    impl Game for WordGame {
        type Secret = String;
        type Guess = String;
        type Answer = Vec<Colour>;

        fn secrets(&self) -> Vec<String> {
            self.words.to_vec()
        }

        fn guesses(&self) -> Vec<String> {
            self.words.to_vec()
        }

        fn answer(&self, guess: &String, secret: &String) -> Vec<Colour> {
            let tried: Vec<char> = guess.chars().collect();
            let mut hidden: Vec<char> = secret.chars().collect();
            let mut colours = vec![Colour::Grey; tried.len()];
            for i in 0..tried.len() {
                if tried[i] == hidden[i] {
                    colours[i] = Colour::Green;
                    hidden[i] = '-';
                }
            }
            for i in (0..tried.len()).rev() {
                if colours[i] == Colour::Grey {
                    if let Some(j) = hidden.iter().position(|&c| c == tried[i]) {
                        colours[i] = Colour::Yellow;
                        hidden[j] = '-';
                    }
                }
            }
            colours
        }
    }
}

mod wrong_at_most_five_letters {
    struct WordGame {
        words: Vec<String>,
    }

    impl Game for WordGame {
        type Secret = String;
        type Guess = String;
        type Answer = Vec<Colour>;

        fn secrets(&self) -> Vec<String> {
            self.words.to_vec()
        }

        fn guesses(&self) -> Vec<String> {
            self.words.to_vec()
        }

        fn answer(&self, guess: &String, secret: &String) -> Vec<Colour> {
            let tried: Vec<char> = guess.chars().collect();
            let mut hidden: Vec<char> = secret.chars().collect();
            let mut colours = vec![Colour::Grey; tried.len()];
            for i in 0..tried.len().min(5) {
                if tried[i] == hidden[i] {
                    colours[i] = Colour::Green;
                    hidden[i] = '-';
                }
            }
            for i in 0..tried.len().min(5) {
                if colours[i] == Colour::Grey {
                    if let Some(j) = hidden.iter().position(|&c| c == tried[i]) {
                        colours[i] = Colour::Yellow;
                        hidden[j] = '-';
                    }
                }
            }
            colours
        }
    }
}

mod wrong_colours_the_secret {
    struct WordGame {
        words: Vec<String>,
    }

    impl Game for WordGame {
        type Secret = String;
        type Guess = String;
        type Answer = Vec<Colour>;

        fn secrets(&self) -> Vec<String> {
            self.words.to_vec()
        }

        fn guesses(&self) -> Vec<String> {
            self.words.to_vec()
        }

        fn answer(&self, secret: &String, guess: &String) -> Vec<Colour> {
            let tried: Vec<char> = guess.chars().collect();
            let mut hidden: Vec<char> = secret.chars().collect();
            let mut colours = vec![Colour::Grey; tried.len()];
            for i in 0..tried.len() {
                if tried[i] == hidden[i] {
                    colours[i] = Colour::Green;
                    hidden[i] = '-';
                }
            }
            for i in 0..tried.len() {
                if colours[i] == Colour::Grey {
                    if let Some(j) = hidden.iter().position(|&c| c == tried[i]) {
                        colours[i] = Colour::Yellow;
                        hidden[j] = '-';
                    }
                }
            }
            colours
        }
    }
}

mod right_by_crossing_out {
    struct WordGame {
        words: Vec<String>,
    }

    impl Game for WordGame {
        type Secret = String;
        type Guess = String;
        type Answer = Vec<Colour>;

        fn secrets(&self) -> Vec<String> {
            self.words.to_vec()
        }

        fn guesses(&self) -> Vec<String> {
            self.words.to_vec()
        }

        fn answer(&self, guess: &String, secret: &String) -> Vec<Colour> {
            let tried: Vec<char> = guess.chars().collect();
            let mut hidden: Vec<char> = secret.chars().collect();
            let mut colours = vec![Colour::Grey; tried.len()];
            for i in 0..tried.len() {
                if tried[i] == hidden[i] {
                    colours[i] = Colour::Green;
                    hidden[i] = '-';
                }
            }
            for i in 0..tried.len() {
                if colours[i] == Colour::Grey {
                    if let Some(j) = hidden.iter().position(|&c| c == tried[i]) {
                        colours[i] = Colour::Yellow;
                        hidden[j] = '-';
                    }
                }
            }
            colours
        }
    }
}

mod wrong_works_on_bytes {
    struct WordGame {
        words: Vec<String>,
    }

    impl Game for WordGame {
        type Secret = String;
        type Guess = String;
        type Answer = Vec<Colour>;

        fn secrets(&self) -> Vec<String> {
            self.words.clone()
        }

        fn guesses(&self) -> Vec<String> {
            self.words.clone()
        }

        fn answer(&self, guess: &String, secret: &String) -> Vec<Colour> {
            let pairs = guess.bytes().zip(secret.bytes());
            let mut spare = Vec::from_iter(pairs.clone().filter(|(g, s)| g != s));
            let colour = |(g, s)| match spare.iter().position(|pair| pair.1 == g) {
                _ if g == s => Colour::Green,
                Some(place) => {
                    spare.remove(place);
                    Colour::Yellow
                }
                None => Colour::Grey,
            };
            pairs.map(colour).collect()
        }
    }
}

/// Says: no u8 can hold it
mod wrong_counts_letters_as_bytes {
    struct WordGame {
        words: Vec<String>,
    }
    impl Game for WordGame {
        type Secret = String;
        type Guess = String;
        type Answer = Vec<Colour>;
        fn secrets(&self) -> Vec<String> {
            self.words.clone()
        }
        fn guesses(&self) -> Vec<String> {
            self.words.clone()
        }
        fn answer(&self, guess: &String, secret: &String) -> Vec<Colour> {
            let g: Vec<char> = guess.chars().collect();
            let s: Vec<char> = secret.chars().collect();
            let mut out = vec![Colour::Grey; g.len()];
            let mut spare = [0; 256];
            for i in 0..g.len() {
                if g[i] == s[i] {
                    out[i] = Colour::Green
                } else {
                    spare[s[i] as u8 as usize] += 1
                }
            }
            for i in 0..g.len() {
                if out[i] != Colour::Green && spare[g[i] as u8 as usize] > 0 {
                    out[i] = Colour::Yellow;
                    spare[g[i] as u8 as usize] -= 1;
                }
            }
            out
        }
    }
}
