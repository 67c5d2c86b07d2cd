//! Decides which work needs marking.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};

use super::Run;
use crate::records::{Record, Store, is_comparable};
use crate::results::Sheet;
use crate::text::announce;
use crate::variants::Drawn;

impl Run<'_> {
    /// The records that are to be marked, and those that change without it. Each has its student.
    pub(super) fn plan(&self, store: &Store) -> Result<[Vec<(&str, Record)>; 2]> {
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
                    owner: self.roster.named(name).map(|x| self.roster.owner(x)),
                    lesson: stem.into(),
                    ..Record::default()
                };
                let stored = latest.get(&(name.clone(), stem.into())).copied();
                let earlier = stored.unwrap_or(&blank);
                let sheet = Sheet::new(name, stem, &store.schemes[stem], stored, &self.overrides);
                let variant = if is_comparable(&earlier.work) {
                    None
                } else {
                    self.variant(name, &earlier.drawn_from, marked)?
                };
                let is_same = job.is_same(earlier, variant.as_ref().unwrap_or(marked.lesson));
                let objection = job.objection(earlier, &self.source).filter(|_| !is_same);
                let is_current =
                    is_same && earlier.standard == marked.standard && !sheet.is_unfinished();
                let is_due =
                    forced.contains(name) || earlier.waiting || !is_current && objection.is_none();
                if job.is_handed_in(earlier) && is_due {
                    let drawn = job.works.iter().map(|x| self.drawn(name, earlier, &x.work));
                    let named = drawn.filter(|drawn| *drawn != Drawn::Unnamed);
                    fits.extend(named.map(|drawn| drawn != Drawn::Foreign));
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
                        (record.work, record.sender) = (job.fingerprint, blank.sender);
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
    pub(super) fn migrate(&self, store: &mut Store) {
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
}
