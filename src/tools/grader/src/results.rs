//! Each student's marks as they stand: the records, with the teacher's overrides applied.

use std::collections::{BTreeSet, HashSet};

use serde::Serialize;

use crate::lesson::Question;
use crate::marking::{Answer, Outcome};
use crate::overrides::{Override, Overrides, TOTAL};
use crate::records::{Record, Scheme, Store, is_comparable};
use crate::roster::{Roster, Student};
use crate::text::{distinct, file_name, rounded};

#[derive(Serialize)]
pub struct Mark<'a> {
    pub question: &'a Question,
    pub answer: Answer,
    pub teacher: Override,
    pub value: Option<f64>,
}

impl Mark<'_> {
    pub fn is_open(&self) -> bool {
        self.value.is_none() && !self.teacher.is_excused
    }

    /// What it waits for, if it is open.
    pub fn state(&self) -> &'static str {
        match self.answer.outcome {
            Outcome::Unfinished => "not marked yet",
            _ => "to be marked",
        }
    }
}

/// One student's marks for one lesson.
#[derive(Serialize)]
pub struct Sheet<'a> {
    pub lesson: &'a str,
    #[serde(skip)]
    pub record: Option<&'a Record>,
    pub marks: Vec<Mark<'a>>,
    /// About the total.
    pub teacher: Override,
    pub score: f64,
    /// Without what the student is excused from.
    pub out_of: f64,
    pub is_waiting: bool,
    pub is_final: bool,
    pub is_missing: bool,
    pub has_page: bool,
}

pub struct Row<'a> {
    pub name: String,
    pub folder: String,
    /// None for somebody who is not on the roster.
    pub student: Option<&'a Student>,
    pub sheets: Vec<Sheet<'a>>,
    pub is_late: bool,
    pub notes: Vec<String>,
}

/// The roster's students in its order, and then everybody else.
pub fn rows<'a>(store: &'a Store, roster: &'a Roster, overrides: &Overrides) -> Vec<Row<'a>> {
    let records = store.latest(roster);
    let others = records
        .keys()
        .map(|(name, _)| name)
        .filter(|name| roster.named(name).is_none());
    let listed = roster.students.iter().map(|student| &student.name);
    let mut folders: HashSet<_> = roster
        .students
        .iter()
        .map(|x| x.folder_name.to_lowercase())
        .collect();
    let row = |name: &String| {
        let (student, mut folder) = (roster.named(name), file_name(name));
        while student.is_none() && !folders.insert(folder.to_lowercase()) {
            folder += "_";
        }
        let (mut sheets, mut notes) = (Vec::new(), Vec::new());
        if roster.exists() && student.is_none() {
            notes.push("is not on the roster, or could be either of two on it".into());
        }
        for (stem, scheme) in &store.schemes {
            let record = records.get(&(name.clone(), stem.clone())).copied();
            let sheet = Sheet::new(name, stem, scheme, record, overrides);
            let edition = record.filter(|x| !x.waiting).map_or("", |x| &x.edition);
            if !edition.is_empty() && is_comparable(edition) && edition != scheme.edition {
                notes.push(format!(
                    "{stem}.ipynb has changed since this work was marked"
                ));
            }
            notes.extend(sheet.notes(&if store.schemes.len() > 1 {
                format!("{stem}/")
            } else {
                "".into()
            }));
            sheets.push(sheet);
        }
        let is_late = sheets.iter().any(|x| x.record.is_some_and(|x| x.late));
        Row {
            name: name.clone(),
            folder,
            student,
            sheets,
            is_late,
            notes: distinct(notes),
        }
    };
    listed
        .chain(others.collect::<BTreeSet<_>>())
        .map(row)
        .collect()
}

