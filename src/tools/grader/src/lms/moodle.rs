//! Moodle, after the source of moodle/moodle. In `mod/assign`: `gradingtable.php`,
//! `classes/downloader.php`, `feedback/offline/` and `feedback/file/importziplib.php`. For the
//! gradebook's own export: `grade/import/csv/classes/load_data.php`.

use anyhow::{Result, bail, ensure};

use super::{Assignment, Export, Label, Platform, Sender, Worksheet, maximum};
use crate::records::Record;
use crate::roster::{NAMES, Roster, Student};
use crate::table::Table;
use crate::text::{pattern, words};

/// A worksheet has at least a number, a status, a grade, its maximum, a lock and a date.
const FEWEST_COLUMNS: usize = 6;

pub struct Moodle;

impl Platform for Moodle {
    fn name(&self) -> &'static str {
        "Moodle"
    }

    fn export(&self, table: &mut Table) -> Result<Option<Export>> {
        let export = match (table.column("identifier"), table.column("grade")) {
            (Some(participant), Some(grade)) => worksheet(table, participant, grade)?,
            _ if is_translated_worksheet(table) => bail!(
                "it looks like Moodle's grading worksheet in another language: set Moodle to \
                 English, both to download it and to upload the marks"
            ),
            _ => match grade_export(table) {
                Some(export) => export,
                None => return Ok(None),
            },
        };
        table.make_standard();
        let platform = self.name();
        Ok(Some(Export { platform, ..export }))
    }

    fn labels(&self, names: &[&str], _: &Roster, _: Option<&str>) -> Vec<Option<Label>> {
        // The default group has no number.
        let folder = pattern!(r"^([^_]+)_(?:(\d+)_)?assignsubmission_[a-z]+");
        let label = |name: &&str| {
            let found = folder.captures(name)?;
            Some(Label {
                sender: Sender::on(self, &found[1], found.get(2).map_or("", |x| x.as_str())),
                ..Label::default()
            })
        };
        names.iter().map(label).collect()
    }

    fn owners<'a>(&self, senders: &[&Sender], roster: &'a Roster) -> Vec<Vec<&'a Student>> {
        if senders.iter().any(|x| !on_worksheet(x, roster).is_empty()) {
            return senders.iter().map(|x| on_worksheet(x, roster)).collect();
        }
        // The numbers hold for one assignment, so with any other list only the names count.
        let by_name = |sender: &&Sender| Vec::from_iter(roster.called(&sender.name, ""));
        senders.iter().map(by_name).collect()
    }

    /// In a group's assignment, some versions read the number as a group's, and some as a student's.
    fn feedback(
        &self,
        record: &Record,
        student: &Student,
        page: &str,
    ) -> Option<(String, Vec<u8>)> {
        let (sender, lesson) = (&record.sender, &record.lesson);
        let name = format!("student_{}_assignsubmission_file_/{lesson}.html", sender.id);
        let is_alone = !is_group_of(sender, student) && is_named(sender, student);
        is_alone.then(|| (name, page.into()))
    }
}

/// Whether the roster is the worksheet of another assignment than that of `senders`.
pub fn is_foreign<'a>(senders: impl Iterator<Item = &'a Sender>, roster: &Roster) -> bool {
    let own = Vec::from_iter(senders.filter(|sender| sender.platform == Moodle.name()));
    !own.is_empty() && own.iter().all(|x| on_worksheet(x, roster).is_empty())
}

/// A group's folder has the group's number, which may also be some participant's.
fn on_worksheet<'a>(sender: &Sender, roster: &'a Roster) -> Vec<&'a Student> {
    let students = roster.students.iter();
    let members = Vec::from_iter(students.filter(|student| is_group_of(sender, student)));
    if let Some(first) = members.first() {
        let is_one_group = members.iter().all(|member| member.group == first.group);
        return if is_one_group { members } else { Vec::new() };
    }
    // Older versions put the group in front of each member's name.
    let letters = words(&sender.name).concat();
    let is_owner = |x: &&Student| is_named(sender, x) || letters.ends_with(&x.name_words.concat());
    Vec::from_iter(roster.participant(&sender.id).filter(is_owner))
}

/// A folder's name lacks the signs that a file system refuses.
fn is_group_of(sender: &Sender, student: &Student) -> bool {
    !student.group.is_empty() && words(&student.group).concat() == words(&sender.name).concat()
}

/// Anonymous marking calls everybody this.
fn is_named(sender: &Sender, student: &Student) -> bool {
    sender.name == "Participant" || student.is_called(&sender.name)
}

/// The upload would also set each feedback comment to what its column holds, so that is left out.
fn worksheet(table: &Table, participant: usize, grade: usize) -> Result<Export> {
    ensure!(
        table.column("scale").is_none(),
        "its assignment is graded on a scale, and the marks are points: in the assignment's \
         settings, choose the grade type Point, and download the worksheet again"
    );
    let stated = table.column("maximumgrade").zip(table.rows.get(1));
    let required = [Some(participant), table.column("lastmodifiedgrade")];
    Ok(Export {
        required: required.into_iter().flatten().collect(),
        assignments: vec![Assignment {
            column: grade,
            title: table.rows[0][grade].clone(),
            maximum: stated.and_then(|(column, row)| maximum(&row[column])),
        }],
        worksheet: Some(Worksheet {
            participant,
            group: table.column("group"),
            status: table.column("status"),
        }),
        ..Export::default()
    })
}

fn is_translated_worksheet(table: &Table) -> bool {
    let is_participant = |row: &Vec<String>| pattern!(r"^\D{3,}\d+$").is_match(&row[0]);
    table
        .column(NAMES)
        .or(table.column("lastname surname"))
        .is_none()
        && table.rows[0].len() >= FEWEST_COLUMNS
        && table.rows[1..].iter().all(is_participant)
}

/// It states no maximum, and the import reads every number as points, however the column shows them.
fn grade_export(table: &Table) -> Option<Export> {
    let mut assignments: Vec<Assignment> = Vec::new();
    for (column, heading) in table.rows[0].iter().enumerate() {
        let item = pattern!(r"^(?:Assignment: )?(.*) \((?:Real|Percentage|Letter)\)$");
        if let Some(found) = item.captures(heading)
            && assignments.last().is_none_or(|last| last.title != found[1])
        {
            assignments.push(Assignment {
                title: found[1].into(),
                maximum: None,
                column,
            });
        }
    }
    (!assignments.is_empty()).then(|| Export {
        new_column_needs_maximum: true,
        assignments,
        ..Export::default()
    })
}
