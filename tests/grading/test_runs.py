"""A term's runs of `grade` into one folder, on a teacher's own lesson."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import classroom
import quiz
from classroom import content, rows, zipped
from support import save, tool
from tools import LESSONS, CourseError
from tools.grading import marking, marks, tables
from tools.grading.marks import Options

WRONG = "fn score(a: u32, b: u32) -> u32 { 0 }"


class Course:
    def __init__(self, folder, cells=None):
        self.folder, self.out = folder, folder / "out"
        self.lesson = quiz.lesson(folder / "lessons", cells)
        self.right = content(quiz.right(self.lesson))
        self.wrong = content(quiz.right(self.lesson, score=WRONG))

    def write(self, name, data):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return path

    def grade(self, source="in", **options):
        lesson = self.lesson.folder / self.lesson.name
        marks.grade_all(self.folder / source, self.out, [lesson], Options(**options))
        return rows(self.out / "grades.csv")

    def page(self, student):
        return (self.out / "feedback" / student / "quiz.html").read_text(encoding="utf-8")


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path)


def scores(table):
    return {name: row["score"] for name, row in table.items()}


def test_every_file_is_marked_or_named(course):
    course.write("in/Two files/quiz.ipynb", content(course.lesson.handout))
    course.write("in/Two files/quiz (1).ipynb", course.right)
    course.write("in/Two files/essay.pdf", "%PDF")
    course.write("in/=1+1.html", "<html>")
    course.write("in/Other lesson/quiz.ipynb", (LESSONS / "00-start-here.ipynb").read_bytes())
    (course.folder / "in" / "Absent").mkdir()
    table = course.grade()
    assert scores(table) == {"'=1+1": "0", "Absent": "0", "Other lesson": "0", "Two files": "3"}
    for file in ("quiz (1).ipynb", "quiz.ipynb (0)", "essay.pdf"):
        assert file in table["Two files"]["notes"]
    assert "=1+1.html is not a notebook" in table["'=1+1"]["notes"]
    assert "quiz.ipynb is not about this lesson" in table["Other lesson"]["notes"]
    assert table["Absent"]["notes"] == "quiz.ipynb was not handed in"


def test_only_what_is_new_or_changed_is_marked(course, monkeypatch):
    marked, mark = [], marking.mark
    monkeypatch.setattr(marking, "mark", lambda *given: marked.append(1) or mark(*given))
    course.write("in/One.ipynb", course.wrong)
    course.write("in/Two.ipynb", course.wrong)
    assert course.grade() == course.grade()
    assert len(marked) == 2
    course.write("in/Two.ipynb", course.right)
    assert (scores(course.grade()), len(marked)) == ({"One": "2", "Two": "3"}, 3)
    course.grade(regrade=["One"])
    assert len(marked) == 4

    cells = quiz.cells()
    cells[-1].source = "assert!(score(1, 2) == 0);"
    course.lesson = quiz.lesson(course.lesson.folder, cells)
    course.write("mail/Two.ipynb", course.right)
    assert "has changed since" in course.grade("mail")["One"]["notes"]
    assert scores(course.grade()) == {"One": "3", "Two": "3"}


def test_late_work_joins_the_rest_and_outlasts_the_old_zip(course):
    files = {"one_1_7_quiz.ipynb": course.wrong, "two_2_8_quiz.ipynb": course.right}
    course.write("all.zip", zipped(files))
    roster = course.write("roster.csv", "name,id\nOne,1\nTwo,2\nThree,3")
    course.grade("all.zip")
    assert scores(course.grade("all.zip", roster=roster)) == {"One": "2", "Two": "3", "Three": "0"}
    assert sorted(path.name for path in (course.out / "feedback").iterdir()) == ["One", "Two"]

    course.write("mail/One.ipynb", course.right)
    course.write("mail/Two.pdf", "%PDF")
    course.write("mail/Three.ipynb", course.wrong)
    table = course.grade("mail")
    assert scores(table) == {"One": "3", "Two": "3", "Three": "2"}
    assert "Two.pdf" in table["Two"]["notes"]
    table = course.grade("all.zip")
    assert scores(table) == {"One": "3", "Two": "3", "Three": "2"}
    assert "the work in mail has replaced that in all.zip" in table["One"]["notes"]
    assert scores(course.grade("all.zip", regrade=["1"]))["One"] == "2"


def test_work_that_the_grader_fails_on_is_never_taken_for_missing(course):
    unlinkable = """unsafe extern "C" { fn nowhere() -> u32; }
        fn score(a: u32, b: u32) -> u32 { unsafe { nowhere() } }"""
    course.write("in/One.ipynb", content(quiz.right(course.lesson, score=unlinkable)))
    course.write("in/Two.ipynb", course.right)
    with pytest.raises(CourseError, match="as the notes say: One"):
        course.grade()
    course.write("mail/Three.ipynb", course.right)
    table = course.grade("mail")
    assert scores(table) == {"One": "", "Three": "3", "Two": "3"}
    assert "linking" in table["One"]["notes"]
    course.write("out/overrides.csv", "student,exercise,mark,comment\nOne,total,2,")
    assert scores(course.grade("mail"))["One"] == "2"


def test_the_rows_of_an_older_grades_file_stay(course):
    old = (Path(__file__).parents[1] / "released" / "v1" / "grades.csv").read_bytes()
    (before,) = rows(course.write("out/grades.csv", old)).values()
    course.write("in/Student Two.ipynb", course.right)
    table = course.grade()
    assert scores(table) == {"Student One": "18", "Student Two": "3"}
    assert {k: v for k, v in before.items() if "/" in k}.items() <= table["Student One"].items()
    assert table["Student One"]["out_of"] == "21"
    assert (course.out / "grades (earlier 1).csv").read_bytes() == old


def test_written_answers_and_overrides_reach_every_total(tmp_path):
    course = Course(tmp_path, quiz.cells() + quiz.written_question())
    work = quiz.right(course.lesson, why="It <b>counts</b>.", score=WRONG)
    course.write("in/One.ipynb", content(work))
    row = course.grade(roster=course.write("roster.csv", "name,id\nOne,s1\n"))["One"]
    assert [row[key] for key in ("score", "out_of", "quiz/why")] == ["2", "8", "to be marked"]
    assert "Score: 2.0 / 8.0</strong>, with 5 still to be marked" in course.page("One")
    assert "It &lt;b&gt;counts" in course.page("One")
    assert (course.out / "gradebook.csv").read_text().split() == ["name,id,quiz", "One,s1,"]
    assert "One,quiz/why,," in (course.out / "overrides.csv").read_text(encoding="utf-8-sig")

    # As Excel saves it in much of Europe.
    mine = "student;exercise;mark;comment\nOne;quiz/why;4,5;Très bien\ns1;score;1;\n".encode(
        "cp1252"
    )
    course.write("out/overrides.csv", mine)
    row = course.grade()["One"]
    assert (row["score"], row["notes"]) == ("7.5", "score: overridden, from 0 to 1")
    assert "Score: 7.5 / 8.0" in course.page("One")
    assert "Très bien" in course.page("One")
    assert "One,s1,7.5" in (course.out / "gradebook.csv").read_text()
    assert (course.out / "overrides.csv").read_bytes() == mine


@pytest.mark.parametrize(
    ("row", "told"),
    [
        ("Nobody,score,1,", "nobody has that name"),
        ("One,scores,1,", "must be one of"),
        ("One,score,2,", "from 0 to 1"),
        ("One,total,nan,", "from 0 to 3"),
        ("One,score,1,\nOne,quiz/score,0,", "an earlier row"),
    ],
)
def test_a_mistake_in_the_overrides_is_refused(course, row, told):
    course.write("in/One.ipynb", course.right)
    course.write("out/overrides.csv", f"student,exercise,mark,comment\n{row}")
    with pytest.raises(CourseError, match=told):
        course.grade()


CANVAS = """Student,ID,SIS Login ID,Quiz 1 (7),Quiz 2 (8)
 Points Possible,,,5,6
