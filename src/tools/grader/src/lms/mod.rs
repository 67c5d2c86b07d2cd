//! What is particular to each learning platform: its exports, the names in its downloads, and what
//! its import accepts. To add one, write a module like `blackboard.rs` and list it in [`ALL`].

mod blackboard;
mod canvas;
mod moodle;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::records::Record;
use crate::roster::{Roster, Student};
use crate::table::Table;
use crate::text::pattern;
pub use moodle::is_foreign;

const ALL: [&dyn Platform; 3] = [&canvas::Canvas, &blackboard::Blackboard, &moodle::Moodle];

pub trait Platform: Sync {
    fn name(&self) -> &'static str;

    /// Describes a table that is this platform's export. Its first row holds the headings.
    fn export(&self, table: &mut Table) -> Result<Option<Export>>;

    /// What each name at the top of a download says, if this platform gave it. `due` is written as
    /// Blackboard writes a time.
    fn labels(&self, names: &[&str], roster: &Roster, due: Option<&str>) -> Vec<Option<Label>>;

    /// For each sender of one download, the students whom it surely names.
    fn owners<'a>(&self, senders: &[&Sender], roster: &'a Roster) -> Vec<Vec<&'a Student>>;

    /// Whether the student's file may also be the work of others, whom its name leaves out.
    fn may_be_shared(&self, _: &Sender, _: &Student) -> bool {
        false
    }

    /// The file that brings a page of feedback to this student alone, in a zip for the platform.
    fn feedback(&self, _: &Record, _: &Student, _page: &str) -> Option<(String, Vec<u8>)> {
        None
    }
}

/// How a roster takes marks. The default is that of a plain list.
#[derive(Default)]
pub struct Export {
    pub platform: &'static str,
    /// The columns that the import needs, besides those that say who a student is.
    pub required: Vec<usize>,
    pub assignments: Vec<Assignment>,
    /// The row that states each column's maximum.
    pub maximum_row: Option<usize>,
    pub imports_excuses: bool,
    pub new_column_needs_maximum: bool,
    /// Set if the export belongs to one assignment.
    pub worksheet: Option<Worksheet>,
}

/// A column that can take marks.
pub struct Assignment {
    pub column: usize,
    /// The heading, without what the platform adds to it.
    pub title: String,
    /// What the import takes for full marks, if the export says so.
    pub maximum: Option<f64>,
}

/// The columns of Moodle's grading worksheet that hold for its assignment alone.
pub struct Worksheet {
    pub participant: usize,
    pub group: Option<usize>,
    pub status: Option<usize>,
}

/// Who handed something in, as far as the name of the file or folder says.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Sender {
    pub name: String,
    pub id: String,
    /// Empty for a name that the teacher gave.
    #[serde(default)]
    pub platform: String,
    /// What the platform needs to read the name again with another roster.
    #[serde(default)]
    pub context: String,
}

impl Sender {
    pub fn named(name: &str) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    fn on(platform: &dyn Platform, name: &str, id: &str) -> Self {
        Self {
            id: id.into(),
            platform: platform.name().into(),
            ..Self::named(name)
        }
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

/// What a platform's name for a file or folder says.
#[derive(Default)]
pub struct Label {
    pub sender: Sender,
    pub is_late: bool,
    /// Blackboard adds a text file about each attempt.
    pub is_receipt: bool,
}

pub fn named(name: &str) -> Option<&'static dyn Platform> {
    ALL.into_iter().find(|platform| platform.name() == name)
}

/// None for a plain list.
pub fn export(table: &mut Table) -> Result<Option<Export>> {
    let mut exports = ALL.iter().map(|platform| platform.export(table));
    exports.find_map(Result::transpose).transpose()
}

/// One platform reads the whole download, so the name that a student gives a file can't pass for
/// another platform's name of a classmate.
pub fn labels(names: &[&str], roster: &Roster, due: Option<&str>) -> Vec<Option<Label>> {
    let readings = ALL.map(|platform| (platform.name(), platform.labels(names, roster, due)));
    let best = readings.into_iter().max_by_key(|(platform, labels)| {
        let count = labels.iter().flatten().count();
        (count, *platform == roster.export.platform)
    });
    best.map(|(_, labels)| labels).unwrap_or_default()
}

/// The students whose work each sender's is: one, a group's members, or nobody if there is a doubt.
pub fn owners<'a, 'b>(
    senders: &BTreeSet<&'b Sender>,
    roster: &'a Roster,
) -> BTreeMap<&'b Sender, Vec<&'a Student>> {
    let mut owners = BTreeMap::new();
    for &sender in senders.iter().filter(|x| x.platform.is_empty()) {
        owners.insert(
            sender,
            Vec::from_iter(roster.find(&sender.name, &sender.id)),
        );
    }
    for platform in ALL {
        let own = senders.iter().filter(|x| x.platform == platform.name());
        let own = Vec::from_iter(own.copied());
        let found = platform.owners(&own, roster);
        // Two of the platform's users are not one student.
        let mut claims = BTreeMap::<_, BTreeSet<_>>::new();
        for (sender, students) in own.iter().zip(&found) {
            for student in students {
                claims.entry(student.row).or_default().insert(&sender.id);
            }
        }
        for (sender, mut students) in own.iter().copied().zip(found) {
            students.retain(|student| claims[&student.row].len() == 1);
            owners.insert(sender, students);
        }
    }
    owners
}

/// Reads `1,000.00` and `1.000,00`. None for 0, and for `1,000`, which may be 1 or 1000.
fn maximum(text: &str) -> Option<f64> {
    let text = text.replace(|letter: char| letter.is_whitespace() || letter == '\'', "");
    let parts = pattern!(r"^(?:(\d+)|(\d[\d.,]*)[.,](\d{1,2}|\d{4,}))$").captures(&text)?;
    let part = |at| parts.get(at).map_or("", |part| part.as_str());
    let plain = format!(
        "{}{}.{}0",
        part(1),
        part(2).replace([',', '.'], ""),
        part(3)
    );
    plain.parse().ok().filter(|&maximum| maximum > 0.0)
}
