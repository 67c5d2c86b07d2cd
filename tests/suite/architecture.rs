//! The source is laid out as the book's Architecture chapter says.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::imports;

const GAMES: [&str; 3] = ["mastermind", "memory", "hangman"];
/// From the bottom up. A module belongs to the longest name that it starts with.
const LAYERS: [&[&str]; 5] = [
    &["error", "seed", "tally", "support"],
    &GAMES,
    &["mastermind::solve", "memory::solve", "hangman::solve"],
    &["play", "picture"],
    &["check"],
];
const NOT_IN_A_GAME: [&str; 6] = ["thread", "sync", "fs", "io", "path", "process"];

/// The text of each module of the library, by its path.
fn sources() -> BTreeMap<String, String> {
    fn read(folder: &Path, module: &str, found: &mut BTreeMap<String, String>) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let name = match path.file_stem().unwrap().to_str().unwrap() {
                "bin" | "tools" | "book" if module.is_empty() => continue,
                "lib" | "mod" => module.to_string(),
                name if module.is_empty() => name.to_string(),
                name => format!("{module}::{name}"),
            };
            if path.is_dir() {
                read(&path, &name, found);
            } else if path.extension().is_some_and(|ending| ending == "rs") {
                found.insert(name, fs::read_to_string(path).unwrap());
            }
        }
    }
    let mut found = BTreeMap::new();
    read(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        "",
        &mut found,
    );
    found
}

fn is_within(module: &str, folder: &str) -> bool {
    format!("{module}::").starts_with(&format!("{folder}::"))
}

/// The height of a module's layer, and its name there.
fn layer(module: &str) -> Option<(usize, &'static str)> {
    let names = LAYERS
        .iter()
        .enumerate()
        .flat_map(|(height, names)| names.iter().map(move |&name| (height, name)));
    names.filter(|(_, name)| is_within(module, name)).max()
}

fn is_folder(module: &str, sources: &BTreeMap<String, String>) -> bool {
    sources
        .keys()
        .any(|other| other.starts_with(&format!("{module}::")))
}

/// Whether this is a file at the top of a game's folder, or that folder's `mod.rs`.
fn is_game(module: &str, sources: &BTreeMap<String, String>) -> bool {
    let (game, file) = module.split_once("::").unwrap_or((module, ""));
    GAMES.contains(&game)
        && (file.is_empty() || !file.contains("::") && !is_folder(module, sources))
}

fn is_allowed(module: &str, used: &str) -> bool {
    let (Some((height, ours)), Some((its_height, its))) = (layer(module), layer(used)) else {
        return true;
    };
    let game = |name: &'static str| name.split("::").next().filter(|game| GAMES.contains(game));
    match (game(ours), game(its)) {
        (Some(a), Some(b)) if a != b => false,
        // A game's `mod.rs` exports its solvers.
        _ => its_height < height || its == ours || its_height == 0 || game(its) == Some(module),
    }
}

fn reaches(graph: &BTreeMap<String, BTreeSet<String>>, from: &str, to: &str) -> bool {
    let (mut seen, mut next) = (BTreeSet::new(), vec![from]);
    while let Some(module) = next.pop() {
        let used = graph.get(module).into_iter().flatten().map(String::as_str);
        next.extend(used.filter(|&used| seen.insert(used)));
    }
    seen.contains(to)
}

fn faults(sources: &BTreeMap<String, String>) -> Vec<String> {
    let missing = LAYERS
        .concat()
        .into_iter()
        .filter(|&name| !sources.contains_key(name));
    let mut faults: Vec<String> = missing.map(|name| format!("there is no {name}")).collect();
    let graph = imports::graph(sources);
    // A `mod.rs` only re-exports, and imports are followed through it already.
    let mut files = graph.clone();
    files.retain(|module, _| !module.is_empty() && !is_folder(module, sources));
    for (module, all_used) in graph.iter().filter(|(module, _)| !module.is_empty()) {
        if layer(module).is_none() {
            faults.push(format!("{module} is in no layer"));
        }
        for used in all_used {
            let is_io = NOT_IN_A_GAME
                .iter()
                .any(|name| is_within(used, &format!("std::{name}")));
            if !is_allowed(module, used) || is_io && is_game(module, sources) {
                faults.push(format!("{module} uses {used}"));
            } else if files.contains_key(module) && reaches(&files, used, module) {
                faults.push(format!("{module} and {used} are in a circle"));
            }
        }
    }
    faults
}

#[test]
fn imports_go_one_way() {
    assert_eq!(faults(&sources()), [""; 0]);
}

#[test]
fn each_kind_of_wrong_import_is_noticed() {
    for (module, line, fault) in [
        (
            "hangman::game",
            "use crate::{Dice, memory::Game};",
            "hangman::game uses memory::game",
        ),
        (
            "hangman::game",
            "use super::super::memory::BACK;",
            "hangman::game uses memory::deck",
        ),
        (
            "memory::game",
            "use super::perfect_recall;",
            "memory::game uses memory::solve::recall",
        ),
        (
            "memory::deck",
            "fn f() { dbg!(crate::play::Console::stdio()); }",
            "memory::deck uses play::console",
        ),
        (
            "tally",
            "use crate::mastermind::{self}; type R = mastermind::Rules;",
            "tally uses mastermind::rules",
        ),
        (
            "memory::game",
            "use std::{fmt, sync::Mutex};",
            "memory::game uses std::sync::Mutex",
        ),
        (
            "picture::chart",
            "use super::plot::panels;",
            "picture::chart and picture::plot are in a circle",
        ),
        ("draw", "", "draw is in no layer"),
    ] {
        let mut sources = sources();
        sources
            .entry(module.to_string())
            .or_default()
            .push_str(line);
        let found = faults(&sources);
        assert!(
            found.iter().any(|found| found == fault),
            "{line}: {found:?}"
        );
    }
    let renamed = sources()
        .into_iter()
        .map(|(module, code)| (module.replace("picture", "draw"), code));
    assert!(faults(&renamed.collect()).contains(&"there is no picture".to_string()));
}

#[test]
fn the_games_are_small_and_draw_nothing() {
    let sources = sources();
    let games = sources
        .iter()
        .filter(|(module, _)| is_game(module, &sources));
    let lines = games.flat_map(|(_, code)| code.lines().map(str::trim));
    let code: Vec<&str> = lines
        .filter(|line| !line.is_empty() && !line.starts_with("//"))
        .collect();
    assert!((500..=1500).contains(&code.len()), "{} lines", code.len());
    assert!(
        !code
            .iter()
            .any(|line| line.contains("<svg") || line.contains("println!"))
    );
}

#[test]
fn only_three_places_lift_the_ban_on_unsafe() {
    assert!(include_str!("../../Cargo.toml").contains("unsafe_code = \"deny\""));
    for (module, code) in sources() {
        let may = module == "support::signals"
            || is_within(&module, "mastermind::solve::engine")
            || is_within(&module, "check");
        assert!(may || !code.contains("unsafe_code"), "{module}");
    }
}
