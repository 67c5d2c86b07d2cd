//! `cargo xtask grade`: marks what is new or changed, and writes the reports.

mod options;
mod plan;
mod workers;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use anyhow::{Context, Result, ensure};
use course::Course;

use crate::intake::{HandIn, Intake};
use crate::job::Job;
use crate::lesson::Lesson;
use crate::marking::{Crates, Work};
use crate::overrides::{self, Overrides};
use crate::records::{self, Store};
use crate::reports::{self, Reports};
use crate::results::{self, Sheet};
use crate::roster::{Roster, Sender};
use crate::sandbox::{self, Sandbox};
use crate::submission::STACK_BYTES;
use crate::text::{announce, digest, listed, printable};
use crate::{adoption, variants};
pub use options::Options;

pub fn grade(course: &Course, launcher: &Path, options: &Options) -> Result<()> {
    let (source, out) = (&options.submissions, &options.out);
    let source =
        (source.canonicalize()).with_context(|| format!("cannot read {}", source.display()))?;
    ensure!(
        out.canonicalize().ok().as_ref() != Some(&source),
        "{} holds the submissions: give --out another folder",
        out.display()
    );
    let lock = fs::create_dir_all(out.join(records::FOLDER))
        .and_then(|()| File::create(out.join(records::FOLDER).join("lock")))
        .with_context(|| format!("cannot write to {}", out.display()))?;
    ensure!(
        lock.try_lock().is_ok(),
        "another run is marking into {}: let it finish",
        out.display()
    );

    let known = read_lessons(course, &options.lessons)?;
    let mut store = Store::open(out, &known)?;
    // The output folder keeps the roster, so that a late student's run needs none.
    let roster = match (&options.roster, store.read("roster.csv")) {
        (Some(path), _) => Roster::read(path)?,
        (None, kept) if kept.is_empty() => Roster::default(),
        (None, kept) => Roster::parse(&kept, "of the last run")?,
    };
    let ours = options.lessons.iter().chain(&options.roster).chain([out]);
    let ours = Vec::from_iter(ours.flat_map(|path| path.canonicalize()));
    let stems = Vec::from_iter(known.iter().map(|lesson| lesson.stem.as_str()));
    let intake = Intake::new(&source, &roster, &stems, &ours, options.due.as_deref())?;
    ensure!(
        !intake.students.is_empty(),
        "{} holds no submissions: give it a folder for each student",
        source.display()
    );
    if store.schemes.is_empty() && out.join("grades.csv").exists() {
        adoption::adopt(out, &mut store, &known)?;
    }
    let mut run = Run {
        source: source.display().to_string(),
        lessons: BTreeMap::new(),
        overrides: Overrides::new(),
        known: &known,
        course,
        options,
        roster,
        intake,
    };
    run.choose_lessons(&mut store)?;
    run.overrides = overrides::read(out, &store.schemes, |given| run.find(given, &store))?;
    // The parser needs a deep stack.
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(STACK_BYTES);
        let finished = thread
            .spawn_scoped(scope, || run.perform(store, launcher))?
            .join();
        finished.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// Those that are named come first, and then the course's own.
fn read_lessons(course: &Course, named: &[PathBuf]) -> Result<Vec<Lesson>> {
    let mut lessons: Vec<Lesson> = Vec::new();
    for (at, path) in named.iter().chain(&course.lessons()).enumerate() {
        let is_known = lessons
            .iter()
            .any(|x| x.path.file_name() == path.file_name());
        ensure!(
            !is_known || at >= named.len(),
            "two of the lessons have the same file name: give each once"
        );
        lessons.extend(
            (!is_known)
                .then(|| Lesson::read(path, course))
                .transpose()?,
        );
    }
    Ok(lessons)
}

/// A lesson that this run marks.
struct Marked<'a> {
    lesson: &'a Lesson,
    seed: String,
    edition: String,
    standard: String,
}

struct Run<'a> {
    course: &'a Course,
    options: &'a Options,
    source: String,
    roster: Roster,
    intake: Intake,
    known: &'a [Lesson],
    lessons: BTreeMap<&'a str, Marked<'a>>,
    overrides: Overrides,
}

impl<'a> Run<'a> {
    fn choose_lessons(&mut self, store: &mut Store) -> Result<()> {
        let (options, known) = (self.options, self.known);
        let mut chosen = Vec::from_iter(&known[..options.lessons.len()]);
        if chosen.is_empty() {
            let hand_ins = self.intake.students.values().map(|x| self.intake.open(x));
            let answered = hand_ins
                .flat_map(|x| x.found)
                .flat_map(|x| x.lesson(known, 0));
            let answered = BTreeSet::from_iter(answered);
            chosen.extend(known.iter().filter(|x| answered.contains(&*x.stem)));
        }
        ensure!(
            !chosen.is_empty(),
            "no file in {} answers a lesson of the course: say which lesson to mark, such as \
             notebooks/04-homework.ipynb",
            self.source
        );
        ensure!(
            chosen.iter().any(|x| !x.questions.is_empty()),
            "there is nothing to mark: the lessons have no check cells"
        );
        ensure!(
            options.column.is_none() || chosen.len() == 1 && self.roster.exists(),
            "--column needs a roster, and one lesson at a time"
        );
        let checkers = Crates::fingerprint(self.course)?;
        for lesson in chosen {
            let scheme = store.schemes.entry(lesson.stem.clone()).or_default();
            scheme.questions = lesson.questions.clone();
            scheme.edition = format!("sha256:{}", lesson.fingerprint());
            scheme.seed = options.seed.clone().unwrap_or(scheme.seed.clone());
            let (edition, mut seed) = (scheme.edition.clone(), scheme.seed.clone());
            match lesson.source.is_template() {
                true => variants::ensure_possible(lesson, &self.roster, &seed)?,
                false => seed.clear(),
            }
            let standard = format!("sha256:{}", digest([&edition, &checkers, &seed]));
            self.lessons.insert(
                &lesson.stem,
                Marked {
                    lesson,
                    seed,
                    edition,
                    standard,
                },
            );
        }
        let stems = Vec::from_iter(self.lessons.keys().copied());
        let (wanted, is_new) = (options.column.as_deref(), options.roster.is_some());
        reports::choose_columns(&self.roster, is_new, &mut store.schemes, &stems, wanted)
    }

