//! Reasons for the teacher to look at an answer that has passed. None of them costs a mark.

use super::versions::{Origin, Version, Versions};
use crate::syntax::{Kind, Names, Piece, is_word};
use crate::text::{distinct, listed};

/// A shorter answer matches the solution by chance.
pub const MIN_TELLING_TOKENS: usize = 25;
pub const SAME_AS_SOLUTION: &str = "same as the solution";
pub const UNSAFE: &str = "uses `unsafe`, with which a pass can be forged";
const KEYWORDS: &str = "as bool break char const continue else f64 false fn for i32 i64 if in let \
    loop match mut return str true u32 u64 u8 usize while";

pub fn on_pass(versions: &Versions, chosen: &[Version], dropped: &[&Piece]) -> Vec<String> {
    let own = with_helpers(versions, chosen);
    let cells = &versions.lesson.cells;
    let answers = Vec::from_iter(
        cells[versions.check.place]
            .about
            .iter()
            .map(|&at| &cells[at]),
    );
    let solution: Vec<&Piece> = answers.iter().flat_map(|cell| &cell.solved).collect();
    let mut notes = Vec::new();

    let mut calls = library_names(&own, chosen);
    let is_expected = |name: &String| match versions.names.contains(name) {
        true => solution
            .iter()
            .any(|x| x.tokens.windows(2).any(|x| x[0] == "::" && x[1] == *name)),
        false => {
            let mut lesson = cells
                .iter()
                .flat_map(|cell| cell.blank.iter().chain(&cell.solved));
            lesson.any(|piece| piece.has(name))
        }
    };
    calls.retain(|name| !is_expected(name));
    if !calls.is_empty() {
        notes.push(format!("uses the library's {}", listed(calls)));
    }
    // A student who mends a function was given nearly all of it.
    let is_mending = answers
        .iter()
        .any(|x| x.has_starter && !x.blank.iter().any(|x| x.has("todo")));
    let theirs = shapes(solution.into_iter(), &versions.names);
    let bodies = theirs
        .iter()
        .flat_map(|shape| shape.iter().skip_while(|token| *token != "{"));
    if !is_mending
        && bodies.count() >= MIN_TELLING_TOKENS
        && theirs == shapes(own.iter().map(|x| x.piece), &versions.names)
    {
        notes.push(SAME_AS_SOLUTION.into());
    }
    let is_below = own
        .iter()
        .any(|x| x.piece.defines_any(&versions.names) && !x.is_above);
    if is_below
        || dropped
            .iter()
            .any(|piece| piece.defines_any(&versions.names))
    {
        notes.push("passes with a version that is not the last above its check".into());
    }
    if chosen
        .iter()
        .any(|x| x.origin == Origin::Student && x.piece.has("unsafe"))
    {
        notes.push(UNSAFE.into());
    }
    notes
}

/// The answer and the student's own code that it uses, apart from other answers.
pub fn with_helpers<'a>(versions: &Versions, chosen: &[Version<'a>]) -> Vec<Version<'a>> {
    let asked: Names = versions
        .lesson
        .cells
        .iter()
        .flat_map(|x| x.asked.clone())
        .collect();
    let (mut found, mut others): (Vec<Version>, Vec<_>) =
        chosen.iter().partition(|x| versions.is_answer(x));
    others.retain(|x| x.origin == Origin::Student && !x.piece.defines_any(&asked));
    loop {
        let used = &found
            .iter()
            .flat_map(|x| x.piece.mentions.clone())
            .collect::<Names>()
            - &asked;
        let is_used = |x: &mut Version| {
            x.piece.defines_any(&used) || x.piece.subjects.first().is_some_and(|x| used.contains(x))
        };
        let new: Vec<_> = others.extract_if(.., is_used).collect();
        if new.is_empty() {
            return found;
        }
        found.extend(new);
    }
}

/// The names in the paths by which `own` reaches into the library, apart from its modules.
fn library_names(own: &[Version], chosen: &[Version]) -> Vec<String> {
    let imports = chosen
        .iter()
        .map(|x| x.piece)
        .filter(|x| x.kind == Kind::Import);
    let imports = imports.filter(|import| import.path().starts_with("guesswork"));
    let roots: Names = imports
        .flat_map(|x| x.names.clone())
        .chain(["guesswork".into()])
        .collect();
    let mut names = Vec::new();
    for tokens in own.iter().map(|version| &version.piece.tokens) {
        for path in tokens.chunk_by(|a, b| a == "::" || b == "::") {
            if roots.contains(&path[0]) && path.len() > 1 && !path.contains(&"rand".into()) {
                let named = path[1..].iter().filter(|token| is_word(token));
                let is_type = |name: &&String| name.starts_with(char::is_uppercase);
                names.extend(
                    named
                        .clone()
                        .find(is_type)
                        .or(named.clone().next_back())
                        .cloned(),
                );
            }
        }
    }
    distinct(names)
}

/// The asked functions, with their own names numbered and without the commas that a formatter adds.
fn shapes<'a>(pieces: impl Iterator<Item = &'a Piece>, names: &Names) -> Vec<Vec<String>> {
    let mut functions: Vec<_> = pieces
        .filter(|x| x.has("fn") && x.defines_any(names))
        .collect();
    functions.sort_by_key(|function| &function.names);
    let shape = |code: &[String]| {
        let (mut seen, mut shape) = (Vec::new(), Vec::new());
        for (at, token) in code.iter().enumerate() {
            let is_member = at > 0 && [".", "::"].contains(&code[at - 1].as_str());
            let is_closing = |next: &String| [")", "]", "}"].contains(&next.as_str());
            if is_word(token) && !is_member && !KEYWORDS.split(' ').any(|x| x == token) {
                seen.extend((!seen.contains(&token)).then_some(token));
                shape.push(format!("{:?}", seen.iter().position(|x| *x == token)));
            } else if token != "," || !code.get(at + 1).is_some_and(is_closing) {
                shape.push(if token.ends_with('"') { "\"\"" } else { token }.into());
            }
        }
        shape
    };
    functions
        .iter()
        .map(|function| shape(&function.tokens))
        .collect()
}
