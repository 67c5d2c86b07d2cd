//! Compiles the library, and any other crates of a lesson, once for the whole class.

use std::collections::BTreeMap;
use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use course::{Course, Files, Kind, Notebook};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use toml::Table;

use crate::lesson::Lesson;
use crate::sandbox::{Ending, Job, Sandbox};
use crate::syntax;
use crate::text::{announce, digest, pattern, start};

const MANIFEST: &str = r#"[package]
name = "marking"
edition = "2024"
[workspace]
[lib]
path = "lib.rs"
[profile.dev]
opt-level = 2
debug = false
debug-assertions = false
overflow-checks = true
incremental = false
[dependencies]
"#;

/// A toolchain, and crates that it has compiled.
#[derive(Default, Serialize, Deserialize)]
pub struct Crates {
    pub sysroot: PathBuf,
    pub folder: PathBuf,
    /// Each crate's file in that folder.
    pub files: BTreeMap<String, String>,
}

/// What the compiler says.
#[derive(Deserialize)]
pub struct Diagnostic {
    level: String,
    pub message: String,
    pub code: Option<Value>,
    pub spans: Vec<Span>,
    pub children: Vec<Diagnostic>,
    pub rendered: Option<String>,
}

#[derive(Deserialize)]
pub struct Span {
    pub file_name: String,
    pub line_start: usize,
    pub line_end: usize,
    pub column_start: usize,
    pub column_end: usize,
    pub is_primary: bool,
    pub label: Option<String>,
    pub suggested_replacement: Option<String>,
    pub expansion: Option<Box<Expansion>>,
}

#[derive(Deserialize)]
pub struct Expansion {
    pub span: Span,
}

/// One run of `rustc`, or of Clippy.
#[derive(Default)]
pub struct Compilation<'a> {
    pub is_clippy: bool,
    pub arguments: &'a [&'a str],
    pub variables: &'a [(String, String)],
    pub input: &'a str,
}

impl Crates {
    pub fn build(course: &Course, lesson: &Lesson) -> Result<Self> {
        let mut wanted = of_lesson(lesson);
        if let Some(library) = wanted.get_mut("guesswork") {
            let needs_command = library.to_string().contains("\"cli\"");
            let feature = if needs_command { "cli" } else { "notebook" };
            let (path, features) = (course.root().display().to_string(), [feature].to_vec());
            *library =
                toml::toml! { path = path default-features = false features = features }.into();
        }
        let lines = wanted
            .iter()
            .map(|(name, source)| format!("{name} = {source}\n"));
        let manifest = MANIFEST.to_owned() + &lines.collect::<String>();
        let builds = course.root().join("target").join("grading");
        let package = builds.join(&digest([&manifest])[..16]);
        fs::create_dir_all(&package)?;
        let turn = File::create(builds.join("lock"))?;
        turn.lock()?;
        if !package.join("lib.rs").exists() {
            announce("Compiling the lesson's crates (up to a minute, once)");
            fs::write(package.join("Cargo.toml"), manifest)?;
            fs::write(package.join("lib.rs"), "")?;
        }
        fs::copy(course.root().join("Cargo.lock"), package.join("Cargo.lock"))?;

        let mut cargo = Command::new("cargo");
        cargo.args([
            "build",
            "--message-format=json-render-diagnostics",
            "--target-dir",
        ]);
        let said = read(cargo.arg(builds.join("target")).current_dir(&package))
            .context("the lesson's crates did not compile")?;
        // Rustup's proxy would choose the toolchain anew in each scratch folder.
        let sysroot = read(
            Command::new("rustc")
                .arg("--print=sysroot")
                .current_dir(&package),
        )?;
        let mut crates = Self {
            sysroot: sysroot.trim().into(),
            folder: builds.join("target/debug/deps"),
            files: BTreeMap::new(),
        };
        for message in said.lines().flat_map(serde_json::from_str::<Value>) {
            let built = (
                message["target"]["name"].as_str(),
                message["filenames"][0].as_str(),
            );
            if let (Some(name), Some(file)) = built
                && wanted.keys().any(|key| key.replace('-', "_") == name)
            {
                crates.folder = Path::new(file).with_file_name("");
                let file = Path::new(file).file_name().unwrap_or_default();
                (crates.files).insert(name.into(), file.to_string_lossy().into());
            }
        }
        Ok(crates)
    }

    /// Changes with the checkers.
    pub fn fingerprint(course: &Course) -> Result<String> {
        let sources = course.library_sources().into_iter().map(fs::read);
        Ok(digest(sources.collect::<Result<Vec<_>, _>>()?))
    }

    pub fn has_clippy(&self) -> bool {
        self.program("clippy-driver").is_file()
    }

