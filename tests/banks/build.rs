//! Writes a test for each exercise, from its lesson and its bank.

use std::path::Path;
use std::{env, fs};

#[path = "src/notebooks.rs"]
mod notebooks;

use notebooks::{Exercise, Lesson};

/// Up to this lesson every answer is one function, and a bank is a list of closures.
const LAST_WITH_CLOSURES: u32 = 8;

fn main() {
    println!("cargo::rerun-if-changed=cells");
    let (mut modules, mut tests) = (String::new(), String::new());
    for lesson in notebooks::lessons() {
        println!("cargo::rerun-if-changed={}", lesson.path.display());
        let test = if lesson.number <= LAST_WITH_CLOSURES {
            modules += &functions(&lesson);
            test_of_closures
        } else {
            test_of_cells
        };
        let each = String::from_iter(lesson.exercises.iter().map(|one| test(&lesson, one)));
        tests += &format!("mod lesson{} {{\n{each}}}\n", lesson.number);
    }
    let out = env::var_os("OUT_DIR").unwrap();
    fs::write(Path::new(&out).join("lessons.rs"), modules).unwrap();
    fs::write(Path::new(&out).join("tests.rs"), tests).unwrap();
}

fn function_name(exercise: &Exercise) -> String {
    let name = notebooks::items(&exercise.solution).remove(0).name;
    let check = exercise
        .check
        .replace(&format!("check::forbid({name:?})?;\n"), "");
    assert_eq!(check, format!("check::{name}({name})?"));
    name
}

/// A module of the lesson's functions and stubs, which its banks may call.
fn functions(lesson: &Lesson) -> String {
    let mut module = format!("pub mod lesson{} {{\n", lesson.number);
    for item in &lesson.items {
        let is_function = item.text.starts_with("fn ");
        module += &format!("{}{}", if is_function { "pub " } else { "" }, item.text);
    }
    for exercise in &lesson.exercises {
        let name = function_name(exercise);
        let stub = notebooks::items(&stub(&exercise.solution)).remove(0).text;
        module += &format!("pub {}", stub.replacen(&name, &format!("{name}_stub"), 1));
    }
    module + "}\n"
}

fn stub(solution: &str) -> String {
    let rest = |part: &str| part.split_once("// END SOLUTION").map(|ends| ends.1.into());
    let parts = solution.split("// BEGIN SOLUTION");
    Vec::<String>::from_iter(parts.map(|part| rest(part).unwrap_or(part.into()))).join("todo!()")
}

/// This doesn't compile until the exercise has a bank in `src/answers`.
fn test_of_closures(lesson: &Lesson, exercise: &Exercise) -> String {
    let (number, name, task) = (lesson.number, function_name(exercise), &exercise.task);
    format!(
        "#[test]
        fn {name}() {{
            use crate::lessons::lesson{number} as lesson;
            let mut bank = crate::bank::Bank::default();
            crate::answers::lesson{number}::{name}(&mut bank);
            bank.test(guesswork::check::{name}, {task:?}, lesson::{name}, Some(lesson::{name}_stub), 5);
        }}\n"
    )
}

/// Each answer is a module that holds the lesson so far, the answer and the check.
fn test_of_cells(lesson: &Lesson, exercise: &Exercise) -> String {
    let (id, task) = (&exercise.id, &exercise.task);
    let module = |name: &str, cell: &str| {
        let items = notebooks::text(&notebooks::after(&exercise.given, cell));
        let check = &exercise.check;
        format!(
            "pub mod {name} {{\n{items}
            pub fn run_check() -> guesswork::Result<guesswork::check::Passed> {{ Ok({{\n{check}\n}}) }}
            }}\n"
        )
    };
    let mut modules = module("solution", &exercise.solution);
    // A starter need not compile. tests/students sees that its check fails.
    let mut stub_check = "None";
    if !exercise.solution.contains("BEGIN STARTER") {
        modules += &module("stub", &stub(&exercise.solution));
        stub_check = "Some(cells::stub::run_check)";
    }
    let path = format!("cells/lesson{}/{id}.rs", lesson.number);
    let bank = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let mut entries = String::new();
    for answer in notebooks::items(&bank) {
        let (name, text) = (&answer.name, &answer.text);
        let (kind, _) = name.split_once('_').expect("wrong_… or right_…");
        let start = text.find(&format!("mod {name} {{")).expect("a module") + name.len() + 6;
        modules += &module(name, &text[start..text.rfind('}').unwrap()]);
        entries += &format!("bank.{kind}({name:?}, cells::{name}::run_check);\n");
    }
    // A prediction can be wrong in only a few likely ways.
    let least = if task.contains("redict") { 3 } else { 5 };
    format!(
        "mod {id} {{
            #[allow(warnings, clippy::all, reason = \"this is students' code\")]
            mod cells {{\n{modules}}}
            #[test]
            fn bank() {{
                let mut bank = crate::bank::Bank::<fn() -> _>::default();
                {entries}
                bank.test(|run| run(), {task:?}, cells::solution::run_check, {stub_check}, {least});
            }}
        }}\n"
    )
}
