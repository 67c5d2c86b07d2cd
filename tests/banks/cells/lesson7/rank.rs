/// Says: A king has rank 13, but a remainder after dividing by 13 is at most 12
mod wrong_gives_a_king_0 {
    fn rank(face: u32) -> u32 {
        if face > 52 { 0 } else { face % 13 }
    }
}

/// Says: Faces and ranks both count from 1
mod wrong_is_off_by_one {
    fn rank(face: u32) -> u32 {
        if face > 52 { 0 } else { face % 13 + 1 }
    }
}

/// Says: Faces 53 and 54 are the jokers, which have rank 0
mod wrong_has_no_jokers {
    fn rank(face: u32) -> u32 {
        (face - 1) % 13 + 1
    }
}

mod wrong_has_one_joker {
    fn rank(face: u32) -> u32 {
        if face == 53 { 0 } else { (face - 1) % 13 + 1 }
    }
}

mod wrong_has_three_jokers {
    fn rank(face: u32) -> u32 {
        if face >= 52 { 0 } else { (face - 1) % 13 + 1 }
    }
}

mod right_mends_the_king {
    fn rank(face: u32) -> u32 {
        match (face, face % 13) {
            (53 | 54, _) => 0,
            (_, 0) => 13,
            (_, rest) => rest,
        }
    }
}
