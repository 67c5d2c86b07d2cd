//! Marks a crate: compiles the student's `src`, and runs the teacher's tests on it.
//!
//! Nothing else of the student's is used: not their tests, their Cargo.toml or their build script.

use std::collections::HashMap;
use std::env::consts::EXE_SUFFIX;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use course::Files;
use tempfile::TempDir;

use super::crates::Compilation;
use super::notes::{MIN_TELLING_TOKENS, SAME_AS_SOLUTION, UNSAFE};
use super::runner::{ensure_machine_coped, random_word};
use super::verdict::{Outcome, Verdict};
use super::{Answer, Answers, Marker, Purpose, advice};
use crate::lesson::{Lesson, Question};
use crate::sandbox::Ending;
use crate::syntax;
use crate::text::{distinct, pattern, write_files};

/// Tests run in the order of their names. So the word that proves them finished is read before any
/// of the student's code runs, and printed after all of it.
const FIRST_AND_LAST_TESTS: &str = r#"
static PROOF: std::sync::OnceLock<String> = std::sync::OnceLock::new();
#[test]
fn AAA() { PROOF.set(std::io::read_to_string(std::io::stdin()).unwrap()).unwrap(); }
#[test]
fn ω() { std::io::Write::write_all(&mut std::io::stdout(), PROOF.wait().as_bytes()).unwrap(); }
"#;

/// The student's library, with the teacher's files in place of some.
struct Build {
    folder: TempDir,
    errors: Vec<String>,
}

struct Marking<'a> {
    marker: Marker<'a>,
    files: &'a Files,
    package: toml::Table,
    builds: HashMap<Vec<&'a str>, Rc<Build>>,
    failed: Vec<&'a str>,
}

pub fn ensure_complete(lesson: &Lesson) -> Result<()> {
    for question in &lesson.questions {
        let (name, id) = (lesson.name(), &question.id);
        ensure!(
            lesson.starter.contains_key(&tests(question))
                && lesson.solution.contains_key(file(lesson, question)),
            "{name}, cell {}: in a lesson with a crate, `{id}` must be a task with tests/{id}.rs, \
             whose `stage` names a file in the crate's `solution`",
            question.place + 1
        );
    }
    Ok(())
}

pub fn mark(marker: Marker, files: &Files) -> Answers {
    let lesson = marker.lesson;
    let manifest = text(&lesson.starter, "Cargo.toml").parse::<toml::Table>();
    let package = manifest
        .ok()
        .and_then(|mut x| x.remove("package")?.try_into().ok());
    let (package, builds, failed) = (package.unwrap_or_default(), HashMap::new(), Vec::new());
    let mut marking = Marking {
        marker,
        files,
        package,
        builds,
        failed,
    };
    let mut answers = Answers::new();
    for stage in &lesson.questions {
        let verdict = (marking.verdict(stage)).unwrap_or_else(|cause| Verdict::unfinished(&cause));
        let (mut answer, name) = (Answer::new(stage, verdict), file(lesson, stage));
        let own = tokens(files, name);
        if answer.outcome == Outcome::Passed {
            let is_same = own.len() >= MIN_TELLING_TOKENS && own == tokens(&lesson.solution, name);
            answer
                .flags
                .extend(is_same.then(|| SAME_AS_SOLUTION.into()));
            answer
                .flags
                .extend(own.contains(&"unsafe".into()).then(|| UNSAFE.into()));
        } else {
            marking.failed.push(name);
            let is_uncompiled = answer.outcome == Outcome::NotCompiled;
            answer
                .flags
                .extend(is_uncompiled.then(|| "does not compile".into()));
        }
        answer.work = shown(lesson, files, stage);
        answers.insert(stage.id.clone(), answer);
    }
    if marker.purpose == Purpose::MarksAndAdvice {
        marking.advise(&mut answers);
    }
    answers
}

pub fn shown(lesson: &Lesson, files: &Files, stage: &Question) -> String {
    text(files, file(lesson, stage))
}

pub fn remarks(lesson: &Lesson, files: &Files) -> Vec<String> {
    let names = lesson.starter.keys().map(String::as_str);
    let tests = names.filter(|name| name.starts_with("tests/") && files.contains_key(*name));
    let changed = Vec::from_iter(tests.filter(|x| tokens(files, x) != tokens(&lesson.starter, x)));
    let remark = || {
        format!(
            "has changed {}; the lesson's own tests were used",
            changed.join(", ")
        )
    };
    Vec::from_iter((!changed.is_empty()).then(remark))
}

