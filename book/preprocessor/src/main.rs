//! The mdBook preprocessor protocol: a book arrives as JSON on stdin and leaves on stdout.

use std::io::{BufWriter, Write, stdin, stdout};
use std::process::ExitCode;

fn main() -> ExitCode {
    // mdBook first asks `supports RENDERER`. Markdown with HTML in it suits them all.
    if std::env::args().nth(1).as_deref() == Some("supports") {
        return ExitCode::SUCCESS;
    }
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> anyhow::Result<()> {
    let (context, book) = mdbook_preprocessor::parse_input(stdin().lock())?;
    let book = guesswork_preprocessor::preprocess(&context, book)?;
    let mut out = BufWriter::new(stdout().lock());
    serde_json::to_writer(&mut out, &book)?;
    Ok(out.flush()?)
}
