"""Whatever happens to a notebook on its way, it is found, or named in a note."""

import codecs
import gzip
import io
import json
import os
import tarfile
from datetime import datetime
from email.message import EmailMessage

import pytest

from classroom import HOMEWORK, content, homework, zipped
from tools import CourseError, course, notebook
from tools.grading import handins, roster, submission, tables, unpacking
from tools.grading.lesson import Lesson

WORK = content(homework())
CELLS = submission.cells_of(homework())


def collect(tmp_path, files, students="", as_zip=True, due=None):
    source = tmp_path / "download"
    if as_zip:
        source = source.with_suffix(".zip")
        source.write_bytes(zipped(files))
    for name, data in {} if as_zip else files.items():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_bytes(data)
    listed = roster.parse(students.encode(), "roster.csv") if students else None
    return handins.collect(source, listed, [HOMEWORK.stem], [], due)


def counts(found):
    return {name: len(hand_in.notebooks) for name, hand_in in found.items()}


def tarred(data):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        member = tarfile.TarInfo("work/a.ipynb")
        member.size = len(data)
        archive.addfile(member, io.BytesIO(data))
    return packed.getvalue()


def mailed(data):
    message = EmailMessage()
    message.set_content("Here it is.")
    message.add_attachment(data, maintype="application", subtype="json", filename="a.ipynb")
    return bytes(message)


def old_version(data):
    return json.dumps(json.loads(data) | {"nbformat_minor": 4}).encode()


def nested_metadata(data):
    work = json.loads(data)
    for cell in work["cells"]:
        cell["metadata"] = {"custom": {"metadata": cell["metadata"]}}
    return json.dumps(work).encode()


@pytest.mark.parametrize("as_zip", [True, False])
@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("Student One.ipynb", WORK),
        ("Student One.IPYNB", WORK),
        ("Student One.ipynb.json", WORK),
        ("Student One.ipynb.txt", codecs.BOM_UTF8 + WORK),
        ("Student One.ipynb", WORK.decode().encode("utf-16")),
        ("Student One.ipynb", WORK.replace(b"\\n", b"\\r\\n")),
        ("Student One.ipynb", old_version(WORK)),
        ("Student One.ipynb", nested_metadata(WORK)),
        ("Student One.zip", zipped({"a/b.ipynb": WORK, "__MACOSX/a/._b.ipynb": b"\0"})),
        ("Student One.zip", zipped({"inner.zip": zipped({"b.ipynb": WORK})})),
        ("Student One.tar.gz", tarred(WORK)),
        ("Student One.ipynb.gz", gzip.compress(WORK)),
        ("Student One.eml", mailed(WORK)),
        ("Student One/my-work/04-homework.ipynb", WORK),
        ("Student One/.ipynb_checkpoints/04-homework-checkpoint.ipynb", WORK),
        ("Student One/homework", WORK),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_notebook_is_found(tmp_path, name, data, as_zip):
    found = collect(tmp_path, {name: data, ".DS_Store": b"\0"}, as_zip=as_zip)
    assert [each.cells for each in found.pop("Student One").notebooks] == [CELLS]
    assert not found


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "is not a notebook"),
        (WORK[:-100], "is not a notebook"),
        (b'{"cells": 3}', "is not a notebook"),
        (b'{"a":' * 100_000, "is not a notebook"),
        (zipped({"a.ipynb": WORK})[:-50], "damaged"),
        (zipped({str(number): b"" for number in range(2001)}), "more than 2,000 files"),
    ],
    ids=range(6),
)
def test_any_other_file_is_named_with_the_reason(tmp_path, data, why):
    assert (
        why
        in collect(tmp_path, {"Student One.ipynb": data})["Student One"].others["Student One.ipynb"]
    )


def test_a_pipe_or_a_circle_of_links_hangs_nothing(tmp_path):
    folder = tmp_path / "download" / "Student One"
    folder.mkdir(parents=True)
    if hasattr(os, "mkfifo"):
        os.mkfifo(folder / "pipe.ipynb")
        (folder / "circle").symlink_to(folder)
    (folder / "notes.txt").touch()
    others = collect(tmp_path, {}, as_zip=False)["Student One"].others
    assert set(others) == {path.name for path in folder.iterdir()}


def test_sizes_are_limited(tmp_path, monkeypatch):
    monkeypatch.setattr(unpacking, "MAX_FILE_MEGABYTES", 1)
    bomb = collect(tmp_path, {"One.gz": gzip.compress(bytes(2**21))})["One"]
    assert list(bomb.others.values()) == ["is over 1 MB"]
    monkeypatch.setattr(unpacking, "MAX_FILES", 1)
    with pytest.raises(CourseError, match="more than 1 files"):
        collect(tmp_path, {"a": b"", "b": b""})


