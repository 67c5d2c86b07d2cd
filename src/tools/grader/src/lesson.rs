//! A lesson as the grader sees it: its questions, their checks and the teacher's answers.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use course::{Companions, Course, Files, Kind as CellKind, Notebook, Role};
use serde::{Deserialize, Serialize};

use crate::syntax::{self, Kind, Names, Piece};
use crate::text::{digest, pattern};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Question {
    /// Its column in grades.csv, after the lesson's name.
    pub id: String,
    pub title: String,
    pub points: f64,
    /// The teacher marks it. Otherwise a check does.
    pub written: bool,
    /// The position of its cell in the lesson.
    pub place: usize,
}

pub(crate) struct Cell {
    pub role: Role,
    /// Whether it is code that takes part in marking.
    pub runs: bool,
    pub blank: Vec<Piece>,
    /// Of an answer, the solution, with its helpers renamed so as to leave a student's alone.
    pub solved: Vec<Piece>,
    /// Of an answer, the names that the student must define.
    pub asked: Names,
    pub has_starter: bool,
    /// Of a check, the places of the answers that it is about.
    pub about: Vec<usize>,
    /// Of a stage, the crate's file that the student writes.
    pub stage: Option<String>,
}

impl Cell {
    pub fn is_answer(&self) -> bool {
        self.runs && self.role.solution
    }

    pub fn is_check(&self) -> bool {
        self.runs && self.role.grade && !self.role.solution
    }
}

pub struct Lesson {
    pub path: PathBuf,
    pub stem: String,
    pub source: course::Lesson,
    pub blank: Notebook,
    pub questions: Vec<Question>,
    pub(crate) cells: Vec<Cell>,
    /// The data that students are given, and that with the hidden tests' own.
    pub(crate) data: Files,
    pub(crate) all_data: Files,
    /// Its crate as it is handed out, and as the teacher has finished it.
    pub starter: Files,
    pub solution: Files,
}

impl Lesson {
    pub fn read(path: &Path, course: &Course) -> Result<Self> {
        Self::new(course::Lesson::read(path)?, path, course)
    }

    pub fn new(source: course::Lesson, path: &Path, course: &Course) -> Result<Self> {
        let blank = source.blank();
        Self::with_blank(source, blank, path, course)
    }

    /// `blank` is the same lesson as it was handed out.
    pub fn with_blank(
        source: course::Lesson,
        blank: Notebook,
        path: &Path,
        course: &Course,
    ) -> Result<Self> {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let companions = Companions::of(&source, path, course)?;
        let in_crate = |(name, bytes): (&String, &Vec<u8>)| {
            Some((
                name.strip_prefix(&format!("{stem}/"))?.into(),
                bytes.clone(),
            ))
        };
        let given = companions.starter_crate.iter().chain(&companions.data);
        let mut lesson = Self {
            starter: given.filter_map(in_crate).collect(),
            solution: Companions::solved_crate(path)?,
            all_data: Companions::all_data(&source, path)?,
            data: companions.data,
            stem: stem.into(),
            path: path.to_owned(),
            cells: (0..blank.cells.len())
                .map(|at| read_cell(&source, &blank, at))
                .collect(),
            questions: Vec::new(),
            source,
            blank,
        };
        lesson.find_answers();
        lesson.find_questions();
        Ok(lesson)
    }

    pub fn name(&self) -> String {
        format!("{}.ipynb", self.stem)
    }

    pub fn has_stages(&self) -> bool {
        self.cells.iter().any(|cell| cell.stage.is_some())
    }

    /// Changes with anything that could change a mark or the feedback.
    pub fn fingerprint(&self) -> String {
        let cells = self.source.notebook().cells.iter().zip(&self.cells);
        let marked = cells.filter(|(_, cell)| cell.runs || cell.role.is_exercise());
        let marked: Vec<_> = marked
            .map(|(text, cell)| (&text.source, &cell.stage))
            .collect();
        let questions = self.questions.iter().map(|x| (&x.id, &x.title, x.points));
        let outline = serde_json::json!([marked, Vec::from_iter(questions)]).to_string();
        let files = [&self.all_data, &self.starter, &self.solution].into_iter();
        let files = files
            .flatten()
            .flat_map(|(name, bytes)| [name.as_bytes(), bytes]);
        digest(files.chain([outline.as_bytes()]))
    }

    /// Its `:dep` lines and the like.
    pub(crate) fn commands(&self) -> Vec<&str> {
        let cells = self.source.notebook().cells.iter();
        let code = cells.filter(|cell| cell.kind == CellKind::Code);
        (code.flat_map(|cell| syntax::split_commands(&cell.source).0)).collect()
    }

    /// The names that the answers to the check at `place` must define.
    pub(crate) fn answer_names(&self, place: usize) -> Names {
        let answers = self.cells[place].about.iter();
        answers
            .flat_map(|&at| self.cells[at].asked.clone())
            .collect()
    }

    fn find_answers(&mut self) {
        let mut unchecked: Vec<usize> = Vec::new();
        let mut latest = Vec::new();
        for at in 0..self.cells.len() {
            if self.cells[at].is_answer() {
                self.cells[at].asked = self.asked(at);
                self.cells[at].solved = self.stand_in(at);
                unchecked.push(at);
            } else if self.cells[at].is_check() {
                // A second check of an exercise may stand below a later one.
                let named = self.answers_named(at);
                let new = named.iter().filter(|at| unchecked.contains(at));
                let choices = [new.copied().collect(), named, unchecked.clone(), latest];
                latest = choices
                    .into_iter()
                    .find(|x| !x.is_empty())
                    .unwrap_or_default();
                unchecked.retain(|at| !latest.contains(at));
                self.cells[at].about = latest.clone();
            }
        }
    }

