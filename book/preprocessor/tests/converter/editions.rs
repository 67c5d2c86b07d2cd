//! What each build of the book gives away, and what it says of the repository.

use crate::*;
use mdbook_preprocessor::PreprocessorContext;
use mdbook_preprocessor::book::{Book, BookItem, Chapter};
use std::fs::{self, File};
use std::io::read_to_string;

/// The text of the chapters, the download and the archive of a small course.
fn build(settings: &str, chapter: &str) -> anyhow::Result<[String; 3]> {
    let with_role = |mut cell: Value, role: &str| {
        cell["metadata"] = json!({"nbgrader": {"grade_id": role, role: true, "points": 1}});
        cell
    };
    let lesson = notebook(&[
        markdown("Use `<details>` KEPT.\n\n<details><summary>Hint</summary>NUDGE</details>"),
        markdown(
            "- A list\n\n  <details class=\"answer\"><details>NUDGE</details>\n\n  `</details>` NUDGE\n\n  </details>\n\nLAST",
        ),
        with_role(
            code(
                "fn f() {\n// BEGIN SOLUTION\nSOLVED\n// END SOLUTION\n}",
                &[],
            ),
            "solution",
        ),
        with_role(
            code(
                "f();\n// BEGIN HIDDEN TESTS\nSECRET\n// END HIDDEN TESTS",
                &[printed("✓")],
            ),
            "grade",
        ),
        answer(markdown("ESSAY")),
    ]);
    let root = tempfile::tempdir()?;
    let solved = notebook(&[answer(code("SOLVED", &[]))]);
    let files = [
        ("notebooks/a.ipynb", &lesson[..]),
        ("notebooks/assignments/b.ipynb", &solved),
        ("tests/banks/src/answers/f.rs", b"SOLVED"),
        ("notebooks/a/Cargo.toml", b""),
        ("notebooks/a/src/lib.rs", b"todo!()"),
        ("notebooks/a/solution/src/lib.rs", b"SOLVED"),
        ("book/src/c.md", b""),
    ];
    fs::write(
        root.path().join(".manifest"),
        files.map(|(name, _)| name).join("\n"),
    )?;
    for (name, bytes) in files {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap())?;
        fs::write(path, bytes)?;
    }
    let config = format!("[preprocessor.lessons]\npart = 'L'\n{settings}");
    let context =
        PreprocessorContext::new(root.path().join("book"), config.parse()?, "html".into());
    let text = "<!-- if repository -->\nClone {{repository}}\n<!-- end -->\n<!-- if github -->\nOpen {{github}}\n<!-- end -->\n";
    let items = vec![
        BookItem::PartTitle("L".into()),
        Chapter::new("C", text.into(), chapter, Vec::new()).into(),
    ];
    let book = guesswork_preprocessor::preprocess(&context, Book::new_with_items(items))?;

    let downloads = root.path().join("book/src/downloads");
    let unpacked = |name: &str| {
        let mut text = String::new();
        if let Ok(file) = File::open(downloads.join(name)) {
            let mut zip = zip::ZipArchive::new(file)?;
            for index in 0..zip.len() {
                text += &read_to_string(zip.by_index(index)?)?;
            }
        }
        anyhow::Ok(text)
    };
    if !settings.contains("search") {
        assert_eq!(unpacked("a.zip")?, "todo!()");
    }
    let pages = book
        .chapters()
        .map(|chapter| chapter.content.clone())
        .collect();
    Ok([
        pages,
        fs::read_to_string(downloads.join("a.ipynb")).unwrap_or_default(),
        unpacked("guesswork.zip")?,
    ])
}

#[test]
fn a_starter_stands_in_for_the_answer_on_the_page() {
    let source = "// BEGIN STARTER\n// fn f(a: Vec<u32>) {\n//\n//     // To mend.\n// }\n// END STARTER\n\
        // BEGIN SOLUTION\nfn f(a: &[u32]) {}\n// END SOLUTION";
    let html = page(&[answer(code(source, &[]))]);
    let (starter, solution) = html.split_once("<summary>Solution").unwrap();
    assert_has(
        starter,
        ">fn f(a: Vec&lt;u32&gt;) {\n\n    // To mend.\n}\n<",
    );
    assert_has(solution, ">fn f(a: &amp;[u32]) {}\n<");
}

fn shows(texts: &[String; 3], word: &str) -> [bool; 3] {
    texts.each_ref().map(|text| text.contains(word))
}

#[test]
fn solutions_are_where_the_edition_allows_and_secrets_nowhere() {
    for (settings, solutions) in [("", [true, false, true]), ("unsolved = true", [false; 3])] {
        let texts = build(settings, "c.md").unwrap();
        assert_eq!(shows(&texts, "SOLVED"), solutions, "{settings}");
        assert_eq!(shows(&texts, "ESSAY"), solutions, "{settings}");
        assert_eq!(shows(&texts, "SECRET"), [false; 3], "{settings}");
        assert_eq!(shows(&texts, "✓")[..2], [false; 2], "{settings}");
        assert_eq!(shows(&texts, "todo")[..2], [true; 2], "{settings}");
    }
}

#[test]
fn the_search_index_gets_the_text_and_no_hint_or_answer() {
    let [pages, ..] = build("search = true", "c.md").unwrap();
    assert_has(&pages, "Use `<details>` KEPT.");
    assert_has(&pages, "LAST");
    for word in ["NUDGE", "SOLVED", "ESSAY", "SECRET"] {
        assert!(!pages.contains(word), "{word}");
    }
}

#[test]
fn the_repository_is_named_only_if_it_is_known() {
    let pages =
        |address| build(&format!("repository = '{address}'"), "c.md").map(|[pages, ..]| pages);
    assert!(
        pages("https://github.com/a/b.git")
            .unwrap()
            .ends_with("Clone https://github.com/a/b\nOpen a/b\n")
    );
    assert!(
        pages("https://example.com/b/")
            .unwrap()
            .ends_with("Clone https://example.com/b\n")
    );
    assert!(!build("", "c.md").unwrap()[0].contains("Clone"));
    assert_has(
        &format!("{:#}", pages("<b>").unwrap_err()),
        "plain web address",
    );
}

#[test]
fn a_notebook_in_the_contents_is_refused_with_the_cure() {
    assert_has(
        &build("", "c.ipynb").unwrap_err().to_string(),
        "SUMMARY.md lists c.ipynb",
    );
}
