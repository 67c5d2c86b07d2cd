"""Each odd answer gets the right marks and is told why, and the real kernel agrees."""

import html
import re

import pytest

import oddities
from classroom import content, rows
from oddities import CASES, LESSONS, RIGHT
from support import save, xtask
from tools import notebook
from tools.kernel import outputs, session


def each_case(wanted=lambda case: True):
    return pytest.mark.parametrize(
        ("lesson", "name"),
        [
            pytest.param(lesson, name, marks=pytest.mark.xdist_group(lesson))
            for lesson in CASES
            for name, case in CASES[lesson].items()
            if wanted(case)
        ],
    )


@pytest.fixture(scope="module")
def lesson_folder(tmp_path_factory):
    """A folder with the lesson, and each case's work in `in`."""
    folders = {}

    def folder_of(lesson):
        if lesson not in folders:
            folder = folders[lesson] = tmp_path_factory.mktemp(lesson)
            xtask("release", folder / "handout", save(folder / "quiz.ipynb", LESSONS[lesson]))
            handout = notebook.read(folder / "handout" / "quiz.ipynb")
            (folder / "in").mkdir()
            for name, case in CASES[lesson].items():
                work = oddities.work(handout, RIGHT[lesson] | case.cells)
                (folder / "in" / f"{name}.ipynb").write_bytes(content(work))
        return folders[lesson]

    return folder_of


@each_case()
def test_the_marks_and_the_feedback(lesson_folder, lesson, name):
    folder, case = lesson_folder(lesson), CASES[lesson][name]
    if not (folder / "out").exists():
        xtask("grade", folder / "in", folder / "quiz.ipynb", "--out", folder / "out", "--no-clippy")
    row = rows(folder / "out" / "grades.csv")[name]
    page = html.unescape((folder / "out/feedback" / name / "quiz.html").read_text("utf-8"))
    page = page.partition("<main>")[2]
    assert "".join(mark for column, mark in row.items() if "/" in column) == case.marks, page
    assert case.told in page
    assert row["notes"].partition(": ")[2] == case.noted
    assert not re.search(
        "98765|first_secret_digit|across" if "same" not in case.noted else "98765", page
    )


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    with session.start(tmp_path_factory.mktemp("kernel")) as running:
        yield running


@pytest.mark.slow
@each_case(lambda case: case.has_oracle)
def test_the_kernel_agrees(lesson_folder, kernel, lesson, name):
    """It runs the work from the top, with the teacher's checks in place of the student's."""
    case, marks = CASES[lesson][name], ""
    checks = {
        notebook.role(x)["grade_id"]: x.source for x in LESSONS[lesson] if notebook.is_check(x)
    }
    handout = notebook.read(lesson_folder(lesson) / "handout" / "quiz.ipynb")
    kernel.run(":clear")
    for cell in oddities.work(handout, RIGHT[lesson] | case.cells).cells:
        if notebook.is_check(cell):
            source = checks[notebook.role(cell)["grade_id"]]
            marks += (
                "0"
                if outputs.complaints(kernel.run(source, cell_id=name + cell.id).outputs)
                else "1"
            )
        elif cell.source != "loop {}":  # A student would stop it.
            kernel.run(cell.source, cell_id=name + cell.id)
    assert marks == (case.from_the_top or case.marks)
