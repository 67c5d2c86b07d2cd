"""Handing out and collecting, in homes that students have filled as they please."""

import os
import re
from pathlib import Path

import pytest
from nbformat import v4

from support import code, save, xtask
from tools import LESSONS, CourseError, course
from tools.hub import collection, enrolment, handouts, home, members

LESSON = LESSONS / "01-gen-vector.ipynb"


def contents(folder):
    files = (path for path in folder.rglob("*") if not path.is_dir())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_the_course_renews_only_what_nobody_has_changed(school):
    school.enrol("one")
    with school.inside("one"):
        home.give(dict.fromkeys(["same", "worked", "gone", "set"], b"old"), from_teacher=False)
        Path("worked").write_bytes(b"work")
        Path("gone").unlink()
        home.give({"set": b"teacher's"}, from_teacher=True)
        for _ in range(2):
            home.give(dict.fromkeys(["same", "worked", "gone", "set"], b"new"), from_teacher=False)
    found = contents(school.home("one"))
    del found[".handed-out.json"]
    assert found == {"same": b"new", "worked": b"work", "gone": b"new", "set": b"teacher's"}


def test_handing_out_follows_no_link_and_replaces_no_work(school, tmp_path, capsys):
    school.enrol("one", "two")
    outside = school.top / "outside"
    outside.write_text("root's own")
    with school.inside("one"):
        Path("a").symlink_to(outside)
        Path("b").symlink_to(school.top / "missing")
        Path(".handed-out.json").symlink_to(outside)
        os.mkfifo("c")
        Path("d").write_text("work")
    (tmp_path / "two").mkdir()
    for name in ("a", "b", "c", "d", "e", "class.csv", "two/variant", "two/marks.txt"):
        (tmp_path / name).write_text("handout")
    save(tmp_path / "all.ipynb", [code(f"// DATA FILE: {name}") for name in "abcde"])
    save(tmp_path / "two" / "own.ipynb", [code("// DATA FILE: variant")])

    handouts.hand_out(school.folder, tmp_path)
    assert outside.read_text() == "root's own" and not (school.top / "missing").exists()
    assert (school.home("one") / "d").read_text() == "work"
    said = capsys.readouterr().out
    assert re.findall(r"(\w) was not replaced", said) == list("abcd")
    assert re.findall(r"([\w.]+) is left out", said) == ["class.csv", "marks.txt"]
    assert not {"class.csv", "marks.txt"} & contents(school.home("two")).keys()
    assert (school.home("one") / "e").stat().st_uid == school.home("one").stat().st_uid
    assert [(school.home(one) / "variant").exists() for one in ("one", "two")] == [False, True]


def test_a_solved_lesson_or_a_strangers_folder_is_not_handed_out(school, tmp_path):
    school.enrol("one")
    role = {"grade_id": "why", "grade": True, "solution": True, "points": 1}
    essay = v4.new_markdown_cell("Because.", metadata={"nbgrader": role})
    for solved in (LESSONS, save(tmp_path / "essay" / "a.ipynb", [essay]).parent):
        with pytest.raises(CourseError, match="may hold solutions"):
            handouts.hand_out(school.folder, solved)
    (tmp_path / "essay" / "a.ipynb").unlink()
    save(tmp_path / "nobody" / "a.ipynb", [])
    with pytest.raises(CourseError, match="not the folder of one student"):
        handouts.hand_out(school.folder, tmp_path)
    assert contents(school.home("one")) == {}


def test_collecting_finds_renamed_work_and_nothing_that_is_not_theirs(school, tmp_path, capsys):
    school.enrol("one", "two", "three")
    lessons = {path.name: path.read_bytes() for path in course.lessons()}
    work = lessons[LESSON.name]
    with school.inside("one"):
        home.give(lessons, from_teacher=False)
        Path("week 1").mkdir()
        Path("week 1/mine\x1b.ipynb").write_bytes(work)
        os.utime(LESSON.name, (1000, 1000))
    theirs = school.home("one")
    with school.inside("two"):
        Path(LESSON.name).symlink_to(theirs / LESSON.name)
        Path("folder").symlink_to(theirs)
        os.mkfifo("pipe.ipynb")
        with Path("huge.ipynb").open("wb") as huge:
            huge.truncate(home.MAX_MEGABYTES * 2**20 + 1)
    os.link(theirs / LESSON.name, school.home("two") / "hard.ipynb")

    expected = {f"one/{LESSON.name}": work, "one/week 1/mine\x1b.ipynb": work}
    collection.collect(school.folder, LESSON, tmp_path / "first", [])
    assert contents(tmp_path / "first") == expected
    assert sorted(path.name for path in (tmp_path / "first").iterdir()) == ["one", "three", "two"]
    assert (tmp_path / "first" / "one" / LESSON.name).stat().st_mtime == 1000
    said = capsys.readouterr().out
    assert "from 1 of 3" in said and "\x1b" not in said
    for name in (LESSON.name, "pipe.ipynb", "huge.ipynb", "hard.ipynb"):
        assert f"{name} was not read" in said
    with pytest.raises(CourseError, match="not empty"):
        collection.collect(school.folder, LESSON, tmp_path / "first", [])

    enrolment.undo(school.folder, yes=True)
    collection.collect(school.folder, LESSON, tmp_path / "second", [])
    assert contents(tmp_path / "second") == expected


