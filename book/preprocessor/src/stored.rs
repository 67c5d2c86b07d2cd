//! The outputs and attachments that a cell stores, in nbformat 4.

use course::Notebook;
use serde::{Deserialize, Deserializer, de};
use serde_json::Value;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(tag = "output_type", rename_all = "snake_case")]
pub enum Output {
    Stream {
        name: String,
        text: Text,
    },
    DisplayData {
        data: Bundle,
    },
    ExecuteResult {
        data: Bundle,
    },
    Error {
        evalue: String,
        traceback: Vec<String>,
    },
}

/// One value in several MIME types, of which a reader is shown the best.
#[derive(Deserialize)]
pub struct Bundle(BTreeMap<String, Value>);

impl Bundle {
    pub fn get(&self, mime: &str) -> Option<String> {
        Notebook::text(self.0.get(mime)?)
    }

    pub fn types(&self) -> String {
        self.0
            .keys()
            .map(String::as_str)
            .collect::<Vec<_>>()
            .join(", ")
    }
}

/// nbformat stores text as one string or as a list of lines.
pub struct Text(pub String);

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = Notebook::text(&Value::deserialize(deserializer)?);
        text.map(Text)
            .ok_or_else(|| de::Error::custom("text must be a string or a list of strings"))
    }
}