def test_a_name_in_a_zip_leads_nowhere(tmp_path):
    found = collect(
        tmp_path, {"../../One/a.ipynb": WORK, "/Two/a.ipynb": WORK, "..\\Three\\a": WORK}
    )
    assert counts(found) == {"One": 1, "Two": 1, "Three": 1}


CANVAS = 'Student,ID,SIS Login ID\n  Points Possible,,\n"One, Student",11,s1\n"Two, Zoë",12,s2'
MOODLE = "Identifier,Full name,Status\nParticipant 11,Student One,\nParticipant 12,Zoë Two,"
BLACKBOARD = "Last Name\tFirst Name\tUsername\tStudent ID\nOne\tStudent\ts1\t\nTwo\tZoë\ts2\t"
PLAIN = "Student One;s1\nZoë Two;s2"
CANVAS_FILES = ["onestudent_11_501_04-homework-1.ipynb", "twozoë_LATE_12_502_hw_1_2_a.ipynb"]
MOODLE_FOLDERS = [
    "Student One_11_assignsubmission_file/a.ipynb",
    "Zoë Two_12_assignsubmission_file_/a.ipynb",
]
MOODLE_FILES = [
    "Student One_11_assignsubmission_file_a.ipynb",
    "Zoë Two_12_assignsubmission_file_a.ipynb",
]
BLACKBOARD_FILES = [
    "Homework 1_s1_attempt_2030-01-31-23-59-30_a.ipynb",
    "Homework 1_s2_attempt_2030-02-01-00-00-01_a_b.ipynb",
]


@pytest.mark.parametrize("wrapper", ["", "Homework 1/"])
@pytest.mark.parametrize(
    ("names", "students", "late"),
    [
        (CANVAS_FILES, CANVAS, True),
        (CANVAS_FILES, PLAIN, True),
        (MOODLE_FOLDERS, MOODLE, False),
        (MOODLE_FILES, MOODLE, False),
        (MOODLE_FOLDERS, PLAIN, False),
        (BLACKBOARD_FILES, BLACKBOARD, True),
        (BLACKBOARD_FILES, PLAIN, True),
        (["S1/a.ipynb", "two_zoe\u0308.ipynb"], PLAIN, False),
        (["04-homework_s1.ipynb", "Zoë Two - 04-homework (1).ipynb"], PLAIN, False),
    ],
)
def test_each_platforms_files_meet_its_roster(tmp_path, names, students, late, wrapper):
    due = datetime(2030, 1, 31, 23, 59, 59)
    found = collect(tmp_path, {wrapper + name: WORK for name in names}, students, due=due)
    assert list(found) == [s.name for s in roster.parse(students.encode(), "").students]
    assert [each.late for hand_in in found.values() for each in hand_in.notebooks] == [False, late]


def test_canvas_may_hide_the_names_but_a_date_is_no_id(tmp_path):
    names = ["anon_a1B_5_a", "LATE_anon_c2D_6_a", "2030_01_One", "2030_01_Two"]
    found = collect(tmp_path, dict.fromkeys(names, WORK))
    assert list(found) == ["anon_a1B", "anon_c2D", *names[2:]]


def test_blackboards_receipt_is_not_a_students_file(tmp_path):
    receipt = {BLACKBOARD_FILES[0].replace("_a.ipynb", ".txt"): b"Name: Student One"}
    assert not collect(tmp_path, receipt | {BLACKBOARD_FILES[0]: WORK})["s1"].others


def test_second_files_join_their_student_and_nobody_else(tmp_path):
    names = ["One", "One (1)", "One - Copy", "Pupil 1", "Pupil 2", "04-homework", "04-homework (1)"]
    found = counts(collect(tmp_path, {f"{name}.ipynb": WORK for name in names}))
    assert found == {"One": 3} | dict.fromkeys(names[3:], 1)


def test_namesakes_are_never_mixed_up(tmp_path):
    students = "name,id\nStudent One,1\nStudent One,2"
    names = ["Student One/a", "Student One (2)/a", "onestudent_1_9_a"]
    found = collect(tmp_path, dict.fromkeys(names, WORK), students)
    assert list(found) == ["Student One", "Student One (2)", "Student One (1)"]


def test_a_notebook_is_known_by_what_is_in_it(tmp_path):
    lessons = {path.stem: Lesson(path, notebook.read(path)) for path in course.lessons()}
    files = {
        f"One/{number:02}/04-homework.ipynb": path.read_bytes()
        for number, path in enumerate(course.lessons())
    }
    hand_in = collect(tmp_path, files, as_zip=False)["One"]
    assert list(handins.sort(hand_in, lessons, [HOMEWORK.stem])) == list(lessons)


@pytest.mark.parametrize("name", ["=A1", "+1", "-x", "@me", " =A1", "007", "1e5", "3/4"])
def test_a_name_stays_text_in_a_spreadsheet(name):
    assert tables.as_text(name) == f"'{name}"
    assert tables.from_text(f"'{name}") == name
