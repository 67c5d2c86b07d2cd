mod wrong_inverted {
    fn eliminate<G: Game>(
        game: &G,
        candidates: &[G::Secret],
        guess: &G::Guess,
        answer: &G::Answer,
    ) -> Vec<G::Secret> {
        let mut kept = Vec::new();
        for candidate in candidates {
            if game.answer(guess, candidate) != *answer {
                kept.push(candidate.clone());
            }
        }
        kept
    }
}

mod wrong_starts_from_all_secrets {
    fn eliminate<G: Game>(
        game: &G,
        candidates: &[G::Secret],
        guess: &G::Guess,
        answer: &G::Answer,
    ) -> Vec<G::Secret> {
        let mut kept = Vec::new();
        for candidate in &game.secrets() {
            if game.answer(guess, candidate) == *answer {
                kept.push(candidate.clone());
            }
        }
        kept
    }
}

mod wrong_stops_at_the_first {
    fn eliminate<G: Game>(
        game: &G,
        candidates: &[G::Secret],
        guess: &G::Guess,
        answer: &G::Answer,
    ) -> Vec<G::Secret> {
        let mut kept = Vec::new();
        for candidate in candidates {
            if game.answer(guess, candidate) == *answer {
                kept.push(candidate.clone());
                break;
            }
        }
        kept
    }
}

mod wrong_skips_the_first {
    fn eliminate<G: Game>(
        game: &G,
        candidates: &[G::Secret],
        guess: &G::Guess,
        answer: &G::Answer,
    ) -> Vec<G::Secret> {
        let mut kept = Vec::new();
        for candidate in &candidates[1..] {
            if game.answer(guess, candidate) == *answer {
                kept.push(candidate.clone());
            }
        }
        kept
    }
}

mod wrong_compares_an_answer_with_itself {
    fn eliminate<G: Game>(
        game: &G,
        candidates: &[G::Secret],
        guess: &G::Guess,
        answer: &G::Answer,
    ) -> Vec<G::Secret> {
        let mut kept = Vec::new();
        for candidate in candidates {
            if game.answer(guess, candidate) == game.answer(guess, candidate) {
                kept.push(candidate.clone());
            }
        }
        kept
    }
}

mod right_with_retain {
    fn eliminate<G: Game>(
        game: &G,
        candidates: &[G::Secret],
        guess: &G::Guess,
        answer: &G::Answer,
    ) -> Vec<G::Secret> {
        let mut kept = candidates.to_vec();
        kept.retain(|secret| &game.answer(guess, secret) == answer);
        kept
    }
}

mod wrong_never_leaves_none {
    fn eliminate<G: Game>(
        game: &G,
        candidates: &[G::Secret],
        guess: &G::Guess,
        answer: &G::Answer,
    ) -> Vec<G::Secret> {
        let mut kept = candidates.to_vec();
        kept.retain(|candidate| game.answer(guess, candidate) == *answer);
        if kept.is_empty() {
            candidates.to_vec()
        } else {
            kept
        }
    }
}
