//! Starts a teacher's lesson, and adds exercises to it, so that nobody need type the metadata.

use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use crate::handout::write;
use crate::{Cell, Lesson, Notebook};

const SET_UP: &str = r#":dep guesswork = { path = "..", default-features = false, features = ["notebook"] }
use guesswork::check;"#;
const FUNCTION: &str = "fn NAME(number: u32) -> u32 {
    // BEGIN SOLUTION
    2 * number
    // END SOLUTION
}";
const TO_MEND: &str = "// BEGIN STARTER
// fn NAME(number: u32) -> u32 {
//     2 * number;
// }
// END STARTER
// BEGIN SOLUTION
fn NAME(number: u32) -> u32 {
    2 * number
}
// END SOLUTION";
const CHECKER: &str = r#"check::Checker::new("NAME").run(|cases| {
    for (number, twice) in [(0, 0), (3, 6), (21, 42)] {
        cases.start(format!("NAME({number})"));
        cases
            .compare(twice, NAME(number))
            .misconception(number * number, "That is the square.")
            .hint("Multiply by 2.")?;
    }
    Ok(())
})?"#;
const ASSERTS: &str = "assert_eq!(NAME(4), 8);
// BEGIN HIDDEN TESTS
assert_eq!(NAME(0), 0);
// END HIDDEN TESTS";

#[derive(Clone, Copy)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Exercise {
    /// A function to write, with a checker that explains mistakes
    Function,
    /// A function to write, with plain assertions and hidden tests
    #[cfg_attr(feature = "clap", value(name = "hidden"))]
    HiddenTests,
    /// Code to mend
    Mend,
    /// A question that you mark
    Written,
}

/// Writes a lesson with one exercise of each kind.
pub fn new_lesson(path: &Path) -> Result<()> {
    ensure!(
        path.extension().is_some_and(|ending| ending == "ipynb") && !path.exists(),
        "give a new file's name that ends in .ipynb, not {}",
        path.display()
    );
    let kernel = json!({"display_name": "Rust", "language": "rust", "name": "rust"});
    let cells = [
        cell(
            "markdown",
            "title",
            "# A title\n\n**What question does this lesson answer?**",
            None,
        ),
        cell("code", "set-up", SET_UP, None),
    ];
    let file = json!({"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": kernel}, "cells": cells});
    let mut notebook = Notebook::parse(file.to_string().as_bytes())?;
    for (kind, name) in [
        (Exercise::Function, "double"),
        (Exercise::HiddenTests, "twice"),
        (Exercise::Mend, "mended"),
        (Exercise::Written, "why"),
    ] {
        notebook.cells.extend(exercise(kind, name, 1.0)?);
    }
    write(path, &notebook.to_bytes())
}

/// Adds an exercise's cells at the end of the lesson, from where they can be moved.
pub fn add_exercise(path: &Path, kind: Exercise, name: &str, points: f64) -> Result<()> {
    let is_plain =
        |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '_';
    ensure!(
        name.starts_with(|first: char| first.is_ascii_lowercase())
            && name.len() <= 50
            && name.chars().all(is_plain),
        "name the exercise as you would a Rust function, such as count_wins"
    );
    let lesson = Lesson::read(path)?;
    let (mut notebook, cells) = (lesson.notebook().clone(), exercise(kind, name, points)?);
    let is_taken = |new: &Cell| notebook.cells.iter().any(|old| old.id == new.id);
    let id = name.replace('_', "-");
    ensure!(
        !cells.iter().any(is_taken) && lesson.roles().iter().all(|role| role.grade_id != id),
        "the lesson already has an exercise called {name}"
    );
    // Cells have ids from nbformat 4.5 on, and must have none before.
    let has_ids = notebook.minor_version >= 5;
    for mut cell in cells {
        cell.id.take_if(|_| !has_ids);
        notebook.cells.push(cell);
    }
    write(path, &Lesson::new(notebook)?.notebook().to_bytes())
}

fn exercise(kind: Exercise, name: &str, points: f64) -> Result<Vec<Cell>> {
    let id = name.replace('_', "-");
    let role = |grade_id: &str, solution: bool, grade: bool| {
        let mut role = json!({"grade_id": grade_id, "solution": solution, "grade": grade,
            "locked": !solution, "task": false, "schema_version": 3});
        if grade {
            role["points"] = json!(points);
        }
        Some(role)
    };
    let (task, code) = match kind {
        Exercise::Function => (
            "`NAME` returns twice its number.",
            Some([FUNCTION, CHECKER]),
        ),
        Exercise::HiddenTests => (
            "`NAME` returns twice its number. Your teacher has more tests.",
            Some([FUNCTION, ASSERTS]),
        ),
        Exercise::Mend => (
            "`NAME` should return twice its number, but does not compile. Mend it.",
            Some([TO_MEND, CHECKER]),
        ),
        Exercise::Written => ("Why is twice a number never odd?", None),
    };
    let task = format!("### Exercise: NAME\n\n{task}").replace("NAME", name);
    let mut cells = vec![cell("markdown", &format!("task-{id}"), &task, None)];
    match code.map(|code| code.map(|source| source.replace("NAME", name))) {
        Some([answer, check]) => {
            let check_id = format!("check-{id}");
            cells.push(cell("code", &id, &answer, role(&id, true, false)));
            cells.push(cell(
                "code",
                &check_id,
                &check,
                role(&check_id, false, true),
            ));
        }
        None => cells.push(cell(
            "markdown",
            &id,
            "It divides by 2 with nothing left.",
            role(&id, true, true),
        )),
    }
    cells.iter().map(Cell::parse).collect()
}

fn cell(kind: &str, id: &str, source: &str, role: Option<Value>) -> Value {
    let metadata = role.map_or(json!({}), |role| json!({"nbgrader": role}));
    json!({"cell_type": kind, "id": id, "source": source, "metadata": metadata})
}
