//! What a code cell printed and returned, as one block of HTML.

use crate::html::{escape, image, sanitise, svg_address, visible};
use crate::stored::{Bundle, Output};

pub fn render(outputs: &[Output]) -> String {
    let same_stream = |a: &Output, b: &Output| matches!((a, b), (Output::Stream { name: a, .. }, Output::Stream { name: b, .. }) if a == b);
    let html: String = outputs.chunk_by(same_stream).map(render_run).collect();
    if html.is_empty() {
        return html;
    }
    format!(r#"<div class="output" role="group" aria-label="Output">{html}</div>"#)
}

/// One output, or the pieces of one stream: a line or a colour code may be split between them.
fn render_run(run: &[Output]) -> String {
    match &run[0] {
        Output::Stream { name, .. } => {
            let pieces = run.iter().filter_map(|output| match output {
                Output::Stream { text, .. } => Some(text.0.as_str()),
                _ => None,
            });
            preformatted(
                &pieces.collect::<String>(),
                if name == "stderr" {
                    "failure"
                } else {
                    "printed"
                },
            )
        }
        Output::Error { evalue, traceback } if traceback.is_empty() => {
            preformatted(evalue, "failure")
        }
        Output::Error { traceback, .. } => preformatted(&traceback.join("\n"), "failure"),
        Output::DisplayData { data } | Output::ExecuteResult { data } => best_form(data),
    }
}

fn best_form(data: &Bundle) -> String {
    if let Some(html) = data.get("text/html") {
        format!(r#"<div class="rich">{}</div>"#, sanitise(&html))
    } else if let Some(address) = image_address(data) {
        format!(
            r#"<div class="rich">{}</div>"#,
            image(&address, "The picture that this cell draws")
        )
    } else if let Some(text) = ["text/plain", "text/markdown", "text/latex"]
        .iter()
        .find_map(|mime| data.get(mime))
    {
        preformatted(&text, "printed")
    } else {
        preformatted(
            &format!("Run the notebook to see this output ({}).", data.types()),
            "printed",
        )
    }
}

/// The bundle's picture as a `data:` address, if it has one.
pub fn image_address(data: &Bundle) -> Option<String> {
    if let Some(svg) = data.get("image/svg+xml") {
        return Some(svg_address(&svg));
    }
    ["image/png", "image/jpeg", "image/gif"]
        .iter()
        .find_map(|mime| {
            // These are stored in base64 already, often with line breaks.
            let base64 = data.get(mime)?.replace(
                |c: char| !c.is_ascii_alphanumeric() && !"+/=".contains(c),
                "",
            );
            Some(format!("data:{mime};base64,{base64}"))
        })
}

fn preformatted(text: &str, class: &str) -> String {
    let text = visible(text);
    match text.trim_start_matches('\n').trim_end() {
        "" => String::new(),
        text => format!(r#"<pre class="{class}">{}</pre>"#, escape(text)),
    }
}
