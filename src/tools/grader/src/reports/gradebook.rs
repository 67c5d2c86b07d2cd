//! The roster with the marks filled in, for the platform to import.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};

use crate::overrides::EXCUSED;
use crate::records::Scheme;
use crate::results::{Row, Sheet};
use crate::roster::{Roster, column};
use crate::table::Table;
use crate::text::{listed, number, pattern, rounded};

/// Gives each of the lessons `stems` its column. `is_new` says that this run was given the roster.
pub fn choose_columns(
    roster: &Roster,
    is_new: bool,
    schemes: &mut BTreeMap<String, Scheme>,
    stems: &[&str],
    wanted: Option<&str>,
) -> Result<()> {
    let Some(export) = &roster.table else {
        return Ok(());
    };
    // Moodle has a worksheet for each assignment, and a column of the same name in each.
    for (stem, other) in schemes
        .iter_mut()
        .filter(|x| is_new && !stems.contains(&x.0.as_str()))
    {
        if other.column == "Grade"
            || other.column != *stem && !export.rows[0].contains(&other.column)
        {
            other.column.clear();
        }
    }
    for &stem in stems {
        if wanted.is_some() || !export.rows[0].contains(&schemes[stem].column) {
            let is_taken = |heading: &String| {
                schemes
                    .iter()
                    .any(|x| x.0 != stem && x.1.column == *heading)
            };
            let headings = export.rows[0].iter().enumerate();
            let free = headings.filter(|&(at, x)| !roster.details.contains(&at) && !is_taken(x));
            let column = choose(roster, export, free.collect(), stem, wanted)?;
            schemes.entry(stem.into()).or_default().column = column;
        }
    }
    Ok(())
}

/// Unless it is `wanted`, it is never a column that may hold the marks of another assignment.
fn choose(
    roster: &Roster,
    export: &Table,
    free: Vec<(usize, &String)>,
    stem: &str,
    wanted: Option<&str>,
) -> Result<String> {
    let those = |test: &dyn Fn(usize, &str) -> bool| {
        Vec::from_iter(free.iter().filter(|x| test(x.0, x.1)).map(|x| x.1.clone()))
    };
    if let Some(wanted) = wanted.map(str::to_lowercase) {
        let exact = those(&|_, x| x.to_lowercase() == wanted || title(x).to_lowercase() == wanted);
        let found = if exact.is_empty() {
            those(&|_, x| x.to_lowercase().contains(&wanted))
        } else {
            exact
        };
        let choices = if found.is_empty() {
            those(&|_, _| true)
        } else {
            found.clone()
        };
        let choices = listed(choices.iter().map(|heading| format!("\"{heading}\"")));
        ensure!(
            found.len() == 1,
            "--column must name one column of the roster: {choices}"
        );
        return Ok(found[0].clone());
    }
    let is_empty = |at: usize| {
        let mut values = roster
            .students
            .iter()
            .map(|x| export.rows[x.row][at].trim());
        values.all(|value| ["", "-", EXCUSED, "N/A", "Needs Grading"].contains(&value))
    };
    let (own, is_assignment) = (words(stem), |heading: &str| title(heading) != heading);
    let letters = BTreeSet::from_iter(
        own.iter()
            .filter(|x| x.starts_with(char::is_alphabetic))
            .cloned(),
    );
    let is_alone = those(&|_, x| is_assignment(x)).len() == 1;
    let choices = [
        those(&|_, x| x == "Grade" && is_moodle_worksheet(export)),
        Vec::from_iter(those(&|_, x| words(&title(x)) == own).into_iter().take(1)),
        those(&|at, x| is_assignment(x) && is_empty(at) && letters.is_subset(&words(x))),
        those(&|at, x| is_assignment(x) && is_empty(at) && is_alone),
    ];
    let only = choices.into_iter().find(|found| found.len() == 1);
    Ok(only.map_or(stem.into(), |mut found| found.remove(0)))
}

