//! What earlier runs found, kept in the output folder. Every report is made from these records.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::lesson::{Lesson, Question};
use crate::lms::{self, Sender};
use crate::marking::Answers;
use crate::roster::{Owner, Roster, Student};
use crate::text::{self, announce, digest};

pub const FOLDER: &str = ".records";
const SCHEMES: &str = "lessons.json";

/// One student's work on one lesson.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub sender: Sender,
    /// None until a roster has shown whose work it is.
    #[serde(default)]
    pub owner: Option<Owner>,
    pub lesson: String,
    /// Empty if nothing could be marked.
    pub answers: Answers,
    pub notes: Vec<String>,
    /// Those of the notes that the student reads too.
    #[serde(default)]
    pub remarks: Vec<String>,
    /// The notebook or crate that was marked, and the folder or zip that it came in.
    pub file: String,
    pub source: String,
    pub late: bool,
    /// Fingerprints: of the files, if there were any; of the student's earlier files; of the
    /// lesson; and of the lesson with the checkers and the seed.
    pub work: String,
    pub replaced: Vec<String>,
    pub edition: String,
    pub standard: String,
    /// The id from which the student's own rules were drawn, if the lesson has such.
    #[serde(default)]
    pub drawn_from: String,
    /// Work has been handed in that is still to be marked.
    pub waiting: bool,
    /// A score that version 2 found typed into a grades.csv.
    pub total: Option<f64>,
    /// A copy, from which the list of lessons can be made again. None if the record is to be saved.
    #[serde(default)]
    pub scheme: Option<Scheme>,
    #[serde(skip)]
    pub path: PathBuf,
}

impl Record {
    /// The name of its row in the marks.
    pub fn row(&self, roster: &Roster) -> String {
        let student = self.owner.as_ref().and_then(|owner| roster.student(owner));
        student.map_or_else(|| roster.outsider(&self.sender), |x| x.name.clone())
    }
}

/// What is known about one lesson.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Scheme {
    pub questions: Vec<Question>,
    pub edition: String,
    /// The standard by which the lesson was last proved.
    pub proved: String,
    pub column: String,
    /// What the teacher gave as full marks in that column.
    #[serde(default)]
    pub maximum: Option<f64>,
    pub seed: String,
}

impl Scheme {
    /// What a worksheet says of the student's work, unless it is another assignment's.
    pub fn status<'a>(&self, student: &'a Student) -> &'a str {
        if self.column.is_empty() {
            ""
        } else {
            &student.status
        }
    }

    pub fn out_of(&self) -> f64 {
        self.questions.iter().map(|question| question.points).sum()
    }
}

/// Version 2's fingerprints have no prefix, and can't be compared with today's.
pub fn is_comparable(fingerprint: &str) -> bool {
    fingerprint.is_empty() || fingerprint.starts_with("sha256:")
}

pub struct Store {
    folder: PathBuf,
    pub schemes: BTreeMap<String, Scheme>,
    /// By their files.
    pub records: BTreeMap<PathBuf, Record>,
}

impl Store {
    pub fn open(out: &Path, known: &[Lesson]) -> Result<Self> {
        let (folder, schemes, records) = (out.join(FOLDER), BTreeMap::new(), BTreeMap::new());
        let mut store = Self {
            folder,
            schemes,
            records,
        };
        store.schemes = serde_json::from_slice(&store.read(SCHEMES)).unwrap_or_default();
        for entry in fs::read_dir(&store.folder)? {
            let path = entry?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if name.ends_with(".json") && name != SCHEMES && !name.starts_with('.') {
                let record = serde_json::from_slice(&fs::read(&path)?).with_context(|| {
                    format!(
                        "{} is damaged: delete it, and mark that student's work again",
                        path.display()
                    )
                })?;
                store
                    .records
                    .insert(path.clone(), Record { path, ..record });
            }
        }
        for record in store.records.values() {
            let stem = &record.lesson;
            if !store.schemes.contains_key(stem) {
                announce(&format!(
                    "{SCHEMES} lacks {stem}, so it is made again from the records"
                ));
                let lesson = known.iter().find(|lesson| lesson.stem == *stem);
                let fresh = lesson.map(|x| Scheme {
                    questions: x.questions.clone(),
                    ..Scheme::default()
                });
                let scheme = (record.scheme.clone().or(fresh))
                    .with_context(|| format!("name {stem}.ipynb among the lessons, once"))?;
                store.schemes.insert(stem.clone(), scheme);
            }
        }
        Ok(store)
    }

    /// The record for each student and lesson. A roster can show two senders to be one student.
    pub fn latest(&self, roster: &Roster) -> BTreeMap<(String, String), &Record> {
        let mut ranked = Vec::from_iter(self.records.values());
        let score = |record: &Record| record.answers.values().flat_map(|x| x.mark).sum::<f64>();
        ranked.sort_by_key(|x| (x.waiting, !x.work.is_empty(), (score(x) * 1e4) as u64));
        let key = |x: &Record| (x.row(roster), x.lesson.clone());
        ranked
            .into_iter()
            .map(|record| (key(record), record))
            .collect()
    }

    /// Gives each record without an owner the one whom `roster` shows, and a group's other members
    /// a copy. Nothing is written until the record is saved.
    pub fn find_owners(&mut self, roster: &Roster) {
        let mut found = Vec::new();
        for stem in self.schemes.keys() {
            let records = self.records.values().filter(|x| x.lesson == *stem);
            let senders = BTreeSet::from_iter(records.clone().map(|x| &x.sender));
            let owners = lms::owners(&senders, roster);
            for record in records.filter(|record| record.owner.is_none()) {
                for (at, student) in owners[&record.sender].iter().enumerate() {
                    let mut own = Record {
                        owner: Some(roster.owner(student)),
                        // Version 2 drew a student's own rules from the worksheet's number.
                        drawn_from: match is_comparable(&record.standard) {
                            true => record.drawn_from.clone(),
                            false => student.participant.clone(),
                        },
                        scheme: None,
                        ..record.clone()
                    };
                    if at > 0 {
                        own.path = self.path_for(&own);
                    }
                    found.push((own.path.clone(), own));
                }
            }
        }
        self.records.extend(found);
    }

    fn path_for(&self, record: &Record) -> PathBuf {
        let key = (&record.sender, &record.owner, &record.lesson);
        let name = digest([format!("{key:?}")]);
        self.folder.join(&name[..20]).with_extension("json")
    }

    pub fn save_schemes(&self) -> Result<()> {
        self.write(SCHEMES, serde_json::to_vec_pretty(&self.schemes)?)
    }

    /// It replaces the record that it grew from. Returns it as it is stored.
    pub fn save(&mut self, mut record: Record) -> Result<Record> {
        if record.path.as_os_str().is_empty() {
            record.path = self.path_for(&record);
        }
        record.scheme = self.schemes.get(&record.lesson).cloned();
        text::replace(&record.path, serde_json::to_vec_pretty(&record)?)?;
        self.records.insert(record.path.clone(), record.clone());
        Ok(record)
    }

    /// Empty if there is no such file.
    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.folder.join(name)).unwrap_or_default()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<()> {
        Ok(text::replace(&self.folder.join(name), content)?)
    }
}
