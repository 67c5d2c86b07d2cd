"""What a teacher stored with version 2: a grades folder, handed-in work, and a seed's rules."""

import re
import shutil

import pytest

from stored import LESSONS, V2, read, rows, xtask

OWN_RULES = LESSONS / "assignments" / "own-rules.ipynb"
HOMEWORK = LESSONS / "04-homework.ipynb"
MARKED = [
    HOMEWORK,
    LESSONS / "10-types-and-errors.ipynb",
    LESSONS / "14-your-own-program.ipynb",
    OWN_RULES,
]


def marks(grades):
    return [{key: row[key] for key in row if key != "notes"} for row in rows(grades / "grades.csv")]


def test_a_grades_folder_keeps_every_mark_override_and_page_when_work_is_added(tmp_path):
    grades = shutil.copytree(V2 / "grades", tmp_path / "grades")
    (tmp_path / "late" / "Student Three").mkdir(parents=True)
    shutil.copy(V2 / "my-work" / HOMEWORK.name, tmp_path / "late" / "Student Three")
    xtask("grade", tmp_path / "late", HOMEWORK, "--out", grades)

    *others, three = marks(grades)
    assert others == marks(V2 / "grades")[:2]
    assert (three["04-homework/play"], three["score"]) == ("4", "9"), "the override still holds"
    assert rows(grades / "gradebook.csv") == rows(V2 / "grades" / "gradebook.csv")
    assert (grades / "overrides.csv").read_bytes() == (V2 / "grades/overrides.csv").read_bytes()
    for page in (V2 / "grades").glob("feedback/*/*.html"):
        assert (grades / page.relative_to(V2 / "grades")).is_file()
    feedback = grades / "feedback" / "Student Two" / "04-homework.html"
    assert "Right, apart from the count." in feedback.read_text(encoding="utf-8")


def test_unchanged_work_in_a_grades_folder_is_not_marked_again(tmp_path):
    grades = shutil.copytree(V2 / "grades", tmp_path / "grades")
    for _ in range(2):
        assert "[1/" not in xtask("grade", V2 / "submissions", *MARKED, "--out", grades)
        assert rows(grades / "grades.csv") == rows(V2 / "grades" / "grades.csv")


@pytest.mark.slow
def test_notebooks_crates_and_own_rules_earn_the_same_marks_afresh(tmp_path):
    shutil.copy(V2 / "grades" / "overrides.csv", tmp_path)
    the_class = ["--roster", V2 / "roster.csv", "--seed", "autumn"]
    xtask("grade", V2 / "submissions", *MARKED, *the_class, "--out", tmp_path)
    assert marks(tmp_path) == marks(V2 / "grades")


def test_a_seed_draws_the_same_rules(tmp_path):
    drawn = read(V2 / "own-rules.json")
    roster = V2 / "own-rules-roster.csv"
    xtask("release", tmp_path, OWN_RULES, "--roster", roster, "--seed", drawn["seed"])
    assert drawn["rule sets"] == {
        path.parent.name: re.search(r"Rule set `(\w+)`", path.read_text(encoding="utf-8"))[1]
        for path in tmp_path.glob("*/*.ipynb")
    }
