//! Clippy's advice on a student's own lines. It costs no marks, so a failure only loses the advice.

use std::path::Path;

use tempfile::TempDir;

use super::crates::{Compilation, Diagnostic};
use super::program::{Program, spans};
use super::versions::Origin;
use super::{Answers, Marker, runner};
use crate::lesson::Question;

const MAX_SHOWN: usize = 5;

/// Clippy's own lints, on the code that `compilation` names.
pub fn lints(marker: Marker, folder: &Path, compilation: Compilation) -> Vec<Diagnostic> {
    let compilation = Compilation {
        is_clippy: true,
        arguments: &[
            compilation.arguments,
            &["--emit=metadata", "--cap-lints=warn"],
        ]
        .concat(),
        ..compilation
    };
    let mut found =
        (marker.crates.compile(marker.sandbox, folder, &compilation)).unwrap_or_default();
    found.retain(|x| {
        x.code
            .as_ref()
            .is_some_and(|x| x.to_string().contains("clippy::"))
    });
    found
}

/// Each piece of advice goes with the first answer that uses its line.
pub fn on_programs(marker: Marker, programs: &[(&Question, Program)], answers: &mut Answers) {
    let Some(folder) = TempDir::new().ok().filter(|_| !programs.is_empty()) else {
        return;
    };
    let texts: Vec<_> = programs.iter().map(|(_, x)| x.text.as_str()).collect();
    let (source, starts) = runner::source(&texts);
    let compilation = Compilation {
        arguments: &["-", "--edition=2024"],
        input: &source,
        ..Compilation::default()
    };
    let mut found = lints(marker, folder.path(), compilation);
    let line = |lint: &Diagnostic| spans(lint).first().map_or(0, |x| x.0.line_start);
    found.sort_by_key(line);
    let mut given = Vec::new();
    for lint in &found {
        let at = starts
            .partition_point(|&start| start < line(lint))
            .saturating_sub(1);
        let (question, program) = &programs[at];
        let is_own =
            (program.owner(line(lint) - starts[at])).is_some_and(|x| x.origin == Origin::Student);
        let text = program.explain("Clippy", lint, starts[at]);
        let advice = &mut answers.get_mut(&question.id).expect("it is marked").advice;
        if is_own && advice.len() < MAX_SHOWN && !given.contains(&text) {
            given.push(text.clone());
            advice.push(text);
        }
    }
}

/// The advice on one file of a crate.
pub fn on_file(lints: &[Diagnostic], file: &str) -> Vec<String> {
    let own = lints
        .iter()
        .filter(|x| x.spans.iter().any(|x| x.file_name == file));
    let text = |lint: &Diagnostic| {
        let lines = lint.rendered.iter().flat_map(|text| text.trim().lines());
        Vec::from_iter(lines.filter(|line| !line.contains("clippy"))).join("\n")
    };
    own.take(MAX_SHOWN).map(text).collect()
}
