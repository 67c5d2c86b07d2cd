"""The benchmark of a class runs, and cannot pass over a cell that fails."""

import re

import pytest

from support import code, save, tool

pytestmark = pytest.mark.slow


def test_two_students_are_measured(tmp_path):
    lesson = save(tmp_path / "short.ipynb", [code("fn six() -> u32 { 6 }"), code("six();")])
    result = tool("kernel", "classroom", 2, lesson)
    assert result.returncode == 0, result.stderr
    assert re.search(r"120 students: [1-9]\d* cores, [1-9]\d* GB of memory", result.stdout)


def test_a_failing_cell_fails_the_benchmark(tmp_path):
    result = tool("kernel", "classroom", 1, save(tmp_path / "bad.ipynb", [code("seven();")]))
    assert "cannot find function `seven`" in result.stderr
    assert "No kernel died" not in result.stdout
