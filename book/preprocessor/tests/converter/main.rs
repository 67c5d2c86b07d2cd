//! The converter, judged by the HTML that its Markdown becomes.

mod book;
mod cells;
mod editions;
mod properties;
mod prose;
mod teachers;

use course::{Lesson, Notebook};
use guesswork_preprocessor::{Converted, Edition, Page};
use pulldown_cmark::{Options, Parser};
use serde_json::{Value, json};
use std::path::Path;

static EDITION: Edition = Edition {
    widgets: true,
    unsolved: false,
    search: false,
    repository: None,
};
static PAGE: Page = Page {
    depth: 0,
    edition: &EDITION,
};

fn convert(folder: &Path, bytes: &[u8]) -> anyhow::Result<Converted> {
    let lesson = Lesson::new(Notebook::parse(bytes)?)?;
    guesswork_preprocessor::convert(folder, &lesson, "<p>A notice.</p>", PAGE)
}

fn here() -> &'static Path {
    Path::new(".")
}

fn answer(mut cell: Value) -> Value {
    cell["metadata"] = json!({"nbgrader": {"grade_id": cell["cell_type"], "solution": true}});
    cell
}

fn to_html(markdown: &str) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, Parser::new_ext(markdown, Options::ENABLE_TABLES));
    html
}

fn markdown(source: &str) -> Value {
    json!({"cell_type": "markdown", "metadata": {}, "source": source})
}

fn code(source: &str, outputs: &[Value]) -> Value {
    json!({"cell_type": "code", "metadata": {}, "source": source, "outputs": outputs})
}

fn printed(text: &str) -> Value {
    json!({"output_type": "stream", "name": "stdout", "text": text})
}

fn result(mime: &str, value: &str) -> Value {
    json!({"output_type": "execute_result", "data": {mime: value}})
}

/// A notebook with `cells` between a title and a last heading.
fn notebook(cells: &[Value]) -> Vec<u8> {
    let cells = [
        &[markdown("# The `title`")],
        cells,
        &[markdown("## The end")],
    ]
    .concat();
    json!({"nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": cells})
        .to_string()
        .into_bytes()
}

/// The page for `cells`, which must have left the last heading whole.
fn page(cells: &[Value]) -> String {
    let html = to_html(&convert(here(), &notebook(cells)).unwrap().markdown);
    assert!(html.ends_with("<h2>The end</h2>\n"), "{html}");
    html
}

fn refusal(bytes: &[u8]) -> String {
    format!("{:#}", convert(here(), bytes).unwrap_err())
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}