One,1,a,4,{}
Two,2,b,3,EX
Three,3,c,2,{}
"""
MOODLE = """Identifier,Full name,Status,Grade,Maximum Grade
Participant 1,One,Submitted for grading - 2 hours late,{},100.00
Participant 3,Three,No submission,{},100.00
"""
BLACKBOARD = (
    "Last Name\tFirst Name\tUsername\tQuiz [Total Pts: 3 Score] |9\nOne\t\ta\t{}\nThree\t\tc\t{}\n"
)


@pytest.mark.parametrize(
    ("export", "encoding", "mark"),
    [(CANVAS, "utf-8-sig", "4"), (MOODLE, "utf-8", "66.67"), (BLACKBOARD, "utf-16", "2")],
    ids=["canvas", "moodle", "blackboard"],
)
def test_the_gradebook_is_the_export_with_the_marks_filled_in(course, export, encoding, mark):
    course.write("in/One.ipynb", course.wrong)
    course.write("in/Stranger.ipynb", course.wrong)
    table = course.grade(roster=course.write("export.csv", export.format("", "").encode(encoding)))
    expected = export.format(mark, "0").replace("\n", "\r\n").encode(encoding)
    assert (course.out / "gradebook.csv").read_bytes() == expected
    assert (table["One"]["late"] == "late") == (export is MOODLE)
    assert "not on the roster" in table["Stranger"]["notes"]


def test_a_column_with_marks_is_filled_only_when_named(course):
    course.write("in/One.ipynb", course.right)
    roster = course.write("export.csv", CANVAS.format("1", "1"))

    def one():
        return tables.parse((course.out / "gradebook.csv").read_bytes(), "").rows[2][3:]

    course.grade(roster=roster)
    assert one() == ["4", "1", "3"]
    with pytest.raises(CourseError, match="must name one column"):
        course.grade(column="quiz ")
    course.grade(column="quiz 1")
    course.grade()
    assert one() == ["5", "1"]


def test_a_spreadsheet_that_is_open_or_edited_is_not_lost(course, monkeypatch, capsys):
    course.write("in/One.ipynb", course.wrong)
    course.grade()
    course.write("in/One.ipynb", course.right)
    replace = Path.replace

    def as_on_windows(draft, path):
        if path.name == "grades.csv":
            raise PermissionError
        return replace(draft, path)

    with monkeypatch.context() as excel:
        excel.setattr(Path, "replace", as_on_windows)
        assert scores(course.grade()) == {"One": "2"}
    assert scores(rows(course.out / "grades (new).csv")) == {"One": "3"}
    assert "open in another program" in capsys.readouterr().out
    assert scores(course.grade()) == {"One": "3"}
    assert [path.name for path in course.out.glob("grades*")] == ["grades.csv"]

    course.write("out/grades.csv", "my own marks")
    course.grade()
    assert (course.out / "grades (earlier 1).csv").read_text() == "my own marks"


def test_a_user_with_an_accent_can_release_and_grade_in_an_old_locale(tmp_path):
    home = tmp_path / "José"
    lesson = save(home / "quiz.ipynb", quiz.cells())
    settings = {"LC_ALL": "C", "PYTHONUTF8": "1", "TMPDIR": str(home)}
    release = [os.environ["GUESSWORK_XTASK"], "release", home / "in" / "Zoë", lesson]
    subprocess.run(release, env=os.environ | settings, check=True)
    result = tool("grading", "grade", home / "in", home / "out", lesson, **settings)
    assert "Zoë: 0 of 3" in result.stdout, result.stderr


def test_a_class_from_canvas_with_an_interruption(tmp_path):
    kinds = classroom.write_class(tmp_path, len(classroom.KINDS))
    out = tmp_path / "out"
    arguments = ["grade", "--jobs=2", f"--roster={tmp_path / 'roster.csv'}"]
    arguments += [tmp_path / "submissions.zip", out, classroom.HOMEWORK]
    command = [sys.executable, "-m", "tools.grading", *arguments]
    # A background job inherits an ignored Ctrl-C, and would pass that on.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as run:
        assert run.stdout.readline().startswith("[1/13] ")
        if hasattr(os, "killpg"):
            children = psutil.Process(run.pid).children(recursive=True)
            os.killpg(run.pid, signal.SIGINT)
            assert "The same command goes on" in run.stdout.read()
            assert run.wait() == 130
            assert not psutil.wait_procs(children, timeout=30)[1]
            assert "" in scores(rows(out / "grades.csv")).values()
        run.communicate()

    result = tool("grading", *arguments)
    assert result.returncode == 0, result.stderr
    assert "/13]" not in result.stdout
    table, gradebook = rows(out / "grades.csv"), rows(out / "gradebook.csv")
    expected = {name: str(classroom.KINDS[kind][1]) for name, kind in kinds.items()}
    assert scores(table) == expected
    assert {name: gradebook[name]["Homework (71)"] for name in kinds} == expected
    notes = {kind: table[name]["notes"] for name, kind in kinds.items()}
    assert notes["right"] == notes["semicolon"] == ""
    assert "same as the solution" in notes["copied"]
    assert "was late" in notes["late"]
    assert "04-homework.html is not a notebook" in notes["printout"]
    summary = (out / "summary.html").read_text(encoding="utf-8")
    assert "12 marked (1 late), 1 not handed in" in summary
    assert "The mask is inverted" in summary
