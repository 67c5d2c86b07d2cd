//! The teacher's own marks and comments. No run changes a row of their file.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;

use crate::records::{Scheme, Store};
use crate::table::Table;
use crate::text::{self, as_text, from_text, listed, number, pattern, rounded};

pub const FILE: &str = "overrides.csv";
pub const TOTAL: &str = "total";
pub const EXCUSED: &str = "EX";
const EVERYBODY: &str = "all";
const HEADINGS: [&str; 4] = ["student", "exercise", "mark", "comment"];
/// The comment of a row that [`add`] wrote. Students are not shown it.
const TYPED: &str = "(from an older grades.csv)";
/// What each row meant when it was first read, which a lesson that joins the folder can't change.
const MEANINGS: &str = "overrides.meanings";

#[derive(Clone, Default, Serialize)]
pub struct Override {
    /// Takes the place of the marks that were earned.
    pub mark: Option<f64>,
    /// Points to take off them.
    pub penalty: Option<f64>,
    /// The percentage of them that counts.
    pub percent: Option<f64>,
    pub is_excused: bool,
    pub comment: String,
}

impl Override {
    pub fn decides(&self) -> bool {
        self.mark.is_some() || self.is_excused
    }

    pub fn has_mark(&self) -> bool {
        self.decides() || self.penalty.or(self.percent).is_some()
    }

    pub fn apply(&self, earned: Option<f64>) -> Option<f64> {
        let (penalty, percent) = (self.penalty.unwrap_or(0.0), self.percent.unwrap_or(100.0));
        let left = earned.map(|earned| rounded((earned * percent / 100.0 - penalty).max(0.0), 4));
        self.mark.or(left).filter(|_| !self.is_excused)
    }
}

/// A lesson and one of its questions. The question is empty for the total.
type Place = [String; 2];

/// By student and place. The student is None for the class.
#[derive(Default)]
pub struct Overrides(BTreeMap<(Option<String>, Place), Override>);

impl Overrides {
    /// The student's own row, and the class's.
    pub fn get(&self, student: &str, lesson: &str, question: &str) -> [Override; 2] {
        [Some(student.to_owned()), None].map(|who| {
            let row = self.0.get(&(who, [lesson.into(), question.into()]));
            row.cloned().unwrap_or_default()
        })
    }
}

/// `find` gives the student whom a name or an id means. `earlier` are the lessons that the folder
/// had before this run.
pub fn read(
    out: &Path,
    store: &Store,
    earlier: &[String],
    find: impl Fn(&str) -> Option<String>,
) -> Result<Overrides> {
    let known: Option<BTreeMap<String, Place>> = serde_json::from_slice(&store.read(MEANINGS)).ok();
    let (mut found, mut meanings) = (Overrides::default(), BTreeMap::new());
    let (table, columns) = open(out)?;
    for row in &table.rows[1..] {
        let [name, exercise, mark] = [0, 1, 2].map(|at| from_text(row[columns[at]].trim()));
        let mut add = || {
            let comment = comment(&table, row, columns[3])?;
            if mark.is_empty() && comment.is_empty() {
                return Ok(());
            }
            let student = find(name);
            ensure!(
                student.is_some() || name.eq_ignore_ascii_case(EVERYBODY),
                "nobody has that name or id: copy it from grades.csv, or write `{EVERYBODY}`"
            );
            let (key, mut fitting) = (
                [name, exercise, mark].join("\n"),
                places(&store.schemes, exercise),
            );
            match known.as_ref().map(|known| known.get(&key)) {
                Some(Some(place)) if points(&store.schemes, place).is_some() => {
                    fitting = vec![place.clone()]
                }
                // Version 2 kept no meanings, but its rows were all read with the earlier lessons.
                None if fitting.iter().any(|place| earlier.contains(&place[0])) => {
                    fitting.retain(|place| earlier.contains(&place[0]))
                }
                _ => {}
            }
            let [place] = &fitting[..] else {
                bail!(
                    "the exercise must be one of {}",
                    choices(&store.schemes, &fitting)
                );
            };
            let (most, is_written) = points(&store.schemes, place).unwrap_or_default();
            // A total may hold a bonus, if an older grades.csv had one.
            let is_typed = comment == TYPED;
            let mut row = parse(mark, if is_typed { f64::INFINITY } else { most })?;
            ensure!(
                !is_written || row.penalty.or(row.percent).is_none(),
                "a written answer has no mark to change yet: give its points, from 0 to {most}"
            );
            row.comment = if is_typed { String::new() } else { comment };
            meanings.insert(key, place.clone());
            let before = found.0.insert((student, place.clone()), row);
            ensure!(
                before.is_none(),
                "an earlier row has the same student and exercise"
            );
            Ok(())
        };
        add().with_context(|| {
            format!("{}, the row `{name}, {exercise}`", out.join(FILE).display())
        })?;
    }
    store.write(MEANINGS, serde_json::to_vec_pretty(&meanings)?)?;
    Ok(found)
}

