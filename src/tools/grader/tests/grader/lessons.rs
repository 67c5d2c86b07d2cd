//! A teacher's own lesson is proved before it is used, and a student can follow their progress.

use course::authoring::{self, Exercise};

use crate::*;

#[test]
fn a_faulty_lesson_stops_release_and_grade_and_its_cell_is_named() {
    let checker = "guesswork::check::Checker::new(\"double\").run(|x| { x.start(\"\"); x.compare(8, double(4)).hint(\"\") })";
    let starter = "// BEGIN STARTER\n// fn double(x: u32) -> u32 { x; }\n// END STARTER\nfn double(x: u32) -> u32 { x + x }";
    let in_struct = "struct Pair {\n// BEGIN SOLUTION\nx: u32\n// END SOLUTION\n}";
    for (solution, test, reason) in [
        (
            SOLVED,
            checker,
            "cell 2: the solution fails its own check `double`",
        ),
        (starter, &format!("{checker};"), "unused `Result`"),
        (
            SOLVED,
            "assert_eq!(double(4), 9);",
            "cell 2: the solution fails",
        ),
        (
            SOLVED,
            "let _ = double;",
            "cell 2: the blank handout passes the check `double`",
        ),
        (
            in_struct,
            "Pair { x: 1 };",
            "cell 1: the students' copy of it is not valid Rust",
        ),
    ] {
        let desk = Desk::with(&[answer("double", solution), check("double", test, 1)]);
        desk.write("in/One.ipynb", work(RIGHT));
        assert_has(&desk.run("release out quiz.ipynb").unwrap_err(), reason);
        assert_has(&desk.grade("in").unwrap_err(), reason);
        assert!(!desk.path("out").exists() && !desk.path("grades/grades.csv").exists());
    }
}

#[test]
fn a_new_lesson_is_sound_and_its_copy_shows_a_students_progress() {
    let desk = Desk::new();
    let path = desk.path("dice.ipynb");
    authoring::new_lesson(&path).unwrap();
    authoring::add_exercise(&path, Exercise::Function, "one_more", 2.5).unwrap();
    assert!(authoring::new_lesson(&path).is_err());
    assert!(authoring::add_exercise(&path, Exercise::Written, "one_more", 1.0).is_err());
    desk.run("release my-work dice.ipynb").unwrap();

    let copy = desk.read("my-work/dice.ipynb");
    let copy = copy
        .replacen("todo!()", "number * 2", 1)
        .replacen("todo!()", "number", 1);
    desk.write("my-work/dice.ipynb", &copy);
    let shown = desk.run("progress").unwrap();
    assert_has(
        &shown,
        "dice.ipynb: 1 of 5\n  passed     Exercise: double\n  failing    Exercise: twice\n",
    );
    assert_has(
        &shown,
        "  not begun  Exercise: one_more\n\nNext: Exercise: twice, in dice.ipynb\n✗ assertion",
    );

    desk.write("in/One.ipynb", copy);
    desk.run("grade in dice.ipynb --no-clippy").unwrap();
    assert_has(
        &desk.read("grades/grades.csv"),
        "One,1,6.5,1,0,0,to be marked,0,",
    );
}

#[test]
#[ignore = "slow"]
fn the_courses_lessons_are_sound_and_a_fresh_copy_has_nothing_begun() {
    let desk = Desk::new();
    desk.run("release my-work").unwrap();
    let shown = desk.run("progress").unwrap();
    let states = Vec::from_iter(shown.lines().filter(|line| line.starts_with("  ")));
    assert!(
        states.iter().all(|line| line.starts_with("  not begun")),
        "{shown}"
    );
    let read = |path: PathBuf| course::Lesson::read(&path).unwrap();
    let lessons = Vec::from_iter(course().lessons().into_iter().map(read));
    let roles = lessons.iter().flat_map(course::Lesson::roles);
    assert_eq!(states.len(), roles.filter(|x| x.grade || x.task).count());

    for lesson in course().lessons() {
        fs::copy(
            &lesson,
            desk.path("my-work").join(lesson.file_name().unwrap()),
        )
        .unwrap();
    }
    let solution = course()
        .lessons_folder()
        .join("14-your-own-program/solution/src");
    for file in fs::read_dir(solution).unwrap().map(Result::unwrap) {
        fs::copy(
            file.path(),
            desk.path("my-work/14-your-own-program/src")
                .join(file.file_name()),
        )
        .unwrap();
    }
    assert_has(
        &desk.run("progress").unwrap(),
        "Every exercise above is done.",
    );
}
