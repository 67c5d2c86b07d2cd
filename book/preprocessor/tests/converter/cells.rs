use crate::*;

#[test]
fn the_title_is_followed_by_the_notice() {
    assert_eq!(convert(here(), &notebook(&[])).unwrap().title, "The title");
    assert_has(&page(&[]), "</h1>\n<p>A notice.");
}

#[test]
fn a_question_is_known_by_its_cell_id_which_stays_text() {
    let mut question = markdown("Why?\n\n<details><summary>Answer</summary>So.</details>");
    question["metadata"] = json!({"tags": ["question"]});
    assert_has(&refusal(&notebook(&[question.clone()])), "needs a cell id");
    question["id"] = json!("a\"b");
    let html = page(&[question]);
    assert_has(&html, "<div class=\"question\" id=\"a&quot;b\">\n<p>Why?");
    assert_has(&html, "<details class=\"answer\">");
}

#[test]
fn printed_backticks_colours_and_scripts_are_plain_text() {
    let html = page(&[code(
        "",
        &[printed(
            "```\n\n\u{1b}[31mred\u{1b}[0m\n<script>alert(1)</script>\n",
        )],
    )]);
    assert_has(
        &html,
        ">```&#10;&#10;red&#10;&lt;script&gt;alert(1)&lt;/script&gt;</pre>",
    );
}

#[test]
fn pieces_of_a_stream_are_joined_before_colours_are_removed() {
    let html = page(&[code(
        "",
        &[printed("a\u{1b}[3"), printed("1mb\r\n1%\r100%\n")],
    )]);
    assert_has(&html, ">ab&#10;100%</pre>");
}

#[test]
fn errors_and_stderr_are_marked() {
    let error = json!({"output_type": "error", "ename": "E", "evalue": "v", "traceback": ["\u{1b}[1mone", "two"]});
    let stderr = json!({"output_type": "stream", "name": "stderr", "text": "oh"});
    let html = page(&[code("x", &[printed("fine"), stderr, error])]);
    assert_has(
        &html,
        r#">fine</pre><pre class="failure">oh</pre><pre class="failure">one&#10;two</pre>"#,
    );
}

#[test]
fn only_tables_and_the_drawing_of_an_error_are_kept_from_wrapping() {
    let shown = |text| page(&[code("", &[printed(text)])]).replace("&#10;", "\n");
    assert_has(
        &shown("Error: no\n ╭─\nx\n─╯  \nNote: so"),
        "Error: no\n<span class=\"columns\"> ╭─\nx\n─╯</span>\nNote: so",
    );
    assert_has(&shown("a   1\nbb 22"), "<span class=\"columns\">a   1");
    assert!(!shown("One sentence.\n  And another.").contains("columns"));
}

#[test]
fn links_to_a_lessons_own_headings_are_spelled_as_the_book_spells_them() {
    let links = "[a](#Two-Dice) [b][b] <a href='#Caf%C3%A9:-why-f(x)?'>c</a> [d](#Mine) `[e](#Two-Dice)`\n\n[b]: #The-end";
    let headings = "## Two Dice\n\n## Café: why `f(x)`?\n\n<a id=\"Mine\"></a>";
    let html = page(&[markdown(links), markdown(headings)]);
    for kept in [
        "\"#two-dice\">a",
        "\"#the-end\">b",
        "'#café-why-fx'>c",
        "\"#Mine\">d",
        "[e](#Two-Dice)",
    ] {
        assert_has(&html, kept);
    }
}

#[test]
fn html_output_is_balanced_and_loses_scripts_and_outside_pictures() {
    let output = "</div><b style=\"color:red\" onclick=\"x()\">a\n\nb<script>x()</script><img src=\"//example.org/a.png\">";
    let html = page(&[code("", &[result("text/html", output)])]);
    assert_has(
        &html,
        r#"<div class="rich"><b style="color:red">a&#10;&#10;b<img></b></div>"#,
    );
}

#[test]
fn pictures_of_every_kind_become_images() {
    let ours = r#"<img alt="A chart" src="data:image/svg+xml;base64,AAAA">"#;
    assert_has(&page(&[code("", &[result("text/html", ours)])]), ours);
    assert_has(
        &page(&[code("", &[result("image/png", "AA\nAA\n")])]),
        "data:image/png;base64,AAAA\"",
    );
    for (mime, svg) in [
        ("image/svg+xml", "<svg/>"),
        (
            "text/html",
            "<div><svg><svg></svg><text>x</text></svg></div>",
        ),
    ] {
        let html = page(&[code("", &[result(mime, svg)])]);
        assert_eq!(
            html.matches("src=\"data:image/svg+xml;base64,PHN2Z")
                .count(),
            1,
            "{html}"
        );
    }
}

#[test]
fn an_output_that_cannot_be_shown_says_so() {
    assert_has(
        &page(&[code("", &[result("audio/wav", "")])]),
        "Run the notebook to see this output (audio/wav).",
    );
}

#[test]
fn cells_may_have_attachments_of_the_same_name() {
    let cell = |data| json!({"cell_type": "markdown", "source": "![x](attachment:a.png)", "attachments": {"a.png": {"image/png": data}}});
    let html = page(&[cell("AAAA"), cell("BBBB")]);
    assert_has(&html, "base64,AAAA");
    assert_has(&html, "base64,BBBB");
}

#[test]
fn code_with_fences_and_hashes_is_shown_whole() {
    assert_has(
        &page(&[code("```\n# not hidden\n#[test]", &[])]),
        "```\n## not hidden\n#[test]\n</code>",
    );
}

#[test]
fn an_exercise_shows_its_stub_and_folds_its_solution() {
    let mut cell = code(
        "fn f() -> u8 {\n    // BEGIN SOLUTION\n    42\n    // END SOLUTION\n}",
        &[printed("secret")],
    );
    cell["metadata"] = json!({"nbgrader": {"grade_id": "f", "solution": true}});
    let html = page(&[cell.clone()]);
    let (open, folded) = html.split_once("<details").unwrap();
    assert_has(open, "{\n    todo!()\n}");
    assert!(!open.contains("42") && !open.contains("secret"));
    assert_has(folded, "{\n    42\n}");

    cell["source"] = json!("let unmarked = 42;");
    assert!(
        !page(&[cell])
            .split_once("<details")
            .unwrap()
            .0
            .contains("42")
    );
}

#[test]
fn a_notebook_without_a_title_is_refused() {
    assert_has(&refusal(br#"{"nbformat": 4, "cells": []}"#), "`# Title`");
}

#[test]
fn a_cell_that_would_swallow_the_next_is_refused() {
    for open in [
        "```rust\nlet x;",
        "<!-- note",
        "<pre>",
        "<details><summary>Hint</summary>\n\nText",
    ] {
        assert_has(
            &refusal(&notebook(&[markdown(open)])),
            "cell 2: a code fence, comment or HTML element is left open",
        );
    }
}
