mod wrong_the_assignments_boards {
    fn test_gen_vector(gen_vector: fn(u32, u32) -> Vec<u32>) {
        assert_eq!(gen_vector(6, 4).len(), 360);
        assert_eq!(gen_vector(8, 5).len(), 6720);
        assert_eq!(gen_vector(9, 6).len(), 60480);
    }
}

mod wrong_one_tiny_board {
    fn test_gen_vector(gen_vector: fn(u32, u32) -> Vec<u32>) {
        assert_eq!(gen_vector(3, 2), vec![12, 13, 21, 23, 31, 32]);
    }
}

mod wrong_lengths_only {
    fn test_gen_vector(gen_vector: fn(u32, u32) -> Vec<u32>) {
        assert_eq!(gen_vector(9, 1).len(), 9);
        assert_eq!(gen_vector(3, 3).len(), 6);
    }
}

mod wrong_misses_the_matlab_bug {
    fn test_gen_vector(gen_vector: fn(u32, u32) -> Vec<u32>) {
        assert_eq!(gen_vector(3, 3), vec![123, 132, 213, 231, 312, 321]);
        assert_eq!(gen_vector(9, 2).len(), 72);
    }
}

mod wrong_swaps_n_and_d {
    fn test_gen_vector(gen_vector: fn(u32, u32) -> Vec<u32>) {
        assert_eq!(gen_vector(1, 3), vec![1, 2, 3]);
    }
}

mod wrong_expects_repeats {
    fn test_gen_vector(gen_vector: fn(u32, u32) -> Vec<u32>) {
        assert_eq!(gen_vector(2, 2), vec![11, 12, 21, 22]);
    }
}

mod wrong_lengths_and_order_only {
    fn test_gen_vector(gen_vector: fn(u32, u32) -> Vec<u32>) {
        for n in 1..=9 {
            let mut count = 1;
            for d in 1..=n {
                count *= n + 1 - d;
                let codes = gen_vector(n, d);
                assert_eq!(codes.len(), count as usize);
                assert!(codes.is_sorted());
            }
        }
    }
}

mod right_on_many_boards {
    fn test_gen_vector(gen_vector: fn(u32, u32) -> Vec<u32>) {
        for (n, d, count) in [(1, 1, 1), (4, 3, 24), (4, 4, 24), (9, 2, 72)] {
            let codes = gen_vector(n, d);
            assert_eq!(codes.len(), count);
            assert!(codes.is_sorted());
            for text in codes.iter().map(u32::to_string) {
                assert!(text.chars().all(|digit| text.matches(digit).count() == 1));
            }
        }
    }
}
