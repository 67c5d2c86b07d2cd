"""A copy of the checkout, with a teacher's private files wherever they might be left."""

import os
import shutil

from nbformat import v4

from support import code, save
from tools import ROOT, notebook

# In two parts, since this file is in the course's zip.
PRIVATE, SOLVED, HIDDEN = (f"planted{word}" for word in ("private", "solution", "hidden"))
STRAYS = ["class.csv", "notes.md", "my_answers.rs", "helper.py", ".notes", "grades/.records/a.json"]


def own_files():
    lines = (ROOT / ".manifest").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if (ROOT / line).is_file()]


def checkout(folder):
    """Every folder gets stray files and an exam, and the homework a solution and a hidden test."""
    for name in own_files():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        # With the same times and the same target folder, Cargo has nothing to compile.
        shutil.copy2(ROOT / name, folder / name)
    (folder / "target").symlink_to(ROOT / "target")
    places = {(folder / name).parent for name in own_files()} | {folder / "book/src/downloads"}
    for place in places:
        save(place / "exam.ipynb", [v4.new_markdown_cell(f"# {PRIVATE}"), code(PRIVATE)])
        for name in STRAYS:
            # Cargo itself would take these for the project's programs and tests.
            if not (name.endswith(".rs") and place.name in ("bin", "tests")):
                (place / name).parent.mkdir(parents=True, exist_ok=True)
                (place / name).write_text(PRIVATE)

    path = folder / "notebooks" / "04-homework.ipynb"
    shutil.copy(folder / "exam.ipynb", path.with_name("04-homework-Copy1.ipynb"))
    lesson = notebook.read(path)
    role = {"grade_id": "why", "grade": True, "solution": True, "points": 1}
    lesson.cells.append(v4.new_markdown_cell(SOLVED, metadata={"nbgrader": role}))
    answer = next(filter(notebook.is_solution, lesson.cells))
    answer.source += f"\n// BEGIN SOLUTION\n// {SOLVED}\n// END SOLUTION"
    answer.outputs = [v4.new_output("stream", text=SOLVED)]
    check = next(filter(notebook.is_check, lesson.cells))
    check.source += f"\n// BEGIN HIDDEN TESTS\n// {HIDDEN}\n// END HIDDEN TESTS"
    check.outputs = [v4.new_output("stream", text=HIDDEN)]
    path.write_bytes(notebook.to_bytes(lesson))
    return folder


def environment(root):
    """The variables with which our tools take `root` for the checkout."""
    return os.environ | {
        "CARGO_MANIFEST_DIR": str(root / "src" / "tools" / "xtask"),
        "PYTHONPATH": str(root / "src"),
    }


def found_in(files):
    """Each planted word in `files`, with the first file that holds it."""
    found = {}
    for file in files:
        content = file.read_bytes() if file.is_file() else b""
        for word in (PRIVATE, SOLVED, HIDDEN):
            if word.encode() in content:
                found.setdefault(word, file)
    return found
