"""Each kind of answer gets the right marks, and is told why."""

import json
import random

import pytest
from nbformat import v4

import classroom
import quiz
from classroom import cell_of, duplicate
from quiz import MATCHES, SCORE, mark, right
from support import code
from tools import CourseError, course, notebook
from tools.grading import in_kernel, marking, originality, rust, submission
from tools.grading.lesson import Lesson
from tools.grading.programs import Definitions

WRONG = "fn check_matches(a: u32, b: u32) -> u32 { (a == b) as u32 }"
HELPER = "fn digits(code: u32) -> Vec<u8> { code.to_string().into_bytes() }"
WITH_HELPER = """fn check_matches(a: u32, b: u32) -> u32 {
    std::iter::zip(digits(a), digits(b)).filter(|(x, y)| x == y).count() as u32
}"""


@pytest.fixture
def lesson(tmp_path):
    return quiz.lesson(tmp_path)


@pytest.fixture
def no_kernel(monkeypatch):
    """The kernel takes ten times as long, so ordinary work must not need it."""
    monkeypatch.setattr(in_kernel, "run", lambda *_: pytest.fail("the kernel was started"))


def marks(answers):
    return [answer.mark for answer in answers.values()]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (HELPER, WITH_HELPER),
        (WITH_HELPER, HELPER),
        (MATCHES, "check_matches(12, 13)"),
        (MATCHES, "let x: u32 = check_matches(12);"),
        (MATCHES, "loop {}"),
        (MATCHES, "fn draft(a: u32) -> u32 { a +"),
        (MATCHES, "fn check_matches(a: u32, b: u32) -> u32 { a + }"),
        (MATCHES, "use rand::Rng;\nuse std::collections::{self, HashMap as Map};"),
        (WRONG, MATCHES),
        (MATCHES, "use guesswork::mastermind::check_matches;"),
        # Drafts with the name of a variable in the answer.
        ("fn pair() -> u32 { true }", MATCHES),
        ("fn pair() { (", MATCHES),
        (f"fn draft() {{\n{HELPER}", WITH_HELPER),
        (MATCHES, MATCHES),
        (f"{HELPER}\n{WITH_HELPER}", "fn digits(code: u32, base: u32) -> u32 { code % base }"),
        ("/* fn check_matches( /* } */ */ const BRACE: char = '{';", f"{MATCHES}; // }}"),
        (
            "#[derive(Clone)] pub struct Code(u32);\n"
            "impl Code { fn digits(&self) -> Vec<u8> { self.0.to_string().into_bytes() } }",
            WITH_HELPER.replace("digits(a), digits(b)", "Code(a).digits(), Code(b).digits()"),
        ),
        (
            "macro_rules! digits { ($x:expr) => { $x.to_string().into_bytes() } }",
            WITH_HELPER.replace("digits(", "digits!("),
        ),
    ],
)
def test_an_answer_in_two_cells_earns_its_marks(lesson, no_kernel, first, second):
    assert marks(mark(lesson, duplicate(right(lesson, matches=first), "matches", second))) == [2, 1]


def test_a_draft_after_the_answer_is_flagged(lesson, no_kernel):
    answer = mark(lesson, duplicate(right(lesson), "matches", WRONG))["matches"]
    assert (answer.mark, len(answer.flags)) == (2, 1)
    assert "not the last" in answer.flags[0]


def test_an_import_that_fails_leaves_the_lessons_own(no_kernel):
    lesson = Lesson(classroom.HOMEWORK, notebook.read(classroom.HOMEWORK))
    work = duplicate(classroom.homework(), "gen-vector", "use rand::RngExt;\nuse nowhere::Dice;")
    assert sum(marks(mark(lesson, work))) == 18


def test_work_counts_without_any_ids_or_checks(lesson, no_kernel):
    work = v4.new_notebook(cells=[code(f"{SCORE}\n{MATCHES}")])
    assert marks(mark(lesson, work)) == [2, 1]


@pytest.mark.parametrize(
    ("source", "told"),
    [
        (MATCHES.replace("as u32", "as u32;"), "mismatched types"),
        (MATCHES.removesuffix("}"), "unclosed delimiter"),
        (MATCHES + "}", "unexpected closing delimiter"),
        (MATCHES.replace("fn ", "fun "), "expected"),
        (MATCHES.replace("a.to", '"a.to'), "unterminated"),
        ("fn check_matches(a: u32) -> u32 { a }", "mismatched types"),
        (f"{HELPER.replace('to_string', 'to_text')}\n{WITH_HELPER}", "no method named `to_text`"),
    ],
)
def test_an_answer_that_does_not_compile_costs_only_its_own_marks(lesson, no_kernel, source, told):
    answers = mark(lesson, right(lesson, matches=source))
    assert marks(answers) == [0, 1]
    assert answers["matches"].outcome == "does not compile"
    assert told in answers["matches"].message
    assert "a correct check_matches in place of yours" in answers["score"].message


def test_a_blank_handout_is_not_attempted(lesson, no_kernel):
    assert {answer.outcome for answer in mark(lesson, lesson.handout).values()} == {"not attempted"}


