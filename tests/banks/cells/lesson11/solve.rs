mod wrong_stops_at_two {
    fn solve<G: Game>(game: &G, secret: &G::Secret) -> Vec<G::Guess> {
        let mut left = game.secrets();
        let mut made = Vec::new();
        while left.len() > 2 {
            let guess = best_guess(game, &left);
            let answer = game.answer(&guess, secret);
            left = eliminate(game, &left, &guess, &answer);
            made.push(guess);
        }
        made
    }
}

mod wrong_plays_one_round {
    fn solve<G: Game>(game: &G, secret: &G::Secret) -> Vec<G::Guess> {
        let mut left = game.secrets();
        let mut made = Vec::new();
        if left.len() > 1 {
            let guess = best_guess(game, &left);
            let answer = game.answer(&guess, secret);
            left = eliminate(game, &left, &guess, &answer);
            made.push(guess);
        }
        made
    }
}

mod wrong_guesses_once_more {
    fn solve<G: Game>(game: &G, secret: &G::Secret) -> Vec<G::Guess> {
        let mut left = game.secrets();
        let mut made = Vec::new();
        while left.len() > 1 {
            let guess = best_guess(game, &left);
            let answer = game.answer(&guess, secret);
            left = eliminate(game, &left, &guess, &answer);
            made.push(guess);
        }
        made.push(best_guess(game, &left));
        made
    }
}

mod wrong_loses_the_last_guess {
    fn solve<G: Game>(game: &G, secret: &G::Secret) -> Vec<G::Guess> {
        let mut left = game.secrets();
        let mut made = Vec::new();
        while left.len() > 1 {
            let guess = best_guess(game, &left);
            let answer = game.answer(&guess, secret);
            left = eliminate(game, &left, &guess, &answer);
            if left.len() == 1 {
                break;
            }
            made.push(guess);
        }
        made
    }
}

mod wrong_answers_for_the_first_candidate {
    fn solve<G: Game>(game: &G, secret: &G::Secret) -> Vec<G::Guess> {
        let mut left = game.secrets();
        let mut made = Vec::new();
        while left.len() > 1 {
            let guess = best_guess(game, &left);
            let answer = game.answer(&guess, &left[0]);
            left = eliminate(game, &left, &guess, &answer);
            made.push(guess);
        }
        made
    }
}

mod wrong_always_makes_the_opening {
    fn solve<G: Game>(game: &G, secret: &G::Secret) -> Vec<G::Guess> {
        let mut left = game.secrets();
        let mut made = Vec::new();
        while left.len() > 1 && made.len() < 9 {
            let guess = best_guess(game, &game.secrets());
            let answer = game.answer(&guess, secret);
            left = eliminate(game, &left, &guess, &answer);
            made.push(guess);
        }
        made
    }
}

mod right_with_loop {
    fn solve<G: Game>(game: &G, secret: &G::Secret) -> Vec<G::Guess> {
        let mut left = game.secrets();
        let mut made = Vec::new();
        loop {
            if left.len() == 1 {
                return made;
            }
            let guess = best_guess(game, &left);
            left.retain(|other| game.answer(&guess, other) == game.answer(&guess, secret));
            made.push(guess);
        }
    }
}

mod wrong_gives_up_after_eight {
    fn solve<G: Game>(game: &G, secret: &G::Secret) -> Vec<G::Guess> {
        let (mut left, mut made) = (game.secrets(), Vec::new());
        while left.len() > 1 && made.len() < 8 {
            let guess = best_guess(game, &left);
            left = eliminate(game, &left, &guess, &game.answer(&guess, secret));
            made.push(guess);
        }
        made
    }
}
