type Shuffle = fn(&mut [u32], &mut Dice);

const FAIR: Shuffle = |list, dice| list.shuffle(dice);

const NONE: Shuffle = |_, _| {};

const NEVER_STAYS: Shuffle = |list, dice| {
    (1..list.len())
        .rev()
        .for_each(|i| list.swap(i, dice.random_range(0..i)))
};

const ANY_PLACE: Shuffle =
    |list, dice| (0..list.len()).for_each(|i| list.swap(i, dice.random_range(0..list.len())));

const BY_HAND: Shuffle =
    |list, dice| (1..list.len()).for_each(|i| list.swap(i, dice.random_range(0..=i)));

fn with(pairs: usize, dice: &mut Dice, faces: u32, deck: Shuffle, table: Shuffle) -> Vec<u32> {
    let mut all: Vec<u32> = (1..=faces).collect();
    deck(&mut all, dice);
    let mut cards = all[..pairs].repeat(2);
    table(&mut cards, dice);
    cards
}

/// Says: The faces are always the same
mod wrong_doesnt_shuffle_the_deck {
    fn deal(pairs: usize, dice: &mut Dice) -> Vec<u32> {
        with(pairs, dice, 54, NONE, FAIR)
    }
}

mod wrong_doesnt_shuffle_the_table {
    fn deal(pairs: usize, dice: &mut Dice) -> Vec<u32> {
        with(pairs, dice, 54, FAIR, NONE)
    }
}

mod wrong_has_no_jokers {
    fn deal(pairs: usize, dice: &mut Dice) -> Vec<u32> {
        with(pairs, dice, 52, FAIR, FAIR)
    }
}

/// Says: Faces run from 1 to 54
mod wrong_deals_the_back {
    fn deal(pairs: usize, dice: &mut Dice) -> Vec<u32> {
        with(pairs, dice, 55, FAIR, FAIR)
    }
}

mod wrong_swaps_with_0_to_i {
    fn deal(pairs: usize, dice: &mut Dice) -> Vec<u32> {
        with(pairs, dice, 54, NEVER_STAYS, NEVER_STAYS)
    }
}

mod wrong_swaps_with_0_to_i_in_the_deck {
    fn deal(pairs: usize, dice: &mut Dice) -> Vec<u32> {
        with(pairs, dice, 54, NEVER_STAYS, FAIR)
    }
}

/// Says: twice as many
mod wrong_deals_each_face_once {
    fn deal(pairs: usize, dice: &mut Dice) -> Vec<u32> {
        solution::deal(pairs, dice)[..pairs].to_vec()
    }
}

/// Says: no partner
mod wrong_draws_every_card {
    fn deal(pairs: usize, dice: &mut Dice) -> Vec<u32> {
        (0..2 * pairs).map(|_| dice.random_range(1..=54)).collect()
    }
}

// Fair, though the shuffle is not: one long cycle gives every pairing of places equally often.
mod right_swaps_with_0_to_i_on_the_table {
    fn deal(pairs: usize, dice: &mut Dice) -> Vec<u32> {
        with(pairs, dice, 54, FAIR, NEVER_STAYS)
    }
}

mod wrong_swaps_with_any_place {
    fn deal(pairs: usize, dice: &mut Dice) -> Vec<u32> {
        with(pairs, dice, 54, ANY_PLACE, ANY_PLACE)
    }
}

mod wrong_always_deals_five {
    fn deal(_: usize, dice: &mut Dice) -> Vec<u32> {
        solution::deal(5, dice)
    }
}

mod wrong_has_dice_of_its_own {
    fn deal(pairs: usize, _: &mut Dice) -> Vec<u32> {
        solution::deal(pairs, &mut Dice::new(7))
    }
}

mod wrong_cuts_the_deck {
    fn deal(pairs: usize, dice: &mut Dice) -> Vec<u32> {
        with(
            pairs,
            dice,
            54,
            |deck, dice| deck.rotate_left(dice.random_range(0..54)),
            FAIR,
        )
    }
}

mod wrong_shuffles_each_half {
    fn deal(pairs: usize, dice: &mut Dice) -> Vec<u32> {
        with(pairs, dice, 54, FAIR, |cards, dice| {
            cards
                .chunks_mut(cards.len() / 2)
                .for_each(|half| half.shuffle(dice))
        })
    }
}

/// Says: The same face was drawn again
mod wrong_may_draw_a_face_twice {
    fn deal(pairs: usize, dice: &mut Dice) -> Vec<u32> {
        with(
            pairs,
            dice,
            54,
            |deck, dice| deck.fill_with(|| dice.random_range(1..=54)),
            FAIR,
        )
    }
}

mod right_swaps_with_0_through_i {
    fn deal(pairs: usize, dice: &mut Dice) -> Vec<u32> {
        with(pairs, dice, 54, BY_HAND, BY_HAND)
    }
}

mod right_draws_until_a_face_is_new {
    fn deal(pairs: usize, dice: &mut Dice) -> Vec<u32> {
        let mut cards = Vec::new();
        while cards.len() < 2 * pairs {
            let face = dice.random_range(1..=54);
            if !cards.contains(&face) {
                cards.insert(dice.random_range(0..=cards.len()), face);
                cards.insert(dice.random_range(0..=cards.len()), face);
            }
        }
        cards
    }
}

/// Says: slightly unfair
mod wrong_swaps_with_any_place_on_the_table {
    fn deal(pairs: usize, dice: &mut Dice) -> Vec<u32> {
        let mut f: Vec<u32> = (1..=54).collect();
        f.shuffle(dice);
        f.truncate(pairs);
        let mut v = f.clone();
        v.extend(f);
        for i in 0..v.len() {
            let j = dice.random_range(0..v.len());
            v.swap(i, j);
        }
        v
    }
}
