//! The class list: a plain one, or an export that a module of `lms` describes.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::lms::{self, Assignment, Export, Sender};
use crate::table::Table;
use crate::text::{file_name, from_text, pattern, printable, words};

// Headings, without case, spaces or accents, and the best first.
pub(crate) const NAMES: &str = "student fullname name studentname";
const FIRST_NAMES: &str = "firstname givenname forename";
const LAST_NAMES: &str = "lastname surname familyname";
const LOGINS: &str = "sisloginid username login emailaddress email";
const IDS: &str = "identifier id studentid idnumber studentnumber sisuserid";

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Student {
    /// Unique: namesakes have their id added.
    pub name: String,
    /// Unique, and never empty.
    pub id: String,
    pub login: String,
    /// Unique, and safe on every system.
    pub folder_name: String,
    /// The number, group and status on a worksheet, which hold for its assignment alone.
    pub participant: String,
    #[serde(skip)]
    pub group: String,
    #[serde(skip)]
    pub status: String,
    #[serde(skip)]
    pub row: usize,
    #[serde(skip)]
    pub name_words: Vec<String>,
}

impl Student {
    pub fn is_called(&self, name: &str) -> bool {
        spellings(&self.name_words).any(|own| own == words(name).concat())
    }

    /// Without the `.0` that a spreadsheet may add.
    pub fn clean_id(&self) -> String {
        whole(&self.id)
    }

    /// False if the roster has nothing but a participant's number.
    pub fn has_lasting_id(&self) -> bool {
        self.id != self.participant
    }
}

/// A student as a record remembers them, for the rosters of the rest of the term.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Owner {
    pub name: String,
    /// Empty if the roster had none that lasts.
    pub id: String,
    /// The roster's platform, and the heading of the ids. Only ids of one kind can be compared.
    kind: String,
}

#[derive(PartialEq, Eq, Hash)]
enum Key {
    Row(String),
    Id(String),
    AnyId(String),
    Participant(String),
    Name(String),
}

#[derive(Default)]
pub struct Roster {
    /// The first row holds the headings. A class without a roster has no table.
    pub(crate) table: Option<Table>,
    pub(crate) export: Export,
    pub students: Vec<Student>,
    /// The columns that say who a student is.
    pub(crate) details: Vec<usize>,
    kind_of_id: String,
    index: HashMap<Key, Vec<usize>>,
}

