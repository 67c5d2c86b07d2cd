"""The crate as a student gets it, and works on it with Cargo."""

import re
import shutil
import subprocess

from crates import LESSON, SOLUTION, STARTER, write
from tools import ROOT


def cargo(folder, arguments, typed=""):
    command = ["cargo", "--offline", *arguments.split()]
    return subprocess.run(command, cwd=folder, input=typed, capture_output=True, encoding="utf-8")


def test_cargo_new_leaves_the_courses_manifest_alone(tmp_path):
    shutil.copy(ROOT / "Cargo.toml", tmp_path)
    (tmp_path / "my-work").mkdir()
    assert cargo(tmp_path / "my-work", "new hello").returncode == 0
    assert (tmp_path / "Cargo.toml").read_bytes() == (ROOT / "Cargo.toml").read_bytes()


def test_the_lessons_commands_lead_to_the_game_that_it_shows(tmp_path):
    write(tmp_path, STARTER)
    assert cargo(tmp_path, "fmt --check").returncode == 0
    first = cargo(tmp_path, "test --test stage1")
    assert "not yet implemented" in first.stdout and "warning" not in first.stderr

    write(tmp_path, {name: text for name, text in SOLUTION.items() if "src/" in name})
    for step in ("add fastrand", "test", "clippy --all-targets -- -D warnings", "fmt --check"):
        result = cargo(tmp_path, step)
        assert result.returncode == 0, result.stdout + result.stderr

    score = (tmp_path / "src/score.rs").read_text("utf-8")
    (task,) = (cell.source for cell in LESSON.cells if cell.id == "own-tests")
    bugs = re.findall(r"(?m)^if .*", task)
    assert len(bugs) == 3
    for bug in bugs:
        write(
            tmp_path, {"src/score.rs": score.replace("-> Score {", f"-> Score {{ {bug}").encode()}
        )
        assert "test result: FAILED" in cargo(tmp_path, "test --lib").stdout, bug
    write(tmp_path, {"src/score.rs": score.encode()})

    (transcript,) = re.findall(r"(?s)\$ cargo (.*?)\n```", LESSON.cells[0].source)
    command, *lines = transcript.split("\n")
    typed = "".join(f"{line}\n" for line in lines if line.isdigit())
    printed = cargo(tmp_path, command, typed).stdout
    assert printed.splitlines() == [line for line in lines if not line.isdigit()]
