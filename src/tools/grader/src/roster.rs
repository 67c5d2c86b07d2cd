//! The class list: a gradebook export of Canvas, Moodle or Blackboard, or plain names and ids.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::table::Table;
use crate::text::{file_name, from_text, pattern, printable};

// Headings, without case, spaces or accents, and the best first.
const NAMES: &str = "student fullname name studentname";
const FIRST_NAMES: &str = "firstname givenname forename";
const LAST_NAMES: &str = "lastname surname familyname";
const LOGINS: &str = "sisloginid username login emailaddress email";
const IDS: &str = "identifier id studentid idnumber studentnumber sisuserid";

/// Who handed something in, as far as the name of the file or folder says.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Sender {
    pub name: String,
    pub id: String,
}

impl Sender {
    pub fn new(name: &str, id: &str) -> Self {
        let (name, id) = (name.into(), id.into());
        Self { name, id }
    }
}

impl fmt::Display for Sender {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match (self.name.as_str(), self.id.as_str()) {
            (only, "") | ("", only) => formatter.write_str(only),
            (name, id) => write!(formatter, "{name} ({id})"),
        }
    }
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Student {
    /// Unique: namesakes have their id added.
    pub name: String,
    /// Unique, and never empty.
    pub id: String,
    pub login: String,
    /// Unique, and safe on every system.
    pub folder_name: String,
    pub row: usize,
    pub late: bool,
}

/// What a student can be looked up by.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    Exact(String),
    Id(String),
    OtherId(String),
    Name(String),
}

#[derive(Default)]
pub struct Roster {
    /// The first row holds the headings. A class without a roster has no table.
    pub(crate) table: Option<Table>,
    pub students: Vec<Student>,
    /// The columns that say who a student is.
    pub(crate) details: Vec<usize>,
    is_canvas: bool,
    index: HashMap<Key, Vec<usize>>,
}

impl Roster {
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let content = fs::read(path).with_context(|| format!("cannot read the roster {name}"))?;
        Self::parse(&content, &name)
    }

    pub fn parse(content: &[u8], file: &str) -> Result<Self> {
        let mut table = Table::parse(content, file)?;
        ensure!(!table.rows.is_empty(), "the roster {file} lists nobody");
        if column(&table.rows[0], &[NAMES, LAST_NAMES, IDS, LOGINS].join(" ")).is_none() {
            table.rows.insert(0, headings_for(&table.rows, file)?);
        }
        let at = |wanted: &str| column(&table.rows[0], wanted);
        let name_columns = match at(NAMES) {
            Some(whole) => vec![whole],
            None => at(FIRST_NAMES).into_iter().chain(at(LAST_NAMES)).collect(),
        };
        let all_ids = IDS.split(' ').chain(LOGINS.split(' '));
        let mut id_columns: Vec<_> = all_ids.filter_map(at).collect();
        let (login, status) = (at(LOGINS), at("status"));
        let (is_moodle, is_canvas) = (at("identifier").is_some(), at("sisloginid").is_some());
        // Blackboard knows a student by the username, and may leave the other ids empty.
        if login == at("username") && at(NAMES).is_none() {
            id_columns.splice(..0, login);
        }

        let mut roster = Self::default();
        let mut folders = HashMap::<_, usize>::new();
        for (row, values) in table.rows.iter().enumerate().skip(1) {
            let value = |&at: &usize| printable(from_text(&values[at]).trim());
            let mut ids: Vec<_> = id_columns.iter().map(value).collect();
            ids.retain(|id| !id.is_empty());
            if is_moodle && let Some(first) = ids.first_mut() {
                *first = pattern!(r"^\D+(\d+)$").replace(first, "$1").into();
            }
            let name = name_columns.iter().map(value).collect::<Vec<_>>().join(" ");
            let name = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
            // Canvas has rows without an id under its headings, such as "Points Possible".
            let Some(id) = ids
                .first()
                .or(name.as_ref().filter(|_| !is_canvas))
                .cloned()
            else {
                continue;
            };
            let name = name.unwrap_or(id.clone());
            let key = Key::Id(plain_id(&id));
            ensure!(
                !roster.index.contains_key(&key),
                "the roster {file} lists {id} twice: give each an id of their own"
            );
            let locals = ids.iter().flat_map(|id| id.split('@').next());
            let others = ids.iter().map(String::as_str).chain(locals);
            let keys = others.map(|id| Key::OtherId(plain_id(id))).chain([key]);
            roster.add_keys(roster.students.len(), keys.chain(spellings(&name)));
            *folders.entry(file_name(&name).to_lowercase()).or_default() += 1;
            roster.students.push(Student {
                name,
                id,
                login: login.iter().map(value).collect(),
                folder_name: String::new(),
                row,
                late: status.is_some_and(|at| pattern!(r"(?i)\blate\b").is_match(&values[at])),
            });
        }
        ensure!(!folders.is_empty(), "the roster {file} lists nobody");
        for at in 0..roster.students.len() {
            let student = &mut roster.students[at];
            if folders[&file_name(&student.name).to_lowercase()] > 1 {
                student.name = format!("{} ({})", student.name, student.id);
            }
            student.folder_name = file_name(&student.name);
            let keys = [&student.name, &student.folder_name].map(|name| Key::Exact(name.clone()));
            roster.add_keys(at, keys);
        }
        roster.details = [name_columns, id_columns].concat();
        (roster.table, roster.is_canvas) = (Some(table), is_canvas);
        Ok(roster)
    }

    pub fn exists(&self) -> bool {
        self.table.is_some()
    }

    /// The one student whom `sender` can mean. Between two, it does not guess.
    pub fn find(&self, sender: &Sender) -> Option<&Student> {
        let look_up = |key| self.index.get(&key).cloned().unwrap_or_default();
        let given = sender.to_string();
        let numbered = given.strip_suffix(')').and_then(|x| x.rsplit_once(" ("));
        let (name, id) = numbered.unwrap_or((&given, &given));
        let mut by_id = look_up(Key::Id(plain_id(id)));
        if by_id.is_empty() {
            // Canvas's own list lacks Canvas's id, so a namesake is somebody else.
            if self.is_canvas && !sender.id.is_empty() {
                return None;
            }
            by_id = look_up(Key::OtherId(plain_id(id)));
        }
        let by_name = look_up(Key::Name(words(name).concat()));
        let by_both = by_id.iter().copied().filter(|at| by_name.contains(at));
        let mut exact = look_up(Key::Exact(given.clone()));
        exact.retain(|_| sender.id.is_empty());
        // The name comes before the id, which could be from another numbering.
        let choices = [exact, by_both.collect(), by_name, by_id];
        match choices.iter().find(|found| !found.is_empty())?[..] {
            [only] => Some(&self.students[only]),
            _ => None,
        }
    }

    /// The student whose row has this name.
    pub fn named(&self, name: &str) -> Option<&Student> {
        let found = self.index.get(&Key::Exact(name.into()))?.iter();
        (found.map(|&at| &self.students[at])).find(|student| student.name == name)
    }

    /// The name of the sender's row in the marks.
    pub fn name_of(&self, sender: &Sender) -> String {
        match self.find(sender) {
            Some(student) => student.name.clone(),
            // An outsider must not take the row of a namesake on the roster.
            None if self.named(&sender.to_string()).is_some() => {
                format!("{sender} (not on the roster)")
            }
            None => sender.to_string(),
        }
    }

    fn add_keys(&mut self, student: usize, keys: impl IntoIterator<Item = Key>) {
        for key in keys.into_iter().collect::<HashSet<_>>() {
            self.index.entry(key).or_default().push(student);
        }
    }
}

