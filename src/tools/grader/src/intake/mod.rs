//! Sorts what was handed in by student.

mod hand_in;
mod unpack;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::lms::{self, Label, Sender};
use crate::marking::Work;
use crate::roster::Roster;
use crate::submission;
use crate::text::pattern;
pub use hand_in::{Found, HandIn};
use unpack::{Download, Entry};

/// A folder or a zip, with each student's files by the name of their row.
pub struct Intake {
    download: Download,
    pub students: BTreeMap<String, Bundle>,
}

pub struct Bundle {
    pub sender: Sender,
    /// Each with whether it was late.
    files: Vec<(Entry, bool)>,
}

impl Intake {
    /// `lessons` are the lessons' stems, and `due` is a time as Blackboard writes it.
    pub fn new(
        source: &Path,
        roster: &Roster,
        lessons: &[&str],
        ignored: &[PathBuf],
        due: Option<&str>,
    ) -> Result<Self> {
        let mut download = Download::open(source, ignored)?;
        while is_wrapped(&download, source, roster, lessons) {
            download.folders.clear();
            for entry in &mut download.entries {
                entry.path.remove(0);
            }
        }
        ensure!(
            download
                .entries
                .iter()
                .all(|entry| entry.path != ["Cargo.toml"]),
            "{} is one crate: put it in a folder with its student's name",
            source.display()
        );
        let folders = download.folders.iter().map(|name| (name, None));
        let tops = folders.chain(download.entries.iter().map(|x| (&x.path[0], Some(x))));
        let tops = Vec::from_iter(tops.filter(|(top, _)| *top != ".ipynb_checkpoints"));
        let names = Vec::from_iter(tops.iter().map(|(top, _)| top.as_str()));
        let stems = BTreeSet::from_iter(names.iter().map(|name| stem(name)));
        let mut labelled = Vec::new();
        for (&(top, entry), label) in tops.iter().zip(lms::labels(&names, roster, due)) {
            let is_loose = entry.is_some_and(|entry| entry.path.len() == 1);
            let label = label.unwrap_or_else(|| Label {
                sender: Sender::named(&student_in(top, is_loose, &stems, roster, lessons)),
                ..Label::default()
            });
            labelled.push((entry.filter(|_| !label.is_receipt), label));
        }
        let owners = lms::owners(&labelled.iter().map(|x| &x.1.sender).collect(), roster);
        let mut students = BTreeMap::new();
        for (
            entry,
            Label {
                sender, is_late, ..
            },
        ) in &labelled
        {
            let mut rows = Vec::from_iter(owners[sender].iter().map(|x| x.name.clone()));
            if rows.is_empty() {
                rows.push(roster.outsider(sender));
            }
            for row in rows {
                let (sender, files) = (sender.clone(), Vec::new());
                let bundle = students.entry(row).or_insert(Bundle { sender, files });
                bundle.files.extend(entry.map(|x| (x.clone(), *is_late)));
            }
        }
        Ok(Self { download, students })
    }

    /// Reads one student's files. Only those who are being marked need be in memory.
    pub fn open(&self, bundle: &Bundle) -> HandIn {
        HandIn::new(bundle.files.iter().flat_map(|(entry, is_late)| {
            let outer = usize::from(entry.path.len() > 1);
            let contents = self.download.contents(entry).into_iter();
            contents.map(move |(path, content)| (path[outer..].to_vec(), content, *is_late))
        }))
    }
}

/// Whom the teacher means by the name of a file or folder. `stems` are those of all the names.
fn student_in(
    top: &str,
    is_loose: bool,
    stems: &BTreeSet<&str>,
    roster: &Roster,
    lessons: &[&str],
) -> String {
    let is_listed = |name: &str| roster.find(name, "").is_some();
    let name = Some(stem(top)).filter(|stem| is_loose && !stem.is_empty());
    let name = name.unwrap_or(top);
    let original = without_copy_mark(name);
    let is_known = original != name && stems.contains(original) || is_listed(original);
    if is_listed(name) {
        return name.into();
    } else if is_loose && is_known && !lessons.contains(&original) {
        return original.into();
    }
    let shorter = lessons.iter().map(|stem| original.replace(stem, ""));
    let mut shorter = shorter.map(|name| name.trim_matches([' ', '_', '-']).to_owned());
    shorter.find(|name| is_listed(name)).unwrap_or(name.into())
}

/// Whether all lies in one folder that is not a student's, as after zipping a folder.
fn is_wrapped(download: &Download, source: &Path, roster: &Roster, lessons: &[&str]) -> bool {
    let Some(top) = download.entries.first().map(|entry| &entry.path[0]) else {
        return false;
    };
    let is_listed = |name: &str| roster.find(name, "").is_some();
    let inside = download
        .entries
        .iter()
        .map(|x| x.path.get(1).filter(|_| x.path[0] == *top));
    let Some(inside) = inside.collect::<Option<BTreeSet<_>>>() else {
        return false;
    };
    let stems: BTreeSet<_> = inside.iter().map(|name| stem(name)).collect();
    let is_work = |stem: &&str| *stem == "Cargo.toml" || lessons.contains(&without_copy_mark(stem));
    let is_students =
        top.contains("_assignsubmission_") || is_listed(top) || stems.iter().any(is_work);
    let names = Vec::from_iter(inside.iter().map(|name| name.as_str()));
    let own = source.file_stem().unwrap_or_default().to_string_lossy();
    download.folders.len() <= 1
        && !is_students
        && ([&own.to_lowercase(), "submissions"].contains(&top.to_lowercase().as_str())
            || lms::labels(&names, roster, None)
                .iter()
                .any(Option::is_some)
            || stems.iter().any(|stem| is_listed(stem))
            || source.is_file() && stems.len() > 1)
}

fn stem(name: &str) -> &str {
    let endings =
        pattern!(r"(?i)(\.(ipynb|json|txt|html?|pdf|zip|tar|t?gz|rar|7z|eml|rs|docx?))+$");
    &name[..endings.find(name).map_or(name.len(), |found| found.start())]
}

/// Browsers, Explorer, Finder and JupyterLab each add one to the name of a second file.
fn without_copy_mark(name: &str) -> &str {
    let mark = pattern!(r"(?i)( ?\(\d+\)|( -)? copy( \d+)?|-Copy\d+| \d)+$").find(name);
    &name[..mark.map_or(name.len(), |found| found.start())]
}

/// The notebook at `path`, or the crate in that folder.
pub fn read_one(path: &Path) -> Result<Work> {
    if !path.is_dir() {
        return Ok(Work::Notebook(submission::parse(&fs::read(path)?)?));
    }
    let download = Download::open(path, &[])?;
    let files = download
        .entries
        .iter()
        .flat_map(|entry| download.contents(entry));
    let mut found = HandIn::new(files.map(|(path, content)| (path, content, false))).found;
    found.retain(|found| found.name == "src");
    Ok(found.pop().context("its folder holds no crate")?.work)
}