impl Roster {
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let content = fs::read(path).with_context(|| format!("cannot read the roster {name}"))?;
        Self::parse(&content, &name)
    }

    pub fn parse(content: &[u8], file: &str) -> Result<Self> {
        let roster = Self::from_table(Table::parse(content, file)?);
        roster.with_context(|| format!("cannot use the roster {file}"))
    }

    fn from_table(mut table: Table) -> Result<Self> {
        ensure!(!table.rows.is_empty(), "it lists nobody");
        let has_headings = table.start_at(&[NAMES, LAST_NAMES, IDS, LOGINS].join(" "));
        table.pad();
        let export = lms::export(&mut table)?;
        if !has_headings {
            table.rows.insert(0, headings_for(&table.rows)?);
        }
        let (export, at) = (export.unwrap_or_default(), |wanted| table.column(wanted));
        let worksheet = export.worksheet.as_ref();
        let participant = worksheet.map(|sheet| sheet.participant);
        let names = match at(NAMES) {
            Some(whole) => vec![whole],
            None => at(FIRST_NAMES).into_iter().chain(at(LAST_NAMES)).collect(),
        };
        let mut ids = Vec::from_iter(IDS.split(' ').chain(LOGINS.split(' ')).filter_map(at));
        ids.retain(|&column| Some(column) != participant);
        // Blackboard knows a student by the username, and may leave the other ids empty.
        if at(LOGINS) == at("username") && at(NAMES).is_none() {
            ids.splice(..0, at(LOGINS));
        }

        let (mut roster, login) = (Self::default(), at(LOGINS));
        for (row, values) in table.rows.iter().enumerate().skip(1) {
            let value = |&at: &usize| printable(from_text(&values[at]).trim());
            let optional = |at: Option<usize>| at.iter().map(value).collect::<String>();
            let name = Vec::from_iter(names.iter().map(value)).join(" ");
            let student = Student {
                name: name.trim().into(),
                login: optional(login),
                participant: pattern!(r"^\D+").replace(&optional(participant), "").into(),
                group: optional(worksheet.and_then(|sheet| sheet.group)),
                status: optional(worksheet.and_then(|sheet| sheet.status)),
                row,
                ..Student::default()
            };
            let mut ids = Vec::from_iter(ids.iter().map(value).filter(|id| !id.is_empty()));
            // Canvas has rows without an id under its headings, such as "Points Possible".
            if ids.is_empty() && export.platform != "Canvas" {
                let stand_ins = [&student.participant, &student.name].into_iter();
                ids.extend(stand_ins.filter(|x| !x.is_empty()).take(1).cloned());
            }
            roster.add(student, &ids)?;
        }
        ensure!(!roster.students.is_empty(), "it lists nobody");
        roster.tell_namesakes_apart();
        let heading = ids.first().map(|&at| words(&table.rows[0][at]).concat());
        roster.kind_of_id = format!("{} {}", export.platform, heading.unwrap_or_default());
        (roster.details, roster.export) = ([names, ids].concat(), export);
        if roster.export.platform.is_empty() {
            let others = (0..table.rows[0].len()).filter(|at| !roster.details.contains(at));
            let assignment = |column: usize| Assignment {
                title: table.rows[0][column].clone(),
                maximum: None,
                column,
            };
            roster.export.assignments = others.map(assignment).collect();
        }
        roster.table = Some(table);
        Ok(roster)
    }

    /// A row without `ids` is nobody's.
    fn add(&mut self, mut student: Student, ids: &[String]) -> Result<()> {
        let Some(id) = ids.first() else {
            return Ok(());
        };
        ensure!(
            !pattern!(r"^\d[.,]\d+E\+\d+$").is_match(id),
            "a spreadsheet has rounded the id {id}: use the file as it was downloaded"
        );
        ensure!(
            self.with_id(id).is_none(),
            "it lists {id} twice: give each an id of their own"
        );
        let mut keys = vec![Key::Id(plain_id(id))];
        if !student.participant.is_empty() {
            keys.push(Key::Participant(plain_id(&student.participant)));
        }
        let locals = ids.iter().flat_map(|id| id.split('@').next());
        let all = ids.iter().map(String::as_str).chain(locals);
        keys.extend(all.map(|id| Key::AnyId(plain_id(id))));
        if student.name.is_empty() {
            student.name = id.clone();
        }
        (student.id, student.name_words) = (id.clone(), words(&student.name));
        keys.extend(spellings(&student.name_words).map(Key::Name));
        self.add_keys(self.students.len(), keys);
        self.students.push(student);
        Ok(())
    }

    fn tell_namesakes_apart(&mut self) {
        let folder = |student: &Student| file_name(&student.name).to_lowercase();
        let mut counts = HashMap::<_, usize>::new();
        for student in &self.students {
            *counts.entry(folder(student)).or_default() += 1;
        }
        for at in 0..self.students.len() {
            let student = &mut self.students[at];
            if counts[&folder(student)] > 1 {
                student.name = format!("{} ({})", student.name, student.id);
            }
            student.folder_name = file_name(&student.name);
            let keys = [&student.name, &student.folder_name].map(|name| Key::Row(name.clone()));
            self.add_keys(at, keys);
        }
    }

    fn add_keys(&mut self, student: usize, keys: impl IntoIterator<Item = Key>) {
        for key in keys.into_iter().collect::<HashSet<_>>() {
            self.index.entry(key).or_default().push(student);
        }
    }

    pub fn exists(&self) -> bool {
        self.table.is_some()
    }

    fn all(&self, key: Key) -> Vec<&Student> {
        let found = self.index.get(&key).into_iter().flatten();
        found.map(|&at| &self.students[at]).collect()
    }

    /// The student whose row has this name.
    pub fn named(&self, name: &str) -> Option<&Student> {
        let mut found = self.all(Key::Row(name.into())).into_iter();
        found.find(|student| student.name == name)
    }

    pub fn with_id(&self, id: &str) -> Option<&Student> {
        only(self.all(Key::Id(plain_id(id))))
    }

    /// By the id, or else by a login, an e-mail address or another number.
    pub fn with_any_id(&self, id: &str) -> Option<&Student> {
        (self.with_id(id)).or_else(|| only(self.all(Key::AnyId(plain_id(id)))))
    }

    pub fn participant(&self, number: &str) -> Option<&Student> {
        only(self.all(Key::Participant(plain_id(number))))
    }

    /// The one student of that name. `id` only tells namesakes apart.
    pub fn called(&self, name: &str, id: &str) -> Option<&Student> {
        let namesakes = self.all(Key::Name(words(name).concat()));
        let mut numbered = self.with_any_id(id).into_iter().chain(self.participant(id));
        numbered.find(|x| namesakes.contains(x)).or(only(namesakes))
    }

    /// The one student who is meant by a name, an id, both, or a text such as `Student One (1001)`.
    pub fn find(&self, name: &str, id: &str) -> Option<&Student> {
        if !id.is_empty() {
            // An id that is missing from Canvas's own list is somebody else's, whatever the name.
            return match self.export.platform {
                "Canvas" => self.with_id(id),
                _ => self.by_name_or_id(name, id),
            };
        }
        let numbered = name.strip_suffix(')').and_then(|x| x.rsplit_once(" ("));
        only(self.all(Key::Row(name.into()))).or_else(|| match numbered {
            Some((name, id)) => self.with_any_id(id).filter(|x| x.is_called(name)),
            None => self.by_name_or_id(name, name),
        })
    }

    /// None if the two point to different students.
    fn by_name_or_id(&self, name: &str, id: &str) -> Option<&Student> {
        match (self.called(name, id), self.with_any_id(id)) {
            (Some(called), Some(numbered)) => (called == numbered).then_some(called),
            (called, numbered) => called.or(numbered),
        }
    }

    pub fn owner(&self, student: &Student) -> Owner {
        let id = student.has_lasting_id().then(|| student.id.clone());
        Owner {
            name: student.name.clone(),
            id: id.unwrap_or_default(),
            kind: self.kind_of_id.clone(),
        }
    }

    /// Who on this roster is the owner that an earlier one had.
    pub fn student(&self, owner: &Owner) -> Option<&Student> {
        if owner.kind == self.kind_of_id && !owner.id.is_empty() {
            return self.with_any_id(&owner.id);
        }
        let name = owner.name.strip_suffix(&format!(" ({})", owner.id));
        self.called(name.unwrap_or(&owner.name), &owner.id)
    }

    /// The name of the row for work that is nobody's on the roster. It is never a student's.
    pub fn outsider(&self, sender: &Sender) -> String {
        match self.named(&sender.to_string()) {
            Some(_) => format!("{sender} (not on the roster)"),
            None => sender.to_string(),
        }
    }
}

