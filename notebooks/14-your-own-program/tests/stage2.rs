//! Stage 2: `guess::parse`.

mod common;

use bulls::guess::{GuessError, parse};

fn check(line: &str, length: usize, right: Result<Vec<u32>, GuessError>, why: &str) {
    common::time_limit(10);
    let found = parse(line, length);
    if found != right {
        let what = format!("parse({line:?}, {length}) gave {found:?}. It should give {right:?}.");
        common::fail(&what, why);
    }
}

#[test]
fn a_code_is_read() {
    let why = "Keep each digit's value, in order. `to_digit(10)` gives it, and `as u32` does not.";
    check("4132", 4, Ok(vec![4, 1, 3, 2]), why);
    let why = "A code may have any `length` from 1 to 9, and any digits from 1 to 9.";
    check("9", 1, Ok(vec![9]), why);
    check("987654321", 9, Ok(vec![9, 8, 7, 6, 5, 4, 3, 2, 1]), why);
    let why = "Spaces and line breaks at either end don't count: `trim` the line first.";
    for line in ["413\n", "413\r\n", "  413 ", "\n413"] {
        check(line, 3, Ok(vec![4, 1, 3]), why);
    }
}

#[test]
fn other_signs_are_refused() {
    let why = "Any sign but 1 to 9 is an error, wherever it stands in the code.";
    for (line, sign) in [("4a3", 'a'), ("41x", 'x'), ("+13", '+'), ("4 3", ' ')] {
        check(line, 3, Err(GuessError::NotADigit(sign)), why);
    }
    for (line, sign) in [("-13", '-'), ("41:", ':'), ("4\n3", '\n')] {
        check(line, 3, Err(GuessError::NotADigit(sign)), why);
    }
    let why = "`to_digit` accepts 0, but the digits of a code start at 1.";
    for line in ["403", "043", "430"] {
        check(line, 3, Err(GuessError::NotADigit('0')), why);
    }
    let why = "The `len` of a text counts bytes, and é takes two. Count signs or digits.";
    check("4é3", 3, Err(GuessError::NotADigit('é')), why);
    let why = "`is_numeric` is true of more signs than the digits 1 to 9.";
    check("4½3", 3, Err(GuessError::NotADigit('½')), why);
    let why = "`as u8` keeps only a part of a sign, and that can look like a digit.";
    check("4ı3", 3, Err(GuessError::NotADigit('ı')), why);
}

#[test]
fn repeats_are_refused() {
    let why = "Compare each digit with all those before it, and report the digit itself.";
    for (line, digit) in [("4413", 4), ("4131", 1), ("7137", 7)] {
        check(line, 4, Err(GuessError::Repeated(digit)), why);
    }
    check("99", 2, Err(GuessError::Repeated(9)), why);
    check("123456781", 9, Err(GuessError::Repeated(1)), why);
}

#[test]
fn wrong_lengths_are_refused() {
    let why = "A guess can be too short or too long. `found` is the number of its digits.";
    for wanted in [3, 1, 8] {
        for (line, found) in [("41", 2), ("4132", 4), ("", 0), (" 41\n", 2)] {
            let error = GuessError::WrongLength { wanted, found };
            check(line, wanted, Err(error), why);
        }
    }
}
