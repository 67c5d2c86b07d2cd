//! What earlier runs found, kept in the output folder. Every report is made from these records.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::lesson::{Lesson, Question};
use crate::marking::Answers;
use crate::roster::{Roster, Sender};
use crate::text::{self, announce, digest};

pub const FOLDER: &str = ".records";
const SCHEMES: &str = "lessons.json";

/// One student's work on one lesson.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub sender: Sender,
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
    /// Work has been handed in that is still to be marked.
    pub waiting: bool,
    /// A score that version 2 found typed into a grades.csv.
    pub total: Option<f64>,
    /// A copy, from which the list of lessons can be made again.
    #[serde(default)]
    pub scheme: Option<Scheme>,
    #[serde(skip)]
    pub path: PathBuf,
}

/// What is known about one lesson.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Scheme {
    pub questions: Vec<Question>,
    pub edition: String,
    /// The standard by which the lesson was last proved.
    pub proved: String,
    pub column: String,
    pub seed: String,
}

impl Scheme {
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
        let key = |x: &Record| (roster.name_of(&x.sender), x.lesson.clone());
        ranked
            .into_iter()
            .map(|record| (key(record), record))
            .collect()
    }

    pub fn save_schemes(&self) -> Result<()> {
        self.write(SCHEMES, serde_json::to_vec_pretty(&self.schemes)?)
    }

    /// It replaces the record that it grew from. Returns it as it is stored.
    pub fn save(&mut self, mut record: Record) -> Result<Record> {
        if record.path.as_os_str().is_empty() {
            let name = digest([format!("{:?}", (&record.sender, &record.lesson))]);
            record.path = self.folder.join(&name[..20]).with_extension("json");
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
