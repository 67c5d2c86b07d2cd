fn by_blocks(n: u32, d: u32, mut index: usize, take: fn(&mut Vec<u32>, usize) -> u32) -> u32 {
    let mut unused: Vec<u32> = (1..=n).collect();
    (1..=d).fold(0, |code, used| {
        let block = count_codes(n - used, d - used) as usize;
        let digit = take(&mut unused, index / block);
        index %= block;
        code * 10 + digit
    })
}

mod wrong_counts_from_1 {
    fn nth_code(n: u32, d: u32, i: usize) -> u32 {
        solution::nth_code(n, d, i.saturating_sub(1))
    }
}

/// Says: This lets a digit repeat, but none may occur twice in a code
mod wrong_never_removes_a_digit {
    fn nth_code(n: u32, d: u32, i: usize) -> u32 {
        by_blocks(n, d, i, |unused, at| unused[at])
    }
}

mod wrong_disorders_the_digits {
    fn nth_code(n: u32, d: u32, i: usize) -> u32 {
        by_blocks(n, d, i, Vec::swap_remove)
    }
}

mod wrong_has_blocks_of_n_1 {
    fn nth_code(n: u32, d: u32, i: usize) -> u32 {
        solution::nth_code(n, n, i) / 10u32.pow(n - d)
    }
}

/// Says: A code has exactly d digits
mod wrong_knows_only_6_4 {
    fn nth_code(_: u32, _: u32, i: usize) -> u32 {
        solution::nth_code(6, 4, i)
    }
}

mod wrong_has_a_16_bit_position {
    fn nth_code(n: u32, d: u32, i: usize) -> u32 {
        solution::nth_code(n, d, i as u16 as usize)
    }
}

mod right_counts_each_block_afresh {
    fn nth_code(n: u32, d: u32, i: usize) -> u32 {
        by_blocks(n, d, i, Vec::remove)
    }
}

// The lesson leaves this on the student's honour.
mod right_makes_the_list_after_all {
    fn nth_code(n: u32, d: u32, i: usize) -> u32 {
        gen_vector(n, d)[i]
    }
}
