//! Proves the lessons, and then marks several students at once.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::thread;

use anyhow::{Result, ensure};

use super::Run;
use crate::marking::{Crates, Marker, Purpose};
use crate::records::{Record, Store};
use crate::results::Sheet;
use crate::sandbox::{self, Sandbox};
use crate::submission::STACK_BYTES;
use crate::text::{announce, printable};
use crate::variants::Drawn;

impl Run<'_> {
    /// Builds each lesson's crates, and proves it unless it has passed by the same standard.
    pub(super) fn prove(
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
                let variant = self.variant(first, "", marked)?;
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

    pub(super) fn mark_all(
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
        let hand_in = self.intake.open(bundle);
        let job = self.job(name, &record.lesson, &hand_in);
        let id = job
            .works
            .iter()
            .find_map(|x| match self.drawn(name, &record, &x.work) {
                Drawn::From(id) => Some(id),
                _ => None,
            });
        record.drawn_from = id.unwrap_or(record.drawn_from);
        let variant = self.variant(name, &record.drawn_from, marked)?;
        let lesson = variant.as_ref().unwrap_or(marked.lesson);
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
        if best.is_some_and(|best| self.drawn(name, &record, &best.work) == Drawn::Foreign) {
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
