mod wrong_gives_no_example {
    #[derive(Debug)]
    enum BoardError {
        NoX,
        NotANumber(ParseIntError),
        Impossible(u32, u32),
    }

    impl From<ParseIntError> for BoardError {
        fn from(error: ParseIntError) -> BoardError {
            BoardError::NotANumber(error)
        }
    }

    impl fmt::Display for BoardError {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            match self {
                BoardError::NoX => write!(f, "there is no x"),
                BoardError::NotANumber(error) => write!(f, "a board is two numbers: {error}"),
                BoardError::Impossible(n, d) => write!(f, "no board has n = {n} and d = {d}"),
            }
        }
    }

    impl std::error::Error for BoardError {}

    fn read_board(text: &str) -> Result<(u32, u32), BoardError> {
        let (left, right) = match text.split_once('x') {
            Some(parts) => parts,
            None => return Err(BoardError::NoX),
        };
        let n: u32 = left.parse()?;
        let d: u32 = right.parse()?;
        if d < 1 || d > n || n > 9 {
            return Err(BoardError::Impossible(n, d));
        }
        Ok((n, d))
    }
}

mod wrong_drops_the_cause {
    #[derive(Debug)]
    enum BoardError {
        NoX,
        NotANumber(ParseIntError),
        Impossible(u32, u32),
    }

    impl From<ParseIntError> for BoardError {
        fn from(error: ParseIntError) -> BoardError {
            BoardError::NotANumber(error)
        }
    }

    impl fmt::Display for BoardError {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            match self {
                BoardError::NoX => write!(f, "write a board like 6x4"),
                BoardError::NotANumber(error) => write!(f, "a board is two numbers"),
                BoardError::Impossible(n, d) => write!(f, "no board has n = {n} and d = {d}"),
            }
        }
    }

    impl std::error::Error for BoardError {}

    fn read_board(text: &str) -> Result<(u32, u32), BoardError> {
        let (left, right) = match text.split_once('x') {
            Some(parts) => parts,
            None => return Err(BoardError::NoX),
        };
        let n: u32 = left.parse()?;
        let d: u32 = right.parse()?;
        if d < 1 || d > n || n > 9 {
            return Err(BoardError::Impossible(n, d));
        }
        Ok((n, d))
    }
}

mod wrong_shows_the_cause_for_programmers {
    #[derive(Debug)]
    enum BoardError {
        NoX,
        NotANumber(ParseIntError),
        Impossible(u32, u32),
    }

    impl From<ParseIntError> for BoardError {
        fn from(error: ParseIntError) -> BoardError {
            BoardError::NotANumber(error)
        }
    }

    impl fmt::Display for BoardError {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            match self {
                BoardError::NoX => write!(f, "write a board like 6x4"),
                BoardError::NotANumber(error) => write!(f, "a board is two numbers: {error:?}"),
                BoardError::Impossible(n, d) => write!(f, "no board has n = {n} and d = {d}"),
            }
        }
    }

    impl std::error::Error for BoardError {}

    fn read_board(text: &str) -> Result<(u32, u32), BoardError> {
        let (left, right) = match text.split_once('x') {
            Some(parts) => parts,
            None => return Err(BoardError::NoX),
        };
        let n: u32 = left.parse()?;
        let d: u32 = right.parse()?;
        if d < 1 || d > n || n > 9 {
            return Err(BoardError::Impossible(n, d));
        }
        Ok((n, d))
    }
}

mod wrong_converts_to_another_variant {
    #[derive(Debug)]
    enum BoardError {
        NoX,
        NotANumber(ParseIntError),
        Impossible(u32, u32),
    }

    impl From<ParseIntError> for BoardError {
        fn from(error: ParseIntError) -> BoardError {
            BoardError::NoX
        }
    }