impl<'a> Sheet<'a> {
    pub fn new(
        student: &str,
        lesson: &'a str,
        scheme: &'a Scheme,
        record: Option<&'a Record>,
        overrides: &Overrides,
    ) -> Self {
        let own = |id: &str| {
            overrides
                .get(&[student, lesson, id].map(String::from))
                .cloned()
                .unwrap_or_default()
        };
        let answers = record.map(|x| &x.answers).filter(|x| !x.is_empty());
        let marks = scheme.questions.iter().map(|question| {
            let answer = match answers {
                // The lesson may have gained a question since.
                Some(answers) => answers.get(&question.id).cloned().unwrap_or_default(),
                None => Answer {
                    mark: Some(0.0),
                    ..Answer::default()
                },
            };
            let teacher = own(&question.id);
            let value = teacher.mark.or(answer.mark).filter(|_| !teacher.is_excused);
            Mark {
                question,
                answer,
                teacher,
                value,
            }
        });
        let marks: Vec<_> = marks.collect();
        // An exercise may itself be called `total`.
        let is_taken = scheme.questions.iter().any(|question| question.id == TOTAL);
        let mut teacher = if is_taken {
            Override::default()
        } else {
            own(TOTAL)
        };
        teacher.mark = teacher
            .mark
            .or(record.and_then(|x| x.total))
            .filter(|_| !teacher.is_excused);
        let counted = marks
            .iter()
            .filter(|x| !x.teacher.is_excused && !teacher.is_excused);
        let is_waiting = record.is_some_and(|x| x.waiting) && !teacher.decides();
        let has_work = record.is_some_and(|x| !x.work.is_empty());
        Self {
            score: rounded(
                teacher
                    .mark
                    .unwrap_or(counted.clone().flat_map(|x| x.value).sum()),
                4,
            ),
            out_of: rounded(counted.map(|mark| mark.question.points).sum(), 4),
            is_final: teacher.decides() || !(is_waiting || marks.iter().any(Mark::is_open)),
            is_missing: !is_waiting && !has_work && answers.is_none(),
            has_page: has_work && !is_waiting,
            is_waiting,
            lesson,
            record,
            marks,
            teacher,
        }
    }

    /// Whether the next run should try again.
    pub fn is_unfinished(&self) -> bool {
        let is_unfinished = |x: &Mark| x.is_open() && x.answer.outcome == Outcome::Unfinished;
        self.is_waiting || !self.is_final && self.marks.iter().any(is_unfinished)
    }

    /// `prefix` comes before an exercise's name.
    pub fn notes(&self, prefix: &str) -> Vec<String> {
        let file = format!("{}.ipynb", self.lesson);
        let states = [
            (self.is_waiting, "is not marked yet: run the command again"),
            (self.is_missing, "was not handed in"),
            (
                self.record.is_some_and(|x| x.late && !self.is_waiting),
                "was late",
            ),
        ];
        let states = states.iter().filter(|(holds, _)| *holds);
        let mut said = Vec::from_iter(states.map(|(_, state)| format!("{file} {state}")));
        said.extend(self.record.iter().flat_map(|record| record.notes.clone()));
        let mut flagged = Vec::new();
        for mark in self.marks.iter().filter(|_| !self.is_waiting) {
            let change = match (mark.answer.mark, mark.value) {
                _ if mark.teacher.is_excused => Some("excused".into()),
                (_, None) if mark.answer.mistake.is_empty() => Some(mark.state().into()),
                (_, None) => Some(format!("{}, as {}", mark.state(), mark.answer.mistake)),
                (Some(from), Some(to)) if from != to => {
                    Some(format!("overridden, from {from} to {to}"))
                }
                _ => None,
            };
            let flags = mark.answer.flags.iter().cloned().chain(change);
            flagged.extend(flags.map(|flag| (flag, format!("{prefix}{}", mark.question.id))));
        }
        for flag in distinct(flagged.iter().map(|(flag, _)| flag)) {
            let ids = flagged
                .iter()
                .filter(|x| x.0 == *flag)
                .map(|x| x.1.as_str());
            said.push(format!("{}: {flag}", Vec::from_iter(ids).join(", ")));
        }
        said.extend(
            self.teacher
                .mark
                .map(|to| format!("{prefix}{TOTAL}: overridden, to {to}")),
        );
        said.extend(
            self.teacher
                .is_excused
                .then(|| format!("{prefix}{TOTAL}: excused")),
        );
        said
    }
}
