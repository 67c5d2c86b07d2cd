//! One student's work on one lesson: whether it needs marking, which file counts, and what is noted.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};

use crate::intake::{Found, HandIn};
use crate::lesson::Lesson;
use crate::marking::{Answers, Marker, Work};
use crate::records::{Record, is_comparable};
use crate::submission::resemblance;
use crate::text::{distinct, listed, rounded};

/// Of one student, for one lesson.
const MAX_WORKS: usize = 8;

/// The files of a hand-in that bear on one lesson.
pub struct Job<'a> {
    lesson: &'a Lesson,
    pub works: Vec<&'a Found>,
    /// The files that no lesson of this run marks, each with the reason.
    unmarked: BTreeMap<String, String>,
    pub fingerprint: String,
    is_listed_late: bool,
}

impl<'a> Job<'a> {
    /// `stems` says which lesson each of the hand-in's works answers, if this run marks that lesson.
    pub fn new(
        lesson: &'a Lesson,
        hand_in: &'a HandIn,
        stems: &[Option<&str>],
        is_listed_late: bool,
    ) -> Self {
        let (mut works, mut unmarked) = (Vec::new(), hand_in.others.clone());
        let mut notebooks_of_crate = Vec::new();
        for (found, stem) in hand_in.found.iter().zip(stems) {
            match stem {
                None if !found.is_checkpoint => {
                    unmarked.insert(found.name.clone(), "is not about this lesson".into());
                }
                _ if *stem != Some(&lesson.stem) => {}
                _ if matches!(found.work, Work::Crate(_)) == lesson.has_stages() => {
                    works.push(found)
                }
                _ => notebooks_of_crate.push(found.name.clone()),
            }
        }
        // Jupyter's checkpoints count only if there is nothing else.
        if works.iter().any(|found| !found.is_checkpoint) {
            works.retain(|found| !found.is_checkpoint);
        } else if works.is_empty() {
            let reason = format!("holds no work: the work is in the folder {}", lesson.stem);
            unmarked.extend(
                notebooks_of_crate
                    .into_iter()
                    .map(|name| (name, reason.clone())),
            );
        }
        let fingerprint = hand_in.fingerprint(&works);
        Self {
            lesson,
            works,
            unmarked,
            fingerprint,
            is_listed_late,
        }
    }

    /// A stray file is reported, but never takes the place of marked work.
    pub fn is_handed_in(&self, earlier: &Record) -> bool {
        let mut answers = earlier.answers.values();
        let has_marks = answers.any(|x| x.mark > Some(0.0) || !x.work.is_empty());
        !self.works.is_empty() || !(self.unmarked.is_empty() || has_marks)
    }

    /// Whether this is the work that `earlier` was made from.
    pub fn is_same(&self, earlier: &Record, lesson: &Lesson) -> bool {
        let stored = lesson
            .questions
            .iter()
            .map(|x| earlier.answers.get(&x.id).map(|x| &x.work));
        match self.works[..] {
            _ if is_comparable(&earlier.work) => earlier.work == self.fingerprint,
            [only] => {
                let shown = only.work.shown(lesson).unwrap_or_default();
                only.name == earlier.file && stored.eq(shown.iter().map(Some))
            }
            _ => false,
        }
    }

    /// Why this must not replace `earlier`, if later work from elsewhere has, or may have.
    pub fn objection(&self, earlier: &Record, source: &str) -> Option<String> {
        let [newer, older] =
            [&earlier.source, source].map(|x| x.rsplit(['/', '\\']).next().unwrap_or(x));
        if source == earlier.source || self.works.is_empty() {
            None
        } else if earlier.replaced.contains(&self.fingerprint) {
            Some(format!("the work in {newer} has replaced that in {older}"))
        } else {
            let is_doubtful = !earlier.replaced.iter().all(|x| is_comparable(x));
            is_doubtful.then(|| {
                format!("the work in {older} may be older than that in {newer}: --regrade marks it")
            })
        }
    }