    /// A job in `scratch` that can use the toolchain and these crates, as some checkers do.
    pub fn job(&self, sandbox: &Sandbox, scratch: &Path) -> Result<Job> {
        let system = match sandbox.confines {
            true => "/usr/local/bin:/usr/bin:/bin".into(),
            false => env::var_os("PATH").unwrap_or_default(),
        };
        let programs = self.sysroot.join("bin");
        let path = env::join_paths(
            [programs.clone()]
                .into_iter()
                .chain(env::split_paths(&system)),
        )?;
        Ok(Job {
            variables: vec![("PATH".into(), path.to_string_lossy().into())],
            readable: vec![programs, self.sysroot.join("lib"), self.folder.clone()],
            scratch: scratch.to_owned(),
            seconds: sandbox.seconds,
            ..Job::default()
        })
    }

    /// The errors, or Clippy's warnings. An `Err` is the machine's fault.
    pub fn compile(
        &self,
        sandbox: &Sandbox,
        folder: &Path,
        run: &Compilation,
    ) -> Result<Vec<Diagnostic>> {
        let own = ["--error-format=json", "-Cstrip=symbols"].iter();
        let mut arguments = Vec::from_iter(run.arguments.iter().chain(own).map(|&x| x.to_owned()));
        arguments.push(format!("-Ldependency={}", self.folder.display()));
        for (name, file) in &self.files {
            arguments.push(format!(
                "--extern={name}={}",
                self.folder.join(file).display()
            ));
        }
        let tools = self.job(sandbox, folder)?;
        let job = Job {
            program: self.program(if run.is_clippy {
                "clippy-driver"
            } else {
                "rustc"
            }),
            arguments,
            variables: [&tools.variables, run.variables].concat(),
            seconds: sandbox.compiler_seconds(),
            keeps_output: true,
            ..tools
        };
        let outcome = sandbox.run(&job, run.input)?;
        let said = outcome
            .output
            .lines()
            .flat_map(serde_json::from_str::<Diagnostic>);
        let level = if run.is_clippy { "warning" } else { "error" };
        let found: Vec<_> = said
            .filter(|x| x.level == level && !x.spans.is_empty())
            .collect();
        // A full disk or a missing linker is not the student's fault.
        if found.is_empty() && outcome.ending != Ending::Success {
            let headline = pattern!(r#""message":"(.*?)","code""#).captures(&outcome.output);
            let cause = headline.as_ref().map_or(outcome.output.trim(), |x| &x[1]);
            bail!("the compiler stopped: {}", start(cause, 500));
        }
        Ok(found)
    }

    fn program(&self, name: &str) -> PathBuf {
        let file = format!("{name}{}", env::consts::EXE_SUFFIX);
        self.sysroot.join("bin").join(file)
    }
}

fn read(command: &mut Command) -> Result<String> {
    let output = command.output()?;
    ensure!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8_lossy(&output.stdout).into())
}

/// The lesson's dependencies, with paths that hold in any folder.
pub fn of_lesson(lesson: &Lesson) -> Table {
    if lesson.has_stages() {
        return dependencies(&lesson.solution_manifest());
    }
    let mut crates = Table::from_iter([("guesswork".into(), "".into())]);
    for (name, source) in lesson.commands().into_iter().filter_map(dependency) {
        // Cargo explains a line that is not TOML, if it gets it as a version.
        let mut source = source.parse().unwrap_or(toml::Value::from(source));
        if let Some(toml::Value::String(path)) = source.get_mut("path") {
            let whole = std::path::absolute(lesson.path.with_file_name("").join(&*path));
            *path = whole.unwrap_or_default().display().to_string();
        }
        crates.insert(name.into(), source);
    }
    crates
}

pub fn of_notebook(notebook: &Notebook) -> Vec<String> {
    let code = notebook.cells.iter().filter(|cell| cell.kind == Kind::Code);
    let commands = code.flat_map(|cell| syntax::split_commands(&cell.source).0);
    commands
        .filter_map(dependency)
        .map(|(name, _)| name.into())
        .collect()
}

pub fn of_crate(files: &Files) -> Vec<String> {
    let manifest = files.get("Cargo.toml").map(|x| String::from_utf8_lossy(x));
    let found = dependencies(&manifest.unwrap_or_default());
    found.into_iter().map(|(name, _)| name).collect()
}

fn dependency(command: &str) -> Option<(&str, &str)> {
    let line = command.strip_prefix(":dep ")?;
    let (name, source) = line.split_once('=').unwrap_or((line, "\"*\""));
    Some((name.trim(), source.trim()))
}

fn dependencies(manifest: &str) -> Table {
    let found = manifest
        .parse::<Table>()
        .ok()
        .and_then(|mut x| x.remove("dependencies"));
    found
        .and_then(|found| found.try_into().ok())
        .unwrap_or_default()
}
