//! Writes the program for a check: the check, and just the parts of the notebook that it uses.
//!
//! So a mistake in one answer cannot stop another from compiling.

use super::crates::{Diagnostic, Span};
use super::versions::{Origin, Version, Versions};
use crate::syntax::{Kind, Piece};

/// Stands for a variable whose name is drawn at random, so that no student can use it.
pub const PROOF: &str = "\0proof";
/// The compiler's name for a source that it reads from its input, where `include_str!` can't.
const FILE: &str = "<anon>";
const PRELUDE: &str = "use ::guesswork::{self, check}; use ::std::{assert, assert_eq, assert_ne};";

pub struct Program<'a> {
    pub text: String,
    pub chosen: Vec<Version<'a>>,
    /// Whose each line is. The check's are nobody's.
    lines: Vec<Option<Version<'a>>>,
    /// Whether it holds a solution or a hidden test.
    pub is_secret: bool,
}

impl<'a> Program<'a> {
    /// With `is_strict`, a check that drops a `Result` does not compile.
    pub fn new(versions: &Versions<'a>, dropped: &[&Piece], is_strict: bool) -> Self {
        let (check, chosen) = (versions.check, versions.choose(dropped));
        let mut program = Self {
            text: String::new(),
            lines: Vec::new(),
            is_secret: check.is_whole || chosen.iter().any(|x| x.origin == Origin::Solution),
            chosen: chosen.clone(),
        };
        program.add("", None);
        for import in versions.possible_traits(dropped) {
            let line = format!("use {} as _;", import.piece.path());
            if !program.text.contains(&line) {
                program.add(&line, Some(import));
            }
        }
        let (statements, mut items): (Vec<_>, Vec<_>) = (chosen.into_iter())
            .partition(|x| x.piece.kind == Kind::Statement && !x.piece.is_broken);
        // A macro comes before its uses. What is broken comes last, where it swallows nothing.
        items.sort_by_key(|x| (x.piece.is_broken, x.piece.kind != Kind::Macro));
        let sound = items.iter().filter(|x| !x.piece.is_broken).count();
        for item in &items[..sound] {
            program.add(&item.piece.text, Some(*item));
        }
        let result = "::std::result::Result<::std::string::String, crate::harness::Failure>";
        program.add(
            &format!("pub fn run_the_check({PROOF}: &str) -> {result} {{"),
            None,
        );
        for statement in statements {
            program.add("crate::harness::reach(::std::line!());", Some(statement));
            program.add(&statement.piece.text, Some(statement));
        }
        let mut helpers = versions.helpers.clone();
        helpers.sort_by_key(|piece| piece.kind != Kind::Macro);
        let helpers: Vec<_> = helpers.iter().map(|piece| piece.text.as_str()).collect();
        let lint = if is_strict {
            "#[deny(unused_must_use)]"
        } else {
            ""
        };
        let (helpers, source) = (helpers.join("\n"), check.source(versions.lesson));
        program.add(
            &format!(
                "crate::harness::reach(0);\n\
                 {lint} let outcome = {{ {PRELUDE} {{\n{helpers}\n{{\n{source}\n}} }} }};\n\
                 crate::harness::conclude({PROOF}, outcome) }}"
            ),
            None,
        );
        for item in &items[sound..] {
            match item.piece.kind {
                Kind::Statement => program.add(
                    &format!("fn cell() {{\n{}\n}}", item.piece.text),
                    Some(*item),
                ),
                _ => program.add(&item.piece.text, Some(*item)),
            }
        }
        program
    }

    fn add(&mut self, text: &str, owner: Option<Version<'a>>) {
        self.text += &format!("{text}\n");
        self.lines.extend(text.split('\n').map(|_| owner));
    }

    pub fn is_broken(&self) -> bool {
        self.chosen.iter().any(|version| version.piece.is_broken)
    }

    /// Lines count from 1. An error at the very end is the last piece's.
    pub fn owner(&self, line: usize) -> Option<Version<'a>> {
        *self.lines.get(line.min(self.lines.len()).checked_sub(1)?)?
    }

    pub fn line(&self, line: usize) -> Option<&str> {
        self.text.lines().nth(line.checked_sub(1)?)
    }

    /// As the compiler would put it, but without the lines and numbers of the generated file.
    pub fn explain(&self, kind: &str, said: &Diagnostic, lines_before: usize) -> String {
        let mut shown = vec![format!("{kind}: {}", said.message)];
        let mut spans = spans(said);
        spans.sort_by_key(|(span, _)| span.line_start);
        for (span, label) in spans {
            let line = self
                .line(span.line_start.saturating_sub(lines_before))
                .unwrap_or("");
            if line.contains("crate::harness") || line.is_empty() {
                continue;
            }
            let is_one_line = span.line_end == span.line_start;
            let end = if is_one_line {
                span.column_end
            } else {
                line.chars().count() + 1
            };
            let marker = "^".repeat(end.saturating_sub(span.column_start).max(1));
            let indent = " ".repeat(span.column_start.saturating_sub(1));
            shown.push(format!("  | {}", line.replace('\t', " ")));
            shown.push(format!("  | {indent}{marker} {label}").trim_end().into());
        }
        for child in &said.children {
            let better: Vec<_> = child
                .spans
                .iter()
                .flat_map(|x| &x.suggested_replacement)
                .collect();
            match better[..] {
                [only] if !only.trim().is_empty() => {
                    shown.push(format!("  help: {}: {}", child.message, only.trim()));
                }
                // Of Clippy's notes, the rest are about its settings.
                _ if child.message.contains("clippy") => {}
                [] if !child.spans.is_empty() => {}
                _ => shown.push(format!("  note: {}", child.message)),
            }
        }
        shown.join("\n")
    }
}

/// The places in our file that a diagnostic points at, the main one first, each with its label.
pub fn spans(said: &Diagnostic) -> Vec<(&Span, &str)> {
    let mut all: Vec<_> = said.spans.iter().collect();
    all.sort_by_key(|span| !span.is_primary);
    let ours = all.into_iter().filter_map(|span| {
        let mut outer = std::iter::successors(Some(span), |x| Some(&x.expansion.as_ref()?.span));
        Some((
            outer.find(|x| x.file_name == FILE)?,
            span.label.as_deref().unwrap_or(""),
        ))
    });
    ours.collect()
}