/// In a text editor it is easy to forget the quotes around a comma, and so pass the last column.
fn comment(table: &Table, row: &[String], column: usize) -> Result<String> {
    let (width, separator) = (table.rows[0].len(), char::from(table.delimiter));
    let mut beyond = row[width..].to_vec();
    beyond.retain(|cell| !cell.trim().is_empty());
    let goes_on = column + 1 == width && beyond.iter().all(|cell| cell.starts_with(' '));
    ensure!(
        beyond.is_empty() || goes_on,
        "it has more cells than there are headings: put quotes around a text with `{separator}`, \
         or give a column of your own a heading"
    );
    beyond.insert(0, row[column].clone());
    Ok(beyond.join(&separator.to_string()).trim().into())
}

/// What `exercise` can mean. A lesson's name alone is its total, even if an exercise has that name.
fn places(schemes: &BTreeMap<String, Scheme>, exercise: &str) -> Vec<Place> {
    let place = |(stem, scheme): (&String, &Scheme)| {
        let id = exercise
            .strip_prefix(&format!("{stem}/"))
            .unwrap_or(exercise);
        if scheme.questions.iter().any(|question| question.id == id) {
            return Some([stem.clone(), id.into()]);
        }
        (id.eq_ignore_ascii_case(TOTAL) || exercise == stem).then(|| [stem.clone(), "".into()])
    };
    schemes.iter().filter_map(place).collect()
}

fn choices(schemes: &BTreeMap<String, Scheme>, fitting: &[Place]) -> String {
    let all = schemes.iter().flat_map(|(stem, scheme)| {
        let ids = scheme.questions.iter().map(|question| question.id.clone());
        ids.chain(["".into()]).map(|id| [stem.clone(), id])
    });
    let offered = all.filter(|place| fitting.is_empty() || fitting.contains(place));
    listed(offered.map(|[stem, id]| match id.as_str() {
        "" => total_of(&stem, &schemes[&stem]),
        _ => format!("{stem}/{id}"),
    }))
}

/// How a row names the lesson's total.
pub fn total_of(stem: &str, scheme: &Scheme) -> String {
    match scheme.questions.iter().any(|question| question.id == TOTAL) {
        true => stem.into(),
        false => format!("{stem}/{TOTAL}"),
    }
}

/// With whether it is a written question.
fn points(schemes: &BTreeMap<String, Scheme>, [stem, id]: &Place) -> Option<(f64, bool)> {
    let scheme = schemes.get(stem)?;
    let question = scheme.questions.iter().find(|question| question.id == *id);
    let total = id.is_empty().then(|| (scheme.out_of(), false));
    total.or(question.map(|question| (question.points, question.written)))
}

fn parse(mark: &str, most: f64) -> Result<Override> {
    let mut row = Override {
        is_excused: mark.eq_ignore_ascii_case(EXCUSED),
        ..Override::default()
    };
    if let Some(parts) = pattern!(r"^([-−–])? ?([\d.,]+)[ \u{a0}\u{202f}]?(%)?$").captures(mark)
    {
        let up_to = |most: f64| number(&parts[2]).filter(|&value| value <= most);
        match (parts.get(1).is_some(), parts.get(3).is_some()) {
            (false, false) => row.mark = up_to(most),
            (true, false) => row.penalty = up_to(most),
            (false, true) => row.percent = up_to(100.0),
            (true, true) => row.percent = up_to(100.0).map(|lost| 100.0 - lost),
        }
    }
    ensure!(
        row.has_mark() || mark.is_empty(),
        "the mark must be a number from 0 to {most}, a change such as -2 or 90%, or {EXCUSED}, \
         not {mark:?}"
    );
    Ok(row)
}

/// Adds rows of student, exercise and mark, unless the file has one for that student and exercise.
pub fn add(out: &Path, rows: Vec<[String; 3]>) -> Result<()> {
    let (mut table, columns) = open(out)?;
    let before = table.rows.len();
    for [student, exercise, mark] in rows {
        let is_same = |row: &Vec<String>| row[columns[0]] == student && row[columns[1]] == exercise;
        if !table.rows.iter().any(is_same) {
            let comment = if mark.is_empty() { "" } else { TYPED };
            let values = [student, as_text(&exercise), mark, comment.into()];
            let mut row = vec![String::new(); table.rows[0].len()];
            for (column, value) in columns.into_iter().zip(values) {
                row[column] = value;
            }
            table.rows.push(row);
        }
    }
    if table.rows.len() > before || !out.join(FILE).exists() {
        text::replace(&out.join(FILE), table.to_bytes())?;
    }
    Ok(())
}

/// With the place of each of the [`HEADINGS`]. Any other column is the teacher's own.
fn open(out: &Path) -> Result<(Table, [usize; 4])> {
    let path = out.join(FILE);
    let content = if path.exists() {
        fs::read(&path)?
    } else {
        Vec::new()
    };
    let mut table = Table::parse(&content, &path.display().to_string())?;
    if table.rows.is_empty() {
        table = Table::new(vec![HEADINGS.map(String::from).into()]);
    }
    table.start_at(&HEADINGS.join(" "));
    let [Some(a), Some(b), Some(c), Some(d)] = HEADINGS.map(|heading| table.column(heading)) else {
        bail!(
            "{} needs the headings {}",
            path.display(),
            HEADINGS.join(", ")
        );
    };
    Ok((table, [a, b, c, d]))
}
