fn without(notes: &[usize], card: usize) -> Vec<usize> {
    notes.iter().copied().filter(|&old| old != card).collect()
}

fn newest(notes: &[usize], k: usize) -> Vec<usize> {
    notes[notes.len().saturating_sub(k)..].to_vec()
}

/// Says: The card is noted twice
mod wrong_notes_a_card_twice {
    fn remember(notes: &[usize], card: usize, k: usize) -> Vec<usize> {
        newest(&[notes, &[card]].concat(), k)
    }
}

/// Says: There is room for only k cards
mod wrong_never_forgets {
    fn remember(notes: &[usize], card: usize, _: usize) -> Vec<usize> {
        solution::remember(notes, card, 99)
    }
}

mod wrong_keeps_one_for_k_0 {
    fn remember(notes: &[usize], card: usize, k: usize) -> Vec<usize> {
        solution::remember(notes, card, k.max(1))
    }
}

/// Says: The new card is missing
mod wrong_forgets_the_newest {
    fn remember(notes: &[usize], card: usize, k: usize) -> Vec<usize> {
        solution::remember(notes, card, 99)
            .into_iter()
            .take(k)
            .collect()
    }
}

/// Says: A card that is seen again moves to the end, as the newest
mod wrong_leaves_a_known_card_in_place {
    fn remember(notes: &[usize], card: usize, k: usize) -> Vec<usize> {
        if notes.contains(&card) {
            notes.to_vec()
        } else {
            solution::remember(notes, card, k)
        }
    }
}

mod wrong_makes_room_first {
    fn remember(notes: &[usize], card: usize, k: usize) -> Vec<usize> {
        solution::remember(&newest(notes, k.saturating_sub(1)), card, k)
    }
}

mod wrong_sorts_the_notes {
    fn remember(notes: &[usize], card: usize, k: usize) -> Vec<usize> {
        let mut old = without(notes, card);
        old.sort();
        solution::remember(&old, card, k)
    }
}

mod right_slices {
    fn remember(notes: &[usize], card: usize, k: usize) -> Vec<usize> {
        newest(&[without(notes, card), vec![card]].concat(), k)
    }
}

mod right_removes_one_at_most {
    fn remember(notes: &[usize], card: usize, k: usize) -> Vec<usize> {
        let mut kept = [without(notes, card), vec![card]].concat();
        if kept.len() > k {
            kept.remove(0);
        }
        kept
    }
}
