//! Takes a student's code and written answers out of a notebook, and sets them in the lesson.
//!
//! Nothing else in the file can change the marks: not its checks, points, tags or outputs.

use std::borrow::Cow;
use std::collections::HashSet;

use anyhow::{Result, ensure};
use course::{Cell, Kind, Notebook};
use regex_lite::Captures;
use serde_json::Value;

use crate::lesson::Lesson;
use crate::syntax::{self, Piece};
use crate::text::pattern;

const MAX_OWN_CELLS: usize = 200;
pub const MAX_CODE_BYTES: usize = 1_000_000;
/// The parser recurses once for each bracket or operator, so this bounds its stack.
pub const MAX_CELL_BYTES: usize = 100_000;
pub const STACK_BYTES: usize = 512 << 20;

/// Reads a notebook in UTF-8, or in the UTF-16 that a byte order mark announces.
pub fn parse(content: &[u8]) -> Result<Notebook> {
    let text = encoding_rs::UTF_8.decode(content).0;
    // JavaScript can save half an emoji, which no Rust string can hold.
    let escapes = pattern!(r"(?i)\\\\|\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)");
    let mend = |found: &Captures| found.get(1).map_or(&found[0], |_| "\u{fffd}").to_owned();
    match text.contains("\\ud") {
        true => Notebook::parse(escapes.replace_all(&text, mend).as_bytes()),
        false => Notebook::parse(text.as_bytes()),
    }
}

pub fn grade_id(cell: &Cell) -> Option<&str> {
    // VS Code has nested a cell's metadata.
    let nested = cell
        .metadata
        .get("custom")
        .map(|x| &x["metadata"]["nbgrader"]);
    cell.metadata.get("nbgrader").or(nested)?["grade_id"].as_str()
}

/// The share of the lesson's questions that show in the notebook, by their ids or their names.
pub fn resemblance(lesson: &Lesson, notebook: &Notebook) -> f64 {
    let cells = notebook.cells.iter();
    let ids = cells.clone().flat_map(|x| [grade_id(x), x.id.as_deref()]);
    let ids: HashSet<_> = ids.flatten().collect();
    // A function that a text only shows is nobody's answer.
    let code = cells.filter(|cell| cell.kind == Kind::Code);
    let after_fn = code.flat_map(|cell| cell.source.split("fn ").skip(1));
    let defined: HashSet<_> = after_fn.flat_map(|x| x.split(['(', '<']).next()).collect();
    let shown = lesson.questions.iter().filter(|question| {
        let cell = &lesson.blank.cells[question.place];
        let mut own = [grade_id(cell), cell.id.as_deref()].into_iter().flatten();
        let mut names = lesson.answer_names(question.place).into_iter();
        own.any(|id| ids.contains(id)) || names.any(|name| defined.contains(name.as_str()))
    });
    shown.count() as f64 / lesson.questions.len().max(1) as f64
}

/// A cell to run.
pub(crate) struct Step<'a> {
    /// Which cell of the lesson it is, if any.
    pub place: Option<usize>,
    pub source: &'a str,
    pub pieces: Cow<'a, [Piece]>,
    /// Whether the student's file lacks it.
    pub is_restored: bool,
}

pub struct Submission<'a> {
    pub(crate) lesson: &'a Lesson,
    cells: Vec<(&'a Cell, Option<usize>)>,
    /// The student's cells in their order. Those of the lesson that are gone come back.
    pub(crate) steps: Vec<Step<'a>>,
}

