"""The students' copies of the real lessons, in the real kernel."""

import re

import pytest

from tools import LESSONS, course, notebook
from tools.kernel import outputs, session

# A lesson that has no code is done in its crate, which tests/project tries.
WITH_CODE = [path.name for path in course.lessons() if notebook.code_cells(notebook.read(path))]
RUNS = "^$"
NOT_ATTEMPTED = "not attempted|not yet implemented"
# What each starter says when it is run as it stands, and what its check then says.
STARTERS = {}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("copies") / "Student One's work"
    course.write_copies(folder)
    return folder


def expected(cell):
    """A pattern for the complaints of a student's copy of `cell`."""
    role, tags = notebook.role(cell), cell.metadata.get("tags", [])
    starter = STARTERS.get(role.get("grade_id", "").removeprefix("check-"))
    if "BEGIN STARTER" in cell.source:
        return starter[0] if starter else "XXX"
    if notebook.is_check(cell):
        return starter[1] if starter else NOT_ATTEMPTED
    if "needs-solution" in tags:
        return "not yet implemented|cannot find|undeclared|Not checked"
    if "raises-exception" in tags:
        stored = [output.get("evalue") or output.get("text") for output in cell.outputs]
        return re.escape(stored[-1].strip().splitlines()[-1])
    return RUNS


@pytest.mark.parametrize("name", WITH_CODE)
def test_each_stub_fails_its_check_and_the_rest_runs(folder, name):
    solved = notebook.code_cells(notebook.read(LESSONS / name))
    blank = notebook.code_cells(notebook.read(folder / name))
    problems = []
    with session.start(folder) as kernel:
        for cell, original in zip(blank, solved, strict=True):
            said = outputs.complaints(kernel.run(cell.source, notebook.answers(original)).outputs)
            if not re.search(expected(original), said):
                problems.append(
                    f"{notebook.role(cell).get('grade_id') or cell.source}\n--> {said[:300] or 'no failure'}"
                )
    assert not problems, "\n\n".join(problems)
