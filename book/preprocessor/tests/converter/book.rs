use crate::*;
use mdbook_preprocessor::PreprocessorContext;
use mdbook_preprocessor::book::{Book, BookItem, Chapter};
use std::fs;

/// `root` holds a course whose own files are `listed`.
fn build(root: &Path, listed: &[&str]) -> Result<Book, String> {
    let config = "[preprocessor.lessons]\npart = 'Lessons'".parse().unwrap();
    let mut draft = Chapter::new_draft("Draft", Vec::new());
    draft
        .sub_items
        .push(Chapter::new("Deep", "[a](10-b.ipynb)".into(), "in/deep.md", Vec::new()).into());
    let items = vec![
        BookItem::Separator,
        BookItem::PartTitle("Lessons".into()),
        draft.into(),
    ];
    fs::write(root.join(".manifest"), listed.join("\n")).unwrap();
    write(root, "book/src/in/deep.md", b"");
    let context = PreprocessorContext::new(root.join("book"), config, "html".into());
    guesswork_preprocessor::preprocess(&context, Book::new_with_items(items))
        .map_err(|error| format!("{error:#}"))
}

fn write(root: &Path, name: &str, bytes: &[u8]) {
    fs::create_dir_all(root.join(name).parent().unwrap()).unwrap();
    fs::write(root.join(name), bytes).unwrap();
}

#[test]
fn listed_notebooks_become_chapters_in_order_with_their_downloads() {
    let root = tempfile::tempdir().unwrap();
    let names = [
        "notebooks/10-b.ipynb",
        "notebooks/02-a.ipynb",
        "notebooks/exam.ipynb",
    ];
    for name in names {
        write(root.path(), name, &notebook(&[]));
    }
    let book = build(root.path(), &names[..2]).unwrap();
    let chapters: Vec<_> = book.chapters().collect();
    assert_eq!(
        chapters
            .iter()
            .map(|chapter| &chapter.name)
            .collect::<Vec<_>>(),
        ["The title", "The title", "Deep"]
    );
    assert_eq!(chapters[0].path, Some("02-a.md".into()));
    assert_eq!(chapters[2].content, "[a](../10-b.md)");
    assert_has(&chapters[1].content, "href=\"downloads/10-b.ipynb\"");
    let download = root.path().join("book/src/downloads/10-b.ipynb");
    assert_has(&fs::read_to_string(&download).unwrap(), "# The `title`");
}

#[test]
fn a_stray_file_that_mdbook_would_publish_stops_the_build() {
    for name in ["book/src/class.csv", "book/src/downloads/exam.ipynb"] {
        let root = tempfile::tempdir().unwrap();
        write(root.path(), name, &notebook(&[]));
        assert_has(
            &build(root.path(), &[]).unwrap_err(),
            "mdBook would publish",
        );
        build(root.path(), &[name]).unwrap();
    }
}

#[test]
fn a_refusal_names_the_notebook() {
    for (name, bytes, reason) in [
        (
            "my lesson.ipynb",
            notebook(&[]),
            "my lesson.ipynb: the name becomes a web address",
        ),
        (
            "index.ipynb",
            notebook(&[]),
            "index.ipynb: the book already has a page",
        ),
        (
            "cut.ipynb",
            notebook(&[])[..40].to_vec(),
            "cut.ipynb: a notebook must be valid JSON",
        ),
    ] {
        let root = tempfile::tempdir().unwrap();
        let name = format!("notebooks/{name}");
        write(root.path(), &name, &bytes);
        assert_has(&build(root.path(), &[&name]).unwrap_err(), reason);
    }
}
