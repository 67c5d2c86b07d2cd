//! Marks a notebook, check by check.
//!
//! The kernel passes over a cell that fails, and keeps what it had. So does the search here: it
//! drops what fails, and then tries the other versions of whatever is defined twice.

use std::collections::VecDeque;

use anyhow::Result;

use super::program::{Program, spans};
use super::runner::{Runner, Trial};
use super::verdict::{Outcome, Verdict};
use super::versions::{Check, Origin, Version, Versions};
use super::{Answer, Answers, Marker, Purpose, advice, notes};
use crate::lesson::Question;
use crate::submission::{self, Submission};
use crate::syntax::{Kind, Piece};
use crate::text::distinct;

const MAX_TRIALS: usize = 24;

/// The program that decided a search, and how.
struct Finding<'a> {
    verdict: Verdict,
    program: Program<'a>,
    dropped: Vec<&'a Piece>,
    is_exhaustive: bool,
}

struct Marking<'a> {
    marker: Marker<'a>,
    work: &'a Submission<'a>,
    runner: Runner<'a>,
    /// The places of the answers that have failed so far.
    failed: Vec<usize>,
}

pub fn mark(marker: Marker, work: &Submission) -> Answers {
    let (runner, failed) = (Runner::new(marker), Vec::new());
    let mut marking = Marking {
        marker,
        work,
        runner,
        failed,
    };
    let (mut answers, mut compiled) = (Answers::new(), Vec::new());
    for question in &work.lesson.questions {
        let mut answer = if question.written {
            let pictures = submission::pictures(&work.written(question.place));
            Answer {
                pictures,
                ..Answer::default()
            }
        } else {
            let (answer, program) = (marking.answer(question))
                .unwrap_or_else(|cause| (Answer::new(question, Verdict::unfinished(&cause)), None));
            compiled.extend(program.map(|program| (question, program)));
            if answer.outcome != Outcome::Passed && marker.purpose != Purpose::Progress {
                marking
                    .failed
                    .extend(&work.lesson.cells[question.place].about);
            }
            answer
        };
        answer.work = shown(work, question);
        answers.insert(question.id.clone(), answer);
    }
    if marker.purpose == Purpose::MarksAndAdvice {
        advice::on_programs(marker, &compiled, &mut answers);
    }
    answers
}

/// The student's cells that hold the answer to a question.
pub fn shown(work: &Submission, question: &Question) -> String {
    let place = question.place;
    let texts: Vec<_> = if question.written {
        work.written(place)
            .iter()
            .map(|cell| cell.source.trim())
            .collect()
    } else {
        let versions = Versions::new(
            work,
            Check {
                place,
                is_whole: false,
            },
            &[],
        );
        let own = notes::with_helpers(&versions, &versions.choose(&[]));
        let steps = work
            .steps
            .iter()
            .enumerate()
            .filter(|(at, step)| match step.place {
                Some(cell) => work.lesson.cells[place].about.contains(&cell) && !step.is_restored,
                None => own.iter().any(|version| version.step == *at),
            });
        steps
            .map(|(_, step)| step.source.trim_matches('\n'))
            .collect()
    };
    texts.join("\n\n")
}

impl<'a> Marking<'a> {
    /// Also gives a program with the answer that compiles and holds no secret, if there is one.
    fn answer(&mut self, question: &Question) -> Result<(Answer, Option<Program<'a>>)> {
        let (work, place) = (self.work, question.place);
        let visible = Versions::new(
            work,
            Check {
                place,
                is_whole: false,
            },
            &[],
        );
        let (helped, alone) = (
            self.likeliest(place),
            Versions::new(work, self.whole(place), &[]),
        );
        let stand_ins = stand_in_names(&helped);
        let with_help = match stand_ins.is_empty() {
            true => None,
            false => Some(self.search(&helped)?),
        };
        // One mistake can make up for another, and then the work passes from the top.
        let (found, with_help) = match with_help {
            Some(found) if found.verdict.is_pass() => (found, None),
            failure => (self.search(&alone)?, failure),
        };

        let mut flags = Vec::new();
        let is_helped = found
            .program
            .chosen
            .iter()
            .any(|x| x.origin == Origin::Solution);
        let verdict = if found.verdict.is_pass() {
            flags = notes::on_pass(&alone, &found.program.chosen, &found.dropped);
            match (is_helped, found.program.is_secret) {
                (true, _) => found
                    .verdict
                    .clone()
                    .with_stand_ins(&stand_ins, &found.verdict),
                (_, true) => Verdict::passed("✓ Passed, hidden tests included."),
                _ => found.verdict.clone(),
            }
        } else if !visible.is_attempted() {
            Verdict::failed(
                "✗ This is not attempted: the answer is missing, or as it was handed out.",
            )
        } else {
            let mut own = self.search(&visible)?.verdict;
            if own.is_pass() {
                own = Verdict::failed("✗ The tests that you can see pass.\n  A hidden test fails.");
                own.mistake = format!("A hidden test fails: {}", found.verdict.mistake);
            }
            if !found.is_exhaustive {
                flags.push("has more versions than were tried".into());
            }
            match with_help {
                Some(Finding { verdict, .. }) => {
                    if verdict.outcome == Outcome::NotCompiled {
                        flags.push(format!(
                            "does not compile with your {stand_ins} standing in"
                        ));
                    }
                    verdict.with_stand_ins(&stand_ins, &own)
                }
                None => own,
            }
        };
        let has_run = matches!(found.verdict.outcome, Outcome::Passed | Outcome::Wrong);
        let public = (has_run && !is_helped).then(|| Program::new(&visible, &found.dropped, false));
        Ok((
            Answer {
                flags,
                ..Answer::new(question, verdict)
            },
            public,
        ))
    }

