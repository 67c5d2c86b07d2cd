//! Notebook files, in nbformat 4.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde_core::Serialize;
use serde_json::ser::{PrettyFormatter, Serializer};
use serde_json::{Map, Value, json};

const MAX_MEGABYTES: u64 = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Notebook {
    pub cells: Vec<Cell>,
    pub metadata: Map<String, Value>,
    pub(crate) minor_version: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub kind: Kind,
    /// Its lines end in `\n` alone.
    pub source: String,
    pub metadata: Map<String, Value>,
    pub attachments: Map<String, Value>,
    pub outputs: Vec<Value>,
    pub id: Option<String>,
    execution_count: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Code,
    Markdown,
    Raw,
}

impl Notebook {
    pub fn read(path: &Path) -> Result<Self> {
        let limit = MAX_MEGABYTES << 20;
        let mut bytes = Vec::new();
        File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
        ensure!(
            bytes.len() as u64 <= limit,
            "a notebook may be at most {MAX_MEGABYTES} MB, so clear its largest outputs or split it"
        );
        Self::parse(&bytes)
    }

    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let file: Value = serde_json::from_slice(bytes).context("a notebook must be valid JSON")?;
        ensure!(
            file["nbformat"] == 4,
            "this is not a notebook in format 4, so open it in JupyterLab and save it again"
        );
        let cells = file["cells"].as_array();
        let cells = (1..)
            .zip(cells.context("a notebook must have a list of `cells`")?)
            .map(|(number, cell)| Cell::parse(cell).with_context(|| format!("cell {number}")));
        Ok(Self {
            cells: cells.collect::<Result<_>>()?,
            metadata: object(&file["metadata"]),
            minor_version: file["nbformat_minor"].as_u64().unwrap_or(0),
        })
    }

    /// Laid out as Jupyter saves it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut file = json!({
            "cells": self.cells.iter().map(Cell::to_json).collect::<Vec<_>>(),
            "metadata": self.metadata,
            "nbformat": 4,
            "nbformat_minor": self.minor_version,
        });
        file.sort_all_objects();
        let mut writer = Serializer::with_formatter(Vec::new(), PrettyFormatter::with_indent(b" "));
        file.serialize(&mut writer)
            .expect("writing to memory cannot fail");
        let mut bytes = writer.into_inner();
        bytes.push(b'\n');
        bytes
    }

    /// nbformat stores text as one string or as a list of lines.
    pub fn text(value: &Value) -> Option<String> {
        match value {
            Value::Array(lines) => lines.iter().map(Value::as_str).collect(),
            _ => value.as_str().map(str::to_owned),
        }
    }
}

impl Cell {
    pub fn has_tag(&self, tag: &str) -> bool {
        let tags = self.metadata.get("tags").and_then(Value::as_array);
        tags.is_some_and(|tags| tags.contains(&tag.into()))
    }

    pub(crate) fn clear_outputs(&mut self) {
        self.outputs.clear();
        self.execution_count = None;
    }

    pub(crate) fn parse(cell: &Value) -> Result<Self> {
        let kind = match cell["cell_type"].as_str() {
            Some("code") => Kind::Code,
            Some("markdown") => Kind::Markdown,
            Some("raw") => Kind::Raw,
            _ => bail!("its `cell_type` must be code, markdown or raw"),
        };
        let source = Notebook::text(&cell["source"])
            .context("its `source` must be a string or a list of strings")?;
        Ok(Self {
            kind,
            source: source.replace("\r\n", "\n").replace('\r', "\n"),
            metadata: object(&cell["metadata"]),
            attachments: object(&cell["attachments"]),
            outputs: cell["outputs"].as_array().cloned().unwrap_or_default(),
            id: cell["id"].as_str().map(str::to_owned),
            execution_count: cell["execution_count"].as_u64(),
        })
    }

    fn to_json(&self) -> Value {
        let mut cell = json!({
            "cell_type": match self.kind {
                Kind::Code => "code",
                Kind::Markdown => "markdown",
                Kind::Raw => "raw",
            },
            "metadata": self.metadata,
            "source": self.source.split_inclusive('\n').collect::<Vec<_>>(),
        });
        if let Some(id) = &self.id {
            cell["id"] = json!(id);
        }
        if self.kind == Kind::Code {
            cell["outputs"] = json!(self.outputs);
            cell["execution_count"] = json!(self.execution_count);
        } else if !self.attachments.is_empty() {
            cell["attachments"] = json!(self.attachments);
        }
        cell
    }
}

fn object(value: &Value) -> Map<String, Value> {
    value.as_object().cloned().unwrap_or_default()
}
