//! `cargo xtask progress`: a student's own view of their exercises. It needs no solutions.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use course::{Course, Library, Notebook};

use crate::intake;
use crate::lesson::Lesson;
use crate::marking::{Crates, Marker, Outcome, Purpose};
use crate::sandbox::{self, Sandbox};
use crate::text::printable;

const INSTALLED: &str = "crates.json";

#[derive(clap::Args)]
pub struct Options {
    /// The folder with your lessons, or one lesson. Only what you have saved counts
    #[arg(default_value = "my-work")]
    work: PathBuf,
    /// The shared install to use in place of a checkout
    #[arg(long, hide = true)]
    prefix: Option<PathBuf>,
}

pub fn show(
    open_course: impl Fn() -> Result<Course>,
    launcher: &Path,
    options: &Options,
) -> Result<()> {
    let course = if options.prefix.is_some() {
        Course::default()
    } else {
        open_course()?
    };
    let mut paths = match fs::read_dir(&options.work) {
        Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
        Err(_) => vec![options.work.clone()],
    };
    let is_hidden = |path: &Path| {
        path.file_name()
            .is_some_and(|x| x.to_string_lossy().starts_with('.'))
    };
    paths.retain(|path| {
        path.is_file() && path.extension().is_some_and(|x| x == "ipynb") && !is_hidden(path)
    });
    paths.sort();
    ensure!(
        !paths.is_empty(),
        "there are no lessons in {}: name the folder that holds yours",
        options.work.display()
    );
    let (sandbox, mut next) = (Sandbox::limits_only(launcher)?, None);
    sandbox::stop_on_signals()?;
    for path in paths {
        let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
        let states = exercises(&path, &course, options.prefix.as_deref(), &sandbox);
        ensure!(!sandbox::is_stopping(), "it was interrupted");
        let states =
            states.inspect_err(|cause| println!("{name}: {}", printable(&format!("{cause:#}"))));
        let Some(states) = states.ok().filter(|states| !states.is_empty()) else {
            continue;
        };
        let is_done = |state: &str| ["passed", "written"].contains(&state);
        let done = states.iter().filter(|(state, ..)| is_done(state)).count();
        println!("{name}: {done} of {}", states.len());
        for (state, title, message) in states {
            println!("  {state:9}  {}", printable(&title));
            if !is_done(state) {
                next.get_or_insert(format!("Next: {title}, in {name}\n{message}"));
            }
        }
    }
    let next = next.unwrap_or("Every exercise above is done.".into());
    println!();
    next.lines()
        .for_each(|line| println!("{}", printable(line)));
    Ok(())
}

/// Each exercise's state and title, and why it fails.
fn exercises(
    path: &Path,
    course: &Course,
    prefix: Option<&Path>,
    sandbox: &Sandbox,
) -> Result<Vec<(&'static str, String, String)>> {
    let name = path.file_name().unwrap_or_default();
    let own = course
        .lessons()
        .into_iter()
        .find(|x| x.file_name() == Some(name));
    let shared = prefix
        .map(|x| x.join("lessons").join(name))
        .filter(|x| x.is_file());
    let lesson = &match (own, shared) {
        (Some(own), _) => {
            let copy = course::Lesson::read(&own)?.student_copy(Library::Path(".."));
            Lesson::with_blank(course::Lesson::new(copy.clone())?, copy, &own, course)?
        }
        (None, Some(copy)) => Lesson::with_blank(
            course::Lesson::read(&copy)?,
            Notebook::read(&copy)?,
            &copy,
            course,
        )?,
        // Nothing shows what the stubs of a teacher's own lesson were, so all counts as an attempt.
        (None, None) => Lesson::new(course::Lesson::read(path)?, path, course)?,
    };
    if lesson.questions.is_empty() {
        return Ok(Vec::new());
    }
    let crates = &match prefix {
        Some(prefix) => serde_json::from_slice(&fs::read(prefix.join("grader").join(INSTALLED))?)?,
        None => Crates::build(course, lesson)?,
    };
    let work = intake::read_one(&if lesson.has_stages() {
        path.with_extension("")
    } else {
        path.into()
    })?;
    let answers = Marker {
        lesson,
        sandbox,
        crates,
        purpose: Purpose::Progress,
    }
    .mark(&work)?;
    let states = lesson.questions.iter().map(|question| {
        let answer = &answers[&question.id];
        let (state, message) = match answer.outcome {
            Outcome::Passed => ("passed", ""),
            Outcome::None if !answer.work.is_empty() => ("written", ""),
            Outcome::None | Outcome::NotAttempted => ("not begun", ""),
            Outcome::Unfinished => ("not tried", &*answer.mistake),
            Outcome::Wrong | Outcome::NotCompiled => ("failing", &*answer.message),
        };
        (state, question.title.clone(), message.to_owned())
    });
    Ok(states.collect())
}

/// Fills `folder` with this program and the lessons' compiled crates, for the Rust in `sysroot`.
pub fn install(course: &Course, program: &Path, folder: &Path, sysroot: &Path) -> Result<()> {
    let mut all = Crates::default();
    for path in course.lessons() {
        let crates = Crates::build(course, &Lesson::read(&path, course)?)?;
        all.files.extend(crates.files);
        all.folder = crates.folder;
    }
    // The copies are written afresh, so that the umask decides who may read them.
    for entry in fs::read_dir(&all.folder)? {
        let path = entry?.path();
        if path
            .extension()
            .is_some_and(|ending| ending != "d" && ending != "rmeta")
        {
            fs::write(
                folder.join(path.file_name().unwrap_or_default()),
                fs::read(&path)?,
            )?;
        }
    }
    fs::write(folder.join("grader"), fs::read(program)?)?;
    (all.folder, all.sysroot) = (folder.with_extension(""), sysroot.into());
    Ok(fs::write(
        folder.join(INSTALLED),
        serde_json::to_vec(&all)?,
    )?)
}
