//! The teacher's own marks and comments. No run changes a row of their file.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;

use crate::records::Scheme;
use crate::table::Table;
use crate::text::{self, as_text, from_text, listed, number};

pub const FILE: &str = "overrides.csv";
pub const TOTAL: &str = "total";
pub const EXCUSED: &str = "EX";
const HEADINGS: [&str; 4] = ["student", "exercise", "mark", "comment"];

#[derive(Clone, Default, Serialize)]
pub struct Override {
    pub mark: Option<f64>,
    pub is_excused: bool,
    pub comment: String,
}

impl Override {
    pub fn decides(&self) -> bool {
        self.mark.is_some() || self.is_excused
    }
}

/// By student, lesson and question.
pub type Overrides = BTreeMap<[String; 3], Override>;

/// `find` gives the student whom a name or an id means.
pub fn read(
    out: &Path,
    schemes: &BTreeMap<String, Scheme>,
    find: impl Fn(&str) -> Option<String>,
) -> Result<Overrides> {
    let mut worth = BTreeMap::new();
    for (stem, scheme) in schemes {
        // A total may hold a bonus, if an older grades.csv had one.
        worth.insert([stem, TOTAL], (scheme.out_of(), true));
        worth.extend(
            scheme
                .questions
                .iter()
                .map(|x| ([stem.as_str(), &x.id], (x.points, false))),
        );
    }
    let (table, mut found) = (open(out)?, Overrides::new());
    for row in &table.rows[1..] {
        let [name, exercise, mark] = [0, 1, 2].map(|at| from_text(row[at].trim()));
        // In a text editor it is easy to forget the quotes around a comma.
        let comment = row[3..].join(",").trim_matches([',', ' ']).to_owned();
        let mut add = || {
            let student =
                find(name).context("nobody has that name or id: copy it from grades.csv")?;
            let fitting = Vec::from_iter(
                worth
                    .keys()
                    .filter(|x| x[1] == exercise || x.join("/") == exercise),
            );
            let &[key @ &[stem, id]] = &fitting[..] else {
                let choices = if fitting.is_empty() {
                    worth.keys().collect()
                } else {
                    fitting
                };
                bail!(
                    "the exercise must be one of {}",
                    listed(choices.iter().map(|x| x.join("/")))
                );
            };
            let ((most, is_total), is_excused) = (worth[key], mark.eq_ignore_ascii_case(EXCUSED));
            let is_bonus = is_total && comment == TYPED;
            let value = number(mark).filter(|&value| value <= most || is_bonus);
            ensure!(
                value.is_some() || is_excused || mark.is_empty(),
                "the mark must be a number from 0 to {most}, or {EXCUSED}, not {mark:?}"
            );
            let comment = if comment == TYPED {
                String::new()
            } else {
                comment.clone()
            };
            let earlier = found.insert(
                [student, stem.into(), id.into()],
                Override {
                    mark: value,
                    is_excused,
                    comment,
                },
            );
            ensure!(
                earlier.is_none(),
                "an earlier row has the same student and exercise"
            );
            Ok(())
        };
        if !mark.is_empty() || !comment.is_empty() {
            add().with_context(|| {
                format!("{}, the row `{name}, {exercise}`", out.join(FILE).display())
            })?;
        }
    }
    Ok(found)
}

/// The comment of a row that [`add`] wrote. Students are not shown it.
const TYPED: &str = "(from an older grades.csv)";

/// Adds rows of student, exercise and mark, unless the file has one for that student and exercise.
pub fn add(out: &Path, rows: Vec<[String; 3]>) -> Result<()> {
    let mut table = open(out)?;
    let before = table.rows.len();
    for [student, exercise, mark] in rows {
        if !table
            .rows
            .iter()
            .any(|row| row[0] == student && row[1] == exercise)
        {
            let comment = if mark.is_empty() { "" } else { TYPED };
            table
                .rows
                .push(vec![student, as_text(&exercise), mark, comment.into()]);
        }
    }
    if table.rows.len() > before || !out.join(FILE).exists() {
        text::replace(&out.join(FILE), table.to_bytes())?;
    }
    Ok(())
}

fn open(out: &Path) -> Result<Table> {
    let path = out.join(FILE);
    let content = if path.exists() {
        fs::read(&path)?
    } else {
        Vec::new()
    };
    let table = Table::parse(&content, &path.display().to_string())?;
    let Some(headings) = table.rows.first() else {
        return Ok(Table::new(vec![HEADINGS.map(String::from).into()]));
    };
    ensure!(
        headings
            .iter()
            .take(4)
            .map(|x| x.trim().to_lowercase())
            .eq(HEADINGS),
        "the first row of {} must be {}",
        path.display(),
        HEADINGS.join(",")
    );
    Ok(table)
}