    /// The student whom the teacher means by a name or an id.
    fn find(&self, given: &str, store: &Store) -> Option<String> {
        if let Some(student) = self.roster.find(&Sender::new(given, "")) {
            return Some(student.name.clone());
        }
        let senders = store.records.values().map(|record| &record.sender);
        let senders = senders.chain(self.intake.students.values().map(|x| &x.sender));
        let named = senders.map(|sender| (sender, self.roster.name_of(sender)));
        let fitting =
            named.filter(|(x, name)| [&x.to_string(), &x.id, name].iter().any(|x| *x == given));
        let mut names = BTreeSet::from_iter(fitting.map(|(_, name)| name));
        names
            .pop_first()
            .filter(|_| names.is_empty() && !given.is_empty())
    }

    fn job<'b>(&'b self, name: &str, stem: &str, hand_in: &'b HandIn) -> Job<'b> {
        let stems = hand_in
            .found
            .iter()
            .map(|x| x.lesson(self.known, self.options.lessons.len()));
        let stems = Vec::from_iter(stems.map(|x| x.filter(|x| self.lessons.contains_key(x))));
        let is_late = self.roster.named(name).is_some_and(|student| student.late);
        Job::new(self.lessons[stem].lesson, hand_in, &stems, is_late)
    }

    /// The student's own variant, if the lesson has variants and the roster has the student.
    fn variant(&self, name: &str, marked: &Marked) -> Result<Option<Lesson>> {
        let student = self
            .roster
            .named(name)
            .filter(|_| marked.lesson.source.is_template());
        student
            .map(|x| variants::variant(marked.lesson, x, &marked.seed, self.course))
            .transpose()
    }

    /// Whether a handout names this student's rules, if the lesson has variants.
    fn has_own_rules(&self, name: &str, marked: &Marked, work: &Work) -> Option<bool> {
        match (work, self.roster.named(name)) {
            (Work::Notebook(handout), Some(student)) if marked.lesson.source.is_template() => {
                variants::names_own_rules(handout, student, &marked.seed)
            }
            _ => None,
        }
    }

    fn perform(&self, mut store: Store, launcher: &Path) -> Result<()> {
        self.migrate(&mut store);
        let [to_mark, to_note] = self.plan(&store)?;
        let sandbox = match (to_mark.is_empty(), self.options.no_sandbox) {
            (false, false) => Sandbox::proved(launcher)?,
            _ => Sandbox::limits_only(launcher)?,
        };
        match (to_mark.is_empty(), sandbox.confines) {
            (true, _) => announce("No work is new or changed"),
            (_, false) => announce("The students' code runs with all your rights on this computer"),
            _ => {}
        }
        sandbox::stop_on_signals()?;
        let crates = self.prove(&mut store, &to_mark, &sandbox)?;
        store.save_schemes()?;
        if let Some(path) = &self.options.roster {
            store.write("roster.csv", fs::read(path)?)?;
        }
        let older = Vec::from_iter(
            store
                .records
                .values()
                .filter(|x| x.scheme.is_none())
                .cloned(),
        );
        for record in older.into_iter().chain(to_note.into_iter().map(|x| x.1)) {
            store.save(record)?;
        }
        let waiting = to_mark
            .into_iter()
            .map(|(name, record)| Ok((name, store.save(record)?)));
        let waiting = waiting.collect::<Result<Vec<_>>>()?;
        // A run that is killed must not leave old marks that look current.
        self.reports(&store).write_grades()?;
        let store = Mutex::new(store);
        let marked = self.mark_all(waiting, &store, &sandbox, &crates);
        let store = store.into_inner().expect("no worker has panicked");
        let reports = self.reports(&store);
        let remarks = reports.write_all(self.known)?;
        println!(
            "The results are in {}: start with summary.html",
            self.options.out.display()
        );
        remarks
            .iter()
            .for_each(|remark| println!("{}", printable(remark)));
        let is_open = |x: &Sheet| x.is_unfinished() && self.lessons.contains_key(x.lesson);
        let open = reports
            .rows
            .iter()
            .filter(|row| row.sheets.iter().any(is_open));
        let open = open.filter(|row| self.intake.students.contains_key(&row.name));
        let open = listed(open.map(|row| &row.name));
        ensure!(open.is_empty(), "not marked, as the notes say: {open}");
        marked
    }

    fn reports<'b>(&'b self, store: &'b Store) -> Reports<'b> {
        let rows = results::rows(store, &self.roster, &self.overrides);
        Reports {
            out: &self.options.out,
            roster: &self.roster,
            store,
            rows,
        }
    }
}
