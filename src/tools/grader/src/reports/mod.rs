//! Writes the files that the teacher reads, and loses none that is open or has been edited.

mod feedback_zip;
mod gradebook;
mod pages;

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::Result;

use crate::columns::Column;
use crate::lesson::Lesson;
use crate::overrides::{self, EXCUSED};
use crate::records::Store;
use crate::results::{Row, Sheet};
use crate::roster::{Roster, Student};
use crate::table::Table;
use crate::text::{self, announce, as_text, digest, listed, pattern, rounded};

pub struct Reports<'a> {
    pub out: &'a Path,
    pub store: &'a Store,
    pub roster: &'a Roster,
    pub rows: Vec<Row<'a>>,
}

impl Reports<'_> {
    /// How the lesson's work met the roster, and where its marks will go.
    pub fn tally(&self, lesson: &str, columns: &[Column]) -> Vec<String> {
        let sheets = self.rows.iter().map(|row| (row, row.sheet(lesson)));
        let count = |test: fn(&Sheet) -> bool| {
            let students = sheets.clone().filter(|(row, _)| row.student.is_some());
            students.filter(|(_, sheet)| test(sheet)).count()
        };
        let (matched, doubtful) = (count(|x| !x.is_missing), count(|x| x.doubt.is_some()));
        let missing = self.roster.students.len() - matched - doubtful;
        let mut lines = vec![format!(
            "{lesson}: {matched} matched, {missing} missing, {doubtful} in doubt"
        )];
        let unmatched = sheets.filter(|(_, sheet)| sheet.is_unmatched());
        let unmatched = listed(unmatched.map(|(row, _)| &row.name));
        if !unmatched.is_empty() {
            lines.push(format!(
                "This work fits no one student, so nobody gets 0 for missing work: {unmatched}. \
                 For namesakes and groups, use the platform's own export, which in Moodle is this \
                 assignment's grading worksheet. To set a file aside, give its row the total \
                 {EXCUSED} in {}",
                overrides::FILE
            ));
        }
        let out_of = self.store.schemes[lesson].out_of();
        lines.push(
            match columns.iter().find(|column| column.lesson == lesson) {
                None => format!(
                    "gradebook.csv can't take {lesson}: grade that lesson alone, with its own \
                 assignment's worksheet as --roster"
                ),
                Some(column) => format!(
                    "Its marks go into the {}column \"{}\", out of {}{}",
                    if column.existing.is_none() {
                        "new "
                    } else {
                        ""
                    },
                    column.heading,
                    column.maximum,
                    if column.maximum == out_of {
                        "".into()
                    } else {
                        format!(", scaled from {out_of}")
                    },
                ),
            },
        );
        lines
    }

    /// The files for the platform, about the `lessons` of this run.
    pub fn write_uploads(&self, lessons: &[&str], columns: &[Column]) -> Result<Vec<String>> {
        let Some(export) = &self.roster.table else {
            return Ok(Vec::new());
        };
        let (filled, mut remarks) = gradebook::filled(self.roster, export, &self.rows, columns);
        // An earlier run's marks must not stay there to be imported, even if there are no new ones.
        let content = (!columns.is_empty()).then(|| filled.to_bytes());
        remarks.extend(self.replace("gradebook", &content.unwrap_or_default())?);
        for lesson in lessons {
            remarks.extend(feedback_zip::write(self.out, lesson, &self.rows)?);
        }
        Ok(remarks)
    }

    /// Returns what the teacher should be told. The summary quotes those `lessons` that it needs.
    pub fn write_results(&self, lessons: &[Lesson]) -> Result<Vec<String>> {
        let mut remarks = Vec::from_iter(self.write_grades()?);
        self.write_feedback()?;
        text::replace(
            &self.out.join("summary.html"),
            pages::summary(&self.rows, lessons)?,
        )?;

        let sheets = self
            .rows
            .iter()
            .flat_map(|row| row.sheets.iter().map(move |x| (row, x)));
        let written = sheets.clone().flat_map(|(row, sheet)| {
            let open = sheet
                .marks
                .iter()
                .filter(|x| x.is_open() && x.question.written && !sheet.is_final);
            open.map(|x| {
                [
                    as_text(&row.name),
                    format!("{}/{}", sheet.lesson, x.question.id),
                    "".into(),
                ]
            })
        });
        let (written, file) = (Vec::from_iter(written), self.out.join(overrides::FILE));
        match sheets.filter(|(_, sheet)| sheet.is_unfinished()).count() {
            0 if written.is_empty() => {}
            0 => remarks.push(format!(
                "Answers to be marked in {}: {}",
                file.display(),
                written.len()
            )),
            waiting => {
                remarks.push(format!(
                    "Not marked yet: {waiting}. The same command goes on from here."
                ));
                return Ok(remarks);
            }
        }
        if !file.exists() {
            overrides::add(self.out, written)?;
        }
        Ok(remarks)
    }

    pub fn write_grades(&self) -> Result<Option<String>> {
        let columns = self.store.schemes.iter().flat_map(|(stem, scheme)| {
            (scheme.questions.iter())
                .map(move |question| as_text(&format!("{stem}/{}", question.id)))
        });
        let ends = if self.roster.exists() { 3 } else { 1 };
        let [first, last] =
            [["student", "score", "out_of"], ["notes", "id", "late"]].map(|x| x.map(String::from));
        let mut table = vec![[&first[..], &Vec::from_iter(columns), &last[..ends]].concat()];
        for row in &self.rows {
            let sheets = row.sheets.iter();
            let score = match sheets.clone().any(Sheet::is_blank) {
                true => String::new(),
                false if sheets.clone().all(|sheet| sheet.teacher.is_excused) => EXCUSED.into(),
                false => rounded(sheets.clone().map(|sheet| sheet.score).sum(), 4).to_string(),
            };
            let out_of = rounded(sheets.clone().map(|sheet| sheet.out_of).sum(), 4).to_string();
            let marks = sheets.flat_map(|sheet| {
                sheet.marks.iter().map(|mark| match mark.value {
                    _ if sheet.is_blank() => String::new(),
                    Some(value) => value.to_string(),
                    None if mark.is_open() => mark.state().into(),
                    None => EXCUSED.into(),
                })
            });
            // A spreadsheet leaves a short whole number as it is.
            let mut id = row.student.map_or("".into(), Student::clean_id);
            if !pattern!(r"^[1-9]\d{0,9}$").is_match(&id) {
                id = as_text(&id);
            }
            let last = [
                as_text(&row.notes.join("; ")),
                id,
                if row.is_late { "late" } else { "" }.into(),
            ];
            table.push(
                [
                    &[as_text(&row.name), score, out_of][..],
                    &Vec::from_iter(marks),
                    &last[..ends],
                ]
                .concat(),
            );
        }
        self.replace("grades", &Table::new(table).to_bytes())
    }

    fn write_feedback(&self) -> Result<()> {
        let mut written = BTreeSet::new();
        for row in &self.rows {
            for sheet in row.sheets.iter().filter(|sheet| sheet.has_page) {
                let name = pages::path(row, sheet);
                text::replace(&self.out.join(&name), pages::feedback(row, sheet)?)?;
                written.insert(name);
            }
        }
        // A roster can give a student another name, and so another folder.
        let earlier = String::from_utf8_lossy(&self.store.read("pages.txt")).into_owned();
        for stale in earlier.lines().filter(|name| !written.contains(*name)) {
            let _ = fs::remove_file(self.out.join(stale));
            let _ = fs::remove_dir(self.out.join(stale).with_file_name(""));
        }
        self.store
            .write("pages.txt", Vec::from_iter(written).join("\n"))
    }

    fn replace(&self, stem: &str, content: &[u8]) -> Result<Option<String>> {
        let named = |ending: &str| self.out.join(format!("{stem}{ending}.csv"));
        let (path, spare, receipt) = (named(""), named(" (new)"), format!("{stem}.csv.sha256"));
        let old = fs::read(&path).ok();
        let ours = String::from_utf8_lossy(&self.store.read(&receipt)).into_owned();
        if old
            .as_ref()
            .is_some_and(|old| !ours.contains(&digest([old])))
        {
            let mut names = (1..).map(|number| named(&format!(" (earlier {number})")));
            let kept = names
                .find(|name| !name.exists())
                .expect("there are numbers enough");
            fs::copy(&path, &kept)?;
            let (path, kept) = (path.display(), kept.display());
            announce(&format!(
                "{path} is kept as {kept}: your own marks go in {}",
                overrides::FILE
            ));
        }
        // Both, in case the run is killed in between.
        (self.store).write(&receipt, format!("{} {}", digest(&old), digest([content])))?;
        match text::replace(&path, content) {
            // Windows lets nobody replace a file that Excel has open.
            Err(error) if error.kind() == ErrorKind::PermissionDenied => {
                text::replace(&spare, content)?;
                let (path, spare) = (path.display(), spare.display());
                Ok(Some(format!(
                    "{path} is open in another program, so the marks are in {spare}"
                )))
            }
            written => Ok(written.map(|()| fs::remove_file(spare).ok().and(None))?),
        }
    }
}
