//! Stage 1: `score::compare`.

mod common;

use bulls::score::{Score, compare};

fn check(guess: &[u32], secret: &[u32], bulls: usize, cows: usize) {
    let (found, right) = (compare(guess, secret), Score { bulls, cows });
    if found == right {
        return;
    }
    let why = if (found.bulls, found.cows) == (cows, bulls) {
        "Are bulls and cows the wrong way round? A bull is in the right place."
    } else if found.bulls == bulls && found.cows == bulls + cows {
        "A bull is not a cow as well: count each digit once."
    } else if found.bulls != bulls {
        "A bull is a place where both codes have the same digit. Do you look at every place?"
    } else {
        "A cow is a digit that the secret has in any other place, earlier or later."
    };
    let what = format!("compare(&{guess:?}, &{secret:?}) gave {found}. It should give {right}.");
    common::fail(&what, why);
}

#[test]
fn bulls_and_cows_are_counted() {
    common::time_limit(10);
    check(&[2, 5, 6], &[4, 1, 3], 0, 0);
    check(&[1, 4, 3], &[4, 1, 3], 1, 2);
    check(&[2, 5, 3], &[4, 1, 3], 1, 0);
    check(&[4, 5, 6], &[4, 1, 3], 1, 0);
    check(&[3, 5, 6], &[4, 1, 3], 0, 1);
    check(&[5, 6, 4], &[4, 1, 3], 0, 1);
    check(&[7], &[7], 1, 0);
    check(&[7], &[8], 0, 0);
    check(&[8, 2, 9, 5], &[8, 5, 9, 7], 2, 1);
    check(&[6, 1, 3, 9, 2], &[9, 1, 4, 6, 2], 2, 2);
    let all = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    for length in 2..=9 {
        let code = &all[..length];
        check(code, code, length, 0);
        check(&[&code[1..], &code[..1]].concat(), code, 0, length);
    }
    check(&[9, 8, 7, 6, 5, 4, 3, 2, 1], &all, 1, 8);
}
