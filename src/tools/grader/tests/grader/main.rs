//! The grader's parts, and its command. `tests/grading` has the answers that the kernel judges too.

mod intake;
mod lessons;
mod rosters;
mod runs;
#[cfg(target_os = "linux")]
mod sandbox;
mod terms;

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use course::Course;
use serde_json::{Value, json};
use tempfile::TempDir;

const GRADER: &str = env!("CARGO_BIN_EXE_grader");
const OVERRIDES: &str = "student,exercise,mark,comment\n";
const SOLVED: &str = "fn double(x: u32) -> u32 {\n// BEGIN SOLUTION\nx + x\n// END SOLUTION\n}";
const RIGHT: &str = "fn double(x: u32) -> u32 { 2 * x }";
const WRONG: &str = "fn double(x: u32) -> u32 { x }";

fn course() -> Course {
    Course::open(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .ancestors()
            .nth(3)
            .unwrap(),
    )
    .unwrap()
}

fn cell(kind: &str, source: &str, role: Option<Value>) -> Value {
    let metadata = role.map_or(json!({}), |role| json!({"nbgrader": role}));
    json!({"cell_type": kind, "source": source, "metadata": metadata})
}

fn answer(id: &str, source: &str) -> Value {
    cell(
        "code",
        source,
        Some(json!({"grade_id": id, "solution": true})),
    )
}

fn check(id: &str, source: &str, points: u32) -> Value {
    let role = json!({"grade_id": format!("check-{id}"), "grade": true, "points": points});
    cell("code", source, Some(role))
}

fn notebook(cells: &[Value]) -> String {
    json!({"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": cells}).to_string()
}

/// A student's notebook for the usual quiz.
fn work(source: &str) -> String {
    notebook(&[answer("double", source)])
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    // Without compression, as a platform may store what is compressed already.
    let options =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, bytes) in files {
        zip.start_file(*name, options).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A teacher's folder, with the lesson `quiz.ipynb`, worth 3 points.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self::with(&[
            answer("double", SOLVED),
            check("double", "assert_eq!(double(4), 8);", 3),
        ])
    }

    fn with(cells: &[Value]) -> Self {
        let desk = Self(TempDir::with_prefix("José's ").unwrap());
        desk.write("quiz.ipynb", notebook(cells));
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self.path(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// A student's feedback, as it reads.
    fn page(&self, student: &str) -> String {
        self.read(&format!("grades/feedback/{student}/quiz.html"))
            .replace("&#x2f;", "/")
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(GRADER);
        command.args(arguments.split(' ')).current_dir(&self.0);
        command
    }

    /// All that it prints, as an `Err` if it fails.
    fn run(&self, arguments: &str) -> Result<String, String> {
        said(&mut self.command(arguments))
    }

    /// `arguments` start with the submissions.
    fn grade(&self, arguments: &str) -> Result<String, String> {
        self.run(&format!("grade {arguments} quiz.ipynb --no-clippy"))
    }

    /// One column of grades.csv, by student.
    fn column(&self, heading: &str) -> BTreeMap<String, String> {
        let reader = csv::Reader::from_path(self.path("grades/grades.csv")).unwrap();
        let rows = reader
            .into_deserialize::<BTreeMap<String, String>>()
            .map(Result::unwrap);
        rows.map(|row| (row["student"].clone(), row[heading].clone()))
            .collect()
    }

    /// Such as "One: 3, Two: 0".
    fn scores(&self) -> String {
        let scores = self.column("score").into_iter();
        Vec::from_iter(scores.map(|(name, score)| format!("{name}: {score}"))).join(", ")
    }
}

fn said(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    if output.status.success() {
        Ok(text)
    } else {
        Err(text)
    }
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}
