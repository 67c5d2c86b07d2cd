//! The file to import. It holds who the students are and this run's marks, and nothing else that an
//! import would write back over what has been entered since the export.

use std::collections::BTreeMap;

use crate::columns::Column;
use crate::overrides::EXCUSED;
use crate::results::{Row, Sheet};
use crate::roster::Roster;
use crate::table::Table;
use crate::text::{listed, pattern, rounded};

/// Also gives what the teacher should be told.
pub fn filled(
    roster: &Roster,
    export: &Table,
    rows: &[Row],
    columns: &[Column],
) -> (Table, Vec<String>) {
    let (layout, mut remarks) = (&roster.export, Vec::new());
    // The cells that are filled, by the export's row and then by ours of `columns`.
    let mut cells = BTreeMap::<_, BTreeMap<_, _>>::new();
    for (at, column) in columns.iter().enumerate() {
        let mut put = |row: usize, text| cells.entry(row).or_default().insert(at, text);
        put(0, column.heading.clone());
        if let Some(row) = layout.maximum_row {
            put(row, column.maximum.to_string());
        }
        let (mut open, mut held) = (Vec::new(), Vec::new());
        for (student, row) in rows.iter().filter_map(|row| Some((row.student?, row))) {
            let sheet = row.sheet(column.lesson);
            let old = column
                .existing
                .map_or("", |x| export.rows[student.row][x].trim());
            if !sheet.is_final {
                open.push(&row.name);
            } else if sheet.is_excused() && layout.imports_excuses {
                put(student.row, EXCUSED.into());
            } else if sheet.is_excused() || !may_replace(sheet, old) {
                held.push(&row.name);
            } else {
                let share = sheet.score / sheet.out_of.max(f64::MIN_POSITIVE);
                let mark = rounded(share * column.maximum, 2).to_string();
                let separator = if export.delimiter == b';' { "," } else { "." };
                put(student.row, mark.replace('.', separator));
            }
        }
        for (names, reason) in [
            (open, "as their mark is not final"),
            (
                held,
                "as they are excused, or their cell holds something else",
            ),
        ] {
            let remark =
                |names| format!("No {} in gradebook.csv, {reason}: {names}", column.lesson);
            remarks.extend((!names.is_empty()).then(|| remark(listed(names))));
        }
    }

    let is_kept = |at: &usize| roster.details.contains(at) || layout.required.contains(at);
    let kept = Vec::from_iter((0..export.rows[0].len()).filter(is_kept));
    // In a gradebook's import an empty cell erases a mark, so a row without one is left out.
    let has_every_row = layout.platform.is_empty() || layout.worksheet.is_some();
    if has_every_row {
        for student in &roster.students {
            cells.entry(student.row).or_default();
        }
    }
    let line = |(row, mut ours): (usize, BTreeMap<usize, String>)| {
        let old = &export.rows[row];
        let marks = columns.iter().enumerate().map(|(at, column)| {
            // A worksheet's upload passes over an empty cell.
            let standing = column.existing.filter(|_| layout.worksheet.is_none());
            let standing = standing.map(|at| old[at].clone());
            ours.remove(&at).or(standing).unwrap_or_default()
        });
        kept.iter()
            .map(|&at| old[at].clone())
            .chain(marks)
            .collect()
    };
    let table = export.with_rows(cells.into_iter().map(line).collect());
    (table, remarks)
}

/// A letter, a percentage or an excuse stays, and a 0 for missing work replaces nothing.
fn may_replace(sheet: &Sheet, old: &str) -> bool {
    let is_empty = pattern!(r"^(-|[0.,]*)$").is_match(old);
    let is_points = pattern!(r"^([\d.,]+|(Needs Grading|In Progress).*)$").is_match(old);
    let is_excused_there = [EXCUSED, "N/A"].contains(&old);
    is_empty
        || is_points && !sheet.is_missing
        || (is_points || is_excused_there) && sheet.is_decided
}
