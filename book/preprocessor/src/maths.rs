//! LaTeX as MathML, which browsers draw with no script and no network.

use anyhow::{Result, anyhow, ensure};
use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use std::thread;

// The parser recurses once for each level of nesting. This stack holds the deepest formula
// that fits in this length.
const MAX_LENGTH: usize = 2_000;
const STACK_BYTES: usize = 128 << 20;

pub fn render(latex: &str, display: MathDisplay) -> Result<String> {
    ensure!(
        latex.len() <= MAX_LENGTH,
        "a formula may have at most {MAX_LENGTH} characters, so split it"
    );
    let convert = || {
        LatexToMathML::new(MathCoreConfig::default())
            .map_err(|(error, ..)| error)
            .and_then(|converter| converter.convert_with_local_counter(latex, display))
            .map_err(|error| error.to_string())
    };
    let outcome = thread::scope(|scope| {
        let parser = thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn_scoped(scope, convert);
        parser.map(|parser| {
            parser
                .join()
                .unwrap_or(Err("the parser gave up".to_owned()))
        })
    })?;
    let mathml = outcome.map_err(|error| {
        anyhow!("cannot read the maths {latex:?} ({error}); write \\$ for a plain dollar sign")
    })?;
    Ok(hide_from_markdown(&mathml))
}

/// Text between inline tags is still read as Markdown, where `*`, `_` and `|` have meanings.
fn hide_from_markdown(mathml: &str) -> String {
    let mut result = String::new();
    let mut in_tag = false;
    for c in mathml.chars() {
        in_tag = (in_tag || c == '<') && c != '>';
        if !in_tag && "*_`[]\\|~$'\"\n".contains(c) {
            result += &format!("&#{};", u32::from(c));
        } else {
            result.push(c);
        }
    }
    result
}
