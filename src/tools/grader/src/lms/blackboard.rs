//! Blackboard Learn. Its source is closed, so this follows its manual's "Uploading or Downloading
//! Grade Center Items for Working Offline", and the file names that its users have published.

use std::collections::BTreeSet;

use anyhow::Result;

use super::{Assignment, Export, Label, Platform, Sender, maximum};
use crate::roster::{Roster, Student};
use crate::table::Table;
use crate::text::pattern;

pub struct Blackboard;

impl Platform for Blackboard {
    fn name(&self) -> &'static str {
        "Blackboard"
    }

    fn export(&self, table: &mut Table) -> Result<Option<Export>> {
        let assignment = |(column, heading): (usize, &String)| {
            let parts = pattern!(r"^(.*?) ?(?:\[Total Pts: (?:up to )?([\d.,]+) ?(.*)\] ?)?\|\d+$");
            let parts = parts.captures(heading)?;
            let part = |at| parts.get(at).map_or("", |part| part.as_str());
            // In a column of percentages, a number may be taken for points or for a percentage.
            let is_sure = |&points: &f64| match part(3) {
                "Percentage" => points == 100.0,
                shown_as => ["", "Score"].contains(&shown_as),
            };
            Some(Assignment {
                title: part(1).into(),
                maximum: maximum(part(2)).filter(is_sure),
                column,
            })
        };
        let assignments = Vec::from_iter(table.rows[0].iter().enumerate().filter_map(assignment));
        let is_own = table.column("username").is_some() && !assignments.is_empty();
        Ok(is_own.then(|| Export {
            platform: self.name(),
            assignments,
            ..Export::default()
        }))
    }

    fn labels(&self, names: &[&str], roster: &Roster, due: Option<&str>) -> Vec<Option<Label>> {
        let attempt = pattern!(r"^(.+?_.+?)_attempt_(\d{4}(?:-\d\d){5})(.*)$");
        let all = Vec::from_iter(names.iter().map(|name| attempt.captures(name)));
        let starts = all.iter().flatten().flat_map(|found| found.get(1));
        let title = title_length(&starts.map(|start| start.as_str()).collect(), roster);
        let label = |found: regex_lite::Captures| Label {
            sender: Sender {
                context: found[1].into(),
                ..Sender::on(self, "", &found[1][title..])
            },
            is_late: due.is_some_and(|due| &found[2] > due),
            is_receipt: &found[3] == ".txt",
        };
        all.into_iter().map(|found| found.map(label)).collect()
    }

    fn owners<'a>(&self, senders: &[&Sender], roster: &'a Roster) -> Vec<Vec<&'a Student>> {
        let title = title_length(&senders.iter().map(|x| &*x.context).collect(), roster);
        let owner = |sender: &&Sender| Vec::from_iter(roster.with_any_id(&sender.context[title..]));
        senders.iter().map(owner).collect()
    }
}

/// Each of `starts` is `title_login`, and both parts may hold underscores. All have one title: it
/// is the shortest that leaves most logins on the roster, or the longest if that leaves none.
fn title_length(starts: &BTreeSet<&str>, roster: &Roster) -> usize {
    let first = starts.first().copied().unwrap_or("");
    let lengths = first.match_indices('_').map(|(at, _)| at + 1);
    let shared = lengths.filter(|&length| starts.iter().all(|x| x.starts_with(&first[..length])));
    let merit = |&length: &usize| {
        let logins = starts
            .iter()
            .filter_map(|x| roster.with_any_id(&x[length..]));
        let count = logins.count();
        (
            count,
            if count > 0 {
                usize::MAX - length
            } else {
                length
            },
        )
    };
    shared.max_by_key(merit).unwrap_or(0)
}
