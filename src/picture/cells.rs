//! How a value looks as the result of a notebook cell: one line of HTML, with inline styles only.

use std::fmt::Display;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::image::{Picture, escape};
use crate::support::report::Report;
use crate::{hangman, mastermind, memory};

/// Gives each type the method that the evcxr kernel calls on a cell's last value.
macro_rules! show_in_cells {
    ($($shown:ty => $html:expr,)*) => {$(
        impl $shown {
            #[doc(hidden)]
            pub fn evcxr_display(&self) {
                let html: fn(&Self) -> String = $html;
                println!("EVCXR_BEGIN_CONTENT text/html\n{}\nEVCXR_END_CONTENT", html(self));
            }
        }
    )*};
}

show_in_cells! {
    Picture => figure,
    mastermind::Game => |game| image(&game.picture()),
    memory::Game => |game| image(&game.picture()),
    hangman::Game => |game| image(&game.picture()),
    mastermind::View => preformatted,
    mastermind::Tree => preformatted,
    mastermind::Results => table,
    mastermind::Exact => table,
    hangman::Analysis => table,
}

/// Each panel is an image of its own, so that a row wraps on a narrow screen as words do.
fn figure(picture: &Picture) -> String {
    if picture.panels().is_empty() {
        return image(picture);
    }
    // JupyterLab would stack images that are in no element.
    let row = |panels: &Vec<Picture>| {
        format!("<div>{}</div>", String::from_iter(panels.iter().map(image)))
    };
    picture.panels().iter().map(row).collect()
}

/// An untrusted notebook strips inline SVG, but shows an image with a data address.
fn image(picture: &Picture) -> String {
    format!(
        "<img alt=\"{}\" style=\"max-width:100%\" src=\"data:image/svg+xml;base64,{}\">",
        escape(picture.alt()),
        BASE64_STANDARD.encode(picture.svg())
    )
}

fn preformatted(value: &impl Display) -> String {
    let lines: Vec<String> = value.to_string().lines().map(escape).collect();
    format!("<pre>{}</pre>", lines.join("<br>"))
}

fn table(report: &impl Report) -> String {
    let rows = report.rows();
    let row = |cells: &Vec<String>, tag: &str| {
        let cell =
            |text: &String| format!("<{tag} style=\"text-align:right\">{}</{tag}>", escape(text));
        format!("<tr>{}</tr>", cells.iter().map(cell).collect::<String>())
    };
    let head: String = rows.iter().take(1).map(|cells| row(cells, "th")).collect();
    let body: String = rows.iter().skip(1).map(|cells| row(cells, "td")).collect();
    format!(
        "<table><caption style=\"caption-side:top;text-align:left\">{}</caption>\
         <thead>{head}</thead><tbody>{body}</tbody></table>",
        escape(&report.caption())
    )
}
