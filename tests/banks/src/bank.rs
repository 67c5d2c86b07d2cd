//! The answers to one exercise, and what its checker must make of them.

use std::time::Instant;

use guesswork::Result;
use guesswork::check::Passed;

/// Its name, the exercise's check of it, and words that the verdict must have.
type Answer = (&'static str, fn() -> Result<Passed>, &'static str);

pub fn test(task: &str, answers: &[Answer]) {
    let has_hint = task.contains("<summary>Hint</summary>");
    assert!(has_hint, "the exercise has no hint");
    let count = |kind| answers.iter().filter(|x| x.0.starts_with(kind)).count();
    // A prediction can be wrong in only a few likely ways.
    let least = if task.contains("redict") { 3 } else { 5 };
    assert!(
        count("wrong_") >= least && count("right_") >= 1,
        "the bank needs {least} wrong answers and a right one"
    );

    let mut misjudged = Vec::new();
    for &(name, check, says) in answers {
        let started = Instant::now();
        let verdict = check();
        let report = format!("{name} ({:.2?}): {verdict:?}", started.elapsed());
        println!("{report}");
        if verdict.is_ok() != (name == "solution" || name.starts_with("right_")) {
            misjudged.push(report);
        } else if !format!("{verdict:?}").contains(says) {
            misjudged.push(format!("{report}\n  should say: {says}"));
        }
    }
    assert!(misjudged.is_empty(), "misjudged:\n{}", misjudged.join("\n"));
}
