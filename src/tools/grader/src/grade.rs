//! `cargo xtask grade`: marks what is new or changed, and writes the reports.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use anyhow::{Context, Result, bail, ensure};
use course::Course;

use crate::intake::{HandIn, Intake};
use crate::job::Job;
use crate::lesson::Lesson;
use crate::marking::{Crates, Marker, Purpose, Work};
use crate::overrides::{self, Overrides};
use crate::records::{self, Record, Store, is_comparable};
use crate::reports::{self, Reports};
use crate::results::{self, Sheet};
use crate::roster::{Roster, Sender};
use crate::sandbox::{self, Sandbox};
use crate::submission::STACK_BYTES;
use crate::text::{announce, digest, listed, pattern, printable};
use crate::{adoption, variants};

#[derive(clap::Args)]
pub struct Options {
    /// A folder or zip from Canvas, Moodle or Blackboard, or one with an entry for each student
    submissions: PathBuf,
    /// The solved lessons [default: each lesson that somebody handed in]
    lessons: Vec<PathBuf>,
    /// The folder for grades.csv and the feedback. The marks that it already holds are kept
    #[arg(long, value_name = "DIR", default_value = "grades")]
    out: PathBuf,
    /// The class: a gradebook export, or a CSV file of names and ids
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// The secret text that `release` was given, for rules that differ from student to student
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,
    /// How many students to mark at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<u8>>,
    /// The roster's column for the marks [default: an empty one named like the lesson]
    #[arg(long, value_name = "HEADING")]
    column: Option<String>,
    /// The deadline, as "2030-01-31 23:59", for Blackboard's files, which don't say "late"
    #[arg(long, value_name = "TIME", value_parser = deadline)]
    due: Option<String>,
    /// Mark this student's work again although it has not changed. Give a name, an id or `all`
    #[arg(long, value_name = "STUDENT")]
    regrade: Vec<String>,
    /// Leave Clippy's advice out of the feedback, which is quicker
    #[arg(long)]
    no_clippy: bool,
    /// Run the students' code with all your rights, where this system has no sandbox
    #[arg(long)]
    no_sandbox: bool,
}

