//! What a code cell printed and returned, as one block of HTML.

use crate::html::{escape, image, sanitise, svg_address, visible};
use course::Notebook;
use serde_json::Value;

pub fn render(outputs: &[Value]) -> String {
    // Only a stream has a name.
    let same_stream = |a: &Value, b: &Value| a["name"].is_string() && a["name"] == b["name"];
    let html: String = outputs.chunk_by(same_stream).map(render_run).collect();
    if html.is_empty() {
        return html;
    }
    format!(r#"<div class="output" role="group" aria-label="Output">{html}</div>"#)
}

/// One output, or the pieces of one stream: a line or a colour code may be split between them.
fn render_run(run: &[Value]) -> String {
    let output = &run[0];
    let pieces = run
        .iter()
        .filter_map(|piece| Notebook::text(&piece["text"]));
    let lines = output["traceback"].as_array().into_iter().flatten();
    let traceback = Vec::from_iter(lines.filter_map(Value::as_str)).join("\n");
    match (output["name"].as_str(), output["evalue"].as_str()) {
        (Some("stderr"), _) => preformatted(&String::from_iter(pieces), "failure"),
        (Some(_), _) => preformatted(&String::from_iter(pieces), "printed"),
        (_, Some(error)) if traceback.is_empty() => preformatted(error, "failure"),
        (_, Some(_)) => preformatted(&traceback, "failure"),
        _ => best_form(&output["data"]),
    }
}

/// `data` is one value in several MIME types, of which a reader is shown the best.
fn best_form(data: &Value) -> String {
    let text = |mime: &str| Notebook::text(&data[mime]);
    let picture = || {
        Some(image(
            &image_address(data)?,
            "The picture that this cell draws",
        ))
    };
    if let Some(html) = text("text/html")
        .map(|html| sanitise(&html))
        .or_else(picture)
    {
        return format!(r#"<div class="rich">{html}</div>"#);
    }
    let mut plain = ["text/plain", "text/markdown", "text/latex"].into_iter();
    let types = data.as_object().into_iter().flat_map(|forms| forms.keys());
    let types = Vec::from_iter(types.cloned()).join(", ");
    let advice = format!("Run the notebook to see this output ({types}).");
    preformatted(&plain.find_map(text).unwrap_or(advice), "printed")
}

/// The picture among `data`'s MIME types as a `data:` address, if there is one.
pub fn image_address(data: &Value) -> Option<String> {
    if let Some(svg) = Notebook::text(&data["image/svg+xml"]) {
        return Some(svg_address(&svg));
    }
    let mut kinds = ["image/png", "image/jpeg", "image/gif"].into_iter();
    let (mime, mut base64) = kinds.find_map(|mime| Some((mime, Notebook::text(&data[mime])?)))?;
    // These are stored in base64 already, often with line breaks.
    base64.retain(|c| c.is_ascii_alphanumeric() || "+/=".contains(c));
    Some(format!("data:{mime};base64,{base64}"))
}

fn preformatted(text: &str, class: &str) -> String {
    let text = visible(text);
    match text.trim_start_matches('\n').trim_end() {
        "" => String::new(),
        text => format!(
            r#"<pre class="{class}">{}</pre>"#,
            with_columns_marked(text)
        ),
    }
}

/// Sentences may wrap on a narrow screen, but a table or the drawing in a compiler error must not.
/// Such a part runs from the first to the last line that is padded inside or has a box's edge.
fn with_columns_marked(text: &str) -> String {
    let is_aligned = |line: &&str| {
        line.trim().contains("  ") || line.contains(|c| ('\u{2500}'..='\u{257f}').contains(&c))
    };
    let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
    let mut html: Vec<String> = lines.iter().map(|line| escape(line)).collect();
    let (first, last) = (
        lines.iter().position(is_aligned),
        lines.iter().rposition(is_aligned),
    );
    if let Some((first, last)) = first.zip(last) {
        html[first].insert_str(0, r#"<span class="columns">"#);
        html[last] += "</span>";
    }
    html.join(&escape("\n"))
}
