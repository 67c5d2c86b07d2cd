//! Notices when the marks under a total that the teacher fixed have changed since.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::records::Store;
use crate::results::Row;

/// The marks that were earned when each fixed total was first seen.
const FILE: &str = "overrides.totals";

/// Adds a note to each such row, and returns those notes with the students' names.
pub fn watch(rows: &mut [Row], store: &Store) -> Result<Vec<String>> {
    let seen: BTreeMap<String, f64> = serde_json::from_slice(&store.read(FILE)).unwrap_or_default();
    let (mut kept, mut warnings) = (BTreeMap::new(), Vec::new());
    for row in rows {
        for sheet in &row.sheets {
            let (Some(total), lesson) = (sheet.teacher.mark, sheet.lesson) else {
                continue;
            };
            let student = row.student.map_or(&row.name, |student| &student.id);
            let key = format!("{student}\n{lesson}\n{total}\n{}", sheet.teacher.comment);
            let is_marked = store.records.values().any(|x| x.lesson == lesson)
                && !sheet.record.is_some_and(|record| record.waiting);
            let Some(&first) = seen.get(&key).or(is_marked.then_some(&sheet.earned)) else {
                continue;
            };
            kept.insert(key, first);
            if first != sheet.earned {
                let note = format!(
                    "the marks for {lesson} have changed from {first} to {}, but overrides.csv \
                     still fixes the total at {total}: change that row's mark or comment",
                    sheet.earned
                );
                warnings.push(format!("{}: {note}", row.name));
                row.notes.push(note);
            }
        }
    }
    store.write(FILE, serde_json::to_vec_pretty(&kept)?)?;
    Ok(warnings)
}
