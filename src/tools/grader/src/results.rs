//! Each student's marks as they stand: the records, with the teacher's overrides applied.

use std::collections::{BTreeSet, HashMap, HashSet};

use serde::Serialize;

use crate::lesson::Question;
use crate::lms;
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
    /// The sum of the marks, and what the teacher's row for the total makes of it.
    pub earned: f64,
    pub score: f64,
    /// Without what the student is excused from.
    pub out_of: f64,
    pub is_waiting: bool,
    pub is_final: bool,
    pub is_missing: bool,
    /// Why work that is missing may still have been handed in. Then it has no mark.
    pub doubt: Option<&'static str>,
    /// The teacher has given this student a mark of their own.
    pub is_decided: bool,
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

impl<'a> Row<'a> {
    pub fn sheet(&self, lesson: &str) -> &Sheet<'a> {
        let sheet = self.sheets.iter().find(|sheet| sheet.lesson == lesson);
        sheet.expect("every row has every lesson")
    }
}

const UNMATCHED: &str = "a file fits no one student, and may be theirs";
const SHARED: &str = "a file looks like a group's, and may be theirs too";
const SUBMITTED: &str = "the worksheet says that they have submitted";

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
    let mut doubts = HashMap::new();
    for ((name, stem), &record) in records.iter().filter(|_| roster.exists()) {
        let (sender, scheme) = (&record.sender, &store.schemes[stem]);
        let is_shared =
            |x| lms::named(&sender.platform).is_some_and(|lms| lms.may_be_shared(sender, x));
        if Sheet::new(name, stem, scheme, Some(record), overrides).is_unmatched() {
            doubts.insert(stem, UNMATCHED);
        } else if roster.named(name).is_some_and(is_shared) {
            doubts.entry(stem).or_insert(SHARED);
        }
    }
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
            let mut sheet = Sheet::new(name, stem, scheme, record, overrides);
            let is_open = sheet.is_missing && !sheet.is_decided && !sheet.teacher.is_excused;
            if let Some(student) = student.filter(|_| is_open) {
                let is_submitted = scheme.status(student).starts_with("Submitted");
                sheet.doubt = doubts
                    .get(stem)
                    .copied()
                    .or(is_submitted.then_some(SUBMITTED));
                sheet.is_final &= sheet.doubt.is_none();
            }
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
        let answers = record.map(|x| &x.answers).filter(|x| !x.is_empty());
        let has_work = record.is_some_and(|x| !x.work.is_empty());
        let is_missing = !record.is_some_and(|x| x.waiting) && !has_work && answers.is_none();
        let rows = |id: &str| overrides.get(student, lesson, id);
        // The class's marks are for those who handed something in. Its excuses are for all.
        let row = |id: &str| {
            let [own, class] = rows(id);
            let applies = !own.has_mark() && (!is_missing || class.is_excused);
            Override {
                comment: format!("{}\n{}", class.comment, own.comment).trim().into(),
                ..if applies { class } else { own }
            }
        };
        let marks = scheme.questions.iter().map(|question| {
            let answer = match answers {
                // The lesson may have gained a question since.
                Some(answers) => answers.get(&question.id).cloned().unwrap_or_default(),
                None => Answer {
                    mark: Some(0.0),
                    ..Answer::default()
                },
            };
            let teacher = row(&question.id);
            let value = teacher.apply(answer.mark);
            Mark {
                question,
                answer,
                teacher,
                value,
            }
        });
        let marks: Vec<_> = marks.collect();
        let mut teacher = row("");
        teacher.mark = teacher
            .mark
            .or(record.and_then(|x| x.total))
            .filter(|_| !teacher.is_excused);
        let counted = marks
            .iter()
            .filter(|x| !x.teacher.is_excused && !teacher.is_excused);
        let is_waiting = record.is_some_and(|x| x.waiting) && !teacher.decides();
        let earned = rounded(counted.clone().flat_map(|x| x.value).sum(), 4);
        let mut ids = scheme.questions.iter().map(|x| &*x.id).chain([""]);
        Self {
            score: teacher.apply(Some(earned)).unwrap_or(0.0),
            is_decided: ids.any(|id| rows(id)[0].decides()) || teacher.mark.is_some(),
            doubt: None,
            earned,
            out_of: rounded(counted.map(|mark| mark.question.points).sum(), 4),
            is_final: teacher.decides() || !(is_waiting || marks.iter().any(Mark::is_open)),
            is_missing,
            has_page: has_work && !is_waiting,
            is_waiting,
            lesson,
            record,
            marks,
            teacher,
        }
    }

    pub fn is_excused(&self) -> bool {
        self.teacher.is_excused || self.marks.iter().all(|mark| mark.teacher.is_excused)
    }

    /// It has no score to show.
    pub fn is_blank(&self) -> bool {
        self.is_waiting || self.doubt.is_some()
    }

    /// Whether it is work that no roster has found an owner for, and the teacher has not set aside.
    pub fn is_unmatched(&self) -> bool {
        let is_ownerless = self.record.is_some_and(|record| record.owner.is_none());
        is_ownerless && !self.is_missing && !self.teacher.is_excused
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
            (self.is_missing && self.doubt.is_none(), "was not handed in"),
            (
                self.record.is_some_and(|x| x.late && !self.is_waiting),
                "was late",
            ),
        ];
        let states = states.iter().filter(|(holds, _)| *holds);
        let mut said = Vec::from_iter(states.map(|(_, state)| format!("{file} {state}")));
        said.extend((self.doubt).map(|doubt| format!("{file} was not found, but {doubt}")));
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
        if self.teacher.has_mark() && !self.teacher.is_excused {
            said.push(format!("{prefix}{TOTAL}: overridden, to {}", self.score));
        }
        said.extend(
            self.teacher
                .is_excused
                .then(|| format!("{prefix}{TOTAL}: excused")),
        );
        said
    }
}