def test_a_crate_is_handed_out_and_collected_wherever_it_has_gone(school, tmp_path):
    school.enrol("one", "two")
    project = LESSONS / "14-your-own-program.ipynb"
    xtask("release", tmp_path / "handout", project)
    with school.inside("two"):
        Path(project.stem).write_text("work")
    handouts.hand_out(school.folder, tmp_path / "handout")
    with school.inside("one"):
        Path(project.stem, "src/score.rs").write_text("work")
    handouts.hand_out(school.folder, tmp_path / "handout")
    assert (school.home("two") / project.stem).read_text() == "work"
    with school.inside("one"):
        Path(project.stem).rename("game")
        for name in ("game/target/src/lib.rs", "hello/src/main.rs"):
            Path(name).parent.mkdir(parents=True)
            Path(name).touch()
        Path("game/src/link.rs").symlink_to("score.rs")

    said = xtask("hub", f"--dir={school.folder.path}", "collect", project, tmp_path / "in")
    expected = contents(tmp_path / "handout" / project.stem) | {"src/score.rs": b"work"}
    assert contents(tmp_path / "in") == {f"one/game/{name}": expected[name] for name in expected}
    assert "game/src/link.rs was not read: it is a link" in said


def write_grades(grades, roster, pages):
    (grades / ".records").mkdir(exist_ok=True)
    (grades / ".records" / "roster.csv").write_text(roster)
    for name, text in pages.items():
        (grades / "feedback" / name).mkdir(parents=True, exist_ok=True)
        (grades / "feedback" / name / "a.html").write_text(text)


def test_feedback_goes_by_id_to_its_owner_and_in_doubt_to_nobody(school, tmp_path, capsys):
    names = {"1": "Student Twin", "2": "Student Two", "3": "Student Three", "4": "Student Four"}
    school.enrol_these([members.student(id, name, f"s{id}", name) for id, name in names.items()])
    with pytest.raises(CourseError, match="nothing says whose"):
        handouts.return_feedback(school.folder, tmp_path)
    # Namesakes, an id from another class, and a name on the hub with another id.
    roster = "name,id,login\nStudent Twin,2,s2\nStudent Twin,1,s1\nOther,3,x\nStudent Four,5,y\n"
    pages = {"Student Twin (1)": "1", "Student Twin (2)": "2"}
    write_grades(tmp_path, roster, pages | dict.fromkeys(["Other", "Student Four", "s3"], "doubt"))
    with pytest.raises(CourseError, match="3 of 5"):
        handouts.return_feedback(school.folder, tmp_path)
    found = [contents(school.home(f"s{id}") / "feedback") for id in names]
    assert found == [{"a.html": b"1"}, {"a.html": b"2"}, {}, {}]
    assert capsys.readouterr().out.count("was not returned") == 3


def test_a_regrades_page_arrives_and_replaces_no_work(school, tmp_path):
    school.enrol("one", "two")
    roster = "name,id\nStudent one,one\nStudent two,two\n"
    for text in ("first", "second"):
        write_grades(tmp_path, roster, {"Student one": text, "Student two": text})
        handouts.return_feedback(school.folder, tmp_path)
        if text == "first":
            (school.home("two") / "feedback" / "a.html").write_text("notes")
    assert contents(school.home("one") / "feedback") == {"a.html": b"second"}
    assert sorted(contents(school.home("two") / "feedback").values()) == [b"notes", b"second"]
    assert (school.home("two") / "feedback" / "a.html").read_text() == "second"
