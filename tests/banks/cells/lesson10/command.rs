mod wrong_does_not_trim {
    #[derive(Debug, PartialEq)]
    enum Command {
        Guess(Code),
        Hint,
        Quit,
    }

    impl FromStr for Command {
        type Err = GuessError;

        fn from_str(text: &str) -> Result<Command, GuessError> {
            match text {
                "?" => Ok(Command::Hint),
                "/quit" => Ok(Command::Quit),
                other => Ok(Command::Guess(other.parse()?)),
            }
        }
    }
}

mod wrong_unwraps {
    #[derive(Debug, PartialEq)]
    enum Command {
        Guess(Code),
        Hint,
        Quit,
    }

    impl FromStr for Command {
        type Err = GuessError;

        fn from_str(text: &str) -> Result<Command, GuessError> {
            match text.trim() {
                "?" => Ok(Command::Hint),
                "/quit" => Ok(Command::Quit),
                other => Ok(Command::Guess(other.parse().unwrap())),
            }
        }
    }
}

mod wrong_quit_has_no_slash {
    #[derive(Debug, PartialEq)]
    enum Command {
        Guess(Code),
        Hint,
        Quit,
    }

    impl FromStr for Command {
        type Err = GuessError;

        fn from_str(text: &str) -> Result<Command, GuessError> {
            match text.trim() {
                "?" => Ok(Command::Hint),
                "quit" => Ok(Command::Quit),
                other => Ok(Command::Guess(other.parse()?)),
            }
        }
    }
}

mod wrong_any_slash_quits {
    #[derive(Debug, PartialEq)]
    enum Command {
        Guess(Code),
        Hint,
        Quit,
    }

    impl FromStr for Command {
        type Err = GuessError;

        fn from_str(text: &str) -> Result<Command, GuessError> {
            match text.trim() {
                "?" => Ok(Command::Hint),
                other if other.starts_with('/') => Ok(Command::Quit),
                other => Ok(Command::Guess(other.parse()?)),
            }
        }
    }
}

mod wrong_a_bad_guess_is_a_hint {
    #[derive(Debug, PartialEq)]
    enum Command {
        Guess(Code),
        Hint,
        Quit,
    }

    impl FromStr for Command {
        type Err = GuessError;

        fn from_str(text: &str) -> Result<Command, GuessError> {
            match text.trim() {
                "?" => Ok(Command::Hint),
                "/quit" => Ok(Command::Quit),
                other => Ok(other.parse().map_or(Command::Hint, Command::Guess)),
            }
        }
    }
}

mod wrong_parses_first {
    #[derive(Debug, PartialEq)]
    enum Command {
        Guess(Code),
        Hint,
        Quit,
    }

    impl FromStr for Command {
        type Err = GuessError;

        fn from_str(text: &str) -> Result<Command, GuessError> {
            let code: Code = text.parse()?;
            match text.trim() {
                "?" => Ok(Command::Hint),
                "/quit" => Ok(Command::Quit),
                _ => Ok(Command::Guess(code)),
            }
        }
    }
}

mod wrong_loses_the_reason {
    #[derive(Debug, PartialEq)]
    enum Command {
        Guess(Code),
        Hint,
        Quit,
    }

    impl FromStr for Command {
        type Err = GuessError;

        fn from_str(text: &str) -> Result<Command, GuessError> {
            match text.trim() {
                "?" => Ok(Command::Hint),
                "/quit" => Ok(Command::Quit),
                other => match other.parse() {
                    Ok(code) => Ok(Command::Guess(code)),
                    Err(_) => Err(GuessError::NotACode(CodeError::WrongLength)),
                },
            }
        }
    }
}

mod right_checks_the_number_itself {
    #[derive(Debug, PartialEq)]
    enum Command {
        Guess(Code),
        Hint,
        Quit,
    }

    impl FromStr for Command {
        type Err = GuessError;

        fn from_str(line: &str) -> Result<Self, Self::Err> {
            let line = line.trim();
            if line == "/quit" {
                return Ok(Self::Quit);
            }
            if line == "?" {
                return Ok(Self::Hint);
            }
            let number = line.parse::<u32>()?;
            Ok(Self::Guess(Code::new(number)?))
        }
    }
}

mod wrong_ignores_capitals {
    #[derive(Debug, PartialEq)]
    enum Command {
        Guess(Code),
        Hint,
        Quit,
    }

    impl FromStr for Command {
        type Err = GuessError;

        fn from_str(text: &str) -> Result<Command, GuessError> {
            match text.trim().to_lowercase().as_str() {
                "?" => Ok(Command::Hint),
                "/quit" => Ok(Command::Quit),
                _ => Ok(Command::Guess(text.parse()?)),
            }
        }
    }
}

mod wrong_ignores_inner_spaces {
    #[derive(Debug, PartialEq)]
    enum Command {
        Guess(Code),
        Hint,
        Quit,
    }

    impl FromStr for Command {
        type Err = GuessError;

        fn from_str(text: &str) -> Result<Command, GuessError> {
            match text.replace(' ', "").as_str() {
                "?" => Ok(Command::Hint),
                "/quit" => Ok(Command::Quit),
                _ => Ok(Command::Guess(text.parse()?)),
            }
        }
    }
}

mod wrong_reads_the_first_word {
    #[derive(Debug, PartialEq)]
    enum Command {
        Guess(Code),
        Hint,
        Quit,
    }

    impl FromStr for Command {
        type Err = GuessError;

        fn from_str(text: &str) -> Result<Command, GuessError> {
            match text.split_whitespace().next().unwrap_or("") {
                "?" => Ok(Command::Hint),
                "/quit" => Ok(Command::Quit),
                _ => Ok(Command::Guess(text.parse()?)),
            }
        }
    }
}