fn only(students: Vec<&Student>) -> Option<&Student> {
    students.first().copied().filter(|_| students.len() == 1)
}

/// For a list without headings. Of two columns, the ids are the one with more digits.
fn headings_for(rows: &[Vec<String>]) -> Result<Vec<String>> {
    if rows[0].len() == 1 {
        return Ok(vec!["name".into()]);
    }
    let has_digit = |value: &str| value.contains(char::is_numeric);
    let digits = |at: usize| rows.iter().filter(|row| has_digit(&row[at])).count();
    let is_headed = |at| !has_digit(&rows[0][at] as &String) && digits(at) + 1 == rows.len();
    let is_titled = rows[0].iter().any(|value| value.trim().is_empty());
    ensure!(
        rows[0].len() == 2 && !is_titled && (rows.len() == 1 || !(0..2).any(is_headed)),
        "it does not say who is who: head one column `name` and another `id`"
    );
    let mut headings = vec!["name".into(), "id".into()];
    headings.rotate_left(usize::from(digits(0) > digits(1)));
    Ok(headings)
}

fn whole(id: &str) -> String {
    pattern!(r"^(\d+)[.,]0+$").replace(id, "$1").into()
}

/// A spreadsheet drops the zeros in front of a number.
fn plain_id(id: &str) -> String {
    let lower = whole(id).nfc().collect::<String>().to_lowercase();
    match lower.trim_start_matches('0') {
        "" => lower,
        rest => rest.into(),
    }
}

/// `Student One` is `One, Student`, and Canvas's `onestudent`.
fn spellings(words: &[String]) -> impl Iterator<Item = String> {
    (0..words.len()).map(|at| words[at..].concat() + &words[..at].concat())
}
