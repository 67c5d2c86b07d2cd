//! Marks one student's work on one lesson.
//!
//! A student reads only what came of a program that held no solution and no hidden test: code can
//! print whatever it is compiled with. Of any other program they learn whether it passed.

mod advice;
mod crates;
mod notebook;
mod notes;
mod program;
mod runner;
mod stages;
mod verdict;
mod versions;

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use course::{Files, Notebook};
use serde::{Deserialize, Serialize};

use crate::lesson::{Lesson, Question};
use crate::sandbox::Sandbox;
use crate::submission::{self, Submission};
pub use crates::Crates;
pub use verdict::Outcome;

/// What a student gave for one question, and what it earned.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Answer {
    /// None for a written answer, and where the machine failed.
    pub mark: Option<f64>,
    pub outcome: Outcome,
    pub message: String,
    pub work: String,
    pub pictures: Vec<String>,
    /// From Clippy.
    pub advice: Vec<String>,
    /// For the teacher alone: reasons to look, and the mistake in a line.
    pub flags: Vec<String>,
    pub mistake: String,
}

/// By the question's id.
pub type Answers = BTreeMap<String, Answer>;

/// What a student hands in for a lesson.
#[derive(Debug, PartialEq)]
pub enum Work {
    Notebook(Notebook),
    Crate(Files),
}

#[derive(Clone, Copy)]
pub struct Marker<'a> {
    pub lesson: &'a Lesson,
    pub sandbox: &'a Sandbox,
    pub crates: &'a Crates,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Marks,
    MarksAndAdvice,
    /// A check that drops a `Result` counts as failed.
    Proof,
    /// No solution stands in, as the lesson has none.
    Progress,
}

impl Marker<'_> {
    /// Fails only if the work is too large.
    pub fn mark(self, work: &Work) -> Result<Answers> {
        match work {
            Work::Notebook(work) => Ok(notebook::mark(self, &Submission::new(self.lesson, work)?)),
            Work::Crate(files) => {
                submission::ensure_small(files.values().map(Vec::len))?;
                Ok(stages::mark(self, files))
            }
        }
    }

    /// Stops unless the handout parses, the solution earns everything and the blank nothing.
    pub fn prove(mut self) -> Result<()> {
        self.purpose = Purpose::Proof;
        let lesson = self.lesson;
        lesson.ensure_handout_parses()?;
        let [solved, blank] = if lesson.has_stages() {
            stages::ensure_complete(lesson)?;
            [&lesson.solution, &lesson.starter].map(|files| Work::Crate(files.clone()))
        } else {
            [lesson.source.solved(), lesson.blank.clone()].map(Work::Notebook)
        };
        for (work, must_pass) in [(solved, true), (blank, false)] {
            let answers = self.mark(&work)?;
            for question in lesson.questions.iter().filter(|x| !x.written) {
                let (answer, id) = (&answers[&question.id], &question.id);
                let cell = format!("{}, cell {}", lesson.name(), question.place + 1);
                let said = format!("{}\n{}", answer.message, answer.mistake);
                match answer.outcome {
                    Outcome::Unfinished => bail!("{cell} could not be tried: {}", answer.mistake),
                    Outcome::Passed => ensure!(
                        must_pass,
                        "{cell}: the blank handout passes the check `{id}`, so anything would"
                    ),
                    _ => ensure!(
                        !must_pass,
                        "{cell}: the solution fails its own check `{id}`. Give the solved lesson, \
                         and declare each file that it reads.\n{said}"
                    ),
                }
            }
        }
        Ok(())
    }
}

impl Work {
    /// What it gives for each question, without running any of it.
    pub fn shown(&self, lesson: &Lesson) -> Result<Vec<String>> {
        let questions = lesson.questions.iter();
        Ok(match self {
            Self::Crate(files) => questions.map(|x| stages::shown(lesson, files, x)).collect(),
            Self::Notebook(work) => {
                let work = Submission::new(lesson, work)?;
                questions.map(|x| notebook::shown(&work, x)).collect()
            }
        })
    }

    /// What the teacher and the student should know about the parts that are not used.
    pub fn remarks(&self, lesson: &Lesson) -> Vec<String> {
        let (mut remarks, asked) = match self {
            Self::Crate(files) => (stages::remarks(lesson, files), crates::of_crate(files)),
            Self::Notebook(work) => (Vec::new(), crates::of_notebook(work)),
        };
        let given = crates::of_lesson(lesson);
        let others = Vec::from_iter(asked.into_iter().filter(|x| !given.contains_key(x)));
        if !others.is_empty() {
            let others = crate::text::listed(others);
            remarks.push(format!("asks for crates that it was not given: {others}"));
        }
        remarks
    }
}

impl Answer {
    fn new(question: &Question, verdict: verdict::Verdict) -> Self {
        let mark = match verdict.outcome {
            Outcome::Unfinished => None,
            Outcome::Passed => Some(question.points),
            _ => Some(0.0),
        };
        Self {
            mark,
            outcome: verdict.outcome,
            message: verdict.message,
            mistake: verdict.mistake,
            ..Self::default()
        }
    }
}
