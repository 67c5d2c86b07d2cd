"""Lesson 14, and its crate as students might leave it."""

import csv
import html

import crate
from support import xtask
from tools import LESSONS, notebook

PATH = LESSONS / "14-your-own-program.ipynb"
LESSON = notebook.read(PATH)
STAGES = {notebook.role(x)["grade_id"]: x for x in LESSON.cells if notebook.stage_file(x)}
STARTER = crate.files(PATH.with_suffix(""))
SOLUTION = crate.files(PATH.with_suffix("") / crate.SOLUTION)


def finished(**sources):
    """The solved crate, with other text in the named files of `src`."""
    return STARTER | SOLUTION | {f"src/{name}.rs": text.encode() for name, text in sources.items()}


def answering(**answers):
    """The solved crate, with each answer as its stage's file, or as its last function's body."""
    files = finished()
    for stage, answer in answers.items():
        file = notebook.stage_file(STAGES[stage])
        if answer.startswith("{"):
            answer = STARTER[file].decode().replace("{\n    todo!()\n}", answer)
            answer = answer.replace("\nfn ", "\npub fn ")
        files[file] = answer.encode()
    return files


def edited(files, name, old, new):
    assert old.encode() in files[name]
    return files | {name: files[name].replace(old.encode(), new.encode())}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def grade(folder, work, *arguments):
    """Marks each student's files. Gives their stages' marks, their notes and their feedback."""
    for student, files in work.items():
        write(folder / "in" / student, files)
    xtask("grade", folder / "in", *arguments, "--out", folder / "out")
    found = {}
    for row in csv.DictReader((folder / "out/grades.csv").read_text("utf-8-sig").splitlines()):
        marks = "".join(row[f"{PATH.stem}/{stage}"] for stage in STAGES)
        notes = [note for note in row["notes"].split("; ") if "the solution" not in note]
        page = folder / "out" / "feedback" / row["student"] / f"{PATH.stem}.html"
        found[row["student"]] = marks, "; ".join(notes), html.unescape(page.read_text("utf-8"))
    return found
