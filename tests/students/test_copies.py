"""The students' copies of the real lessons, in the real kernel."""

import re

import pytest

from tools import LESSONS, course, notebook
from tools.kernel import outputs, session

# A lesson that has no code is done in its crate, which tests/project tries.
WITH_CODE = [path.name for path in course.lessons() if notebook.code_cells(notebook.read(path))]
RUNS = r"\A\Z"
NOT_ATTEMPTED = "not attempted|not yet implemented"
# What each starter says when it is run as it stands, and what its check then says.
STARTERS = {
    "sift": ("E0382", "Not checked"),
    "add-mirrors": ("E0502", "Not checked"),
    "guess-in": ("E0106", "Not checked"),
    "score": (RUNS, "cannot find type `Score`"),
    "reply": (RUNS, "cannot find type `Reply`"),
    "with-last": ("E0616", "Not checked"),
    "command": (RUNS, "named `from_str`"),
    "read-board": ("cannot find type `BoardError`", "Not checked"),
    "distinct": ("E0277", "Not checked"),
    "distance": ("E0046", "Not checked"),
    "documentation": (RUNS, NOT_ATTEMPTED),
    "total-rounds": ("E0499", "Not checked"),
    "most-wins": (RUNS, "many entries in the memory"),
    "perfect": (RUNS, NOT_ATTEMPTED),
    "referee": (RUNS, "expected a `Fn"),
    "entries": (RUNS, "cannot find .* `Entries`"),
    "scoring": (RUNS, "cannot find trait `Scoring`"),
    "seat": (RUNS, NOT_ATTEMPTED),
}
# The lesson tells the student to run this cell again, and to read the error.
SECOND_RUNS = {("09-ownership.ipynb", "calls"): "cannot find value `candidates`"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("copies") / "Student One's work"
    course.write_copies(folder)
    return folder


def expected(cell):
    """A pattern for the complaints of a student's copy of `cell`."""
    role, tags = notebook.role(cell), cell.metadata.get("tags", [])
    id = role.get("grade_id", "").removeprefix("check-")
    if "BEGIN STARTER" in cell.source:
        return STARTERS[id][0]
    if notebook.is_check(cell):
        return STARTERS[id][1] if id in STARTERS else NOT_ATTEMPTED
    if "needs-solution" in tags:
        return "not yet implemented|cannot find|undeclared|Not checked"
    if "raises-exception" in tags:
        stored = [output.get("evalue") or output.get("text") for output in cell.outputs]
        return re.escape(stored[-1].strip().splitlines()[-1])
    return RUNS


@pytest.mark.parametrize("name", WITH_CODE)
def test_each_stub_fails_its_check_the_rest_runs_and_every_cell_runs_twice(folder, name):
    solved = notebook.code_cells(notebook.read(LESSONS / name))
    blank = notebook.code_cells(notebook.read(folder / name))
    problems = []
    with session.start(folder) as kernel:
        for cell, original in zip(blank, solved, strict=True):
            patterns = [expected(original)]
            # A cell that fails leaves nothing for a second run to meet, and a function is replaced.
            if patterns == [RUNS] and not re.fullmatch(r"(?s)fn .*\n}", cell.source):
                patterns.append(SECOND_RUNS.get((name, cell.id), RUNS))
            for pattern in patterns:
                ran = kernel.run(cell.source, notebook.answers(original), cell_id=cell.id)
                if not re.search(pattern, said := outputs.complaints(ran.outputs)):
                    problems.append(f"{cell.id}: expected {pattern!r}, got {said[:300]!r}")
    assert not problems, "\n".join(problems)
