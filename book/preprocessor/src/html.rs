//! Puts text and foreign HTML into a Markdown page, where it must not break out.
//!
//! Everything here is one line long, because a blank line would end the HTML block.

use base64::prelude::{BASE64_STANDARD, Engine};
use std::sync::LazyLock;

/// Text as HTML, safe in an element or a quoted attribute.
pub fn escape(text: &str) -> String {
    let text = text
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    one_line(&text.replace('"', "&quot;"))
}

fn one_line(html: &str) -> String {
    html.replace('\r', "").replace('\n', "&#10;")
}

/// What a terminal would leave on the screen: no colours, and no overwritten progress lines.
pub fn visible(text: &str) -> String {
    let line = |line: &str| {
        let last = line
            .rsplit('\r')
            .find(|part| !part.is_empty())
            .unwrap_or_default();
        let plain = anstream::adapter::strip_bytes(last.as_bytes()).into_vec();
        String::from_utf8_lossy(&plain).replace(|c: char| c.is_control() && c != '\t', "")
    };
    text.lines().map(line).collect::<Vec<_>>().join("\n")
}

pub fn svg_address(svg: &str) -> String {
    format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(svg))
}

pub fn image(address: &str, description: &str) -> String {
    format!(
        r#"<img alt="{}" src="{}">"#,
        escape(description),
        escape(address)
    )
}

/// A cell's HTML much as Jupyter shows it in an untrusted notebook: balanced, and without scripts.
pub fn sanitise(html: &str) -> String {
    static CLEANER: LazyLock<ammonia::Builder> = LazyLock::new(|| {
        let mut cleaner = ammonia::Builder::default();
        cleaner
            .add_generic_attributes(["style", "role", "aria-label", "aria-hidden"])
            .add_tags(["tfoot"])
            .add_url_schemes(["data"])
            .attribute_filter(|_element, attribute, value| {
                let allowed = match attribute {
                    // The book asks nothing of any other host.
                    "src" => value.starts_with("data:image/"),
                    "style" => !value.to_lowercase().contains("url("),
                    "href" => !value.trim().to_lowercase().starts_with("data:"),
                    _ => true,
                };
                allowed.then_some(value.into())
            });
        cleaner
    });
    one_line(&CLEANER.clean(&svg_as_images(html)).to_string())
}

/// Plotters' `evcxr_figure` writes inline SVG, which the sanitiser would drop.
fn svg_as_images(mut html: &str) -> String {
    const END: &str = "</svg>";
    let mut result = String::new();
    while let Some(start) = html.find("<svg") {
        let mut open = 0;
        let length = html[start..].match_indices('<').find_map(|(at, _)| {
            let tag = &html[start + at..];
            open += i32::from(tag.starts_with("<svg")) - i32::from(tag.starts_with(END));
            (open == 0).then_some(at + END.len())
        });
        let Some(length) = length else { break };
        let mut svg = html[start..start + length].to_owned();
        if !svg.contains("xmlns=") {
            svg.insert_str("<svg".len(), r#" xmlns="http://www.w3.org/2000/svg""#);
        }
        result += &html[..start];
        result += &image(&svg_address(&svg), "The picture that this cell draws");
        html = &html[start + length..];
    }
    result + html
}
