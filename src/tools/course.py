"""Asks the Rust tools, which alone know what a solution is, what may leave, and a roster's form."""

import json
import os
import subprocess
from functools import cache
from pathlib import Path

from tools import CourseError


@cache
def lessons() -> list[Path]:
    return [Path(path) for path in json.loads(_ask("lessons"))]


def write_copies(folder: Path) -> None:
    _ask("copies", folder)


def roster(file: Path) -> list[dict[str, str]]:
    """Each student's `id`, `name`, `login`, `folder_name` and `participant`."""
    return list(json.loads(_ask("grader", "roster", file.absolute())))


def handed_out(folder: Path) -> dict[str, bytes]:
    """The files in `folder` that students may be given, by their paths in it."""
    names = json.loads(_ask("contents", "--", folder))
    return {name: (folder / name).read_bytes() for name in names}


def _ask(*arguments: str | Path) -> bytes:
    command = [os.environ["GUESSWORK_XTASK"], "course", *arguments]
    done = subprocess.run(command, capture_output=True)
    if done.returncode:
        raise CourseError(done.stderr.decode().strip().removeprefix("error: "))
    return done.stdout
