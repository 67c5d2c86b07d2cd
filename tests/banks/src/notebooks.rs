//! Reads the items and exercises out of the lessons' notebooks.

use std::fs;
use std::path::{Path, PathBuf};

use quote::ToTokens;
use serde_json::Value;
use syn::parse::Parser;
use syn::spanned::Spanned;

pub struct Lesson {
    pub path: PathBuf,
    /// The number that the file's name starts with.
    pub number: u32,
    /// The imports, functions and types that all its cells leave defined.
    pub items: Vec<Item>,
    pub exercises: Vec<Exercise>,
}

pub struct Exercise {
    /// Its `grade_id`, with `_` for `-`.
    pub id: String,
    /// What the cells above it leave defined.
    pub given: Vec<Item>,
    /// The solved cell.
    pub solution: String,
    /// The cell below it.
    pub check: String,
    /// The text above it.
    pub task: String,
}

#[derive(Clone, PartialEq)]
pub struct Item {
    /// A later item with the same name replaces it. An `impl` has the name of the item before it.
    pub name: String,
    pub text: String,
}

/// The lessons that have a file or a folder of checkers in the library. A teacher's own needs no banks.
pub fn lessons() -> Vec<Lesson> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let paths = fs::read_dir(root.join("notebooks")).unwrap();
    let lesson = |path: PathBuf| {
        let name = path.file_name()?.to_str()?.strip_suffix(".ipynb")?;
        let number = name.split_once('-')?.0.parse().ok()?;
        let checkers = root.join(format!("src/check/lesson{number}"));
        (checkers.is_dir() || checkers.with_extension("rs").is_file()).then(|| read(&path, number))
    };
    let mut lessons = Vec::from_iter(paths.filter_map(|entry| lesson(entry.unwrap().path())));
    lessons.sort_by_key(|lesson| lesson.number);
    lessons
}

fn read(path: &Path, number: u32) -> Lesson {
    let notebook: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    let cells = notebook["cells"].as_array().unwrap();
    let (mut defined, mut exercises) = (Vec::new(), Vec::new());
    for (place, cell) in cells.iter().enumerate() {
        let role = &cell["metadata"]["nbgrader"];
        let mut tags = cell["metadata"]["tags"].as_array().into_iter().flatten();
        if cell["cell_type"] != "code" || tags.any(|tag| tag == "raises-exception") {
            continue;
        }
        if role["solution"] == true {
            exercises.push(Exercise {
                id: role["grade_id"].as_str().unwrap().replace('-', "_"),
                given: Vec::clone(&defined),
                solution: source(cell),
                check: source(&cells[place + 1]),
                task: source(&cells[place - 1]),
            });
        }
        defined = after(&defined, &source(cell));
    }
    Lesson {
        path: path.to_owned(),
        number,
        items: defined,
        exercises,
    }
}

fn source(cell: &Value) -> String {
    match &cell["source"] {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        text => text.as_str().unwrap().to_string(),
    }
}

/// What is defined once the kernel has run `cell`.
pub fn after(defined: &[Item], cell: &str) -> Vec<Item> {
    let new = items(cell);
    let stays = |old: &&Item| new.iter().all(|item| item.name != old.name);
    let kept = Vec::from_iter(defined.iter().filter(stays).cloned());
    [kept, new].concat()
}

pub fn items(cell: &str) -> Vec<Item> {
    let lines = cell.lines().filter(|line| !line.starts_with(':'));
    let code = Vec::from_iter(lines).join("\n");
    let statements = syn::Block::parse_within.parse_str(&code);
    let mut items: Vec<Item> = Vec::new();
    for statement in statements.unwrap_or_else(|error| panic!("{error} in:\n{cell}")) {
        let syn::Stmt::Item(item) = statement else {
            continue;
        };
        let text = format!("{}\n", &code[item.span().byte_range()]);
        let name = match (&item, items.last()) {
            (syn::Item::Const(item), _) => item.ident.to_string(),
            (syn::Item::Enum(item), _) => item.ident.to_string(),
            (syn::Item::Fn(item), _) => item.sig.ident.to_string(),
            (syn::Item::Mod(item), _) => item.ident.to_string(),
            (syn::Item::Static(item), _) => item.ident.to_string(),
            (syn::Item::Struct(item), _) => item.ident.to_string(),
            (syn::Item::Trait(item), _) => item.ident.to_string(),
            (syn::Item::Type(item), _) => item.ident.to_string(),
            (syn::Item::Impl(_), Some(before)) => before.name.clone(),
            _ => item.to_token_stream().to_string(),
        };
        items.push(Item { name, text });
    }
    items
}

pub fn text<'a>(items: impl IntoIterator<Item = &'a Item>) -> String {
    items.into_iter().map(|item| item.text.as_str()).collect()
}
