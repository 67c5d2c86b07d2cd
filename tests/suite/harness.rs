//! A teacher's own checker: what its verdicts say, and that a slip in it gives no false tick.

use guesswork::check::{Checker, Passed};
use guesswork::mastermind::Rules;

use crate::support::says;

fn check_double(yours: fn(u32) -> u32) -> guesswork::Result<Passed> {
    Checker::new("double").run(move |cases| {
        for number in 0..100 {
            cases.start(format!("double({number})"));
            cases
                .compare(2 * number, yours(number))
                .misconception(number * number, "That is the square.")
                .misconception_if(|got| got % 2 == 1, "A double is even.")
                .hint("Multiply by 2.")?;
        }
        Ok(())
    })
}

#[test]
fn a_verdict_gives_the_first_misconception_that_fits_or_else_the_hint() {
    let verdict = |yours| check_double(yours).unwrap_err().to_string();
    assert_eq!(
        verdict(|x| x * x),
        "✗ double(1)\n  expected: 2\n  got:      1\n  why:      That is the square."
    );
    assert!(verdict(|x| 3 * x).ends_with("\n  why:      A double is even."));
    assert!(verdict(|x| 4 * x).ends_with("\n  hint:     Multiply by 2."));
    assert_eq!(
        check_double(|x| x + x).unwrap().to_string(),
        "✓ double passed 100 cases."
    );
}

#[test]
fn a_panic_names_its_case() {
    let verdict = check_double(|x| if x == 3 { panic!("three") } else { 2 * x });
    says(verdict, "✗ double(3) panicked: three");
    says(check_double(|x| vec![0][x as usize]), "from 0 to len() - 1");
}

#[test]
fn a_failed_case_fails_the_check_even_if_its_result_is_dropped() {
    let verdict = Checker::new("f").run(|cases| {
        for number in 1..=3 {
            cases.start(format!("f({number})"));
            let _ = cases.compare(2, number.max(2)).hint("");
        }
        cases.start("f(4)");
        Ok(())
    });
    says(verdict, "✗ f(3)\n  expected: 2\n  got:      3");
}

#[test]
fn a_checker_with_no_cases_passes_nothing() {
    says(Checker::new("f").run(|_| Ok(())), "was not tried");
}

#[test]
fn an_error_of_the_library_is_part_of_the_verdict() {
    says(
        Checker::new("f").run(|_| Rules::new(3, 6).map(drop)),
        "✗ f\n  A code can't have",
    );
}

#[test]
fn long_values_are_shown_where_they_differ_and_stay_text() {
    let verdict = Checker::new("f").run(|cases| {
        cases.start("f(\u{1b}[2J)");
        let skips_900 = (0..1000).filter(|&number| number != 900);
        cases
            .compare(Vec::from_iter(0..1000), skips_900.collect())
            .hint("")
    });
    let verdict = verdict.unwrap_err().to_string();
    assert!(
        verdict.contains("899, 900, 901") && verdict.contains("899, 901"),
        "{verdict}"
    );
    assert!(
        verdict.len() < 600 && !verdict.contains('\u{1b}'),
        "{verdict}"
    );
}
