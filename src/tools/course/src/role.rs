//! A cell's part in an exercise, which its metadata gives in nbgrader's format.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use crate::notebook::{Cell, Kind};

const KEYS: [&str; 9] = [
    "grade_id",
    "grade",
    "solution",
    "task",
    "locked",
    "points",
    "schema_version",
    "checksum",
    "cell_type",
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Role {
    pub grade_id: String,
    /// The student writes the answer in this cell.
    pub solution: bool,
    /// It earns points: it is a check, or a written answer.
    pub grade: bool,
    /// It earns points for work that is done elsewhere.
    pub task: bool,
    pub locked: bool,
    pub points: Option<f64>,
}

impl Role {
    /// Refuses metadata that may be a failed attempt to mark an answer.
    pub(crate) fn of(cell: &Cell) -> Result<Self> {
        for (key, value) in &cell.metadata {
            let is_stray = KEYS[..3].contains(&&**key) || value.get("grade_id").is_some();
            ensure!(
                key == "nbgrader" || !is_stray,
                "its metadata has {key:?}, but an exercise's settings belong under `nbgrader`"
            );
        }
        let Some(settings) = cell.metadata.get("nbgrader") else {
            return Ok(Self::default());
        };
        let keys = settings.as_object().map(|settings| settings.keys());
        let mut keys = keys.context("`nbgrader` in its metadata must be an object, in braces")?;
        if let Some(key) = keys.find(|key| !KEYS.contains(&key.as_str())) {
            let known = KEYS[..6].join(", ");
            bail!("{key:?} means nothing under `nbgrader`, whose settings are {known}");
        }
        let flag = |key: &str| match settings[key] {
            Value::Null => Ok(false),
            Value::Bool(value) => Ok(value),
            _ => bail!("`{key}` under `nbgrader` must be true or false, without quotes"),
        };
        let role = Self {
            grade_id: settings["grade_id"].as_str().unwrap_or_default().to_owned(),
            solution: flag("solution")?,
            grade: flag("grade")?,
            task: flag("task")?,
            locked: flag("locked")?,
            points: settings["points"].as_f64(),
        };
        role.validate(cell.kind, !settings["points"].is_null())?;
        Ok(role)
    }

    /// Whether the cell is a part of an exercise.
    pub fn is_exercise(&self) -> bool {
        self.solution || self.grade || self.task
    }

    fn validate(&self, kind: Kind, has_points: bool) -> Result<()> {
        let may_be_answer = match kind {
            Kind::Code if self.grade => false,
            _ => self.grade || has_points || !self.grade_id.is_empty() && !self.locked,
        };
        ensure!(
            self.solution || self.task || !may_be_answer,
            "it has points or a `grade_id`, so say under `nbgrader` what it is: `solution` for an \
             answer, `task` for a question, or `grade` for code that checks"
        );
        ensure!(
            !self.is_exercise() || !self.grade_id.is_empty(),
            "give it a `grade_id` of its own, under `nbgrader` in its metadata"
        );
        let are_sound = |points| (0.0..1e6).contains(&points);
        ensure!(
            !(self.grade || self.task) || self.points.is_some_and(are_sound),
            "give it `points`, a number from 0 up, under `nbgrader` in its metadata"
        );
        Ok(())
    }
}
