//! A term's runs of `grade` into one folder, on a teacher's own lesson.

use crate::*;

fn written(text: &str) -> Value {
    let role = json!({"grade_id": "why", "grade": true, "solution": true, "points": 5});
    cell("markdown", text, Some(role))
}

fn marked(said: Result<String, String>) -> usize {
    said.unwrap()
        .lines()
        .filter(|line| line.starts_with('['))
        .count()
}

#[test]
fn every_file_is_marked_or_named_and_names_stay_text() {
    let desk = Desk::new();
    desk.write("in/Two files/quiz.ipynb", work(WRONG));
    desk.write(
        "in/Two files/quiz (1).ipynb",
        notebook(&[answer("double", &format!(":dep rand\n{RIGHT}"))]),
    );
    desk.write("in/Two files/essay.pdf", "%PDF");
    desk.write("in/=1+<b>.html", "<html>");
    desk.write(
        "in/007/quiz.ipynb",
        fs::read(&course().lessons()[0]).unwrap(),
    );
    fs::create_dir(desk.path("in/Absent")).unwrap();
    desk.grade("in").unwrap();
    assert_eq!(
        desk.scores(),
        "'007: 0, '=1+<b>: 0, Absent: 0, Two files: 3"
    );
    let notes = desk.column("notes");
    assert_has(
        &notes["Two files"],
        "marked quiz (1).ipynb, which earns no less than quiz.ipynb (0)",
    );
    assert_has(&notes["Two files"], "essay.pdf is not a notebook");
    assert_has(&notes["'007"], "quiz.ipynb is not about this lesson");
    assert_eq!(notes["Absent"], "quiz.ipynb was not handed in");
    assert_has(
        &desk.page("Two files"),
        "asks for crates that it was not given: rand",
    );
    assert!(!desk.read("grades/summary.html").contains("<b>"));
}

#[test]
fn only_what_is_new_or_changed_is_marked() {
    let desk = Desk::new();
    desk.write("in/One.ipynb", work(WRONG));
    desk.write("in/Two.ipynb", work(WRONG));
    assert_eq!([marked(desk.grade("in")), marked(desk.grade("in"))], [2, 0]);
    assert_has(&desk.page("One"), "line:     assert_eq!(double(4), 8);");
    assert_has(
        &desk.read("grades/summary.html"),
        ">2</td><td>double</td><td>assert_eq!(double(4), 8);",
    );
    desk.write("in/Two.ipynb", work(RIGHT));
    assert_eq!(
        (marked(desk.grade("in")), &*desk.scores()),
        (1, "One: 0, Two: 3")
    );
    assert_eq!(marked(desk.grade("in --regrade One")), 1);

    desk.write(
        "quiz.ipynb",
        notebook(&[
            answer("double", SOLVED),
            check("double", "assert_eq!(double(0), 0);", 3),
        ]),
    );
    desk.write("mail/Two.ipynb", work(RIGHT));
    desk.grade("mail").unwrap();
    assert_has(&desk.column("notes")["One"], "has changed since");
    assert_eq!(
        (marked(desk.grade("in")), &*desk.scores()),
        (1, "One: 3, Two: 3")
    );
}

#[test]
fn late_work_outlasts_the_old_zip_and_a_damaged_list_of_lessons() {
    let desk = Desk::with(&[
        answer("double", SOLVED),
        check("double", "assert_eq!(double(4), 8);", 3),
        written("Because."),
    ]);
    let (right, wrong) = (work(RIGHT), work(WRONG));
    desk.write(
        "all.zip",
        zipped(&[
            ("one_1_7_a", wrong.as_bytes()),
            ("two_2_8_a", right.as_bytes()),
        ]),
    );
    desk.write("roster.csv", "name,id\nOne,1\nTwo,2\nThree,3");
    desk.grade("all.zip").unwrap();
    desk.grade("all.zip --roster roster.csv").unwrap();
    assert_eq!(desk.scores(), "One: 0, Three: 0, Two: 3");
    assert_eq!(
        fs::read_dir(desk.path("grades/feedback")).unwrap().count(),
        2
    );

    desk.write("mail/One.ipynb", &right);
    desk.write("mail/Two.pdf", "%PDF");
    desk.grade("mail").unwrap();
    assert_has(&desk.column("notes")["Two"], "Two.pdf");
    desk.grade("all.zip").unwrap();
    assert_eq!(desk.scores(), "One: 3, Three: 0, Two: 3");
    assert_has(
        &desk.column("notes")["One"],
        "the work in mail has replaced that in all.zip",
    );

    let state = || {
        ["grades.csv", "gradebook.csv", "feedback/One/quiz.html"]
            .map(|x| desk.read(&format!("grades/{x}")))
    };
    let (before, list) = (state(), "grades/.records/lessons.json");
    assert_has(&before[0], "to be marked");
    desk.write(list, "{\"qu");
    assert_eq!(
        (marked(desk.grade("all.zip")), state()),
        (0, before.clone())
    );
    fs::remove_file(desk.path(list)).unwrap();
    assert_eq!((marked(desk.grade("all.zip")), state()), (0, before));

    desk.grade("all.zip --regrade 1").unwrap();
    assert_eq!(desk.scores(), "One: 0, Three: 0, Two: 3");
}