    fn whole(&self, place: usize) -> Check {
        let cell = &self.work.lesson.cells[place];
        Check {
            place,
            is_whole: cell.solved != cell.blank,
        }
    }

    /// With solutions for the answers that have failed, but never for the check's own.
    fn likeliest(&self, place: usize) -> Versions<'a> {
        let (work, check) = (self.work, self.whole(place));
        let alone = Versions::new(work, check, &[]);
        let is_another = |&at: &usize| {
            let cells = &work.lesson.cells;
            !cells[place].about.contains(&at) && cells[at].asked.is_disjoint(&alone.names)
        };
        let stand_ins: Vec<_> = self.failed.iter().copied().filter(is_another).collect();
        match stand_ins.is_empty() || !alone.is_attempted() {
            true => alone,
            false => Versions::new(work, check, &stand_ins),
        }
    }

    fn search(&mut self, versions: &Versions<'a>) -> Result<Finding<'a>> {
        let is_strict = self.marker.purpose == Purpose::Proof;
        // Each entry has what is dropped, and the errors of those pieces that the answer names.
        let mut waiting = VecDeque::from([(Vec::new(), Vec::new())]);
        let (mut first_failure, mut tried) = (None, Vec::new());
        while let Some((dropped, mut causes)) = waiting.pop_front() {
            let program = Program::new(versions, &dropped, is_strict);
            if tried.contains(&program.text) {
                continue;
            }
            tried.push(program.text.clone());
            let (verdict, culprits) = self.try_out(versions, &program, &mut causes)?;
            let is_exhaustive = tried.len() < MAX_TRIALS;
            let mut doubles = program.chosen.clone();
            doubles.retain(|version| versions.has_rival(version, &dropped));
            doubles.sort_by_key(|x| (!versions.is_answer(x), std::cmp::Reverse(x.step)));
            waiting.extend(
                doubles
                    .iter()
                    .map(|x| ([&dropped[..], &[x.piece]].concat(), Vec::new())),
            );
            let finding = Finding {
                verdict,
                program,
                dropped,
                is_exhaustive,
            };
            if finding.verdict.is_pass() {
                return Ok(finding);
            } else if !is_exhaustive {
                return Ok(Finding {
                    is_exhaustive,
                    ..first_failure.unwrap_or(finding)
                });
            } else if culprits.is_empty() {
                first_failure.get_or_insert(finding);
            } else {
                waiting.push_front(([finding.dropped, culprits].concat(), causes));
            }
        }
        Ok(first_failure.expect("dropping culprits comes to an end"))
    }

    /// Also gives the failing pieces that the check may do without.
    fn try_out(
        &mut self,
        versions: &Versions<'a>,
        program: &Program<'a>,
        causes: &mut Vec<Verdict>,
    ) -> Result<(Verdict, Vec<&'a Piece>)> {
        let questions = self.work.lesson.questions.iter().filter(|x| !x.written);
        let later = questions.filter(|question| question.place > versions.check.place);
        let is_strict = self.marker.purpose == Purpose::Proof;
        let mut upcoming = Vec::new();
        if self.runner.can_share(program) {
            upcoming.extend(later.map(|x| Program::new(&self.likeliest(x.place), &[], is_strict)));
        }
        let (verdict, failures) = match self.runner.run(program, &upcoming)? {
            Trial::Ran(verdict, statement) => {
                let owner = program.owner(statement);
                (
                    verdict.clone(),
                    Vec::from_iter(owner.map(|owner| (owner, verdict))),
                )
            }
            Trial::NotCompiled(errors) => {
                let texts: Vec<_> = errors
                    .iter()
                    .map(|x| program.explain("error", x, 0))
                    .collect();
                let blamed = errors.iter().zip(&texts).filter_map(|(error, text)| {
                    let owner = program.owner(spans(error).first()?.0.line_start)?;
                    Some((owner, Verdict::not_compiled(std::slice::from_ref(text))))
                });
                (
                    Verdict::not_compiled(&distinct(texts.clone())),
                    blamed.collect(),
                )
            }
        };
        let is_named = |piece: &Piece| {
            let mut others = program.chosen.iter().filter(|other| other.piece != piece);
            piece.kind == Kind::Impl || others.any(|other| piece.defines_any(&other.piece.mentions))
        };
        // A lone answer's error is the verdict. Any other piece may be a draft that is not needed.
        let is_vital = |x: &Version| x.piece.kind == Kind::Value && versions.is_answer(x);
        let verdict = match causes.first() {
            Some(cause) if !matches!(verdict.outcome, Outcome::Passed | Outcome::Wrong) => {
                cause.clone()
            }
            _ => verdict,
        };
        let mut culprits = Vec::new();
        for (owner, failure) in failures.into_iter().filter(|(owner, _)| !is_vital(owner)) {
            if versions.is_answer(&owner) || is_named(owner.piece) {
                causes.insert(
                    if versions.is_answer(&owner) {
                        0
                    } else {
                        causes.len()
                    },
                    failure,
                );
            }
            culprits.push(owner.piece);
        }
        Ok((verdict, culprits))
    }
}

/// The answers for which the teacher's own are used, as a list.
fn stand_in_names(versions: &Versions) -> String {
    let chosen = versions.choose(&[]).into_iter();
    let places = chosen
        .filter(|x| x.origin == Origin::Solution)
        .flat_map(|x| x.place);
    let names = distinct(places).into_iter().flat_map(|at| {
        let cell = &versions.lesson.cells[at];
        let names = Vec::from_iter(cell.asked.iter().map(String::as_str));
        if names.is_empty() {
            vec![cell.role.grade_id.as_str()]
        } else {
            names
        }
    });
    crate::text::listed(names.collect::<std::collections::BTreeSet<_>>())
}
