//! The words of a verdict.

use crate::support::text::printable;

/// The most characters that a call, a value or a line of output may take.
const WIDTH: usize = 200;

pub(super) fn failed(call: &str, details: &str) -> String {
    format!("✗ {call}\n  {details}")
}

/// The verdict on a call that gave no answer.
pub(super) fn stopped(call: &str, event: &str, why: &str) -> String {
    format!("✗ {call} {event}\n  why:      {why}")
}

/// The verdict when time runs out in the last of so many `cases`. No clock can tell a slow answer
/// from an endless one, but one that has come past the first case may well be right.
pub(super) fn out_of_time(call: &str, event: &str, cases: u64) -> String {
    let why = if cases > 1 {
        "It is right so far, but too slow here. Is some work done again and again? \
         Is there a loop that never ends?"
    } else {
        "Is there a loop that never ends, or a recursion that never reaches its base case?"
    };
    stopped(call, event, why)
}

pub(super) fn borrowed(name: &str, function: &str) -> String {
    let why = "This exercise asks for your own. You may call the library's in a later one.";
    stopped(name, &format!("calls the library's {function}."), why)
}

/// Two values, one above the other. Long ones are shown from just before they first differ.
pub(super) fn values(expected: &str, got: &str) -> String {
    let same = expected
        .chars()
        .zip(got.chars())
        .take_while(|(a, b)| a == b)
        .count();
    let show = |value: &str| match same < WIDTH - 20 {
        true => shortened(value),
        false => format!(
            "… {}",
            shortened(&String::from_iter(value.chars().skip(same - 30)))
        ),
    };
    format!("expected: {}\n  got:      {}", show(expected), show(got))
}

pub(super) fn panicked(name: &str, call: &str, message: &str) -> String {
    /// The panics that beginners meet most.
    const KNOWN: [(&str, &str); 7] = [
        (
            "subtract with overflow",
            "A u32 or usize went below 0. Before you subtract, test which number is larger.",
        ),
        (
            "with overflow",
            "A number grew too large for its type. Is the type too small, or is there a loop that never ends?",
        ),
        (
            "out of bounds",
            "The positions of a list run from 0 to len() - 1.",
        ),
        ("out of range", "A slice goes past the end of its list."),
        (
            "empty range",
            "There was nothing to draw from. Is the list empty?",
        ),
        (
            "divide by zero",
            "Is a count, or the length of a list, 0 here?",
        ),
        (
            "`Result::unwrap()`",
            "unwrap panics on an Err. Should the error go to the caller instead?",
        ),
    ];
    if message.starts_with("not yet implemented") {
        return format!(
            "✗ {name} is not attempted yet: it has a todo!(), or calls a function that has."
        );
    }
    let event = format!("panicked: {}", shortened(&message.replace('\n', " ")));
    match KNOWN.iter().find(|(sign, _)| message.contains(sign)) {
        Some((_, why)) => stopped(call, &event, why),
        None => format!("✗ {call} {event}"),
    }
}

pub(super) fn shortened(text: &str) -> String {
    // Nearly every call is short and plain, and a checker may start 200,000 of them.
    if text.len() <= WIDTH && text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text.to_string();
    }
    match text.char_indices().nth(WIDTH) {
        Some((end, _)) => format!("{} …", printable(&text[..end])),
        None => printable(text),
    }
}
