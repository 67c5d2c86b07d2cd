//! The lines that mark regions of a cell. They are nbgrader's, apart from STARTER.
//!
//! A marker counts anywhere in a line, and takes the whole line with it.

use anyhow::{Context, Result, bail, ensure};
use strsim::osa_distance;

pub const SOLUTION: &str = "SOLUTION";
pub const STARTER: &str = "STARTER";
pub const HIDDEN_TESTS: &str = "HIDDEN TESTS";
pub const MARK_SCHEME: &str = "MARK SCHEME";
const REGIONS: [&str; 4] = [SOLUTION, STARTER, HIDDEN_TESTS, MARK_SCHEME];

/// What a teacher may call a region, without the spaces.
const NAMES: [&str; 9] = [
    "SOLUTION",
    "ANSWER",
    "MODELANSWER",
    "STARTER",
    "HIDDEN",
    "HIDDENTEST",
    "SECRETTEST",
    "MARKSCHEME",
    "MARKINGSCHEME",
];

/// The regions in `source`. Fails unless each is opened and closed by its exact markers.
pub fn regions(source: &str) -> Result<Vec<&'static str>> {
    let (mut found, mut open) = (Vec::new(), Vec::new());
    for line in source.lines() {
        if let Some(region) = REGIONS.into_iter().find(|region| begins(line, region)) {
            ensure!(!open.contains(&region), unclosed(region));
            open.push(region);
            found.push(region);
        } else if let Some(region) = REGIONS.into_iter().find(|region| ends(line, region)) {
            ensure!(
                open.contains(&region),
                "its END {region} has no BEGIN {region}"
            );
            let innermost = open.pop().expect("this region is open");
            ensure!(innermost == region, unclosed(innermost));
        } else if is_near_miss(line) {
            bail!(
                "{:?} is nearly a marker: reword it, or write BEGIN and END with one of {}",
                line.trim(),
                REGIONS.join(", ")
            );
        }
    }
    match open.pop() {
        Some(region) => bail!(unclosed(region)),
        None => Ok(found),
    }
}

fn unclosed(region: &str) -> String {
    format!("its BEGIN {region} has no END {region} on a later line")
}

pub fn begins(text: &str, region: &str) -> bool {
    text.contains(&format!("BEGIN {region}"))
}

fn ends(line: &str, region: &str) -> bool {
    line.contains(&format!("END {region}"))
}

/// Whether the line, or a comment in it, seems meant to open a region. A misspelt END needs no
/// such care, as it leaves its region open.
fn is_near_miss(line: &str) -> bool {
    let comments = ["//", "/*", "<!--"].map(|opener| line.split_once(opener).map(|(_, it)| it));
    comments.into_iter().flatten().chain([line]).any(|text| {
        let words = text.split(|letter: char| !letter.is_alphabetic());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let shouts = match words[..] {
            ["BEGIN", next, ..] => next == next.to_uppercase(),
            _ => NAMES.contains(&words.concat().trim_end_matches('S')),
        };
        let longest = words.len().min(4);
        shouts || (1..=longest).any(|count| spells_opener(&words[..count].concat().to_uppercase()))
    })
}

fn spells_opener(letters: &str) -> bool {
    NAMES.iter().any(|name| {
        // Any looser, and "Smart solution" or "Answer again" would be refused.
        let slips = name.len() / 4;
        let is_misspelt = letters.len().abs_diff("BEGIN".len() + name.len()) <= slips
            && osa_distance(letters, &format!("BEGIN{name}")) <= slips;
        let (before, after) = (letters.strip_suffix(name), letters.strip_prefix(name));
        is_misspelt
            || matches!(before, Some("BEGINOF" | "BEGINTHE" | "START" | "STARTOF"))
            || matches!(after, Some("BEGIN" | "SBEGIN" | "START" | "SSTART"))
    })
}

/// `source` with `lines` in the place of each such region, at the region's indent.
pub fn replace(source: &str, region: &str, lines: &[&str]) -> String {
    let (mut kept, mut inside) = (Vec::new(), false);
    for line in source.split('\n') {
        if begins(line, region) {
            inside = true;
            let indent = &line[..line.len() - line.trim_start().len()];
            kept.extend(lines.iter().map(|line| format!("{indent}{line}")));
        } else if ends(line, region) {
            inside = false;
        } else if !inside {
            kept.push(line.to_owned());
        }
    }
    kept.join("\n")
}

/// `source` without the markers of `region`, but with what lies between them.
pub fn unmark(source: &str, region: &str) -> String {
    let lines = source.split('\n');
    let kept = lines.filter(|line| !begins(line, region) && !ends(line, region));
    kept.collect::<Vec<_>>().join("\n")
}

/// The lines inside such regions.
pub fn contents<'a>(source: &'a str, region: &str) -> Vec<&'a str> {
    let mut inside = false;
    let is_inside = |line: &&str| {
        let was_inside = inside;
        inside = begins(line, region) || inside && !ends(line, region);
        was_inside && inside
    };
    source.lines().filter(is_inside).collect()
}

/// The code that stands in comments between the STARTER markers.
pub fn starter(source: &str) -> Result<String> {
    let uncomment = |line: &str| match line.trim_start() {
        "" => Some(String::new()),
        line => (line.strip_prefix("// ").or(line.strip_prefix("//"))).map(str::to_owned),
    };
    let lines = contents(source, STARTER).into_iter().map(uncomment);
    let lines: Option<Vec<_>> = lines.collect();
    let lines = lines.context("start each line between BEGIN STARTER and END STARTER with //")?;
    Ok(lines.join("\n"))
}
