//! All that the names in a notebook could mean at one of its checks, and the choice among them.

use std::collections::HashSet;

use crate::lesson::{Cell, Lesson};
use crate::submission::Submission;
use crate::syntax::{self, Kind, Names, Piece};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Student,
    /// From a cell of the lesson that is not an answer.
    Given,
    /// From an answer's cell, as it was handed out.
    Stub,
    Solution,
}

#[derive(Clone, Copy)]
pub struct Version<'a> {
    pub piece: &'a Piece,
    pub origin: Origin,
    /// Its position among the submission's steps, and in the lesson.
    pub step: usize,
    pub place: Option<usize>,
    pub is_above: bool,
    /// All the pieces of its cell.
    cell: &'a [Piece],
}

/// A check, with or without its hidden tests.
#[derive(Clone, Copy)]
pub struct Check {
    pub place: usize,
    pub is_whole: bool,
}

impl Check {
    fn pieces(self, cell: &Cell) -> &[Piece] {
        if self.is_whole {
            &cell.solved
        } else {
            &cell.blank
        }
    }

    pub fn source(self, lesson: &Lesson) -> &str {
        let notebook = if self.is_whole {
            lesson.source.notebook()
        } else {
            &lesson.blank
        };
        syntax::split_commands(&notebook.cells[self.place].source).1
    }
}

pub struct Versions<'a> {
    pub lesson: &'a Lesson,
    pub check: Check,
    /// What the check's own answers must define.
    pub names: Names,
    /// For each name, first comes the definition that the kernel would use.
    ranked: Vec<Version<'a>>,
    /// Those above the check, in their order.
    statements: Vec<Version<'a>>,
    /// The lesson's helpers, of which the check has copies that the student can't change.
    pub helpers: Vec<&'a Piece>,
    /// What it takes from the notebook besides: definitions, and variables.
    wanted: Names,
    variables: Names,
}

impl<'a> Versions<'a> {
    /// The teacher's solutions stand in for the answers at the places `stand_ins`.
    pub fn new(work: &'a Submission, check: Check, stand_ins: &[usize]) -> Self {
        let lesson = work.lesson;
        let (earlier, names) = (
            &lesson.cells[..check.place],
            lesson.answer_names(check.place),
        );
        let originals = Vec::from_iter(originals(work, check, stand_ins));
        let is_replaced = |x: &Version| x.place.is_some_and(|at| stand_ins.contains(&at));
        let from = |origin| {
            originals
                .iter()
                .copied()
                .filter(move |x| x.origin == origin)
        };
        // What the lesson imports under an answer's name must not be taken for the answer.
        let is_outdated = |version: &Version| {
            let later = &earlier[version.place.unwrap_or(0).min(check.place)..];
            version.origin == Origin::Given
                && (version.piece.defines_any(&names)
                    || later
                        .iter()
                        .any(|cell| version.piece.defines_any(&cell.asked)))
        };
        let (above, below): (Vec<_>, _) = written(work, check).partition(|x| x.is_above);

        let mut statements: Vec<_> = above.iter().copied().filter(|x| !is_replaced(x)).collect();
        statements.extend(from(Origin::Solution));
        statements.retain(|version| version.piece.kind == Kind::Statement);
        statements.sort_by_key(|version| version.step);
        let mut ranked: Vec<_> = (from(Origin::Solution).rev())
            .chain(above.into_iter().rev().filter(|x| x.origin != Origin::Stub))
            .chain(below.into_iter().filter(|x| x.origin == Origin::Student))
            .chain(from(Origin::Stub).rev())
            .chain(from(Origin::Given).rev())
            .collect();
        ranked.retain(|version| version.piece.kind != Kind::Statement && !is_outdated(version));

        let mentions = |piece: &Piece| piece.mentions.clone();
        let own = check.pieces(&lesson.cells[check.place]);
        let mut wanted: Names = own.iter().flat_map(mentions).collect();
        let lesson_pieces = earlier.iter().flat_map(|x| x.blank.iter().chain(&x.solved));
        let lets = lesson_pieces.filter(|piece| piece.kind == Kind::Statement);
        let lets: Names = lets.flat_map(|piece| piece.names.clone()).collect();
        let mut givens: Vec<_> = from(Origin::Given)
            .rev()
            .filter(|x| !is_outdated(x))
            .collect();
        givens.retain(|x| x.piece.kind != Kind::Statement && !x.piece.defines_any(&lets));
        let (mut helpers, mut settled) = (Vec::new(), Names::new());
        while let Some(piece) = (givens.iter().map(|given| given.piece))
            .find(|piece| piece.defines_any(&wanted) && !piece.defines_any(&settled))
        {
            settled.extend(piece.names.clone());
            if piece.kind != Kind::Item {
                wanted.extend(mentions(piece));
                helpers.push(piece);
            }
        }
        wanted.retain(|name| !helpers.iter().any(|piece| piece.names.contains(name)));
        Self {
            variables: &wanted & &lets,
            lesson,
            check,
            names,
            ranked,
            statements,
            helpers,
            wanted,
        }
    }