/// For a list without headings. Of two columns, the ids are the one with more digits.
fn headings_for(rows: &[Vec<String>], file: &str) -> Result<Vec<String>> {
    if rows[0].len() == 1 {
        return Ok(vec!["name".into()]);
    }
    let has_digit = |value: &str| value.contains(char::is_numeric);
    let digits = |at: usize| rows.iter().filter(|row| has_digit(&row[at])).count();
    let is_headed = |at| !has_digit(&rows[0][at] as &String) && digits(at) + 1 == rows.len();
    ensure!(
        rows[0].len() == 2 && (rows.len() == 1 || !(0..2).any(is_headed)),
        "cannot tell who is who in {file}: head one column `name` and another `id`"
    );
    let mut headings = vec!["name".into(), "id".into()];
    headings.rotate_left(usize::from(digits(0) > digits(1)));
    Ok(headings)
}

/// The place of the first of the `wanted` words that is a heading.
pub(crate) fn column(headings: &[String], wanted: &str) -> Option<usize> {
    let place = |wanted| headings.iter().position(|x| words(x).concat() == wanted);
    wanted.split(' ').find_map(place)
}

/// A spreadsheet drops the zeros in front of a number.
fn plain_id(id: &str) -> String {
    let lower = id.nfc().collect::<String>().to_lowercase();
    match lower.trim_start_matches('0') {
        "" => lower,
        rest => rest.into(),
    }
}

fn words(name: &str) -> Vec<String> {
    let letters = name.nfkd().filter(|&letter| !is_combining_mark(letter));
    let plain = letters.collect::<String>().to_uppercase().to_lowercase();
    let words = plain.split(|letter: char| !letter.is_alphanumeric());
    (words.filter(|word| !word.is_empty()).map(String::from)).collect()
}

/// `Student One` is `One, Student`, and Canvas's `onestudent`.
fn spellings(name: &str) -> impl Iterator<Item = Key> + use<> {
    let words = words(name);
    (0..words.len()).map(move |at| Key::Name(words[at..].concat() + &words[..at].concat()))
}