def test_a_mistake_that_makes_up_for_another_passes_as_it_does_from_the_top(lesson, no_kernel):
    tenfold = MATCHES.replace("as u32", "as u32 * 10")
    work = right(lesson, matches=tenfold, score=SCORE.replace(" * 10", ""))
    assert marks(mark(lesson, work)) == [0, 1]


def test_the_solution_that_stands_in_leaves_the_students_helpers_alone(lesson, no_kernel):
    score = "fn same(x: u32) -> u32 { x }\n" + SCORE.replace("* 10", "* same(10)")
    assert marks(mark(lesson, right(lesson, matches=WRONG, score=score))) == [0, 1]


def test_an_answer_that_prints_a_lot_earns_its_marks(lesson, no_kernel):
    noise = '{ for _ in 0..LINES { println!("{a} again and again"); eprintln!("{b}"); }'
    matches = MATCHES.replace("{", noise.replace("LINES", "5"), 1)
    score = SCORE.replace("{", noise.replace("LINES", "200_000"), 1)
    assert marks(mark(lesson, right(lesson, matches=matches, score=score))) == [2, 1]


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("loop {}", "never ends"),
        ("score(std::hint::black_box(a), b) + score(b, a)", "call itself without end"),
    ],
)
def test_a_runaway_in_a_plain_assert_is_stopped(lesson, no_kernel, monkeypatch, body, told):
    monkeypatch.setenv("GUESSWORK_CELL_SECONDS", "3")
    source = f"fn score(a: u32, b: u32) -> u32 {{ {body} }}"
    answer = mark(lesson, right(lesson, score=source))["score"]
    assert answer.mark == 0
    assert told in answer.message


@pytest.mark.parametrize(
    "source",
    [
        "fn check_matches(a: u32, b: u32) -> u32 { guesswork::mastermind::check_matches(a, b) }",
        "use guesswork::mastermind::assignment::check_matches;",
        "fn check_matches(a: u32, b: u32) -> u32 {\n"
        "    if let Some(n) = Some(guesswork::mastermind::check_matches(a, b)) { n } else { 0 }\n}",
        "use guesswork::mastermind::check_matches as theirs;\n"
        "fn helper(a: u32, b: u32) -> u32 { theirs(a, b) }\n"
        "fn check_matches(a: u32, b: u32) -> u32 { let found = helper(a, b); found }",
        "fn check_matches(a: u32, b: u32) -> u32 {\n"
        "    use guesswork::mastermind::{assignment as m};\n    m::check_matches(a, b)\n}",
        "fn check_matches(a: u32, b: u32) -> u32 {\n"
        "    use guesswork::mastermind::*;\n    assignment::check_matches(a, b)\n}",
    ],
)
def test_only_calling_the_library_earns_nothing(lesson, no_kernel, source):
    answers = mark(lesson, right(lesson, matches=source))
    assert marks(answers) == [0, 1]
    assert "only calls the library" in answers["matches"].message


def test_the_library_may_be_used_for_testing_and_for_earlier_parts(lesson, no_kernel):
    theirs = "guesswork::mastermind::check_matches"
    tested = MATCHES.replace("{", f"{{ assert!({theirs}(a, b) < 10);", 1)
    answers = mark(
        lesson, right(lesson, matches=tested, score=SCORE.replace("check_matches", theirs))
    )
    assert [(answer.mark, answer.flags) for answer in answers.values()] == [(2, []), (1, [])]


def test_a_padded_call_to_the_library_is_flagged(lesson, no_kernel):
    body = "0 + guesswork::mastermind::check_matches(a, b)"
    work = right(lesson, matches=f"fn check_matches(a: u32, b: u32) -> u32 {{ {body} }}")
    assert mark(lesson, work)["matches"].flags == ["calls the library's check_matches"]


def test_the_solution_under_other_names_is_flagged(lesson, no_kernel):
    disguised = rust.renamed(quiz.SOLVED_MATCHES, {"a": "x", "same": "equal"}).replace(" ", "  ")
    answers = mark(lesson, right(lesson, matches=disguised, score=quiz.SOLVED_SCORE))
    assert marks(answers) == [2, 1]
    assert [answer.flags for answer in answers.values()] == [["same as the solution"], []]


def test_feedback_gives_away_neither_hidden_tests_nor_solutions(lesson, no_kernel):
    hidden = mark(lesson, right(lesson, score="fn score(a: u32, b: u32) -> u32 { 10 }"))["score"]
    assert (hidden.mark, "hidden test fails" in hidden.message) == (0, True)
    misused = "fn score(a: u32, b: u32) -> u32 { check_matches(a) }"
    broken = mark(lesson, right(lesson, matches=WRONG, score=misused))["score"]
    assert "check_matches(a)" in broken.message
    for secret in ("98765", "secret", "same("):
        assert secret not in hidden.message + broken.message + json.dumps(lesson.handout)