/// As Blackboard writes the last second of that minute.
fn deadline(text: &str) -> Result<String> {
    let time =
        pattern!(r"^(\d{4})-(0?[1-9]|1[0-2])-(0?[1-9]|[12]\d|3[01]) +([01]?\d|2[0-3]):([0-5]\d)$");
    let found = time
        .captures(text)
        .context("write it as \"2030-01-31 23:59\"")?;
    Ok((1..=5)
        .map(|at| format!("{:0>2}-", &found[at]))
        .collect::<String>()
        + "59")
}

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

    /// The records that are to be marked, and those that change without it. Each has its student.
    fn plan(&self, store: &Store) -> Result<[Vec<(&str, Record)>; 2]> {
        let mut forced = BTreeSet::new();
        for given in &self.options.regrade {
            match self
                .find(given, store)
                .filter(|name| self.intake.students.contains_key(name))
            {
                Some(name) => drop(forced.insert(name)),
                None if given == "all" => forced.extend(self.intake.students.keys().cloned()),
                None => bail!("--regrade: {} holds no work of {given:?}", self.source),
            }
        }
        let (latest, mut fits) = (store.latest(&self.roster), Vec::new());
        let [mut to_mark, mut to_note] = [Vec::new(), Vec::new()];
        for (name, bundle) in &self.intake.students {
            let hand_in = self.intake.open(bundle);
            for (&stem, marked) in &self.lessons {
                let (sender, job) = (bundle.sender.clone(), self.job(name, stem, &hand_in));
                let blank = Record {
                    sender,
                    lesson: stem.into(),
                    ..Record::default()
                };
                let stored = latest.get(&(name.clone(), stem.into())).copied();
                let earlier = stored.unwrap_or(&blank);
                let sheet = Sheet::new(name, stem, &store.schemes[stem], stored, &self.overrides);
                let variant = if is_comparable(&earlier.work) {
                    None
                } else {
                    self.variant(name, marked)?
                };
                let is_same = job.is_same(earlier, variant.as_ref().unwrap_or(marked.lesson));
                let objection = job.objection(earlier, &self.source).filter(|_| !is_same);
                let is_current =
                    is_same && earlier.standard == marked.standard && !sheet.is_unfinished();
                let is_due =
                    forced.contains(name) || earlier.waiting || !is_current && objection.is_none();
                if job.is_handed_in(earlier) && is_due {
                    fits.extend(
                        job.works
                            .iter()
                            .flat_map(|x| self.has_own_rules(name, marked, &x.work)),
                    );
                    to_mark.push((
                        name.as_str(),
                        Record {
                            waiting: true,
                            notes: Vec::new(),
                            ..earlier.clone()
                        },
                    ));
                } else {
                    let mut record = job.noted(earlier, objection);
                    if is_same {
                        record.work = job.fingerprint;
                    }
                    to_note.extend((Some(&record) != stored).then_some((name.as_str(), record)));
                }
            }
        }
        // With another seed, everybody would fail. One or two such files get a note instead.
        ensure!(
            fits.len() < 3 || fits.contains(&true),
            "no handout has the rules that this seed and roster give: use those of `release`"
        );
        Ok([to_mark, to_note])
    }

    /// Version 2's marks count as made by today's lesson, as its fingerprints can't say otherwise.
    fn migrate(&self, store: &mut Store) {
        let mut kept = 0;
        for record in store
            .records
            .values_mut()
            .filter(|x| !is_comparable(&x.standard))
        {
            if let Some(marked) = self.lessons.get(record.lesson.as_str()) {
                (record.standard, record.edition) =
                    (marked.standard.clone(), marked.edition.clone());
                record.scheme = None;
                kept += 1;
            }
        }
        if kept > 0 {
            announce(
                "An earlier release's marks stand where the work is the same: `--regrade all` renews them",
            );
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

    /// Builds each lesson's crates, and proves it unless it has passed by the same standard.
    fn prove(
        &self,
        store: &mut Store,
        to_mark: &[(&str, Record)],
        sandbox: &Sandbox,
    ) -> Result<BTreeMap<&str, Crates>> {
        let mut built = BTreeMap::new();
        for (&stem, marked) in &self.lessons {
            if to_mark.iter().all(|(_, record)| record.lesson != stem) {
                continue;
            }
            let crates = built
                .entry(stem)
                .or_insert(Crates::build(self.course, marked.lesson)?);
            if !self.options.no_clippy && !crates.has_clippy() {
                announce("The feedback will lack Clippy's advice: `rustup component add clippy`");
            }
            let scheme = store.schemes.entry(stem.into()).or_default();
            if scheme.proved != marked.standard {
                announce(&format!(
                    "Trying the solution and the blank of {stem}.ipynb"
                ));
                let first = self
                    .roster
                    .students
                    .first()
                    .map_or("", |student| &student.name);
                let variant = self.variant(first, marked)?;
                let lesson = variant.as_ref().unwrap_or(marked.lesson);
                Marker {
                    lesson,
                    sandbox,
                    crates,
                    purpose: Purpose::Proof,
                }
                .prove()?;
                scheme.proved = marked.standard.clone();
            }
        }
        Ok(built)
    }

    fn mark_all(
        &self,
        waiting: Vec<(&str, Record)>,
        store: &Mutex<Store>,
        sandbox: &Sandbox,
        crates: &BTreeMap<&str, Crates>,
    ) -> Result<()> {
        let (total, queue, count) = (
            waiting.len(),
            Mutex::new(waiting.into_iter()),
            Mutex::new(1..),
        );
        let next = || queue.lock().ok()?.next();
        let work = || {
            while let Some((name, record)) = next() {
                let crates = &crates[record.lesson.as_str()];
                let record = self.mark(name, record, sandbox, crates)?;
                ensure!(!sandbox::is_stopping(), "the run was interrupted");
                let mut store = store.lock().expect("no worker has panicked");
                let record = store.save(record)?;
                let scheme = &store.schemes[&record.lesson];
                let sheet =
                    Sheet::new(name, &record.lesson, scheme, Some(&record), &self.overrides);
                let line = [
                    vec![format!("{name}: {} of {}", sheet.score, sheet.out_of)],
                    sheet.notes(""),
                ];
                let number = count.lock().ok().and_then(|mut x| x.next()).unwrap_or(0);
                println!(
                    "[{number}/{total}] {}",
                    printable(&line.concat().join("; "))
                );
            }
            Ok(())
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let jobs = self.options.jobs.map_or(cores, |jobs| jobs.get().into());
        thread::scope(|scope| {
            let start = |_| {
                thread::Builder::new()
                    .stack_size(STACK_BYTES)
                    .spawn_scoped(scope, work)
            };
            let workers: Vec<_> = (0..jobs).map(start).collect::<Result<_, _>>()?;
            (workers.into_iter())
                .try_for_each(|worker| worker.join().expect("no worker has panicked"))
        })
    }

    fn mark(
        &self,
        name: &str,
        mut record: Record,
        sandbox: &Sandbox,
        crates: &Crates,
    ) -> Result<Record> {
        let (bundle, marked) = (
            &self.intake.students[name],
            &self.lessons[record.lesson.as_str()],
        );
        let (hand_in, variant) = (self.intake.open(bundle), self.variant(name, marked)?);
        let (job, lesson) = (
            self.job(name, &record.lesson, &hand_in),
            variant.as_ref().unwrap_or(marked.lesson),
        );
        let purpose = if self.options.no_clippy {
            Purpose::Marks
        } else {
            Purpose::MarksAndAdvice
        };
        let marker = match lesson.source.is_template() {
            true => Err("only the roster tells which rules a student had"),
            false => Ok(Marker {
                lesson,
                sandbox,
                crates,
                purpose,
            }),
        };
        job.mark(marker, &mut record);
        let best = job.works.iter().find(|found| found.name == record.file);
        if best.is_some_and(|best| self.has_own_rules(name, marked, &best.work) == Some(false)) {
            (record.notes).push(format!(
                "{} is a handout with other rules than this student's",
                record.file
            ));
        }
        record
            .replaced
            .push(std::mem::replace(&mut record.work, job.fingerprint));
        record
            .replaced
            .retain(|old| !old.is_empty() && *old != record.work);
        Ok(Record {
            sender: bundle.sender.clone(),
            source: self.source.clone(),
            edition: marked.edition.clone(),
            standard: marked.standard.clone(),
            waiting: false,
            ..record
        })
    }
}
