//! Zip files for readers to download.

use std::io::{Cursor, Write};

use anyhow::Result;
use course::Files;
use zip::{ZipWriter, write::SimpleFileOptions};

/// `prefix` comes before each file's path.
pub fn pack(prefix: &str, files: &Files) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let mode = if bytes.starts_with(b"#!/") {
            0o755
        } else {
            0o644
        };
        zip.start_file(
            format!("{prefix}{name}"),
            SimpleFileOptions::default().unix_permissions(mode),
        )?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
