//! Writes a test for each exercise, from its lesson and its bank.

use std::path::Path;
use std::{env, fs};

#[expect(dead_code, reason = "the command `mutants` uses the rest")]
#[path = "src/exercises.rs"]
mod exercises;
#[path = "src/items.rs"]
mod items;

use exercises::Exercise;
use items::Item;

fn main() {
    println!("cargo::rerun-if-changed=cells");
    println!("cargo::rerun-if-changed=../../src/check");
    let mut tests = String::new();
    for lesson in exercises::all().chunk_by(|a, b| a.lesson == b.lesson) {
        println!("cargo::rerun-if-changed={}", lesson[0].notebook.display());
        let each = String::from_iter(lesson.iter().map(test));
        tests += &format!("mod lesson{} {{\n{each}}}\n", lesson[0].lesson);
    }
    let out = env::var_os("OUT_DIR").unwrap();
    fs::write(Path::new(&out).join("tests.rs"), tests).unwrap();
}

/// The answers are modules inside that of the solution, whose private functions they may so call.
fn test(exercise: &Exercise) -> String {
    let Exercise {
        lesson, id, task, ..
    } = exercise;
    let path = format!("cells/lesson{lesson}/{id}.rs");
    let bank = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let is_answer =
        |item: &Item| item.name.starts_with("wrong_") || item.name.starts_with("right_");
    let (answers, helpers): (Vec<_>, Vec<_>) = items::of(&bank).into_iter().partition(is_answer);
    let helpers = items::text(&helpers);

    let mut cells = Vec::from_iter(answers.iter().map(|answer| {
        let (name, text) = (answer.name.as_str(), &answer.text);
        let head = format!("mod {name} {{");
        let (comment, rest) = text.split_once(&head).expect("an answer is a module");
        let says = comment.lines().find_map(|x| x.strip_prefix("/// Says: "));
        let cell = format!("{helpers}{}", &rest[..rest.rfind('}').unwrap()]);
        (name, cell, says.unwrap_or_default())
    }));
    // That the check of a starter fails is seen in tests/students.
    cells.extend((exercise.stub.clone()).map(|stub| ("stub", stub, "not attempted")));

    let mut modules = program(exercise, &exercise.solution);
    let mut entries = String::from("(\"solution\", solution::run_check, \"\"),\n");
    for (name, cell, says) in cells {
        let program = program(exercise, &cell);
        modules += &format!(
            "pub mod {name} {{\nuse crate::lesson{lesson}::{id}::solution;\n{program}}}\n"
        );
        entries += &format!("({name:?}, solution::{name}::run_check, {says:?}),\n");
    }
    format!(
        "mod {id} {{
            #[allow(warnings, clippy::all, reason = \"this is students' code\")]
            mod solution {{\n{modules}}}
            #[test]
            fn bank() {{ crate::bank::test({task:?}, &[{entries}]) }}
        }}\n"
    )
}

/// The lesson so far, the cell, and the check as a function.
fn program(exercise: &Exercise, cell: &str) -> String {
    let (all, check) = (items::after(&exercise.given, cell), &exercise.check);
    format!(
        "{}pub fn run_check() -> guesswork::Result<guesswork::check::Passed> {{ Ok({{\n{check}\n}}) }}\n",
        items::text(&without_unused_functions(all, check))
    )
}

/// Every answer has its own copy of the lesson, so this saves much of the time to compile.
fn without_unused_functions(mut items: Vec<Item>, check: &str) -> Vec<Item> {
    let is_unused = |item: &Item, all: &[Item]| {
        let mut others = all.iter().filter(|&other| other != item);
        item.text.starts_with("fn ")
            && !check.contains(&item.name)
            && others.all(|other| !other.text.contains(&item.name))
    };
    while let Some(place) = items.iter().position(|item| is_unused(item, &items)) {
        items.remove(place);
    }
    items
}
