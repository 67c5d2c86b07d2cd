//! The forms of a lesson, on small examples and on the course's own.

use std::path::Path;

use course::{Course, Kind, Library, Solutions};

use crate::*;

const UP: Library = Library::Path("..");

fn text(notebook: &Notebook) -> String {
    String::from_utf8(notebook.to_bytes()).unwrap()
}

fn reread(notebook: &Notebook) -> Lesson {
    Lesson::new(Notebook::parse(&notebook.to_bytes()).unwrap()).unwrap()
}

fn own_lessons() -> Vec<Lesson> {
    let course = Course::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..")).unwrap();
    let read = |path| Lesson::read(path).unwrap();
    course.lessons().iter().map(|path| read(path)).collect()
}

#[test]
fn each_kind_of_answer_gets_its_stub() {
    let starter =
        "// BEGIN STARTER\n// fn f() {\n//     // Mend.\n\n// }\n// END STARTER\nfn f() {}";
    for (cell, stub) in [
        (
            answer("f {\r\n  // BEGIN SOLUTION\r\n  1\r\n  // END SOLUTION\r\n}"),
            "f {\n  todo!()\n}",
        ),
        (answer("let unmarked = 1;"), "todo!()"),
        (answer(starter), "fn f() {\n    // Mend.\n\n}"),
        (written("Because."), "YOUR ANSWER HERE"),
        (
            check("a\n// BEGIN HIDDEN TESTS\nb\n// END HIDDEN TESTS\nc"),
            "a\nc",
        ),
    ] {
        assert_eq!(lesson(&[cell]).unwrap().blank().cells[0].source, stub);
    }
}

#[test]
fn outputs_attachments_and_metadata_carry_no_secret_out() {
    let printed = |text| json!([{"output_type": "stream", "name": "stdout", "text": text}]);
    let mut cells = [
        answer("SOLVED"),
        check("// BEGIN HIDDEN TESTS\nSECRET\n// END HIDDEN TESTS"),
        written("![](attachment:a%20b.png)"),
    ];
    cells[0]["outputs"] = printed("SOLVED");
    cells[0]["metadata"]["history"] = json!("SECRET");
    cells[1]["outputs"] = printed("SECRET");
    cells[2]["attachments"] = json!({"a b.png": {"image/png": "DRAWN"}, "b.png": "SECRET"});
    let mut notebook = Notebook::parse(&file(&cells)).unwrap();
    notebook.metadata.insert("widgets".into(), json!("SECRET"));
    let lesson = Lesson::new(notebook).unwrap();
    for (form, solved) in [
        (lesson.student_copy(UP), false),
        (lesson.published(Solutions::Removed), false),
        (lesson.published(Solutions::Included), true),
        (lesson.solved(), true),
    ] {
        let shown = ["SOLVED", "DRAWN", "SECRET"].map(|word| text(&form).contains(word));
        assert_eq!(shown, [solved, solved, false], "{}", text(&form));
    }
}

#[test]
fn a_template_is_published_with_its_blanks_but_no_real_hidden_test() {
    for (hidden, is_kept) in [("${cases}", true), ("${cases}\nreal();", false)] {
        let source = format!("// BEGIN HIDDEN TESTS\n{hidden}\n// END HIDDEN TESTS");
        let mut template = Notebook::parse(&file(&[check(&source)])).unwrap();
        (template.metadata).insert("guesswork".into(), json!({"variants": "own-rules"}));
        let published = Lesson::new(template)
            .unwrap()
            .published(Solutions::Included);
        assert_eq!(
            published.cells[0].source,
            if is_kept { &source } else { "" }
        );
    }
}

#[test]
fn only_a_copy_with_untouched_answers_passes_for_a_students() {
    let solved = lesson(&[code("1"), written("Because.")]).unwrap();
    assert!(!solved.is_student_copy());
    let mut copy = solved.student_copy(UP);
    copy.cells[0].source += " // Due on Friday.";
    assert!(reread(&copy).is_student_copy());
    copy.cells[1].source = "Because.".into();
    assert!(!reread(&copy).is_student_copy());

    let hidden = check("// BEGIN HIDDEN TESTS\n// END HIDDEN TESTS");
    assert!(!lesson(&[hidden]).unwrap().is_student_copy());
    assert!(lesson(&[code("1")]).unwrap().is_student_copy());
}

#[test]
fn a_copy_finds_the_library_and_names_the_books_pages() {
    let link = cell("markdown", "See [it](../book/src/a.md#b).", Value::Null);
    let lesson = lesson(&[code(r#":dep guesswork = { path = "..", a = 1 }"#), link]).unwrap();
    let copy = lesson.student_copy(Library::Git("file:///$1 \"a\""));
    let first = ":offline 0\n:dep guesswork = { git = \"file:///$1 \\\"a\\\"\", a = 1 }";
    assert_eq!(copy.cells[0].source, first);
    assert_eq!(
        copy.cells[1].source,
        "See it (in the book: `book/src/a.md`)."
    );
}

#[test]
fn a_byte_order_mark_and_the_way_text_is_stored_change_nothing() {
    let lines = json!({"cell_type": "code", "source": ["one\r\n", "two"]});
    let marked = ["\u{feff}".as_bytes(), &file(&[lines])].concat();
    let plain = Notebook::parse(&file(&[code("one\ntwo")])).unwrap();
    assert_eq!(Notebook::parse(&marked).unwrap(), plain);
}

#[test]
fn both_editions_of_the_zip_give_the_same_students_copies() {
    for lesson in own_lessons() {
        for solutions in [Solutions::Included, Solutions::Removed] {
            let published = reread(&lesson.published(solutions));
            assert_eq!(published.student_copy(UP), lesson.student_copy(UP));
        }
    }
}

#[test]
fn no_solution_of_the_course_stands_elsewhere_in_its_copy() {
    // A shorter solution, such as `a + b`, can turn up anywhere by chance.
    const TELLING_LENGTH: usize = 20;
    let bare = |text: &str| -> String {
        let code = text.lines().flat_map(|line| line.split("//").next());
        code.flat_map(str::split_whitespace).collect()
    };
    for lesson in own_lessons() {
        let (copy, solved) = (
            lesson.student_copy(UP),
            lesson.published(Solutions::Included),
        );
        let shown: String = copy.cells.iter().map(|cell| bare(&cell.source)).collect();
        let cells = solved.cells.iter().zip(lesson.roles());
        for (cell, role) in cells.filter(|(_, role)| role.solution) {
            let regions = cell.source.split("BEGIN SOLUTION").skip(1);
            let regions = regions.flat_map(|region| region.split("END SOLUTION").next());
            let solution = match cell.kind {
                Kind::Code => bare(&regions.collect::<Vec<_>>().join("\n")),
                _ => bare(&cell.source),
            };
            let id = &role.grade_id;
            assert!(!solution.is_empty(), "{id} has no solution markers");
            assert!(
                solution.len() < TELLING_LENGTH || !shown.contains(&solution),
                "{id} leaks"
            );
        }
    }
}
