"""Student copies from each release, with its solutions filled in, run and earn their marks.

These tests go through `cargo xtask`, as a user does, so they hold whatever is behind it.
"""

import json
import re
import shutil

import pytest

from stored import LESSONS, ROOT, V1, V2, read, rows, xtask

HOMEWORK = "04-homework.ipynb"
COPIES = sorted([*V1.glob("my-work/*.ipynb"), *V2.glob("my-work/*.ipynb")])
MARKERS = re.compile(r"(?ms)^[^\n]*BEGIN STARTER.*?END STARTER|^[^\n]*(BEGIN|END) SOLUTION")


def label(copy):
    return f"{copy.parents[1].name}-{copy.stem}"


def points(path):
    roles = (cell["metadata"].get("nbgrader") for cell in read(path)["cells"])
    return {role["grade_id"]: role.get("points") for role in roles if role}


def code(path):
    cells = (cell for cell in read(path)["cells"] if cell["cell_type"] == "code")
    return [MARKERS.sub("", "".join(cell["source"])).split() for cell in cells]


@pytest.mark.parametrize("path", COPIES, ids=label)
def test_a_lesson_keeps_its_name_ids_and_points(path):
    released = points(path)
    assert released
    assert released.items() <= points(LESSONS / path.name).items()


# The step `notebooks` runs a copy that still has its lesson's code.
@pytest.mark.slow
@pytest.mark.parametrize(
    "path", [x for x in COPIES if code(x) != code(LESSONS / x.name)], ids=label
)
def test_a_copy_runs_from_the_top(path, tmp_path):
    name, copy = path.name, read(path)
    for cell in copy["cells"]:
        # The copy lay in a folder of the checkout.
        library = f"path = {json.dumps(ROOT.as_posix(), ensure_ascii=False)}"
        cell["source"] = "".join(cell["source"]).replace('path = ".."', library)
        if "interactive" in cell["metadata"].get("tags", []):
            cell["metadata"]["guesswork"] = {"answers": ["/quit"]}
    (tmp_path / name).write_text(json.dumps(copy), encoding="utf-8")
    shutil.copy(path.parent / "evcxr.toml", tmp_path)
    xtask("notebooks", tmp_path / name)

    cells = read(tmp_path / name)["cells"]
    checks = [cell for cell in cells if cell["metadata"].get("nbgrader", {}).get("grade")]
    checks = [check for check in checks if check["cell_type"] == "code"]
    assert checks
    for check in checks:
        assert "✓" in json.dumps(check["outputs"], ensure_ascii=False), check["source"]


def test_the_homework_earns_the_same_row_of_grades(tmp_path):
    (tmp_path / "in" / "Student One").mkdir(parents=True)
    shutil.copy(V1 / "my-work" / HOMEWORK, tmp_path / "in" / "Student One")
    xtask("grade", tmp_path / "in", LESSONS / HOMEWORK, "--out", tmp_path / "out")

    (then,), (now,) = rows(V1 / "grades.csv"), rows(tmp_path / "out" / "grades.csv")
    assert then["score"] == then["out_of"] == "18"
    assert list(now)[: len(then)] == list(then)
    del then["notes"]
    assert then.items() <= now.items()