impl<'a> Marking<'a> {
    /// The teacher's files stand in, so that a mistake in one stage costs no other stage's marks.
    fn verdict(&mut self, stage: &'a Question) -> Result<Verdict> {
        let lesson = self.marker.lesson;
        let (name, own) = (file(lesson, stage), self.test(stage, Vec::new())?);
        let written = tokens(self.files, name);
        if own.is_pass() {
            return Ok(own);
        } else if written.is_empty() || written == tokens(&lesson.starter, name) {
            let state = if written.is_empty() {
                "is missing or empty"
            } else {
                "is as it was handed out"
            };
            return Ok(Verdict::failed(&format!(
                "✗ This is not attempted: {name} {state}."
            )));
        }
        let mut others = match self.build(Vec::new())?.errors.is_empty() {
            false => lesson.questions.iter().map(|x| file(lesson, x)).collect(),
            true if self.starts_program(stage) => self.failed.clone(),
            true => Vec::new(),
        };
        others.retain(|other| *other != name && lesson.solution.contains_key(*other));
        if others.is_empty() || self.marker.purpose == Purpose::Progress {
            return Ok(own);
        }
        let (names, helped) = (others.join(", "), self.test(stage, others)?);
        Ok(match helped.outcome {
            Outcome::NotCompiled if own.outcome == Outcome::NotCompiled => own,
            _ => helped.with_stand_ins(&names, &own),
        })
    }

    fn starts_program(&self, stage: &Question) -> bool {
        text(&self.marker.lesson.starter, &tests(stage)).contains("CARGO_BIN_EXE_")
    }

    fn setting(&self, key: &str) -> &str {
        self.package.get(key).and_then(|x| x.as_str()).unwrap_or("")
    }

    /// The arguments with which the library is compiled, and with which it is used.
    fn library(&self) -> (String, String) {
        let name = self.setting("name").replace('-', "_");
        (
            format!("--crate-name={name}"),
            format!("--extern={name}=lib{name}.rlib"),
        )
    }

    fn build(&mut self, replaced: Vec<&'a str>) -> Result<Rc<Build>> {
        if !self.builds.contains_key(&replaced) {
            let (lesson, folder) = (self.marker.lesson, TempDir::new()?);
            let mut files =
                Files::from(["src/lib.rs", "src/main.rs"].map(|x| (x.into(), Vec::new())));
            files.extend(
                lesson
                    .starter
                    .clone()
                    .into_iter()
                    .filter(|x| !x.0.starts_with("src/")),
            );
            files.extend(
                self.files
                    .clone()
                    .into_iter()
                    .filter(|x| x.0.starts_with("src/")),
            );
            files.extend(
                replaced
                    .iter()
                    .map(|&x| (x.into(), lesson.solution[x].clone())),
            );
            for stage in &lesson.questions {
                (files.entry(tests(stage)).or_default()).extend(FIRST_AND_LAST_TESTS.bytes());
            }
            write_files(folder.path(), &files)?;
            let errors = self.rustc(
                &folder,
                &["src/lib.rs", "--crate-type=lib", &self.library().0],
            )?;
            self.builds
                .insert(replaced.clone(), Build { folder, errors }.into());
        }
        Ok(self.builds[&replaced].clone())
    }

