"""The assignment whose rules differ from student to student."""

import itertools
import re

import pytest

import quiz
from classroom import cell_of, content, rows
from tools import LESSONS, CourseError, course, notebook
from tools.grading import marks, own_rules, roster, variants
from tools.grading.lesson import Lesson
from tools.kernel import outputs, session

ASSIGNMENT = LESSONS / "assignments" / "own-rules.ipynb"
SEED = "a secret"


def lessons(size):
    students = roster.parse("\n".join(f"Student {n},{n}" for n in range(size)).encode(), "")
    template = Lesson(ASSIGNMENT, notebook.read(ASSIGNMENT))
    return list(variants.lessons(template, students, SEED).values())


def answers(lesson):
    cells = filter(notebook.is_solution, lesson.solved.cells)
    return {notebook.role(cell)["grade_id"]: cell.source for cell in cells}


def test_a_large_class_has_no_two_alike():
    assert len({own_rules.draw(SEED, str(student)) for student in range(120)}) == 120


def test_a_seed_keeps_its_rules():
    assert own_rules.draw(SEED, "1") == own_rules.Rules(
        (2, 3, 4, 5, 6, 8), 1, 2, 3, 1, (2, 5), 3, 12
    )
    assert own_rules.draw("another", "1") != own_rules.draw(SEED, "1")


def test_every_kind_of_rule_is_solved_by_its_solution():
    """The solutions are in Rust and the expected values in Python, so each tests the other."""
    unseen = set(itertools.product(("order", "near"), range(5))) - {("order", 4)}
    for number, lesson in enumerate(lessons(20)):
        rules = own_rules.draw(SEED, str(number).lstrip("0"))
        if new := unseen & {("order", rules.order), ("near", rules.near)}:
            unseen -= new
            assert [a.mark for a in quiz.mark(lesson, lesson.solved).values()] == [3] * 4
    assert not unseen


def test_the_books_solutions_and_the_library_fail():
    (lesson,) = lessons(1)
    library = "guesswork::mastermind::assignment"
    work = quiz.answered(
        lesson,
        codes=f"fn codes(d: u32) -> Vec<u32> {{ {library}::gen_vector(6, d).unwrap() }}",
        answer=cell_of(
            notebook.read(LESSONS / "04-homework.ipynb"), "check-matches"
        ).source.replace("check_matches", "answer"),
    )
    assert [a.outcome for a in quiz.mark(lesson, work).values()][:2] == ["wrong", "wrong"]


def test_answers_that_only_look_up_the_visible_cases_fail():
    (lesson,) = lessons(1)
    cases = re.search(r"in (\[.*?\]) \{", cell_of(lesson.handout, "check-answer").source, re.S)[1]
    body = f"{cases}.iter().find(|c| (c.0, c.1) == (guess, secret)).map_or(0, |c| c.2)"
    work = quiz.answered(lesson, answer=f"fn answer(guess: u32, secret: u32) -> u32 {{ {body} }}")
    assert "A hidden test fails" in quiz.mark(lesson, work)["answer"].message


def test_release_and_grade_agree_on_each_students_rules(tmp_path):
    listed = tmp_path / "roster.csv"
    listed.write_text("name,id\n" + "\n".join(f"Student {n},{n}" for n in range(4)))
    options = [f"--roster={listed}", f"--seed={SEED}"]
    course.release(tmp_path / "in", ASSIGNMENT, *options)
    own = lessons(4)
    files = [tmp_path / "in" / f"Student {n}" / ASSIGNMENT.name for n in range(4)]
    for secret in ("${", "SOLUTION", "HIDDEN", "sort_by_cached_key"):
        assert secret not in files[0].read_text(encoding="utf-8")
    files[0].write_bytes(content(quiz.answered(own[0], **answers(own[0]))))
    files[1].write_bytes(files[0].read_bytes())
    files[2].write_bytes(content(quiz.answered(own[2], **answers(own[0]))))

    with pytest.raises(CourseError, match="give --roster and --seed"):
        marks.grade_all(tmp_path / "in", tmp_path / "out", [ASSIGNMENT])
    with pytest.raises(CourseError, match="no handout has the rules"):
        marks.grade_all(
            tmp_path / "in", tmp_path / "out", [ASSIGNMENT], marks.Options(listed, seed="x")
        )
    marks.grade_all(
        tmp_path / "in", tmp_path / "out", [ASSIGNMENT], marks.Options(listed, seed=SEED)
    )
    table = list(rows(tmp_path / "out" / "grades.csv").values())
    assert [row["score"] for row in table] == ["12", "0", "0", "0"]
    assert ["other rules" in row["notes"] for row in table] == [False, True, False, False]


def test_a_handout_checks_itself_in_the_kernel(tmp_path):
    (lesson,) = lessons(1)
    handout = quiz.answered(lesson)
    with session.start(LESSONS) as kernel:
        for cell in notebook.code_cells(handout):
            if notebook.is_solution(cell):
                stub, solved = cell.source, answers(lesson)[notebook.role(cell)["grade_id"]]
                assert not outputs.complaints(kernel.run(stub).outputs)
            elif notebook.is_check(cell):
                assert "not attempted" in kernel.run(cell.source).text()
                kernel.run(solved)
                assert "✓" in kernel.run(cell.source).text()
            else:
                last = kernel.run(cell.source)
                assert not outputs.complaints(last.outputs)
    rules = own_rules.draw(SEED, "")
    wins = sum(len(rules.game(secret)) <= rules.limit for secret in rules.codes(3))
    assert f"wins {wins} of 120" in last.text()
