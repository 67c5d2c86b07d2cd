use crate::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Any text, rich in the marks that mean something to Markdown, HTML, LaTeX or a terminal.
fn awkward_text() -> impl Strategy<Value = String> {
    let marks = "```|~~~|\n|\n\n|\r|    |$|$$|\\frac|{|}|<script>|</pre>|</div>|<!--|-->|<svg|</svg>|<details>|</summary>|</details>|\u{1b}[|\u{1b}]|[a](|x.ipynb|)|# |> |- |é";
    let mark = prop::sample::select(marks.split('|').map(String::from).collect::<Vec<_>>());
    prop::collection::vec(prop_oneof![4 => mark, 1 => "(?s).{0,4}"], 0..20)
        .prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_code_or_output_escapes_its_cell(source in awkward_text(), text in awkward_text(), solution: bool) {
        let cell = code(&source, &[printed(&text), result("text/plain", &text), result("text/html", &text)]);
        let html = page(&[if solution { answer(cell) } else { cell }]);
        let opens = |tag: &str| html.matches(&format!("<{tag}")).count();
        let closes = |tag: &str| html.matches(&format!("</{tag}>")).count();
        prop_assert_eq!(opens("script"), 0);
        for tag in ["div", "pre", "details"] {
            prop_assert_eq!(opens(tag), closes(tag));
        }
    }

    #[test]
    fn markdown_is_refused_or_leaves_the_next_cell_whole(text in awkward_text()) {
        match convert(here(), &notebook(&[markdown(&text)])) {
            Ok(lesson) => prop_assert!(to_html(&lesson.markdown).ends_with("<h2>The end</h2>\n")),
            Err(error) => prop_assert_eq!(error.to_string(), "cell 2"),
        }
    }

    #[test]
    fn a_damaged_file_is_converted_or_refused_in_one_line(at: prop::sample::Index, byte: u8) {
        let mut bytes = notebook(&[markdown("$x$ [a](b.ipynb)"), code("1", &[printed("1")])]);
        *at.get_mut(&mut bytes) = byte;
        match convert(here(), &bytes) {
            Ok(lesson) => prop_assert!(lesson.markdown.contains("A notice.")),
            Err(_) => prop_assert_eq!(refusal(&bytes).lines().count(), 1),
        }
    }
}