    fn test(&mut self, stage: &Question, replaced: Vec<&'a str>) -> Result<Verdict> {
        let (build, ours) = (self.build(replaced)?, self.library().1);
        let mut errors = build.errors.clone();
        if errors.is_empty() && self.starts_program(stage) {
            errors = self.rustc(&build.folder, &["src/main.rs", &ours])?;
        }
        if errors.is_empty() {
            errors = self.rustc(
                &build.folder,
                &[&tests(stage), &ours, "--test", "--crate-name=stage"],
            )?;
        }
        if !errors.is_empty() {
            return Ok(Verdict::not_compiled(&errors));
        }
        let Marker {
            lesson, sandbox, ..
        } = self.marker;
        let (scratch, proof) = (TempDir::new()?, random_word());
        write_files(scratch.path(), &lesson.starter)?;
        let mut job = self.marker.crates.job(sandbox, scratch.path())?;
        job.program = build.folder.path().join(format!("stage{EXE_SUFFIX}"));
        job.arguments = vec!["--test-threads=1".into()];
        job.variables.push(("RUST_BACKTRACE".into(), "0".into()));
        job.readable.push(build.folder.path().to_owned());
        job.keeps_output = true;
        // A stage's tests go by the clock, so a failure counts only on a machine that kept up.
        for _ in 0..3 {
            let run = sandbox.run(&job, &proof)?;
            run.output
                .find("running ")
                .context("the tests did not start")?;
            let finished = run.output.split_once(&proof).map(|(before, _)| before);
            if finished.is_some_and(|said| !said.contains("FAILED\n"))
                && run.ending == Ending::Success
            {
                return Ok(Verdict::passed("✓ The tests pass."));
            } else if !run.was_delayed {
                ensure_machine_coped(&run.output)?;
                return Ok(
                    failures(&run.output).unwrap_or(Verdict::stopped(run.ending, job.seconds))
                );
            }
        }
        anyhow::bail!("the machine is overloaded")
    }

    /// What Cargo would tell the code.
    fn variables(&self, folder: &TempDir) -> [(String, String); 3] {
        let (name, game) = (
            self.setting("name"),
            folder.path().join(format!("main{EXE_SUFFIX}")),
        );
        [
            (format!("CARGO_BIN_EXE_{name}"), game.display().to_string()),
            ("CARGO_PKG_NAME".into(), name.into()),
            ("CARGO_PKG_VERSION".into(), self.setting("version").into()),
        ]
    }

    fn rustc(&self, folder: &TempDir, arguments: &[&str]) -> Result<Vec<String>> {
        let compilation = Compilation {
            arguments: &[
                arguments,
                &["-Awarnings", "--edition", self.setting("edition")],
            ]
            .concat(),
            variables: &self.variables(folder),
            ..Compilation::default()
        };
        let errors =
            self.marker
                .crates
                .compile(self.marker.sandbox, folder.path(), &compilation)?;
        Ok(errors
            .iter()
            .flat_map(|x| &x.rendered)
            .map(|x| x.trim().into())
            .collect())
    }

    fn advise(&self, answers: &mut Answers) {
        let Some(build) = self.builds.get(&Vec::new()) else {
            return;
        };
        let (lesson, ours) = (self.marker.lesson, self.library().1);
        let lints = [["src/lib.rs", "--crate-type=lib"], ["src/main.rs", &ours]].map(|arguments| {
            let compilation = Compilation {
                arguments: &[arguments, ["--edition", self.setting("edition")]].concat(),
                variables: &self.variables(&build.folder),
                ..Compilation::default()
            };
            advice::lints(self.marker, build.folder.path(), compilation)
        });
        let lints = Vec::from_iter(lints.into_iter().flatten());
        for stage in &lesson.questions {
            let answer = answers.get_mut(&stage.id).expect("it is marked");
            answer.advice = advice::on_file(&lints, file(lesson, stage));
        }
    }
}

/// A failure ends at an empty line, or at the advice about backtraces.
fn failures(output: &str) -> Option<Verdict> {
    let failure = pattern!(r"(?m)^(?:thread .* panicked at (.*):\n|(✗ Your code))((?:.+\n)+)");
    let found = failure.captures_iter(output).map(|found| {
        let text = found[3].split("\nnote: run with").next().unwrap_or("");
        match found.get(1) {
            Some(place) if !text.starts_with('✗') => {
                format!("✗ It panicked at {}: {text}", place.as_str())
            }
            _ => format!("{}{text}", found.get(2).map_or("", |x| x.as_str())),
        }
    });
    let found = distinct(found.take(100));
    (!found.is_empty()).then(|| Verdict::failed(&found[..found.len().min(3)].join("\n")))
}

fn file<'a>(lesson: &'a Lesson, stage: &Question) -> &'a str {
    lesson.cells[stage.place].stage.as_deref().unwrap_or("")
}

fn tests(stage: &Question) -> String {
    format!("tests/{}.rs", stage.id)
}

fn text(files: &Files, name: &str) -> String {
    String::from_utf8_lossy(files.get(name).map_or(&[], |bytes| bytes)).into()
}

fn tokens(files: &Files, name: &str) -> Vec<String> {
    syntax::tokens(text(files, name).trim_start_matches('\u{feff}'))
}