    /// Whether this is the student's own work on what the check is about.
    pub fn is_answer(&self, version: &Version) -> bool {
        let mut subject = version.piece.subjects.iter().take(1);
        version.origin == Origin::Student
            && (version.piece.defines_any(&self.names) || subject.any(|x| self.names.contains(x)))
    }

    pub fn is_attempted(&self) -> bool {
        let about = &self.lesson.cells[self.check.place].about;
        let is_in_its_cell = |x: &Version| x.place.is_some_and(|at| about.contains(&at));
        (self.ranked.iter().chain(&self.statements))
            .any(|x| self.is_answer(x) || x.origin == Origin::Student && is_in_its_cell(x))
    }

    /// Whether another definition would take this one's place.
    pub fn has_rival(&self, version: &Version, dropped: &[&Piece]) -> bool {
        let (piece, all) = (version.piece, self.ranked.iter().chain(&self.statements));
        let mut others = all.filter(|x| x.origin != Origin::Stub && x.piece != piece);
        version.origin != Origin::Solution
            && piece.kind != Kind::Statement
            && others.any(|other| {
                other
                    .piece
                    .names
                    .iter()
                    .any(|name| piece.names.contains(name))
                    && (other.piece.kind != Kind::Statement || self.is_answer(other))
                    && !dropped.contains(&other.piece)
            })
    }

    /// What the check needs, if the `dropped` pieces had never been run. Statements come last.
    pub fn choose(&self, dropped: &[&Piece]) -> Vec<Version<'a>> {
        let is_kept = |version: &&Version| !dropped.contains(&version.piece);
        let ranked: Vec<_> = self.ranked.iter().filter(is_kept).collect();
        let defines = |x: &Version, name: &String| x.piece.names.contains(name);
        let is_item = |name: &&String| ranked.iter().any(|x| self.is_answer(x) && defines(x, name));
        let answers = self.names.iter().filter(|name| !is_item(name)).cloned();
        let statements = self.needed_statements(answers.collect(), dropped);

        let mut wanted = self.wanted.clone();
        wanted.extend(statements.iter().flat_map(|x| x.piece.mentions.clone()));
        let roots = self
            .possible_traits(dropped)
            .flat_map(|x| x.piece.path().split("::").next());
        wanted.extend(roots.map(String::from));
        let own = self
            .check
            .pieces(&self.lesson.cells[self.check.place])
            .iter();
        let code = own
            .chain(self.helpers.iter().copied())
            .chain(statements.iter().map(|x| x.piece));
        let mut called: HashSet<&String> = code.flat_map(|piece| &piece.tokens).collect();
        let is_declared = |name: &&String| {
            ranked
                .iter()
                .any(|x| x.piece.kind != Kind::Import && defines(x, name))
        };
        let (mut chosen, mut defined) = (Vec::<Version>::new(), Names::new());
        loop {
            let is_needed = |version: &&&Version| {
                let piece = version.piece;
                // An `impl` comes with its type, or for a type such as `u32` with its trait.
                // If both are imported, there is no telling, and it always comes.
                let subject = piece.subjects.iter().find(is_declared);
                let is_called_for = match subject {
                    Some(name) if piece.kind == Kind::Impl || piece.names.is_empty() => {
                        let owner = chosen.iter().find(|x| defines(x, name));
                        let beside = version.cell.iter().rfind(|x| x.names.contains(name));
                        owner.is_some_and(|owner| beside.is_none_or(|x| x == owner.piece))
                    }
                    _ => {
                        piece.kind == Kind::Impl
                            || piece.names.is_empty()
                            || piece.defines_any(&wanted)
                            || piece.methods.iter().any(|method| called.contains(method))
                    }
                };
                is_called_for
                    && !piece.defines_any(&defined)
                    && chosen.iter().all(|x| x.piece != piece)
            };
            let Some(&&next) = ranked.iter().find(is_needed) else {
                break;
            };
            wanted.extend(next.piece.mentions.clone());
            called.extend(&next.piece.tokens);
            defined.extend(next.piece.names.clone());
            chosen.push(next);
        }
        chosen.extend(statements);
        chosen
    }

    /// A trait's methods need its import, although the code never names it.
    pub fn possible_traits(&self, dropped: &[&Piece]) -> impl Iterator<Item = Version<'a>> {
        self.ranked.iter().copied().filter(|Version { piece, .. }| {
            let is_capital = |name: &String| name.starts_with(char::is_uppercase);
            let is_import = piece.kind == Kind::Import && piece.subjects.is_empty();
            is_import && piece.names.iter().any(is_capital) && !dropped.contains(piece)
        })
    }

    /// Those that define or may change the check's variables, or the `answers` that are variables.
    fn needed_statements(&self, answers: Names, dropped: &[&Piece]) -> Vec<Version<'a>> {
        let all = self
            .statements
            .iter()
            .filter(|x| !dropped.contains(&x.piece));
        let existing: Names = all.clone().flat_map(|x| x.piece.names.clone()).collect();
        let mut variables = &(&answers | &self.variables) & &existing;
        let about = &self.lesson.cells[self.check.place].about;
        // An answer that defines nothing is there for its effect.
        let is_for_effect =
            |at: usize| about.contains(&at) && self.lesson.cells[at].asked.is_empty();
        // Only one that is `mut`, or that holds a lock or a cell, can be changed by a later statement.
        let may_change = |x: &&Version| {
            ["mut", "Cell", "RefCell", "Mutex"]
                .iter()
                .any(|y| x.piece.has(y))
        };
        let mutable = all
            .clone()
            .filter(may_change)
            .flat_map(|x| x.piece.names.clone());
        let mutable: Names = mutable.collect();
        loop {
            let changing = &variables & &mutable;
            let is_needed = |x: &&Version| {
                x.piece.defines_any(&variables)
                    || !x.piece.mentions.is_disjoint(&changing)
                    || x.place.is_some_and(is_for_effect)
            };
            let needed: Vec<_> = all.clone().filter(is_needed).copied().collect();
            let used: Names = needed
                .iter()
                .flat_map(|x| &x.piece.mentions & &existing)
                .collect();
            if used.is_subset(&variables) {
                return needed;
            }
            variables.extend(used);
        }
    }
}

