//! A solved lesson, and the forms in which others may see it.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use percent_encoding::percent_decode_str;
use regex_lite::{Captures, Regex};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::course::Solutions;
use crate::markers::{self, HIDDEN_TESTS, MARK_SCHEME, SOLUTION, STARTER};
use crate::notebook::{Cell, Kind, Notebook};
use crate::role::Role;

/// The metadata that may leave. Extensions keep other things there, such as a cell's old text.
const NOTEBOOK_METADATA: [&str; 3] = ["kernelspec", "language_info", "guesswork"];
const CELL_METADATA: [&str; 8] = [
    "nbgrader",
    "tags",
    "stage",
    "guesswork",
    "deletable",
    "editable",
    "jupyter",
    "slideshow",
];

/// A notebook in which every secret is properly marked.
#[derive(Clone, Debug)]
pub struct Lesson {
    notebook: Notebook,
    roles: Vec<Role>,
}

/// Where a student's copy finds the library.
#[derive(Clone, Copy)]
pub enum Library<'a> {
    Path(&'a str),
    Git(&'a str),
}

impl Lesson {
    pub fn read(path: &Path) -> Result<Self> {
        ensure!(
            path.extension().is_some_and(|ending| ending == "ipynb"),
            "{} is not a lesson: its name must end in .ipynb",
            path.display()
        );
        let lesson = Notebook::read(path).and_then(Self::new);
        lesson.with_context(|| path.display().to_string())
    }

    /// Names the first cell whose markers and metadata are faulty, or disagree.
    pub fn new(notebook: Notebook) -> Result<Self> {
        let mut ids = HashSet::new();
        let mut role_of = |cell| {
            let role = Role::of(cell)?;
            ensure!(
                !role.is_exercise() || ids.insert(role.grade_id.clone()),
                "give it a `grade_id` of its own, under `nbgrader` in its metadata"
            );
            validate_markers(cell, &role)?;
            Ok(role)
        };
        let roles = (1..)
            .zip(&notebook.cells)
            .map(|(number, cell)| role_of(cell).with_context(|| format!("cell {number}")))
            .collect::<Result<_>>()?;
        Ok(Self { notebook, roles })
    }

    /// The role of each cell, in order.
    pub fn roles(&self) -> &[Role] {
        &self.roles
    }

    /// With all its secrets.
    pub fn notebook(&self) -> &Notebook {
        &self.notebook
    }

    /// Whether the cell at `index` hands out code that is to be mended or finished.
    pub fn has_starter(&self, index: usize) -> bool {
        has(&self.notebook.cells[index], STARTER)
    }

    /// Whether each student gets a variant of it.
    pub fn is_template(&self) -> bool {
        let settings = self.notebook.metadata.get("guesswork");
        settings.is_some_and(|settings| settings.get("variants").is_some())
    }

    /// With a stub for each answer, and without hidden tests, mark schemes and outputs.
    pub fn blank(&self) -> Notebook {
        self.rewritten(|cell, role| {
            cell.source = without_secrets(&cell.source);
            cell.clear_outputs();
            if role.solution {
                cell.source = stub(cell);
            } else if role.grade || role.locked {
                cell.metadata.insert("editable".into(), false.into());
            }
            if role.solution || role.grade || role.locked {
                cell.metadata.insert("deletable".into(), false.into());
            }
        })
    }

    /// As a reader is shown it: solved, without markers, hidden tests and mark schemes.
    pub fn solved(&self) -> Notebook {
        self.rewritten(|cell, _| {
            hide_secrets(cell);
            let source = markers::replace(&cell.source, STARTER, &[]);
            cell.source = markers::unmark(&source, SOLUTION);
        })
    }

    /// What a student gets: the blank, with a seal by which it is known again.
    pub fn student_copy(&self, library: Library) -> Notebook {
        let pattern = |text| Regex::new(text).expect("the pattern is valid");
        let dependency = pattern(r#"(?m)^(:dep guesswork = \{ )path = "[^"]*""#);
        let book_link = pattern(r"\[([^\]]+)\]\(\.\./(book/src/[^)#]+)[^)]*\)");
        // A JSON string is also a TOML string.
        let point_at_library = |line: &Captures| match library {
            Library::Path(path) => format!("{}path = {}", &line[1], json!(path)),
            // The course's kernel starts offline.
            Library::Git(address) => format!(":offline 0\n{}git = {}", &line[1], json!(address)),
        };
        let mut copy = self.blank();
        for cell in &mut copy.cells {
            cell.metadata.remove("guesswork");
            cell.source = match cell.kind {
                Kind::Code => dependency.replace_all(&cell.source, point_at_library),
                // Jupyter cannot open a file outside the folder that it serves.
                _ => book_link.replace_all(&cell.source, "$1 (in the book: `$2`)"),
            }
            .into_owned();
        }
        let seal = json!({ "handout": self.digest_of_answers(&copy) });
        copy.metadata.insert("guesswork".into(), seal);
        copy
    }

    /// Whether there is nothing to take out. Only the seal tells a stub from an answer.
    pub fn is_student_copy(&self) -> bool {
        let notebook = &self.notebook;
        let is_unmarked = |cell: &Cell| markers::regions(&cell.source).is_ok_and(|x| x.is_empty());
        let is_sealed = (notebook.metadata.get("guesswork"))
            .is_some_and(|settings| settings["handout"] == self.digest_of_answers(notebook));
        notebook.cells.iter().all(is_unmarked)
            && (is_sealed || !self.roles.iter().any(|role| role.solution))
    }

    /// For the course's zip. It is still a lesson, from which the same student's copy is made.
    pub fn published(&self, solutions: Solutions) -> Notebook {
        self.rewritten(|cell, role| {
            if !(self.is_template() && hides_only_blanks(&cell.source)) {
                hide_secrets(cell);
            }
            if solutions == Solutions::Removed {
                cell.clear_outputs();
                if role.solution {
                    cell.source = marked_stub(cell);
                }
            }
        })
    }

    /// Every form is made here, so that none carries more than its cells show.
    fn rewritten(&self, rewrite: impl Fn(&mut Cell, &Role)) -> Notebook {
        let mut copy = self.notebook.clone();
        copy.metadata
            .retain(|key, _| NOTEBOOK_METADATA.contains(&key.as_str()));
        for (cell, role) in copy.cells.iter_mut().zip(&self.roles) {
            rewrite(cell, role);
            cell.metadata
                .retain(|key, _| CELL_METADATA.contains(&key.as_str()));
            let text = percent_decode_str(&cell.source).decode_utf8_lossy();
            cell.attachments
                .retain(|name, _| text.contains(&format!("attachment:{name}")));
        }
        copy
    }

    fn digest_of_answers(&self, notebook: &Notebook) -> String {
        let cells = notebook.cells.iter().zip(&self.roles);
        let answers = cells.filter(|(_, role)| role.solution);
        let answers: Vec<_> = answers
            .map(|(cell, _)| json!([cell.source, cell.outputs]))
            .collect();
        format!("{:x}", Sha256::digest(json!(answers).to_string()))
    }
}

fn validate_markers(cell: &Cell, role: &Role) -> Result<()> {
    for region in markers::regions(&cell.source)? {
        let (setting, is_set) = match region {
            HIDDEN_TESTS => ("grade", role.grade),
            MARK_SCHEME => ("task", role.task),
            _ => ("solution", role.solution),
        };
        ensure!(
            is_set,
            "it has BEGIN {region}, so set `{setting}` under `nbgrader` in its metadata to true"
        );
        ensure!(
            region != STARTER || cell.kind == Kind::Code,
            "only a code cell can have a STARTER"
        );
    }
    markers::starter(&cell.source).map(drop)
}

fn without_secrets(source: &str) -> String {
    let source = markers::replace(source, HIDDEN_TESTS, &[]);
    markers::replace(&source, MARK_SCHEME, &[])
}

/// The outputs go too, as they may quote a hidden test.
fn hide_secrets(cell: &mut Cell) {
    let public = without_secrets(&cell.source);
    if public != cell.source {
        cell.source = public;
        cell.clear_outputs();
    }
}

/// A template's `${blanks}` are filled from the teacher's seed, so they give nothing away.
fn hides_only_blanks(source: &str) -> bool {
    let blank = Regex::new(r"^\s*\$\{\w+\}\s*$").expect("the pattern is valid");
    let hidden = [HIDDEN_TESTS, MARK_SCHEME].map(|region| markers::contents(source, region));
    hidden.concat().iter().all(|line| blank.is_match(line))
}

fn has(cell: &Cell, region: &str) -> bool {
    markers::begins(&cell.source, region)
}

fn placeholder(cell: &Cell) -> &'static str {
    match cell.kind {
        Kind::Code => "todo!()",
        _ => "YOUR ANSWER HERE",
    }
}

/// What a student starts from. Without markers, the whole cell is the answer.
fn stub(answer: &Cell) -> String {
    if has(answer, STARTER) {
        markers::starter(&answer.source).expect("the lesson is valid")
    } else if has(answer, SOLUTION) {
        markers::replace(&answer.source, SOLUTION, &[placeholder(answer)])
    } else {
        placeholder(answer).to_owned()
    }
}

/// The stub with its markers, so that it is the stub's own stub.
fn marked_stub(answer: &Cell) -> String {
    if has(answer, STARTER) {
        let starter = markers::contents(&answer.source, STARTER).join("\n");
        format!(
            "// BEGIN STARTER\n{starter}\n// END STARTER\n{}",
            stub(answer)
        )
    } else if has(answer, SOLUTION) {
        let lines = match answer.kind {
            Kind::Code => ["// BEGIN SOLUTION", placeholder(answer), "// END SOLUTION"],
            _ => [
                "<!-- BEGIN SOLUTION -->",
                placeholder(answer),
                "<!-- END SOLUTION -->",
            ],
        };
        markers::replace(&answer.source, SOLUTION, &lines)
    } else {
        stub(answer)
    }
}
