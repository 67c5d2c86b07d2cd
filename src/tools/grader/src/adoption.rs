//! Takes over the rows of a grades.csv that has no records, as version 1 wrote it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::lesson::{Lesson, Question};
use crate::lms::Sender;
use crate::marking::Answer;
use crate::overrides::{self, EXCUSED};
use crate::records::{Record, Scheme, Store};
use crate::table::Table;
use crate::text::{from_text, number, rounded};

/// What the teacher typed into it, a total or `EX`, becomes an override.
pub fn adopt(out: &Path, store: &mut Store, known: &[Lesson]) -> Result<()> {
    let path = out.join("grades.csv");
    let mut table = Table::parse(&fs::read(&path)?, "grades.csv")?;
    table.pad();
    let (shown, rows) = (path.display(), table.rows);
    let is_ours = |x: &Vec<String>| x.iter().take(3).eq(["student", "score", "out_of"]);
    ensure!(
        rows.first().is_some_and(is_ours),
        "{shown} is not a file that `grade` wrote: move it away"
    );
    let mut columns = BTreeMap::<_, Vec<_>>::new();
    for (at, heading) in rows[0].iter().enumerate() {
        if let Some((stem, id)) = from_text(heading).split_once('/') {
            columns.entry(stem).or_default().push((id, at));
        }
    }
    let notes = rows[0].iter().position(|heading| heading == "notes");
    let schemes = schemes(&rows[1..], &columns, known);
    let (mut records, mut typed) = (Vec::new(), Vec::new());
    for row in &rows[1..] {
        let is_excused = |at: usize| row[at].trim().eq_ignore_ascii_case(EXCUSED);
        let sum =
            |ids: &Vec<(&str, usize)>| ids.iter().flat_map(|x| number(&row[x.1])).sum::<f64>();
        let marks: f64 = columns.values().map(sum).sum();
        let mut extra = number(&row[1]).map_or(0.0, |score| rounded(score - marks, 4));
        let mut note = notes
            .map(|at| from_text(&row[at]).to_owned())
            .filter(|x| !x.is_empty());
        for at in columns.values().flatten().map(|x| x.1).chain([1]) {
            let is_open = ["", "to be marked", "not marked yet"].contains(&row[at].trim());
            if number(&row[at]).is_none() && !is_excused(at) && !is_open {
                bail!(
                    "{shown} has {:?} for {}: make it a number, {EXCUSED} or empty",
                    row[at],
                    row[0]
                );
            }
        }
        for (stem, ids) in &columns {
            let mut keep = |exercise, mark: String| typed.push([row[0].clone(), exercise, mark]);
            ids.iter()
                .filter(|x| is_excused(x.1))
                .for_each(|x| keep(format!("{stem}/{}", x.0), EXCUSED.into()));
            let name = overrides::total_of(stem, &schemes[*stem]);
            // A change to a total of several lessons goes to the first, as far as it can.
            let total = (sum(ids) + extra).max(0.0);
            if is_excused(1) {
                keep(name, EXCUSED.into());
            } else if total != sum(ids) {
                keep(name, rounded(total, 4).to_string());
                extra = rounded(extra - (total - sum(ids)), 4);
            }
            let answer = |at: usize| Answer {
                mark: number(&row[at]),
                ..Answer::default()
            };
            records.push(Record {
                sender: Sender::named(from_text(&row[0])),
                lesson: stem.to_string(),
                answers: ids
                    .iter()
                    .map(|&(id, at)| (id.into(), answer(at)))
                    .collect(),
                notes: Vec::from_iter(note.take()),
                ..Record::default()
            });
        }
    }
    overrides::add(out, typed)?;
    store.schemes.extend(schemes);
    records
        .into_iter()
        .try_for_each(|record| store.save(record).map(drop))?;
    store.save_schemes()
}

/// Such a file gives the total of the points, but not each exercise's.
fn schemes(
    rows: &[Vec<String>],
    columns: &BTreeMap<&str, Vec<(&str, usize)>>,
    known: &[Lesson],
) -> BTreeMap<String, Scheme> {
    let (mut schemes, mut first_guess) = (BTreeMap::<String, Scheme>::new(), None);
    for (&stem, ids) in columns {
        let lesson = known.iter().find(|lesson| lesson.stem == stem);
        for (index, &(id, at)) in ids.iter().enumerate() {
            let question = lesson.and_then(|x| x.questions.iter().find(|x| x.id == id));
            let question = question.cloned().unwrap_or_else(|| {
                first_guess.get_or_insert((stem, index));
                let points = rows
                    .iter()
                    .flat_map(|row| number(&row[at]))
                    .fold(0.0, f64::max);
                Question {
                    id: id.into(),
                    title: id.into(),
                    points,
                    ..Question::default()
                }
            });
            schemes
                .entry(stem.into())
                .or_default()
                .questions
                .push(question);
        }
    }
    let stated = rows.first().and_then(|row| number(&row[2])).unwrap_or(0.0);
    let missing = stated - schemes.values().map(Scheme::out_of).sum::<f64>();
    if let Some((stem, index)) = first_guess {
        schemes.entry(stem.into()).or_default().questions[index].points += missing.max(0.0);
    }
    schemes
}