/// The pieces of the submission, in their order.
fn written<'a>(work: &'a Submission, check: Check) -> impl Iterator<Item = Version<'a>> {
    let cells = &work.lesson.cells;
    let own = (work.steps.iter()).position(|step| step.place == Some(check.place));
    let steps = work.steps.iter().enumerate();
    steps.flat_map(move |(at, step)| {
        step.pieces.iter().filter_map(move |piece| {
            let cell = step.place.map(|place| &cells[place]);
            let holds = |cell: &Cell| cell.blank.contains(piece);
            // A piece of the lesson stays the lesson's in whatever cell it is pasted.
            let home = match cell {
                Some(cell) if cell.is_answer() || holds(cell) => step.place.filter(|_| holds(cell)),
                _ => cells.iter().position(holds),
            };
            let origin = match home.map(|place| &cells[place]) {
                None => Origin::Student,
                Some(home) if home.is_answer() => Origin::Stub,
                // What a check asserts is not run again for a later one.
                Some(home) if home.is_check() && piece.names.is_empty() => return None,
                Some(_) => Origin::Given,
            };
            (home != Some(check.place)).then_some(Version {
                piece,
                origin,
                step: at,
                place: home.or(step.place),
                is_above: Some(at) <= own,
                cell: &step.pieces,
            })
        })
    })
}

/// The lesson's own pieces above the check, in their order.
fn originals<'a>(
    work: &'a Submission,
    check: Check,
    stand_ins: &[usize],
) -> impl Iterator<Item = Version<'a>> {
    let cells = work.lesson.cells[..check.place].iter().enumerate();
    cells.flat_map(move |(place, cell)| {
        let (pieces, origin) = match cell.is_answer() {
            true if stand_ins.contains(&place) => (&cell.solved[..], Origin::Solution),
            true => (&cell.blank[..], Origin::Stub),
            false if cell.is_check() => (check.pieces(cell), Origin::Given),
            false => (&cell.blank[..], Origin::Given),
        };
        let step = work
            .steps
            .iter()
            .rposition(|step| step.place == Some(place));
        pieces.iter().map(move |piece| Version {
            piece,
            // A function that the answer's cell gives is still the student's to change.
            origin: match origin {
                Origin::Solution if is_given(cell, piece) => Origin::Stub,
                origin => origin,
            },
            step: step.unwrap_or(0),
            place: Some(place),
            is_above: true,
            cell: pieces,
        })
    })
}

fn is_given(answer: &Cell, piece: &Piece) -> bool {
    piece.kind == Kind::Value && answer.blank.contains(piece) && !piece.defines_any(&answer.asked)
}
