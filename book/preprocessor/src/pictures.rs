//! Puts the pictures of a notebook's text into its page, since the book has none of its files.

use std::fs;
use std::path::{Component, Path};

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::percent_decode_str;
use serde_json::{Map, Value};

use crate::outputs;

/// Where the pictures of one cell are.
#[derive(Clone, Copy)]
pub struct Pictures<'a> {
    pub attachments: &'a Map<String, Value>,
    /// The notebook's folder.
    pub folder: &'a Path,
}

impl Pictures<'_> {
    /// The picture at `address` as a `data:` address, unless it needs none.
    pub fn embed(self, address: &str) -> Result<Option<String>> {
        let name = percent_decode_str(address).decode_utf8_lossy();
        if let Some(name) = name.strip_prefix("attachment:") {
            let picture = self.attachments.get(name).and_then(outputs::image_address);
            let cure = || {
                format!("the picture {name:?} is not attached to this cell, so paste it in again")
            };
            return picture.with_context(cure).map(Some);
        }
        if name.contains(':') || name.starts_with("../book/src/") {
            return Ok(None);
        }
        let path = Path::new(&*name);
        ensure!(
            path.components()
                .all(|part| matches!(part, Component::Normal(_) | Component::CurDir)),
            "the picture {name:?} must lie in the notebook's folder, or below it"
        );
        let ending = path.extension().unwrap_or_default().to_string_lossy();
        let kind = match &*ending.to_lowercase() {
            "svg" => "svg+xml".to_owned(),
            "jpg" => "jpeg".to_owned(),
            kind @ ("png" | "jpeg" | "gif" | "webp") => kind.to_owned(),
            _ => bail!("the picture {name:?} must be a PNG, JPEG, GIF, WebP or SVG file"),
        };
        let bytes = fs::read(self.folder.join(path))
            .with_context(|| format!("cannot read the picture {name:?}"))?;
        let base64 = BASE64_STANDARD.encode(bytes);
        Ok(Some(format!("data:image/{kind};base64,{base64}")))
    }
}
