//! The mdBook preprocessor protocol: a book arrives as JSON on stdin and leaves on stdout.

use std::io::{BufWriter, Write, stdin, stdout};

fn main() -> anyhow::Result<()> {
    // mdBook first asks `supports RENDERER`. Markdown with HTML in it suits them all.
    if std::env::args().nth(1).as_deref() == Some("supports") {
        return Ok(());
    }
    // The version comes first, because another mdBook sends a book of another shape.
    let input: serde_json::Value = serde_json::from_reader(stdin().lock())?;
    let version = input[0]["mdbook_version"].as_str().unwrap_or("unknown");
    anyhow::ensure!(
        version.starts_with("0.5."),
        "this book needs mdBook 0.5, not {version}: run `cargo xtask book`, which fetches it"
    );
    let (context, book) = serde_json::from_value(input)?;
    let book = guesswork_preprocessor::preprocess(&context, book)?;
    let mut out = BufWriter::new(stdout().lock());
    serde_json::to_writer(&mut out, &book)?;
    Ok(out.flush()?)
}