impl<'a> Submission<'a> {
    pub fn new(lesson: &'a Lesson, notebook: &'a Notebook) -> Result<Self> {
        let cells: Vec<_> = (notebook.cells.iter().map(|x| (x, place(x, lesson)))).collect();
        // A slip of the keyboard turns an answer cell into text.
        let is_code = |(cell, place): &&(&Cell, Option<usize>)| {
            cell.kind == Kind::Code || place.is_some_and(|at| lesson.cells[at].is_answer())
        };
        let code = cells.iter().filter(is_code);
        let own = code
            .clone()
            .filter(|x| x.1.is_none() && !x.0.source.trim().is_empty());
        ensure!(
            own.count() <= MAX_OWN_CELLS,
            "it has more than {MAX_OWN_CELLS} code cells of the student's own"
        );
        ensure_small(code.clone().map(|(cell, _)| cell.source.len()))?;

        let is_lost = |&at: &usize| lesson.cells[at].runs && code.clone().all(|x| x.1 != Some(at));
        let mut lost = (0..lesson.cells.len()).filter(is_lost).peekable();
        let original = |at: usize| Step {
            place: Some(at),
            source: syntax::split_commands(&lesson.blank.cells[at].source).1,
            pieces: Cow::Borrowed(&lesson.cells[at].blank),
            is_restored: true,
        };
        let first = lesson.cells.iter().position(|cell| cell.runs);
        let is_set_up = |&at: &usize| Some(at) == first && !lesson.cells[at].is_check();
        let mut steps = Vec::from_iter(lost.next_if(is_set_up).map(original));
        for &(cell, place) in code.clone() {
            while let Some(at) = lost.next_if(|&at| Some(at) < place) {
                steps.push(original(at));
            }
            // A `:dep` of the student's own could replace the library, checkers and all.
            let source = syntax::split_commands(&cell.source).1;
            steps.push(match place.map(original) {
                Some(step) if step.source == source => Step {
                    is_restored: false,
                    ..step
                },
                _ => Step {
                    place,
                    source,
                    pieces: own_pieces(source, place, lesson).into(),
                    is_restored: false,
                },
            });
        }
        steps.extend(lost.map(original));
        Ok(Self {
            lesson,
            cells,
            steps,
        })
    }

    /// The cells of the written answer at `place`, and any new ones straight after them.
    pub(crate) fn written(&self, place: usize) -> Vec<&'a Cell> {
        let is_gone = self.cells.iter().all(|cell| cell.1 != Some(place));
        let stub = self.lesson.blank.cells[place].source.trim();
        let (mut found, mut is_following) = (Vec::new(), false);
        for &(cell, at) in &self.cells {
            // A student who deletes the answer's cell writes under the question before it.
            let is_question = is_gone && at.is_some_and(|at| at + 1 == place);
            is_following = at == Some(place) || is_question || is_following && at.is_none();
            if is_following && !is_question && cell.source.trim() != stub {
                found.push(cell);
            }
        }
        found
    }
}

/// Refuses cells or files of these sizes if they are too much to mark.
pub fn ensure_small(sizes: impl Iterator<Item = usize> + Clone) -> Result<()> {
    ensure!(
        sizes.clone().sum::<usize>() <= MAX_CODE_BYTES && sizes.max() <= Some(MAX_CELL_BYTES),
        "it has more than 1 MB of code, or more than 100 kB in one cell or file"
    );
    Ok(())
}

/// The pictures that cells show, as `data:` addresses.
pub(crate) fn pictures(cells: &[&Cell]) -> Vec<String> {
    let outputs = cells.iter().flat_map(|x| &x.outputs).map(|x| &x["data"]);
    let bundles = cells
        .iter()
        .flat_map(|x| x.attachments.values())
        .chain(outputs);
    let address = |bundle: &Value| {
        let embedded = ["image/png", "image/jpeg", "image/gif"]
            .iter()
            .find_map(|&kind| {
                let data = Notebook::text(&bundle[kind])?.replace('\n', "");
                Some(format!("data:{kind};base64,{data}"))
            });
        // The library's charts are images inside HTML.
        let text = embedded.or(Notebook::text(&bundle["text/html"]))?;
        let found = pattern!(r"data:image/[a-z+]+;base64,[\w+/=]+").find(&text)?;
        Some(found.as_str().to_owned())
    };
    bundles.filter_map(address).collect()
}

fn own_pieces(source: &str, place: Option<usize>, lesson: &Lesson) -> Vec<Piece> {
    let mut pieces = syntax::pieces(source);
    // An answer such as `fun play(n: u32) { … }` defines nothing, but is an attempt.
    let asked = place.iter().flat_map(|&at| &lesson.cells[at].asked);
    let missing = asked.filter(|name| !pieces.iter().any(|piece| piece.names.contains(name)));
    let missing: Vec<_> = missing.cloned().collect();
    if !missing.is_empty() && source.contains('{') && pieces.iter().any(|piece| piece.is_broken) {
        pieces = vec![Piece::broken(source, missing)];
    }
    pieces
}

/// Which cell of the lesson this is. Some editors drop ids, and some drop metadata.
fn place(cell: &Cell, lesson: &Lesson) -> Option<usize> {
    let keys: [fn(&Cell) -> Option<&str>; 3] = [grade_id, |x| x.id.as_deref(), |x| Some(&x.source)];
    keys.iter().find_map(|key| {
        let own = key(cell).filter(|own| !own.is_empty())?;
        lesson.blank.cells.iter().position(|x| key(x) == Some(own))
    })
}
