//! Compiles one student's programs, several at a time, and runs each on its own.

use std::collections::{HashMap, HashSet};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::Marker;
use super::crates::{Compilation, Diagnostic};
use super::program::{PROOF, Program, spans};
use super::verdict::Verdict;
use crate::text::{pattern, write_files};

/// As the kernel compiles a cell.
const FLAGS: &str = "- --edition=2024 -Copt-level=2 -Cdebug-assertions=on -Coverflow-checks=on \
    -Ccodegen-units=1 -Awarnings --crate-name=check";

#[derive(Clone)]
pub enum Trial {
    NotCompiled(Rc<Vec<Diagnostic>>),
    /// With the line of the statement in which it ended, if it ended before the check.
    Ran(Verdict, usize),
}

/// A program's place in an executable.
struct Built {
    folder: Rc<TempDir>,
    number: usize,
    lines_before: usize,
}

pub struct Runner<'a> {
    marker: Marker<'a>,
    // Each by the program's text.
    built: HashMap<String, Built>,
    trials: HashMap<String, Trial>,
    faulty: HashSet<String>,
}

impl<'a> Runner<'a> {
    pub fn new(marker: Marker<'a>) -> Self {
        let (built, trials, faulty) = Default::default();
        Self {
            marker,
            built,
            trials,
            faulty,
        }
    }

    /// If `program` has to be compiled, the `upcoming` ones are too, which costs far less than a
    /// compilation each.
    pub fn run(&mut self, program: &Program, upcoming: &[Program]) -> Result<Trial> {
        if !self.built.contains_key(&program.text) && !self.trials.contains_key(&program.text) {
            let others = upcoming
                .iter()
                .filter(|other| other.is_secret == program.is_secret && self.can_share(other));
            let others = others.map(|other| other.text.as_str()).collect();
            self.compile([vec![program.text.as_str()], others].concat())?;
        }
        if let Some(built) = self.built.remove(&program.text) {
            let trial = self.execute(program, &built)?;
            self.trials.insert(program.text.clone(), trial);
        }
        Ok(self.trials[&program.text].clone())
    }

    /// Whether it is still to be compiled, and not known to fail.
    pub fn can_share(&self, program: &Program) -> bool {
        let text = &program.text;
        let is_known = self.built.contains_key(text) || self.trials.contains_key(text);
        !is_known && !self.faulty.contains(text) && !program.is_broken()
    }

    /// Settles the first program. Only alone can one fail, so its company never costs it a mark.
    fn compile(&mut self, mut batch: Vec<&str>) -> Result<()> {
        loop {
            let (folder, (source, starts)) = (Rc::new(TempDir::new()?), source(&batch));
            let compilation = Compilation {
                arguments: &Vec::from_iter(FLAGS.split_whitespace()),
                input: &source,
                ..Compilation::default()
            };
            let Marker {
                crates, sandbox, ..
            } = self.marker;
            let errors = match crates.compile(sandbox, folder.path(), &compilation) {
                Ok(errors) if errors.is_empty() => {
                    for (number, (&text, &lines_before)) in batch.iter().zip(&starts).enumerate() {
                        let folder = folder.clone();
                        self.built.insert(
                            text.into(),
                            Built {
                                folder,
                                number,
                                lines_before,
                            },
                        );
                    }
                    return Ok(());
                }
                errors if batch.len() == 1 => {
                    self.trials
                        .insert(batch[0].into(), Trial::NotCompiled(errors?.into()));
                    return Ok(());
                }
                errors => errors.unwrap_or_default(),
            };
            for (span, _) in errors.iter().flat_map(spans) {
                let at = starts.partition_point(|&start| start < span.line_start);
                self.faulty.insert(batch[at.saturating_sub(1)].into());
            }
            let is_sound = |text: &&str| !self.faulty.contains(*text);
            match is_sound(&batch[0]) && !batch.iter().all(is_sound) {
                true => batch.retain(is_sound),
                false => batch.truncate(1),
            }
        }
    }

    fn execute(&self, program: &Program, built: &Built) -> Result<Trial> {
        let Marker {
            lesson, sandbox, ..
        } = self.marker;
        let (scratch, proof) = (TempDir::new()?, random_word());
        let data = if program.is_secret {
            &lesson.all_data
        } else {
            &lesson.data
        };
        write_files(scratch.path(), data)?;
        let report = scratch.path().join(".report");
        let mut job = self.marker.crates.job(sandbox, scratch.path())?;
        job.program = built.folder.path().join(format!("check{EXE_SUFFIX}"));
        job.arguments = vec![built.number.to_string(), report.display().to_string()];
        job.readable.push(built.folder.path().to_owned());
        let ending = sandbox.run(&job, &proof)?.ending;
        let report = fs::read(report).context("the check did not start")?;
        let report = String::from_utf8_lossy(&report);
        let (head, text) = report.split_once('\n').unwrap_or_default();
        ensure_machine_coped(text)?;
        let head: Vec<_> = head.split(' ').collect();
        let line = |at: usize| head.get(at).and_then(|number| number.parse::<usize>().ok());
        let line = |at| line(at).unwrap_or(0).saturating_sub(built.lines_before);
        let verdict = match (head[0], text.strip_prefix(&proof)) {
            (_, Some("()")) => Verdict::passed("✓ Passed."),
            (_, Some(value)) => Verdict::passed(value),
            ("failed", _) => Verdict::failed(text),
            ("panicked", _) => Verdict::failed(&match program.line(line(2)) {
                Some(line) => format!("✗ {text}\n  line:     {}", line.trim()),
                None => format!("✗ {text}"),
            }),
            _ => Verdict::stopped(ending, job.seconds),
        };
        Ok(Trial::Ran(verdict, line(1)))
    }
}

/// Another student's code, which is marked at the same time, can use up the processes or the disk.
pub fn ensure_machine_coped(said: &str) -> Result<()> {
    let shortage =
        pattern!("Resource temporarily unavailable|No space left|checker could not start");
    ensure!(
        !shortage.is_match(said),
        "the machine ran short of processes, memory or disk"
    );
    Ok(())
}

pub fn random_word() -> String {
    format!("proof_{:032x}", fastrand::u128(..))
}

/// One file for the programs, and the number of lines before each. A program that is alone lies at
/// the crate's root, as cells do in the kernel.
pub fn source(batch: &[&str]) -> (String, Vec<usize>) {
    let (mut source, mut starts, mut checks) = (String::new(), Vec::new(), String::new());
    for (number, text) in batch.iter().enumerate() {
        starts.push(source.lines().count());
        if batch.len() == 1 {
            source += text;
        } else {
            source += &format!("mod program_{number} {{ {text}}}\n");
            checks += &format!("program_{number}::");
        }
        checks += "run_the_check, ";
    }
    // On the programs' empty first line, where no open quote or bracket of theirs can swallow it.
    let harness = include_str!("harness.rs.in")
        .lines()
        .filter(|line| !line.contains("// "));
    let harness = Vec::from_iter(harness).join(" ");
    let source = format!("{harness} const CHECKS: &[harness::Check] = &[{checks}]; {source}");
    (source.replace(PROOF, &random_word()), starts)
}
