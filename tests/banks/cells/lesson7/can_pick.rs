use solution::can_pick as can;

/// Says: The same card twice would match itself
mod wrong_ignores_the_first_card {
    fn can_pick(m: &[bool], _: Option<usize>, card: usize) -> bool {
        can(m, None, card)
    }
}

/// Says: A matched card was picked again
mod wrong_ignores_the_matches {
    fn can_pick(m: &[bool], first: Option<usize>, card: usize) -> bool {
        can(&vec![false; m.len()], first, card)
    }
}

mod wrong_counts_from_0 {
    fn can_pick(m: &[bool], first: Option<usize>, card: usize) -> bool {
        card < m.len() && !m[card] && first != Some(card)
    }
}

mod wrong_forgets_0 {
    fn can_pick(m: &[bool], first: Option<usize>, card: usize) -> bool {
        card <= m.len() && !m[card - 1] && first != Some(card)
    }
}

mod wrong_refuses_the_last_card {
    fn can_pick(m: &[bool], first: Option<usize>, card: usize) -> bool {
        card < m.len() && can(m, first, card)
    }
}

mod wrong_refuses_any_second_card {
    fn can_pick(m: &[bool], first: Option<usize>, card: usize) -> bool {
        first.is_none() && can(m, first, card)
    }
}

mod wrong_assumes_ten_cards {
    fn can_pick(m: &[bool], first: Option<usize>, card: usize) -> bool {
        (1..=10).contains(&card) && !m[card - 1] && first != Some(card)
    }
}

mod wrong_stops_at_ten_cards {
    fn can_pick(m: &[bool], first: Option<usize>, card: usize) -> bool {
        card <= 10 && can(m, first, card)
    }
}

mod wrong_takes_first_for_a_position {
    fn can_pick(m: &[bool], first: Option<usize>, card: usize) -> bool {
        can(m, first.map(|f| f + 1), card)
    }
}

mod wrong_reads_the_card_as_a_u32 {
    fn can_pick(matched: &[bool], first: Option<usize>, card: usize) -> bool {
        solution::can_pick(matched, first, card as u32 as usize)
    }
}

/// Says: second pick either
mod wrong_takes_a_matched_second_card {
    fn can_pick(matched: &[bool], first: Option<usize>, card: usize) -> bool {
        (1..=matched.len()).contains(&card)
            && first.map_or(!matched[card - 1], |first| first != card)
    }
}

/// Says: no such card
mod wrong_takes_any_number_that_is_no_card {
    fn can_pick(matched: &[bool], first: Option<usize>, card: usize) -> bool {
        card > matched.len() || solution::can_pick(matched, first, card)
    }
}

mod right_uses_get {
    fn can_pick(m: &[bool], first: Option<usize>, card: usize) -> bool {
        card > 0 && m.get(card - 1) == Some(&false) && first.unwrap_or(0) != card
    }
}
