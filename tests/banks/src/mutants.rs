//! Runs cargo-mutants over the lessons' solutions, with the checkers as the only tests.
//!
//! ```sh
//! cargo install --locked cargo-mutants
//! cargo run -p guesswork-banks --bin mutants [lesson2_misplaced | lesson9]...
//! ```
//!
//! It fails if a mutant passes its checker and is not in `harmless-mutants.txt`.

use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs, io};

#[expect(dead_code, reason = "the build script uses the rest")]
mod exercises;
mod items;

use exercises::{Exercise, root};

fn main() -> io::Result<ExitCode> {
    let (all, wanted) = (exercises::all(), Vec::from_iter(env::args().skip(1)));
    let is_named =
        |one: &Exercise, x: &String| *x == name(one) || *x == format!("lesson{}", one.lesson);
    if let Some(unknown) = wanted
        .iter()
        .find(|x| !all.iter().any(|one| is_named(one, x)))
    {
        let names = Vec::from_iter(all.iter().map(name)).join(" ");
        eprintln!("{unknown:?} is neither a lesson, such as lesson2, nor one of: {names}");
        return Ok(ExitCode::FAILURE);
    }
    let is_chosen = |one: &&Exercise| wanted.is_empty() || wanted.iter().any(|x| is_named(one, x));
    let folder = root().join("target/mutants");
    write_workspace(&folder, &Vec::from_iter(all.iter().filter(is_chosen)))?;

    let mut mutants = Command::new("cargo");
    mutants.args(
        "mutants --workspace --in-place --no-shuffle --timeout=600 --cargo-arg=--lib".split(' '),
    );
    // 2 means that some mutants were missed.
    if !matches!(mutants.current_dir(&folder).status()?.code(), Some(0 | 2)) {
        eprintln!("cargo-mutants failed. To install it: cargo install --locked cargo-mutants");
        return Ok(ExitCode::FAILURE);
    }

    let missed = fs::read_to_string(folder.join("mutants.out/missed.txt"))?;
    let known = fs::read_to_string(root().join("tests/banks/harmless-mutants.txt"))?;
    let is_harmless = |mutant: &&str| known.lines().any(|line| line == *mutant);
    let (harmless, others): (Vec<&str>, Vec<&str>) = missed.lines().partition(is_harmless);
    println!(
        "Of those missed, {} are known to be harmless. The others: {others:#?}",
        harmless.len()
    );
    Ok(if others.is_empty() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn name(exercise: &Exercise) -> String {
    format!("lesson{}_{}", exercise.lesson, exercise.id)
}

/// A package for each exercise, so that a mutant is quick to build and meets only its own checker.
fn write_workspace(folder: &Path, exercises: &[&Exercise]) -> io::Result<()> {
    let members = Vec::from_iter(exercises.iter().map(|one| name(one)));
    for (exercise, name) in exercises.iter().zip(&members) {
        let package = folder.join(name);
        fs::create_dir_all(&package)?;
        let dependencies = (exercise.dependencies.join("\n"))
            .replace("path = \"..\"", &format!("path = {:?}", root()));
        let manifest = format!(
            "package = {{ name = {name:?}, edition = '2024' }}\n\
             lib.path = 'lib.rs'\n\
             [dependencies]\n{dependencies}\n"
        );
        fs::write(package.join("Cargo.toml"), manifest)?;

        // cargo-mutants doesn't look into an included file.
        let solution = items::of(&exercise.solution);
        let all = items::after(&exercise.given, &exercise.solution);
        let others = all.iter().filter(|item| !solution.contains(item));
        fs::write(package.join("lesson.rs"), items::text(others))?;
        let (solution, check) = (items::text(&solution), &exercise.check);
        let test =
            format!("#[test]\nfn passes() -> guesswork::Result<()> {{\n{check}\n; Ok(()) }}");
        let library = format!("{solution}include!(\"lesson.rs\");\n{test}\n");
        fs::write(package.join("lib.rs"), library)?;
    }
    let manifest = format!(
        "workspace = {{ members = {members:?}, resolver = '3' }}\n\
         profile.dev = {{ opt-level = 1, debug = false }}\n"
    );
    fs::write(folder.join("Cargo.toml"), manifest)?;
    fs::copy(root().join("Cargo.lock"), folder.join("Cargo.lock")).map(drop)
}
