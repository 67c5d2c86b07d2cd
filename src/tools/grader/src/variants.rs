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

/// The solved lesson for one student, with the rules that `id` draws.
pub fn variant(
    template: &Lesson,
    student: &Student,
    id: &str,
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
    let mut values = blanks(&rules(id, seed));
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
        if let Some(other) = owners.insert(rules(&student.clean_id(), seed).name(), &student.name) {
            announce(&format!(
                "By chance, {other} and {} have the same rules",
                student.name
            ));
        }
    }
}

/// Which of the student's ids draws the rules that a handout names. Version 2 drew them from the
/// id as it stood, or from a worksheet's number. `earlier` is the id by which it was last marked.
pub fn drawn_from(handout: &Notebook, student: &Student, earlier: &str, seed: &str) -> Drawn {
    let mut cells = handout.cells.iter();
    let Some(named) = cells.find_map(|x| pattern!(r"Rule set `(\w+)`").captures(&x.source)) else {
        return Drawn::Unnamed;
    };
    let ids = [
        &student.clean_id(),
        &student.id,
        &student.participant,
        earlier,
    ];
    let mut ids = ids.into_iter().filter(|id| !id.is_empty());
    let id = ids.find(|id| rules(id, seed).name() == named[1]);
    id.map_or(Drawn::Foreign, |id| Drawn::From(id.into()))
}

#[derive(PartialEq)]
pub enum Drawn {
    From(String),
    /// The handout has other rules than this student's.
    Foreign,
    Unnamed,
}

fn rules(id: &str, seed: &str) -> Rules {
    // A spreadsheet drops the zeros in front of a number.
    let plain = id.to_lowercase().replace('ß', "ss");
    Rules::draw(seed, plain.trim_start_matches('0'))
}