    /// The solution's own helpers are not asked for, nor is what the student is given.
    fn asked(&self, place: usize) -> Names {
        let cell = &self.cells[place];
        let checks = self.cells[place..].iter().filter(|cell| cell.is_check());
        let used = checks.flat_map(|check| &check.solved).chain(&cell.blank);
        let wanted: Names = used.flat_map(|piece| piece.mentions.clone()).collect();
        // Any part of a starter may be rewritten.
        let is_open = cell.has_starter || cell.solved == cell.blank;
        let changed = cell
            .solved
            .iter()
            .filter(|x| is_open || !cell.blank.contains(x));
        let is_defined_here = |name: &&String| cell.solved.iter().any(|x| x.names.contains(name));
        let names = changed.flat_map(|piece| match piece.kind {
            Kind::Import => Vec::new(),
            // To implement a trait is to answer for its type.
            Kind::Impl => piece
                .subjects
                .iter()
                .take(1)
                .filter(is_defined_here)
                .collect(),
            _ => piece.names.iter().collect(),
        });
        names
            .filter(|name| wanted.contains(*name))
            .cloned()
            .collect()
    }

    fn stand_in(&self, place: usize) -> Vec<Piece> {
        let cell = &self.cells[place];
        let is_own = |piece: &&Piece| piece.kind == Kind::Value && !cell.blank.contains(piece);
        let names = cell
            .solved
            .iter()
            .filter(is_own)
            .flat_map(|x| x.names.clone());
        let helpers = &names.collect::<Names>() - &cell.asked;
        let source = syntax::split_commands(&self.source.notebook().cells[place].source).1;
        syntax::pieces(&syntax::renamed(source, &helpers, "_of_solution"))
    }

    /// The answers above a check that it names, itself or through the lesson's helpers.
    fn answers_named(&self, place: usize) -> Vec<usize> {
        let mentions = |piece: &Piece| piece.mentions.clone();
        let mut names: Names = self.cells[place].solved.iter().flat_map(mentions).collect();
        let mut found = Vec::new();
        for (at, cell) in self.cells[..place].iter().enumerate().rev() {
            let implements = |piece: &Piece| {
                let mut subjects = piece.subjects.iter();
                !cell.blank.contains(piece) && subjects.any(|name| names.contains(name))
            };
            if !cell.is_answer() {
                let helpers = cell.blank.iter().filter(|x| x.defines_any(&names));
                names.extend(helpers.flat_map(mentions).collect::<Names>());
            } else if !cell.asked.is_disjoint(&names) || cell.solved.iter().any(implements) {
                found.insert(0, at);
            }
        }
        found
    }

    fn find_questions(&mut self) {
        let mut heading = None;
        for (place, (cell, text)) in self.cells.iter().zip(&self.blank.cells).enumerate() {
            if text.kind == CellKind::Markdown && !cell.role.solution {
                let headings = pattern!(r"(?m)^##+ +(.+)").captures_iter(&text.source);
                heading = headings.last().map(|found| found[1].to_owned()).or(heading);
            }
            if cell.role.grade || cell.role.task {
                let (written, full) = (
                    !cell.is_check() && cell.stage.is_none(),
                    &cell.role.grade_id,
                );
                let short = full.strip_prefix("check-").filter(|_| !written);
                let mut id = short.unwrap_or(full).to_owned();
                if self.questions.iter().any(|question| question.id == id) {
                    id = format!("{full}-{place}");
                }
                self.questions.push(Question {
                    title: heading.take().unwrap_or(id.clone()),
                    id,
                    points: cell.role.points.unwrap_or_default(),
                    written,
                    place,
                });
            }
        }
    }

    /// The crates that a finished crate may use. A zip without solutions has this file too.
    pub(crate) fn solution_manifest(&self) -> String {
        let path = self.path.with_extension("").join("solution/Cargo.toml");
        fs::read_to_string(path).unwrap_or_default()
    }

    /// Stops at a stub that no student could run, as when markers stand inside a `struct`.
    pub(crate) fn ensure_handout_parses(&self) -> Result<()> {
        for (number, cell) in (1..).zip(&self.cells) {
            ensure!(
                cell.has_starter || !cell.blank.iter().any(|piece| piece.is_broken),
                "{}, cell {number}: the students' copy of it is not valid Rust. Put the markers \
                 where `todo!()` can stand, or give the cell a STARTER",
                self.name()
            );
        }
        Ok(())
    }
}

fn read_cell(source: &course::Lesson, blank: &Notebook, at: usize) -> Cell {
    let (solved, role) = (&source.notebook().cells[at], source.roles()[at].clone());
    let is_idle = solved.has_tag("interactive") || solved.has_tag("raises-exception");
    let runs = solved.kind == CellKind::Code && (!is_idle || role.is_exercise());
    let read = |is_wanted: bool, source| match is_wanted {
        true => syntax::pieces(source),
        false => Vec::new(),
    };
    let stage = solved.metadata.get("stage").and_then(|file| file.as_str());
    Cell {
        runs,
        blank: read(runs, &blank.cells[at].source),
        solved: read(runs && role.is_exercise(), &solved.source),
        asked: Names::new(),
        has_starter: source.has_starter(at),
        about: Vec::new(),
        stage: stage.filter(|_| role.task).map(String::from),
        role,
    }
}