    impl fmt::Display for BoardError {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            match self {
                BoardError::NoX => write!(f, "write a board like 6x4"),
                BoardError::NotANumber(error) => write!(f, "a board is two numbers: {error}"),
                BoardError::Impossible(n, d) => write!(f, "no board has n = {n} and d = {d}"),
            }
        }
    }

    impl std::error::Error for BoardError {}

    fn read_board(text: &str) -> Result<(u32, u32), BoardError> {
        let (left, right) = match text.split_once('x') {
            Some(parts) => parts,
            None => return Err(BoardError::NoX),
        };
        let n: u32 = left.parse()?;
        let d: u32 = right.parse()?;
        if d < 1 || d > n || n > 9 {
            return Err(BoardError::Impossible(n, d));
        }
        Ok((n, d))
    }
}

mod wrong_names_one_number {
    #[derive(Debug)]
    enum BoardError {
        NoX,
        NotANumber(ParseIntError),
        Impossible(u32, u32),
    }

    impl From<ParseIntError> for BoardError {
        fn from(error: ParseIntError) -> BoardError {
            BoardError::NotANumber(error)
        }
    }

    impl fmt::Display for BoardError {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            match self {
                BoardError::NoX => write!(f, "write a board like 6x4"),
                BoardError::NotANumber(error) => write!(f, "a board is two numbers: {error}"),
                BoardError::Impossible(n, d) => write!(f, "no board has n = {n}"),
            }
        }
    }

    impl std::error::Error for BoardError {}

    fn read_board(text: &str) -> Result<(u32, u32), BoardError> {
        let (left, right) = match text.split_once('x') {
            Some(parts) => parts,
            None => return Err(BoardError::NoX),
        };
        let n: u32 = left.parse()?;
        let d: u32 = right.parse()?;
        if d < 1 || d > n || n > 9 {
            return Err(BoardError::Impossible(n, d));
        }
        Ok((n, d))
    }
}

mod right_keeps_the_cause_as_text {
    #[derive(Debug)]
    enum BoardError {
        NoX,
        Unreadable(String),
        Impossible(u32, u32),
    }

    impl From<ParseIntError> for BoardError {
        fn from(error: ParseIntError) -> BoardError {
            Self::Unreadable(error.to_string())
        }
    }

    impl fmt::Display for BoardError {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            match self {
                BoardError::NoX => write!(f, "Try \"6x4\"."),
                BoardError::Unreadable(error) => write!(f, "Oops ({error})."),
                BoardError::Impossible(n, d) => write!(f, "I can't pick {d} digits out of {n}."),
            }
        }
    }

    impl std::error::Error for BoardError {}

    fn read_board(text: &str) -> Result<(u32, u32), BoardError> {
        let (left, right) = match text.split_once('x') {
            Some(parts) => parts,
            None => return Err(BoardError::NoX),
        };
        let n: u32 = left.parse()?;
        let d: u32 = right.parse()?;
        if d < 1 || d > n || n > 9 {
            return Err(BoardError::Impossible(n, d));
        }
        Ok((n, d))
    }
}

mod wrong_from_is_never_used {
    #[derive(Debug)]
    enum BoardError {
        NoX,
        Unreadable(String),
        Impossible(u32, u32),
    }

    impl From<ParseIntError> for BoardError {
        fn from(error: ParseIntError) -> BoardError {
            Self::NoX
        }
    }

    impl fmt::Display for BoardError {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            match self {
                BoardError::NoX => write!(f, "Try \"6x4\"."),
                BoardError::Unreadable(error) => write!(f, "Oops ({error})."),
                BoardError::Impossible(n, d) => write!(f, "I can't pick {d} digits out of {n}."),
            }
        }
    }

    impl std::error::Error for BoardError {}

    fn read_board(text: &str) -> Result<(u32, u32), BoardError> {
        let (left, right) = match text.split_once('x') {
            Some(parts) => parts,
            None => return Err(BoardError::NoX),
        };
        let unreadable = |error: ParseIntError| BoardError::Unreadable(error.to_string());
        let n: u32 = left.parse().map_err(unreadable)?;
        let d: u32 = right.parse().map_err(unreadable)?;
        if d < 1 || d > n || n > 9 {
            return Err(BoardError::Impossible(n, d));
        }
        Ok((n, d))
    }
}