    /// The record for work that needs no marking, or that is not there.
    pub fn noted(&self, earlier: &Record, objection: Option<String>) -> Record {
        let mut record = earlier.clone();
        match objection {
            Some(note) => record.notes.push(note),
            None if self.works.is_empty() => record.notes.extend(grouped(&self.unmarked)),
            None => record.late = self.is_late(&record.file),
        }
        record.notes = distinct(record.notes);
        record
    }

    /// Fills in `record`. If the student has several works, the best counts.
    pub fn mark(&self, marker: Result<Marker, &str>, record: &mut Record) {
        let (mut marked, mut problems) = (Vec::new(), self.unmarked.clone());
        for &found in &self.works {
            let mark = || {
                ensure!(
                    marked.len() < MAX_WORKS,
                    "only {MAX_WORKS} of a student's files are tried"
                );
                marker
                    .map_err(|reason| anyhow::anyhow!("{reason}"))?
                    .mark(&found.work)
            };
            match mark() {
                Ok(answers) => marked.push((found, answers)),
                Err(cause) => {
                    drop(problems.insert(found.name.clone(), format!("was not marked: {cause}")))
                }
            }
        }
        (record.answers, record.notes, record.remarks, record.file) = Default::default();
        if let Some((best, answers)) = marked.iter().rev().max_by_key(|x| merit(x.0, &x.1)) {
            (record.answers, record.file) = (answers.clone(), best.name.clone());
            record.notes = self.about(best, &marked);
            let remarks = best.work.remarks(self.lesson).into_iter();
            record.remarks = remarks
                .map(|remark| format!("{} {remark}", best.name))
                .collect();
        } else if self.works.is_empty() {
            let kind = if self.lesson.has_stages() {
                "crate"
            } else {
                "notebook"
            };
            record
                .notes
                .push(format!("no {kind} for {} was found", self.lesson.name()));
        }
        record.late = !marked.is_empty() && self.is_late(&record.file);
        record
            .notes
            .extend(record.remarks.iter().cloned().chain(grouped(&problems)));
    }

    fn is_late(&self, file: &str) -> bool {
        self.is_listed_late || self.works.iter().any(|x| x.name == file && x.is_late)
    }

    fn about(&self, best: &Found, marked: &[(&Found, Answers)]) -> Vec<String> {
        let (mut notes, name) = (Vec::new(), &best.name);
        if marked.len() > 1 {
            let others = marked
                .iter()
                .filter(|(found, _)| !std::ptr::eq(*found, best));
            let others =
                others.map(|(found, answers)| format!("{} ({})", found.name, score(answers)));
            notes.push(format!(
                "marked {name}, which earns no less than {}",
                listed(others)
            ));
        }
        if best.is_checkpoint {
            notes.push(format!("there is only Jupyter's checkpoint, {name}"));
        }
        if matches!(&best.work, Work::Notebook(x) if resemblance(self.lesson, x) == 0.0) {
            notes.push(format!("{name} does not look like {}", self.lesson.name()));
        }
        notes
    }
}

/// A note for each reason, which names its files.
fn grouped(reasons: &BTreeMap<String, String>) -> Vec<String> {
    let note = |reason: &String| {
        let names = Vec::from_iter(reasons.iter().filter(|x| x.1 == reason).map(|x| x.0));
        let each = if names.len() > 1 { ": each" } else { "" };
        format!("{}{each} {reason}", listed(names))
    };
    distinct(reasons.values()).into_iter().map(note).collect()
}

fn score(answers: &Answers) -> f64 {
    rounded(answers.values().flat_map(|answer| answer.mark).sum(), 4)
}

/// The most marks; then the most that may still earn some; then on time; then the most work.
fn merit(found: &Found, answers: &Answers) -> (u64, usize, bool, usize) {
    let open = answers
        .values()
        .filter(|x| x.mark.is_none() && !x.work.is_empty());
    let length = answers.values().map(|answer| answer.work.len()).sum();
    (
        score(answers).to_bits(),
        open.count(),
        !found.is_late,
        length,
    )
}
