//! What the commands print besides their results, and the files they write.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use guesswork::internal::OutputFile;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::failure::Outcome;

/// Prints a result. Unlike `println!`, it doesn't panic on a closed pipe.
pub fn print(result: impl Display) -> Outcome {
    Ok(writeln!(io::stdout(), "{result}")?)
}

/// A bar on stderr, drawn only on a terminal and cleared when dropped.
pub fn progress_bar(steps: u64, unit: &str) -> ProgressBar {
    let template = format!("{{wide_bar}} {{human_pos}} of {{human_len}} {unit}, {{eta}} left");
    let style = ProgressStyle::with_template(&template).unwrap_or(ProgressStyle::default_bar());
    ProgressBar::new(steps)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear)
}

/// Starts the files that were asked for, before the work that fills them.
///
/// From here on Ctrl-C removes their drafts, so it leaves every folder as it was.
pub fn start_files<const N: usize>(
    paths: [Option<&Path>; N],
) -> io::Result<[Option<OutputFile>; N]> {
    let mut files = [const { None }; N];
    for (file, path) in files.iter_mut().zip(paths) {
        *file = path.map(OutputFile::create).transpose()?;
    }
    let drafts: Vec<PathBuf> = files
        .iter()
        .flatten()
        .filter_map(OutputFile::draft)
        .map(Path::to_path_buf)
        .collect();
    if !drafts.is_empty() {
        let tidy_up = move || {
            for draft in &drafts {
                let _ = std::fs::remove_file(draft);
            }
            std::process::exit(130);
        };
        ctrlc::set_handler(tidy_up).map_err(io::Error::other)?;
    }
    Ok(files)
}
