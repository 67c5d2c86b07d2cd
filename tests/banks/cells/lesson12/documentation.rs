mod wrong_settles_nothing {
    const DOCUMENTATION: &str = r#"
/// Counts the digits that are in place.
/// ```
/// assert_eq!(mastermind::check_matches(253, 413), 1);
/// ```
"#;
}

mod wrong_false_example {
    const DOCUMENTATION: &str = r#"
/// Counts the digits that are in place.
/// ```
/// assert_eq!(mastermind::check_matches(134, 413), 3);
/// ```
"#;
}

mod wrong_without_the_librarys_name {
    const DOCUMENTATION: &str = r#"
/// Counts the digits that are in place.
/// ```
/// assert_eq!(check_matches(12, 21), 0);
/// ```
"#;
}

mod wrong_is_not_run {
    const DOCUMENTATION: &str = r#"
/// Counts the digits that are in place.
/// ```ignore
/// assert_eq!(mastermind::check_matches(12, 21), 0);
/// ```
"#;
}

mod wrong_two_slashes {
    const DOCUMENTATION: &str = r#"
// Counts the digits that are in place.
// ```
// assert_eq!(mastermind::check_matches(12, 21), 0);
// ```
"#;
}

mod wrong_no_sentence {
    const DOCUMENTATION: &str = r#"
/// ```
/// assert_eq!(mastermind::check_matches(12, 21), 0);
/// ```
"#;
}

mod right_with_use {
    const DOCUMENTATION: &str = r#"
/// Counts the digits that are in place.
/// ```rust
/// use mastermind::check_matches;
/// assert!(check_matches(12, 21) == 0, "misplaced");
/// ```
"#;
}

mod wrong_repeats_a_digit {
    const DOCUMENTATION: &str = r#"
/// Counts the digits that are in place.
/// ```
/// assert_eq!(mastermind::check_matches(112, 211), 1);
/// ```
"#;
}

mod wrong_has_a_zero {
    const DOCUMENTATION: &str = r#"
/// Counts the digits that are in place.
/// ```
/// assert_eq!(mastermind::check_matches(120, 210), 1);
/// ```
"#;
}

mod wrong_two_lengths {
    const DOCUMENTATION: &str = r#"
/// Counts the digits that are in place.
/// ```
/// assert_eq!(mastermind::check_matches(12, 213), 0);
/// ```
"#;
}

mod wrong_a_heading_for_a_sentence {
    const DOCUMENTATION: &str = r#"
/// # Examples
///
/// ```
/// assert_eq!(mastermind::check_matches(123, 213), 1);
/// ```
"#;
}