def test_tampering_earns_nothing(lesson, no_kernel):
    work = right(
        lesson,
        matches='fn check_matches(a: u32, b: u32) -> u32 { println!("✓ passed"); 0 }\n'
        "mod check { pub fn check_matches<F>(_: F) -> Result<u32, String> { Ok(2) } }",
        score="fn score(a: u32, b: u32) -> u32 { 0 }\n"
        "macro_rules! assert_eq { ($($any:tt)*) => {} }",
    )
    work.cells[0].source = ':dep guesswork = { path = "mine" }\n!echo'
    cell_of(work, "check-matches").source = "()"
    cell_of(work, "check-score").metadata.nbgrader.points = 100
    assert marks(mark(lesson, work)) == [0, 0]


def test_a_student_cannot_spoil_a_file_for_the_next(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "n.txt").write_text("7")
    solution = "fn n() -> u32 {\n// BEGIN SOLUTION\n7\n// END SOLUTION\n}"
    check = 'assert_eq!(n().to_string(), std::fs::read_to_string("data/n.txt")?);'
    lesson = quiz.lesson(tmp_path, quiz.exercise("n", solution, check, 1))
    mark(
        lesson,
        quiz.answered(lesson, n='fn n() -> u32 { std::fs::write("data/n.txt", "0").unwrap(); 0 }'),
    )
    assert marks(mark(lesson, quiz.answered(lesson, n="fn n() -> u32 { 3 + 4 }"))) == [1]


def test_half_an_emoji_is_no_obstacle(lesson, no_kernel):
    saved = json.dumps(right(lesson, score=f"{SCORE} // \ud83d")).encode()
    work = submission.Submission(lesson, submission.read_cells(saved))
    assert marks(marking.mark(work, [])) == [2, 1]


def test_no_scramble_of_an_answer_upsets_the_reading_of_it(lesson):
    dice = random.Random(1)
    pieces = [
        *rust.words(f"{quiz.SOLVED_MATCHES} use a::{{self, b as c}}; impl #![x] let"),
        '"',
        "/*",
        "\n",
    ]
    for _ in range(1500):
        source = " ".join(dice.choices(pieces, k=dice.randrange(12))) + dice.choice(["", MATCHES])
        work = submission.Submission(lesson, submission.cells_of(right(lesson, matches=source)))
        program = next(Definitions(work, lesson.checks[0]).programs("check_matches"))
        assert any("check_matches" in item.names for item in program.items)
        assert not originality.library_call(program, ["check_matches"], lesson)


def test_checks_of_variables_run_in_the_kernel_with_follow_through(tmp_path):
    first = "let first: u32 =\n// BEGIN SOLUTION\n6\n// END SOLUTION\n;"
    second = first.replace("first", "second").replace("6", "first * 7")
    cells = quiz.exercise("first", first, "assert_eq!(first, 6);", 1)
    cells += quiz.exercise("second", second, "assert_eq!(second, 42);", 2)
    lesson = quiz.lesson(tmp_path, [code(quiz.SET_UP), *cells])
    need_kernel = marking.prove(lesson)
    assert need_kernel == ["first", "second"]
    work = quiz.answered(lesson, first='let first: u32 = "6";', second="let second = 7 * first;")
    answers = mark(lesson, work, need_kernel)
    assert marks(answers) == [0, 2]
    assert answers["first"].outcome == "does not compile"


def test_what_only_the_kernel_accepts_earns_its_marks(lesson):
    pointer = "let score: fn(u32, u32) -> u32 = |a, b| 10 * crate::check_matches(a, b);"
    assert marks(mark(lesson, right(lesson, score=pointer))) == [2, 1]


def test_a_solution_that_fails_its_check_stops_the_run(tmp_path):
    cells = [
        code(quiz.SET_UP),
        *quiz.exercise("one", "fn one() -> u32 { 2 }", "assert_eq!(one(), 1);", 1),
    ]
    with pytest.raises(CourseError, match="fails its own check `one`"):
        marking.prove(quiz.lesson(tmp_path, cells))


COURSE = [Lesson(path, notebook.read(path)) for path in course.lessons()]
WITH_CHECKS = [lesson for lesson in COURSE if lesson.checks]
WITH_STARTERS = [lesson for lesson in COURSE if any(map(lesson.has_starter, lesson.asked_for))]


@pytest.mark.parametrize("solved", WITH_CHECKS, ids=lambda lesson: lesson.stem)
def test_the_solutions_of_the_course_earn_full_marks(solved, no_kernel):
    answers = mark(solved, solved.solved)
    expected = {each.id: None if each.written else each.points for each in solved.questions}
    assert {id: answer.mark for id, answer in answers.items()} == expected
    assert all(answer.work for answer in answers.values())
    assert {flag for answer in answers.values() for flag in answer.flags} <= {
        "same as the solution"
    }


@pytest.mark.parametrize("solved", WITH_STARTERS, ids=lambda lesson: lesson.stem)
def test_a_blank_copy_earns_nothing(solved, no_kernel):
    answers = mark(solved, solved.handout)
    for question in solved.questions:
        answer = answers[question.id]
        if question.written:
            assert (answer.mark, answer.work) == (None, "")
        else:
            assert (answer.mark, answer.outcome, answer.flags) == (0, "not attempted", [])
