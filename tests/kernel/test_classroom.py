"""The benchmark of a class runs, and cannot pass over a cell that fails."""

import re
import runpy
import subprocess
import sys

import pytest

from support import code, save
from tools import ROOT, CourseError

pytestmark = pytest.mark.slow
BENCHMARK = ROOT / "tests/benches/classroom.py"


def test_two_students_are_measured(tmp_path):
    lesson = save(tmp_path / "short.ipynb", [code("fn six() {}"), code("six();")])
    report = subprocess.check_output([sys.executable, BENCHMARK, "2", lesson], encoding="utf-8")
    assert re.search(r"120 students: [1-9]\d* cores, [1-9]\d* GB of memory", report)


def test_a_failing_cell_fails_the_benchmark():
    is_reply = runpy.run_path(BENCHMARK)["_is_reply"]
    with pytest.raises(CourseError, match="cannot find"):
        is_reply('{"content": {"evalue": "cannot find function `seven`"}}', "seven();")
