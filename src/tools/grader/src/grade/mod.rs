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

use crate::columns::{self, Wishes};
use crate::intake::{HandIn, Intake};
use crate::job::Job;
use crate::lesson::Lesson;
use crate::marking::{Crates, Work};
use crate::overrides::{self, Overrides};
use crate::records::{self, Record, Store};
use crate::reports::Reports;
use crate::results::{self, Sheet};
use crate::roster::{Roster, Student};
use crate::sandbox::{self, Sandbox};
use crate::submission::STACK_BYTES;
use crate::text::{announce, digest, listed, pattern, printable};
use crate::variants::{self, Drawn};
use crate::{adoption, lms, totals};
pub use options::Options;

const ROSTER: &str = "roster.csv";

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
    if store.schemes.is_empty() && out.join("grades.csv").exists() {
        adoption::adopt(out, &mut store, &known)?;
    }
    // The output folder keeps the roster, so that a late student's run needs none.
    let kept = store.read(ROSTER);
    let last = Roster::parse(&kept, "of the last run");
    last.iter().for_each(|roster| store.find_owners(roster));
    let roster = match &options.roster {
        Some(path) => Roster::read(path)?,
        None if kept.is_empty() => Roster::default(),
        None => last?,
    };
    store.find_owners(&roster);
    let is_roster_old = (options.roster.iter()).all(|path| fs::read(path).is_ok_and(|x| x == kept));
    let ours = options.lessons.iter().chain(&options.roster).chain([out]);
    let ours = Vec::from_iter(ours.flat_map(|path| path.canonicalize()));
    let stems = Vec::from_iter(known.iter().map(|lesson| lesson.stem.as_str()));
    let intake = Intake::new(&source, &roster, &stems, &ours, options.due.as_deref())?;
    ensure!(
        !intake.students.is_empty(),
        "{} holds no submissions: give it a folder for each student",
        source.display()
    );
    let mut run = Run {
        source: source.display().to_string(),
        lessons: BTreeMap::new(),
        overrides: Overrides::default(),
        is_roster_old,
        known: &known,
        course,
        options,
        roster,
        intake,
    };
    let earlier = Vec::from_iter(store.schemes.keys().cloned());
    run.choose_lessons(&mut store)?;
    run.overrides = overrides::read(out, &store, &earlier, |given| run.find(given, &store))?;
    totals::watch(&mut run.reports(&store).rows, &store)?;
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
    /// The students whose work the roster calls late.
    late: BTreeSet<String>,
}

struct Run<'a> {
    course: &'a Course,
    options: &'a Options,
    source: String,
    roster: Roster,
    /// An earlier run has had this very file.
    is_roster_old: bool,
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
            options.column.is_none() && options.maximum.is_none()
                || chosen.len() == 1 && self.roster.exists(),
            "--column and --maximum need a roster, and one lesson at a time"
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
                    late: BTreeSet::new(),
                },
            );
        }
        let senders = self.intake.students.values().map(|bundle| &bundle.sender);
        let wishes = Wishes {
            lessons: &self.stems(),
            column: options.column.as_deref(),
            maximum: options.maximum,
            is_roster_given: options.roster.is_some(),
            is_foreign: lms::is_foreign(senders, &self.roster),
        };
        columns::choose(&self.roster, &mut store.schemes, &wishes)?;
        for (&stem, marked) in &mut self.lessons {
            let is_late =
                |x: &&Student| pattern!(r"\blate\b").is_match(store.schemes[stem].status(x));
            let late = self.roster.students.iter().filter(is_late);
            marked.late = late.map(|student| student.name.clone()).collect();
        }
        // A column without a maximum stops the run now, and not after the marking.
        columns::chosen(&self.roster, &store.schemes, wishes.lessons).map(drop)
    }

    fn stems(&self) -> Vec<&'a str> {
        self.lessons.keys().copied().collect()
    }

    /// The student whom the teacher means by a name or an id.
    fn find(&self, given: &str, store: &Store) -> Option<String> {
        if let Some(student) = self.roster.find(given, "") {
            return Some(student.name.clone());
        }
        // An earlier roster or a file may have had another name or number for them.
        let stored = store.records.values().flat_map(|record| {
            let owner = record
                .owner
                .iter()
                .flat_map(|x| [x.name.clone(), x.id.clone()]);
            let aliases = owner.chain([record.sender.to_string(), record.sender.id.clone()]);
            let row = record.row(&self.roster);
            aliases.map(move |alias| (alias, row.clone()))
        });
        let handed_in = self.intake.students.iter().flat_map(|(row, bundle)| {
            [bundle.sender.to_string(), bundle.sender.id.clone()].map(|alias| (alias, row.clone()))
        });
        let fitting = stored
            .chain(handed_in)
            .filter(|(alias, row)| alias == given || row == given);
        let mut names = BTreeSet::from_iter(fitting.map(|(_, row)| row));
        names.extend(self.roster.participant(given).map(|x| x.name.clone()));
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
        let marked = &self.lessons[stem];
        Job::new(marked.lesson, hand_in, &stems, marked.late.contains(name))
    }

    /// The student's own variant, if the lesson has variants and the roster has the student.
    /// `drawn_from` is empty for the rules that `release` gives them today.
    fn variant(&self, name: &str, drawn_from: &str, marked: &Marked) -> Result<Option<Lesson>> {
        let variant = |student: &Student| {
            let id = if drawn_from.is_empty() {
                &student.clean_id()
            } else {
                drawn_from
            };
            variants::variant(marked.lesson, student, id, &marked.seed, self.course)
        };
        let student = self.roster.named(name);
        (student
            .filter(|_| marked.lesson.source.is_template())
            .map(variant))
        .transpose()
    }

    fn drawn(&self, name: &str, earlier: &Record, work: &Work) -> Drawn {
        let marked = &self.lessons[earlier.lesson.as_str()];
        match (work, self.roster.named(name)) {
            (Work::Notebook(handout), Some(student)) if marked.lesson.source.is_template() => {
                variants::drawn_from(handout, student, &earlier.drawn_from, &marked.seed)
            }
            _ => Drawn::Unnamed,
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
            store.write(ROSTER, fs::read(path)?)?;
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
        let mut reports = self.reports(&store);
        self.report(&mut reports)?;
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

    fn report(&self, reports: &mut Reports) -> Result<()> {
        let say = |lines: &[String]| lines.iter().for_each(|x| println!("{}", printable(x)));
        let (stems, store) = (self.stems(), reports.store);
        let columns = columns::chosen(&self.roster, &store.schemes, &stems)?;
        for stem in stems.iter().filter(|_| self.roster.exists()) {
            say(&reports.tally(stem, &columns));
        }
        let mut remarks = totals::watch(&mut reports.rows, store)?;
        remarks.extend(reports.write_uploads(&stems, &columns)?);
        remarks.extend(reports.write_results(self.known)?);
        if self.is_roster_old && self.roster.export.worksheet.is_some() && !columns.is_empty() {
            remarks.push(
                "Moodle skips each student whose grade has changed since the worksheet was \
                 downloaded. If you have uploaded since, download it again and give it as --roster"
                    .into(),
            );
        }
        let out = self.options.out.display();
        println!("The results are in {out}: start with summary.html");
        say(&remarks);
        Ok(())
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
