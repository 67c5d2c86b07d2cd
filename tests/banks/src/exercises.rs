//! The exercises whose checkers are in the library, each with the code that it can use.

use std::fs;
use std::path::{Path, PathBuf};

use course::{Kind, Lesson};

use crate::items::{self, Item};

pub struct Exercise {
    pub notebook: PathBuf,
    /// The number that the notebook's name starts with.
    pub lesson: u32,
    /// Its `grade_id`, with `_` for `-`.
    pub id: String,
    /// The text above it.
    pub task: String,
    /// The crates of the `:dep` lines above it, as a manifest lists them.
    pub dependencies: Vec<String>,
    /// What the cells above it leave defined.
    pub given: Vec<Item>,
    pub solution: String,
    /// The cell with `todo!()`. An exercise with a starter, which need not compile, has none.
    pub stub: Option<String>,
    /// The cell below it.
    pub check: String,
}

pub fn root() -> &'static Path {
    let mut folders = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    folders.nth(2).unwrap()
}

/// Those of each lesson that has `src/check/lessonN`. So a teacher's own lesson needs no banks.
pub fn all() -> Vec<Exercise> {
    let with_checkers = |path: &Path| {
        let name = path.file_name()?.to_str()?.strip_suffix(".ipynb")?;
        let number: u32 = name.split_once('-')?.0.parse().ok()?;
        let checkers = root().join(format!("src/check/lesson{number}"));
        (checkers.is_dir() || checkers.with_extension("rs").is_file()).then_some(number)
    };
    let entries = fs::read_dir(root().join("notebooks")).unwrap();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    paths.sort();
    let lessons = paths.iter().filter_map(|x| Some((x, with_checkers(x)?)));
    lessons
        .flat_map(|(path, number)| of_lesson(path, number))
        .collect()
}

fn of_lesson(path: &Path, number: u32) -> Vec<Exercise> {
    let lesson = Lesson::read(path).unwrap();
    let (cells, blank) = (&lesson.notebook().cells, lesson.blank());
    let (mut given, mut dependencies, mut exercises) = (Vec::new(), Vec::new(), Vec::new());
    for (place, (cell, role)) in cells.iter().zip(lesson.roles()).enumerate() {
        if cell.kind != Kind::Code || cell.has_tag("raises-exception") {
            continue;
        }
        if role.solution {
            exercises.push(Exercise {
                notebook: path.to_owned(),
                lesson: number,
                id: role.grade_id.replace('-', "_"),
                task: cells[place - 1].source.clone(),
                dependencies: dependencies.clone(),
                given: given.clone(),
                solution: cell.source.clone(),
                stub: (!lesson.has_starter(place)).then(|| blank.cells[place].source.clone()),
                check: cells[place + 1].source.clone(),
            });
        }
        let lines = cell.source.lines();
        dependencies.extend(lines.filter_map(|x| x.strip_prefix(":dep ").map(String::from)));
        given = items::after(&given, &cell.source);
    }
    exercises
}