/// Also gives a remark on each lesson's column.
pub fn filled(
    export: &Table,
    rows: &[Row],
    schemes: &BTreeMap<String, Scheme>,
) -> (Table, Vec<String>) {
    let (mut table, mut remarks) = (export.clone(), Vec::new());
    let chosen = schemes
        .iter()
        .enumerate()
        .filter(|x| !x.1.1.column.is_empty());
    for (index, (stem, scheme)) in chosen {
        let (heading, out_of) = (&scheme.column, scheme.out_of());
        let existing = table.rows[0].iter().position(|other| other == heading);
        let (at, most) = (
            existing.unwrap_or(table.rows[0].len()),
            existing.and_then(|at| maximum(&table, at)),
        );
        if existing.is_none() {
            table
                .rows
                .iter_mut()
                .for_each(|row| row.push(String::new()));
            table.rows[0][at] = heading.clone();
            if let Some(row) = points_possible(&table) {
                table.rows[row][at] = out_of.to_string();
            }
        }
        let sheets = rows
            .iter()
            .filter_map(|row| Some((row.student?.row, &row.sheets[index])));
        for (row, sheet) in sheets.clone() {
            if let Some(text) = cell(sheet, &table.rows[row][at], most.unwrap_or(out_of)) {
                table.rows[row][at] = if table.delimiter == b';' {
                    text.replace('.', ",")
                } else {
                    text
                };
            }
        }
        let new = if existing.is_none() { "new " } else { "" };
        let scaled = most
            .filter(|&x| x != out_of)
            .map(|most| format!(", scaled from {out_of} to {most}"));
        let held =
            Some(sheets.filter(|(_, sheet)| !sheet.is_final).count()).filter(|&count| count > 0);
        let held = held.map(|count| format!("; marks that are not final are left out: {count}"));
        remarks.push(format!(
            "gradebook.csv has {stem} in the {new}column \"{heading}\"{} (--column chooses another){}",
            scaled.unwrap_or_default(),
            held.unwrap_or_default()
        ));
    }
    (table, remarks)
}

/// None leaves the cell as it is.
fn cell(sheet: &Sheet, old: &str, most: f64) -> Option<String> {
    let is_decided = sheet.teacher.decides() || sheet.marks.iter().any(|x| x.teacher.decides());
    let is_settled = [EXCUSED, "N/A"].contains(&old.trim())
        || sheet.is_missing && !old.trim_matches([' ', '-']).is_empty();
    let score = if sheet.out_of > 0.0 {
        sheet.score * most / sheet.out_of
    } else {
        sheet.score
    };
    // Only Canvas can import an excuse, so the teacher enters it.
    let is_excused = sheet.teacher.is_excused || sheet.marks.iter().all(|x| x.teacher.is_excused);
    (sheet.is_final && !is_excused && (is_decided || !is_settled))
        .then(|| rounded(score, 2).to_string())
}

/// What the platform takes for full marks in this column, if the export says so.
fn maximum(table: &Table, at: usize) -> Option<f64> {
    let heading = &table.rows[0][at];
    if let Some(row) = points_possible(table) {
        number(&table.rows[row][at])
    } else if is_moodle_worksheet(table) && heading == "Grade" {
        number(&table.rows[1][column(&table.rows[0], "maximumgrade")?])
    } else if heading.ends_with("(Percentage)") {
        Some(100.0)
    } else {
        number(&pattern!(r"\[Total Pts: (?:up to )?([\d.,]+)").captures(heading)?[1])
    }
}

fn points_possible(table: &Table) -> Option<usize> {
    table
        .rows
        .iter()
        .take(3)
        .position(|row| row[0].trim() == "Points Possible")
}

fn is_moodle_worksheet(table: &Table) -> bool {
    column(&table.rows[0], "maximumgrade").is_some()
}

/// Without what Canvas, Blackboard and Moodle add to an assignment's name.
fn title(heading: &str) -> String {
    let additions = pattern!(r" \(\d+\)$| ?\[Total Pts.*|^Assignment: | \((Real|Percentage)\)$");
    additions.replace_all(heading, "").into()
}

fn words(text: &str) -> BTreeSet<String> {
    let letters = Vec::from_iter(text.to_lowercase().chars());
    let runs = letters.chunk_by(|a, b| {
        (a.is_alphabetic(), a.is_numeric()) == (b.is_alphabetic(), b.is_numeric())
    });
    let words = runs
        .filter(|run| run[0].is_alphanumeric())
        .map(String::from_iter);
    words
        .map(|word| word.trim_start_matches('0').into())
        .collect()
}
