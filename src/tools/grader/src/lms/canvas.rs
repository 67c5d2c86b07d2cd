//! Canvas, after the source of instructure/canvas-lms: `lib/gradebook_exporter.rb`,
//! `lib/gradebook_importer.rb`, `lib/content_zipper.rb`, and `generate_comments_from_files` in
//! `app/models/assignment.rb`.

use anyhow::Result;
use serde_json::json;

use super::{Assignment, Export, Label, Platform, Sender, maximum};
use crate::records::Record;
use crate::roster::{Roster, Student};
use crate::table::Table;
use crate::text::{pattern, zipped};

const POINTS: &str = "Points Possible";

pub struct Canvas;

impl Platform for Canvas {
    fn name(&self) -> &'static str {
        "Canvas"
    }

    fn export(&self, table: &mut Table) -> Result<Option<Export>> {
        let Some(login) = table.column("sisloginid") else {
            return Ok(None);
        };
        // The import reads every column up to Section by its place, and refuses a file without it.
        let section = table.column("section").unwrap_or_else(|| {
            for (at, row) in table.rows.iter_mut().enumerate() {
                row.insert(login + 1, if at == 0 { "Section" } else { "" }.into());
            }
            login + 1
        });
        let maximum_row = table.rows.iter().position(|row| row[0].trim() == POINTS);
        let assignment = |(column, heading): (usize, &String)| {
            Some(Assignment {
                title: pattern!(r"^(.*) \(\d+\)$").captures(heading)?[1].into(),
                maximum: maximum_row.and_then(|row| maximum(&table.rows[row][column])),
                column,
            })
        };
        let assignments = table.rows[0].iter().enumerate().filter_map(assignment);
        let assignments = assignments.collect();
        table.make_standard();
        Ok(Some(Export {
            platform: self.name(),
            required: (0..=section).collect(),
            imports_excuses: true,
            assignments,
            maximum_row,
            ..Export::default()
        }))
    }

    fn labels(&self, names: &[&str], _: &Roster, _: Option<&str>) -> Vec<Option<Label>> {
        let label = |name: &&str| {
            let found = parts(name)?;
            let mut sender = Sender::on(self, &found[1], &found[3]);
            // In `team_1_102_5002_a.ipynb`, either 1 or 102 is the student's id.
            let other = pattern!(r"^(\d+)_(\d+_|text\.html|link\.html)").captures(&found[4]);
            sender.context = other.map_or("".into(), |other| other[1].into());
            Some(Label {
                sender,
                is_late: found.get(2).is_some(),
                is_receipt: false,
            })
        };
        names.iter().map(label).collect()
    }

    fn owners<'a>(&self, senders: &[&Sender], roster: &'a Roster) -> Vec<Vec<&'a Student>> {
        let owner = |sender: &Sender| {
            // The ids of any other list may be from another numbering.
            if roster.export.platform != self.name() {
                return roster.called(&sender.name, &sender.id);
            }
            let is_sure = |student: &&Student| {
                student.is_called(&sender.name) || roster.with_id(&sender.context).is_none()
            };
            roster.with_id(&sender.id).filter(is_sure)
        };
        senders.iter().map(|x| Vec::from_iter(owner(x))).collect()
    }

    /// A group's file has the group's name and one member's id.
    fn may_be_shared(&self, sender: &Sender, student: &Student) -> bool {
        !student.is_called(&sender.name)
    }

    /// Canvas gives the file the name of the student's upload, so it must be of the same type.
    fn feedback(
        &self,
        record: &Record,
        student: &Student,
        page: &str,
    ) -> Option<(String, Vec<u8>)> {
        let found = parts(record.file.split('/').next()?)?;
        let upload = pattern!(r"(?i)^(\d+)_.*\.(ipynb|zip)$").captures(&found[4])?;
        let content = if upload[2].eq_ignore_ascii_case("zip") {
            zipped([(format!("{}.html", record.lesson), page.into())].into())
        } else {
            notebook_showing(page)
        };
        let name = format!(
            "student_{}_{}_feedback.{}",
            &found[3], &upload[1], &upload[2]
        );
        // A group's file would reach every member.
        student.is_called(&found[1]).then_some((name, content))
    }
}

/// The name, `LATE_`, the student's id, and the rest, which starts with an upload's id.
fn parts(name: &str) -> Option<regex_lite::Captures<'_>> {
    let anonymous = pattern!(r"^()(LATE_)?(anon_[a-zA-Z0-9]+)_(\d+_.+|text\.html|link\.html)$");
    let named = pattern!(r"^([^\s.,()-]+?)_(LATE_)?(\d+)_(\d+_.+|text\.html|link\.html)$");
    anonymous.captures(name).or(named.captures(name))
}

fn notebook_showing(page: &str) -> Vec<u8> {
    let body = pattern!(r"(?s)<main>.*</main>").find(page);
    let html = body.map_or(page, |body| body.as_str());
    let output =
        json!({"output_type": "display_data", "data": {"text/html": html}, "metadata": {}});
    let cell = json!({
        "cell_type": "code", "execution_count": null, "metadata": {}, "outputs": [output],
        "source": "// Your feedback is below. Running this cell would erase it.",
    });
    let notebook = json!({"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [cell]});
    notebook.to_string().into()
}
