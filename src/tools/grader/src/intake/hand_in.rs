//! Finds the notebooks and crates among one student's files, and the lesson that each answers.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use course::Files;

use super::unpack::Parts;
use super::{stem, without_copy_mark};
use crate::lesson::Lesson;
use crate::marking::Work;
use crate::submission;
use crate::text::{digest, pattern};

/// A notebook or a crate.
pub struct Found {
    pub name: String,
    pub work: Work,
    pub is_late: bool,
    pub is_checkpoint: bool,
}

#[derive(Default)]
pub struct HandIn {
    pub found: Vec<Found>,
    /// Why each of the other files cannot be marked.
    pub others: BTreeMap<String, String>,
}

impl HandIn {
    /// Each file comes with whether it was late.
    pub(super) fn new(files: impl Iterator<Item = (Parts, Result<Vec<u8>>, bool)>) -> Self {
        let (mut hand_in, mut loose) = (Self::default(), Vec::new());
        for (path, content, is_late) in files {
            let (name, is_checkpoint) = (
                path.join("/"),
                path.iter().any(|x| x == ".ipynb_checkpoints"),
            );
            let reason = match content.map(|bytes| (submission::parse(&bytes), bytes)) {
                Ok((Ok(notebook), _)) => {
                    let work = Work::Notebook(notebook);
                    hand_in.found.push(Found {
                        name,
                        work,
                        is_late,
                        is_checkpoint,
                    });
                    continue;
                }
                Ok(_) if is_checkpoint => continue,
                Ok((Err(cause), _)) if name.to_lowercase().contains(".ipynb") => {
                    format!("is not a notebook that can be read: {cause:#}")
                }
                Ok((_, bytes)) => {
                    loose.push((path, bytes, is_late));
                    "is not a notebook".into()
                }
                Err(cause) => format!("{cause:#}"),
            };
            hand_in.others.insert(name, reason);
        }
        hand_in.find_crates(&loose);
        hand_in
    }

    fn find_crates(&mut self, loose: &[(Parts, Vec<u8>, bool)]) {
        let roots = loose.iter().filter_map(|(path, ..)| match &path[..] {
            [root @ .., src, file] if src == "src" && (file == "lib.rs" || file == "main.rs") => {
                Some(root)
            }
            _ => None,
        });
        // The sources are written to the disk for the compiler, so their names must be plain.
        let plain =
            pattern!(r"^(Cargo\.(toml|lock)|\.gitignore|(src|tests)(/\w[\w.-]{0,99}){1,9})$");
        for root in roots.collect::<BTreeSet<_>>() {
            let (mut files, mut is_late) = (Files::new(), false);
            for (path, bytes, late) in loose {
                let name = path.strip_prefix(root).map(|inside| inside.join("/"));
                if let Some(name) = name.filter(|name| plain.is_match(name)) {
                    files.insert(name, bytes.clone());
                    self.others.remove(&path.join("/"));
                    is_late |= late;
                }
            }
            let name = if root.is_empty() {
                "src".into()
            } else {
                root.join("/")
            };
            let (work, is_checkpoint) = (Work::Crate(files), false);
            self.found.push(Found {
                name,
                work,
                is_late,
                is_checkpoint,
            });
        }
    }

    /// Changes with `works`, or with the names of the other files.
    pub fn fingerprint(&self, works: &[&Found]) -> String {
        let mut parts = Vec::from_iter(self.found.iter().map(|found| found.name.clone()));
        parts.extend(self.others.keys().cloned());
        for found in works {
            match &found.work {
                Work::Crate(files) => {
                    parts.extend(files.iter().map(|(x, y)| digest([x.as_bytes(), y])))
                }
                Work::Notebook(notebook) => {
                    let cells = notebook.cells.iter();
                    parts.extend(
                        cells.map(|x| format!("{:?}", (x.kind, &x.source, &x.attachments))),
                    );
                }
            }
        }
        format!("sha256:{}", digest([parts.join("\0")]))
    }
}

impl Found {
    /// The stem of the lesson that it answers. What is in it counts for more than its name. The
    /// first `named` lessons are those that the teacher asked for.
    pub fn lesson<'a>(&self, lessons: &'a [Lesson], named: usize) -> Option<&'a str> {
        let own = without_copy_mark(stem(self.name.rsplit('/').next().unwrap_or("")));
        let best = match &self.work {
            Work::Crate(files) => lessons.iter().position(|lesson| {
                let sources = lesson
                    .starter
                    .keys()
                    .filter(|name| name.starts_with("src/"));
                let shared = sources.clone().filter(|name| files.contains_key(*name));
                lesson.has_stages() && (lesson.stem == own || 2 * shared.count() > sources.count())
            })?,
            Work::Notebook(notebook) => {
                let likeness =
                    Vec::from_iter(lessons.iter().map(|x| submission::resemblance(x, notebook)));
                let merit = |&at: &usize| (likeness[at].to_bits(), lessons[at].stem == own);
                let best = (0..lessons.len()).rev().max_by_key(merit)?;
                // A teacher's lesson may have grown out of one of the course's.
                match (0..named).find(|&at| likeness[at] >= 0.5) {
                    Some(close) if best >= named => close,
                    _ if likeness[best] > 0.0 || lessons[best].stem == own => best,
                    _ => (named == 1).then_some(0)?,
                }
            }
        };
        Some(&lessons[best].stem)
    }
}
