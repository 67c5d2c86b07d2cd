//! Lessons that are templates, from which each student gets a variant.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use course::{Course, Notebook};

use crate::lesson::Lesson;
use crate::own_rules::{Rules, blanks};
use crate::roster::{Roster, Student};
use crate::text::{announce, pattern};

/// Fails unless variants of `template` can be drawn.
pub fn ensure_possible(template: &Lesson, roster: &Roster, seed: &str) -> Result<()> {
    let (name, kind) = (
        template.name(),
        &template.source.notebook().metadata["guesswork"]["variants"],
    );
    ensure!(
        kind == "own-rules",
        "{name} asks for the variants {kind}, and there are none such"
    );
    ensure!(
        roster.exists() && !seed.is_empty(),
        "{name} differs from student to student: give --roster and --seed, the same for `release` \
         and for `grade`"
    );
    Ok(())
}

/// The solved lesson for one student.
pub fn variant(
    template: &Lesson,
    student: &Student,
    seed: &str,
    course: &Course,
) -> Result<Lesson> {
    let escaped = student
        .name
        .chars()
        .map(|x| match x.is_alphanumeric() || " ,.'-".contains(x) {
            true => x.to_string(),
            false => format!("&#{};", u32::from(x)),
        });
    let mut values = blanks(&rules(student, seed));
    values.push(("student", escaped.collect()));
    let mut solved = template.source.notebook().clone();
    solved.metadata.remove("guesswork");
    for cell in &mut solved.cells {
        for (name, value) in &values {
            cell.source = cell.source.replace(&format!("${{{name}}}"), value);
        }
    }
    Lesson::new(course::Lesson::new(solved)?, &template.path, course)
}

pub fn announce_twins(roster: &Roster, seed: &str) {
    let mut owners = HashMap::new();
    for student in &roster.students {
        if let Some(other) = owners.insert(rules(student, seed).name(), &student.name) {
            announce(&format!(
                "By chance, {other} and {} have the same rules",
                student.name
            ));
        }
    }
}

/// Whether a handout names this student's rules, if it names any. That never decides a mark.
pub fn names_own_rules(handout: &Notebook, student: &Student, seed: &str) -> Option<bool> {
    let mut cells = handout.cells.iter();
    let named = cells.find_map(|cell| pattern!(r"Rule set `(\w+)`").captures(&cell.source))?;
    Some(named[1] == rules(student, seed).name())
}

fn rules(student: &Student, seed: &str) -> Rules {
    // A spreadsheet drops the zeros in front of a number.
    Rules::draw(
        seed,
        student
            .id
            .to_lowercase()
            .replace('ß', "ss")
            .trim_start_matches('0'),
    )
}