#[test]
fn a_failure_of_the_machine_is_no_mark_and_is_tried_again() {
    let desk = Desk::new();
    let unlinkable = "unsafe extern \"C\" { fn nowhere() -> u32; }\nfn double(x: u32) -> u32 { unsafe { nowhere() } }";
    desk.write("in/One.ipynb", work(unlinkable));
    desk.write("roster.csv", "name,id\nOne,1");
    for _ in 0..2 {
        let said = desk.grade("in --roster roster.csv").unwrap_err();
        assert_has(
            &said,
            "[1/1] One: 0 of 3; double: not marked yet, as the compiler stopped: linking",
        );
        assert_has(&said, "not marked, as the notes say: One");
    }
    assert_eq!(desk.column("quiz/double")["One"], "not marked yet");
    assert_has(&desk.read("grades/gradebook.csv"), "One,1,\r\n");
    desk.write("grades/overrides.csv", format!("{OVERRIDES}One,double,2,"));
    assert_eq!((marked(desk.grade("in")), &*desk.scores()), (0, "One: 2"));
}

#[test]
fn an_older_grades_file_keeps_its_marks_and_what_was_typed_into_it() {
    let desk = Desk::new();
    let old = "student,score,out_of,quiz/double,notes\nOne,3,3,3,Fine\nTwo,EX,3,0,\nThree,0,3,EX,\nFour,4,3,0,\n";
    desk.write("grades/grades.csv", old.replace("Four,4", "Four,absent"));
    desk.write("in/Four.ipynb", work(RIGHT));
    assert_has(&desk.grade("in").unwrap_err(), "has \"absent\" for Four");

    desk.write("grades/grades.csv", old);
    for _ in 0..2 {
        desk.grade("in").unwrap();
        assert_eq!(desk.scores(), "Four: 4, One: 3, Three: 0, Two: EX");
        assert_eq!(
            [
                &desk.column("quiz/double")["Three"],
                &desk.column("out_of")["Three"]
            ],
            ["EX", "0"]
        );
    }
    assert_has(&desk.read("grades/overrides.csv"), "Four,quiz/total,4,");
    assert_eq!(desk.read("grades/grades (earlier 1).csv"), old);

    desk.write("grades/grades.csv", "my own marks");
    desk.grade("in").unwrap();
    assert_eq!(desk.read("grades/grades (earlier 2).csv"), "my own marks");
}

#[test]
fn written_answers_and_overrides_reach_every_total() {
    let question = cell("markdown", "## Why does it work?", None);
    let desk = Desk::with(&[
        answer("double", SOLVED),
        check("double", "assert_eq!(double(4), 8);", 3),
        question,
        written("MODEL"),
    ]);
    let mut essay = written("It <b>counts</b>. ![](attachment:a.png)");
    essay["attachments"] = json!({"a.png": {"image/png": "AAAA\" onerror=\"x"}});
    desk.write("in/One.ipynb", notebook(&[answer("double", WRONG), essay]));
    desk.write("roster.csv", "name,id\nOne,s1\n");
    desk.grade("in --roster roster.csv").unwrap();
    assert_has(&desk.read("grades/grades.csv"), "One,0,8,0,to be marked,");
    assert_has(
        &desk.page("One"),
        "Score: 0 / 8</strong>, with 5 still to be marked",
    );
    assert!(!desk.page("One").contains("MODEL"));
    let summary = desk.read("grades/summary.html");
    for part in [
        "## Why does it work?",
        "MODEL",
        "It &lt;b&gt;counts",
        "png;base64,AAAA\" alt=",
    ] {
        assert_has(&summary, part);
    }
    assert_eq!(
        desk.read("grades/gradebook.csv"),
        "name,id,quiz\r\nOne,s1,\r\n"
    );
    assert_has(&desk.read("grades/overrides.csv"), "One,quiz/why,,");

    // As Excel saves it in much of Europe.
    let mine = b"student;exercise;mark;comment\nOne;quiz/why;4,5;Tr\xe8s bien\ns1;double;1;\n";
    desk.write("grades/overrides.csv", mine);
    desk.grade("in").unwrap();
    assert_has(
        &desk.read("grades/grades.csv"),
        "One,5.5,8,1,4.5,\"double: overridden, from 0 to 1\"",
    );
    assert_has(&desk.page("One"), "Très bien");
    assert_has(&desk.read("grades/gradebook.csv"), "One,s1,5.5");
    assert_eq!(fs::read(desk.path("grades/overrides.csv")).unwrap(), mine);

    for (row, reason) in [
        ("Nobody,double,1,", "nobody has that name"),
        ("One,doubles,1,", "must be one of"),
        ("One,double,4,", "from 0 to 3"),
        ("One,why,50%,", "a written answer has no mark"),
        ("One,double,+1,", "a change such as -2"),
        ("One,why,4,5,Good", "more cells than there are headings"),
        ("One,total,nan,", "from 0 to 8"),
        ("One,double,1,\nOne,quiz/double,0,", "an earlier row"),
    ] {
        desk.write("grades/overrides.csv", format!("{OVERRIDES}{row}"));
        assert_has(&desk.grade("in").unwrap_err(), reason);
    }
}

#[test]
fn clippy_advises_on_the_students_own_lines_and_costs_nothing() {
    let given = cell("code", "fn given(x: u32) -> u32 { return x; }", None);
    let desk = Desk::with(&[
        given,
        answer("double", SOLVED),
        check("double", "assert_eq!(double(given(4)), 8);", 3),
    ]);
    desk.write(
        "in/One.ipynb",
        work("fn double(x: u32) -> u32 {\n    return given(x) * 2;\n}"),
    );
    desk.run("grade in quiz.ipynb").unwrap();
    assert_eq!(desk.scores(), "One: 3");
    assert_has(
        &desk.page("One"),
        "Clippy: unneeded `return` statement\n  |     return given(x) * 2;",
    );
    assert_eq!(desk.page("One").matches("Clippy: ").count(), 1);
}
