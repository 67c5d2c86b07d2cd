fn by_entropy(view: &View) -> Code {
    best(view.candidates(), |guess| entropy(&view.parts(guess)))
}

fn best(codes: &[Code], score: impl Fn(Code) -> f64) -> Code {
    codes
        .iter()
        .copied()
        .min_by(|&a, &b| score(b).total_cmp(&score(a)))
        .unwrap()
}

/// Says: That guess keeps the largest part small
mod wrong_is_minimax {
    fn most_parts(view: &View) -> Code {
        minimax(view)
    }
}

mod wrong_is_entropy {
    fn most_parts(view: &View) -> Code {
        by_entropy(view)
    }
}

/// Says: No candidate makes fewer parts than yours
mod wrong_takes_the_first {
    fn most_parts(view: &View) -> Code {
        view.candidates()[0]
    }
}

mod wrong_takes_the_last {
    fn most_parts(view: &View) -> Code {
        *view.candidates().last().unwrap()
    }
}

mod wrong_takes_the_fewest {
    fn most_parts(view: &View) -> Code {
        best(view.candidates(), |g| -(view.parts(g).len() as f64))
    }
}

mod wrong_takes_the_largest_part {
    fn most_parts(view: &View) -> Code {
        best(view.candidates(), |g| largest_part(view, g) as f64)
    }
}

/// Says: That code has been ruled out
mod wrong_searches_every_code {
    fn most_parts(view: &View) -> Code {
        best(view.codes(), |g| view.parts(g).len() as f64)
    }
}

mod wrong_skips_the_last_candidate {
    fn most_parts(view: &View) -> Code {
        let codes = view.candidates();
        best(&codes[..codes.len().max(2) - 1], |g| {
            view.parts(g).len() as f64
        })
    }
}

/// Says: not its score
mod wrong_gives_the_score {
    fn most_parts(view: &View) -> Code {
        view.parts(solution::most_parts(view)).len() as u32
    }
}

mod right_takes_the_first_of_equals {
    fn most_parts(view: &View) -> Code {
        best(view.candidates(), |g| view.parts(g).len() as f64)
    }
}

mod right_uses_the_lessons_parts_and_breaks_ties {
    fn most_parts(view: &View) -> Code {
        let key = |&g: &Code| (parts(view, g).len(), usize::MAX - largest_part(view, g));
        view.candidates().iter().copied().max_by_key(key).unwrap()
    }
}
