//! What counts as a secret, and what leaves the teacher's folder.

mod folders;
mod lessons;
mod mistakes;

use course::{Lesson, Notebook};
use serde_json::{Value, json};

fn cell(kind: &str, source: &str, nbgrader: Value) -> Value {
    let metadata = match nbgrader {
        Value::Null => json!({}),
        settings => json!({"nbgrader": settings}),
    };
    json!({"cell_type": kind, "source": source, "metadata": metadata})
}

fn code(source: &str) -> Value {
    cell("code", source, Value::Null)
}

fn answer(source: &str) -> Value {
    cell("code", source, json!({"grade_id": "a", "solution": true}))
}

fn check(source: &str) -> Value {
    let role = json!({"grade_id": "check-a", "grade": true, "points": 1});
    cell("code", source, role)
}

fn written(source: &str) -> Value {
    let role = json!({"grade_id": "why", "grade": true, "solution": true, "points": 1});
    cell("markdown", source, role)
}

fn file(cells: &[Value]) -> Vec<u8> {
    let notebook = json!({"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": cells});
    notebook.to_string().into()
}

fn lesson(cells: &[Value]) -> Result<Lesson, String> {
    let lesson = Notebook::parse(&file(cells)).and_then(Lesson::new);
    lesson.map_err(|error| format!("{error:#}"))
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}
