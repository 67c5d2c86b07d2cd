//! Chooses the roster's column for each lesson, and finds what counts as full marks in it.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail, ensure};

use crate::lms::Assignment;
use crate::records::Scheme;
use crate::roster::Roster;
use crate::table::Table;
use crate::text::listed;

/// A column of gradebook.csv.
pub struct Column<'a> {
    pub lesson: &'a str,
    pub heading: String,
    /// Its place in the roster, unless it is new.
    pub existing: Option<usize>,
    pub maximum: f64,
}

/// What a run says about the columns.
pub struct Wishes<'a> {
    /// The lessons that it marks.
    pub lessons: &'a [&'a str],
    pub column: Option<&'a str>,
    pub maximum: Option<f64>,
    /// It was given the roster, and does not just remember it.
    pub is_roster_given: bool,
    /// The download is another assignment's than the roster, if that is a worksheet.
    pub is_foreign: bool,
}

/// Notes the choice in `schemes`. A lesson that the roster can't take has an empty `column`.
pub fn choose(
    roster: &Roster,
    schemes: &mut BTreeMap<String, Scheme>,
    wishes: &Wishes,
) -> Result<()> {
    let Some(table) = &roster.table else {
        return Ok(());
    };
    let assignments = &roster.export.assignments;
    let heading = |assignment: &Assignment| &table.rows[0][assignment.column];
    for &stem in wishes.lessons {
        let is_taken = |heading: &String| {
            let mut others = schemes.iter().filter(|(other, _)| *other != stem);
            others.any(|(_, scheme)| scheme.column == *heading)
        };
        let column = if roster.export.worksheet.is_some() {
            // Each assignment has a worksheet of its own, with a column of the same name.
            let grade = heading(&assignments[0]);
            let is_own = wishes.lessons.len() == 1 && !wishes.is_foreign;
            let is_own = is_own && (wishes.is_roster_given || schemes[stem].column == *grade);
            if is_own || wishes.is_roster_given {
                schemes.values_mut().for_each(|other| other.column.clear());
            }
            if is_own { grade } else { "" }.to_owned()
        } else if let Some(wanted) = wishes.column {
            let free = assignments.iter().filter(|x| !is_taken(heading(x)));
            named(
                wanted,
                &Vec::from_iter(free.map(|x| (&x.title, heading(x)))),
            )?
        } else if assignments
            .iter()
            .any(|x| *heading(x) == schemes[stem].column)
        {
            schemes[stem].column.clone()
        } else {
            let free = assignments.iter().filter(|x| !is_taken(heading(x)));
            let alike = alike(stem, roster, table, &Vec::from_iter(free));
            alike.map_or(stem, |assignment| heading(assignment)).into()
        };
        let scheme = schemes.entry(stem.into()).or_default();
        let remembered = scheme.maximum.filter(|_| scheme.column == column);
        (scheme.column, scheme.maximum) = (column, wishes.maximum.or(remembered));
    }
    Ok(())
}

/// The columns to write. A platform gets only those of `lessons`, as it has the earlier ones.
pub fn chosen<'a>(
    roster: &Roster,
    schemes: &'a BTreeMap<String, Scheme>,
    lessons: &[&str],
) -> Result<Vec<Column<'a>>> {
    let (Some(table), export, mut columns) = (&roster.table, &roster.export, Vec::new()) else {
        return Ok(Vec::new());
    };
    let is_list = export.platform.is_empty();
    for (lesson, scheme) in schemes {
        let heading = scheme.column.clone();
        if heading.is_empty() || !is_list && !lessons.contains(&lesson.as_str()) {
            continue;
        }
        let mut assignments = export.assignments.iter();
        let existing = assignments.find(|x| table.rows[0][x.column] == heading);
        let is_ours = is_list || existing.is_none() && !export.new_column_needs_maximum;
        let stated = existing.and_then(|assignment| assignment.maximum);
        let Some(maximum) = (stated.or(scheme.maximum)).or(is_ours.then(|| scheme.out_of())) else {
            bail!(
                "the roster does not say what {} takes for full marks in the column \"{heading}\": \
                 look up that item's points, and add --maximum POINTS",
                export.platform
            );
        };
        columns.push(Column {
            existing: existing.map(|assignment| assignment.column),
            lesson,
            heading,
            maximum,
        });
    }
    Ok(columns)
}

/// `free` holds titles and headings.
fn named(wanted: &str, free: &[(&String, &String)]) -> Result<String> {
    let wanted = wanted.to_lowercase();
    let those = |test: &dyn Fn(String) -> bool| {
        let fitting = free
            .iter()
            .filter(|x| test(x.0.to_lowercase()) || test(x.1.to_lowercase()));
        Some(Vec::from_iter(fitting.map(|x| x.1))).filter(|found| !found.is_empty())
    };
    let found = those(&|x| x == wanted).or_else(|| those(&|x| x.contains(&wanted)));
    let is_one = found.as_ref().is_some_and(|found| found.len() == 1);
    let choices = found.or_else(|| those(&|_| true)).unwrap_or_default();
    ensure!(
        is_one,
        "--column must name one column of the roster: {}",
        listed(choices.iter().map(|heading| format!("\"{heading}\"")))
    );
    Ok(choices[0].clone())
}

/// The column with the lesson's name, or else an empty one that has the words of that name.
fn alike<'a>(
    stem: &str,
    roster: &Roster,
    table: &Table,
    free: &[&'a Assignment],
) -> Option<&'a Assignment> {
    let own = terms(stem);
    let is_empty = |column: usize| {
        let mut values = (roster.students.iter()).map(|x| table.rows[x.row][column].trim());
        values.all(|value| ["", "-", "EX", "N/A", "Needs Grading"].contains(&value))
    };
    let is_near = |assignment: &Assignment| {
        let title = terms(&assignment.title);
        let mut letters = own.iter().filter(|x| x.starts_with(char::is_alphabetic));
        is_empty(assignment.column) && letters.all(|word| title.contains(word))
    };
    let those = |test: &dyn Fn(&Assignment) -> bool| {
        let found = Vec::from_iter(free.iter().filter(|x| test(x)));
        (found.len() == 1).then(|| *found[0])
    };
    those(&|x| terms(&x.title) == own).or_else(|| those(&is_near))
}

/// `04-homework` and `Homework4` have the same ones.
fn terms(text: &str) -> BTreeSet<String> {
    let letters = Vec::from_iter(text.to_lowercase().chars());
    let kind = |letter: &char| (letter.is_alphabetic(), letter.is_numeric());
    let runs = letters.chunk_by(|a, b| kind(a) == kind(b));
    let terms = runs.filter(|run| run[0].is_alphanumeric());
    let plain = |run| String::from_iter(run).trim_start_matches('0').into();
    terms.map(plain).collect()
}
