"""The benchmark of a class runs, and cannot pass over a cell that fails."""

import re
import subprocess
import sys

import pytest

from support import code, save
from tools import ROOT

pytestmark = pytest.mark.slow


def classroom(students, lesson):
    command = [sys.executable, ROOT / "tests/benches/classroom.py", str(students), lesson]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_two_students_are_measured(tmp_path):
    result = classroom(2, save(tmp_path / "short.ipynb", [code("fn six() {}"), code("six();")]))
    assert result.returncode == 0, result.stderr
    assert re.search(r"120 students: [1-9]\d* cores, [1-9]\d* GB of memory", result.stdout)


def test_a_failing_cell_fails_the_benchmark(tmp_path):
    result = classroom(1, save(tmp_path / "bad.ipynb", [code("seven();")]))
    assert "cannot find function `seven`" in result.stderr
    assert "No kernel died" not in result.stdout
