//! The part of the standard library's source that evcxr needs to work out a variable's type.
//!
//! evcxr analyses all that it is given at every start. Most of the whole is processor intrinsics
//! and backtraces, and some of it is crates that would have to come from the network.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};

use crate::files;
use crate::shell::{cargo, read};
use crate::toolchain::Toolchain;

/// Each crate, with those that it uses. Without hashbrown, `map.keys().max()` has no type.
const CRATES: [(&str, &str); 6] = [
    ("core", ""),
    ("alloc", "core"),
    ("hashbrown", "core alloc"),
    ("libc", "core"),
    ("std_detect", "core alloc"),
    ("std", "core alloc hashbrown libc std_detect"),
];

/// Makes `folder` a workspace of those crates, to be named in `RUST_SRC_PATH`.
pub fn copy(rust: &Toolchain, folder: &Path) -> Result<()> {
    files::renew(folder, (&rust.version, &rust.sources, CRATES), |folder| {
        let metadata = nightly_cargo(&rust.sources, "metadata --format-version=1 --locked")?;
        let metadata: Value = serde_json::from_str(&metadata)?;
        for package in items(&metadata["packages"]) {
            if let Some((name, used)) = CRATES.iter().find(|(name, _)| package["name"] == *name) {
                let original = Path::new(package["manifest_path"].as_str().unwrap_or_default());
                let copy = folder.join(name);
                files::copy_folder(&original.with_file_name("src"), &copy.join("src"))?;
                fs::write(copy.join("Cargo.toml"), manifest(package, used, &metadata))?;
            }
        }
        let members = json!(CRATES.map(|(name, _)| name));
        let workspace = format!("[workspace]\nresolver = \"2\"\nmembers = {members}\n");
        fs::write(folder.join("Cargo.toml"), workspace)?;
        nightly_cargo(folder, "generate-lockfile --offline").map(drop)
    })
}

/// It turns on the features that the crate has in the real standard library. JSON's strings and
/// lists are TOML too.
fn manifest(package: &Value, used: &str, metadata: &Value) -> String {
    let features: Vec<_> = items(&metadata["resolve"]["nodes"])
        .filter(|node| node["id"] == package["id"])
        .flat_map(|node| items(&node["features"]))
        .filter(|feature| *feature != "default")
        .collect();
    let dependency = |name| format!("{name} = {{ path = \"../{name}\" }}");
    let mut lines = vec!["[package]".to_owned()];
    lines.extend(["name", "version", "edition"].map(|key| format!("{key} = {}", package[key])));
    lines.push("[dependencies]".into());
    lines.extend(used.split_whitespace().map(dependency));
    lines.push(format!("[features]\ndefault = {}", json!(features)));
    lines.extend(features.iter().map(|feature| format!("{feature} = []")));
    lines.join("\n")
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// The standard library's manifests use features of nightly Cargo.
fn nightly_cargo(folder: &Path, arguments: &str) -> Result<String> {
    read(
        cargo(arguments)
            .current_dir(folder)
            .env("RUSTC_BOOTSTRAP", "1"),
    )
}
