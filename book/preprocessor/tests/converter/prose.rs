use crate::*;

fn chapter(markdown: &str) -> String {
    to_html(&PAGE.rewrite(markdown).unwrap())
}

#[test]
fn maths_becomes_mathml() {
    assert_has(
        &chapter("So $n^2$."),
        "<math><msup><mi>n</mi><mn>2</mn></msup></math>.",
    );
    assert_has(
        &chapter("$$\n\\frac{1}{2}\n$$"),
        "<math display=\"block\"><mfrac>",
    );
}

#[test]
fn maths_is_not_read_again_as_markdown() {
    let html = chapter("$\\text{*a*} [b](c)$");
    assert!(!html.contains("<em>") && !html.contains("<a "), "{html}");
}

#[test]
fn code_prices_and_outside_links_stay_as_written() {
    let text = "`$x$ [a](a.ipynb)` costs $5 or $6. [b](https://example.org/b.ipynb)\n\n```\n<!-- widget: memory -->\n```\n";
    assert_eq!(PAGE.rewrite(text).unwrap(), text);
}

#[test]
fn bad_maths_is_refused() {
    assert_has(
        &PAGE.rewrite("$\\nonsense$").unwrap_err().to_string(),
        "cannot read the maths",
    );
}

#[test]
fn links_to_notebooks_and_chapters_point_into_the_book() {
    assert_has(
        &chapter("[03-x.ipynb](03-x.ipynb#What-now?)"),
        r#"<a href="03-x.md#what-now">03-x.ipynb</a>"#,
    );
    assert_has(
        &chapter("[a][b]\n\n[b]: ../../notebooks/03-x.ipynb"),
        r#"href="03-x.md""#,
    );
    assert_has(
        &chapter("<a href=\"03-x.ipynb#Why%3F\">a</a>"),
        r#"href="03-x.md#why""#,
    );
    assert_has(
        &chapter("[a](../book/src/matlab.md)"),
        r#"href="matlab.md""#,
    );
    assert_eq!(
        Page { depth: 1, ..PAGE }
            .rewrite("[a](03-x.ipynb)")
            .unwrap(),
        "[a](../03-x.md)"
    );
}

#[test]
fn markdown_works_inside_a_hint_however_it_is_spaced() {
    for (before, after) in [
        ("", ""),
        (" ", " "),
        ("\n", "\n"),
        ("\n\n", ""),
        ("\n\n", "\n"),
        ("\n\n", "\n\n"),
    ] {
        let html = chapter(&format!(
            "<details><summary>Hint</summary>{before}Use `Vec<u8>`.{after}</details>"
        ));
        assert_has(
            &html,
            "</summary>\n<p>Use <code>Vec&lt;u8&gt;</code>.</p>\n</details>",
        );
    }
}

#[test]
fn a_widget_gets_its_place_or_a_note_on_how_to_build_it() {
    let html = chapter("<!-- widget: memory -->\n*After*");
    assert_has(&html, r#"data-widget="memory""#);
    assert_has(&html, "<em>After</em>");

    let plain = Page {
        edition: &Edition::default(),
        ..PAGE
    }
    .rewrite("<!-- widget: memory -->")
    .unwrap();
    assert_has(&plain, "rustup target add wasm32-unknown-unknown");
    assert!(!plain.contains("data-widget"));
}

#[test]
fn an_unknown_widget_is_refused_with_the_choices() {
    assert_has(
        &PAGE
            .rewrite("<!-- widget: chess -->")
            .unwrap_err()
            .to_string(),
        "choose one of mastermind, memory",
    );
}

#[test]
fn maths_that_trips_the_parser_is_refused() {
    let refusal = |latex: &str| PAGE.rewrite(&format!("${latex}$")).unwrap_err().to_string();
    assert_has(&refusal(")^{#a}\n^"), "cannot read the maths");
    assert_has(
        &refusal(&("\\sqrt ".repeat(20_000) + "x")),
        "at most 2000 characters",
    );
}

#[test]
fn the_deepest_formula_allowed_does_not_overflow_the_stack() {
    let latex = format!("${}x{}$", "{".repeat(999), "}".repeat(999));
    assert_has(&chapter(&latex), "<mi>x</mi>");
}
