"""Asks the Rust crate `course`, which alone knows what a solution is and what may leave."""

import json
import os
import subprocess
from functools import cache
from pathlib import Path

from tools import CourseError


@cache
def lessons() -> list[Path]:
    return [Path(path) for path in json.loads(_ask("course", "lessons"))]


@cache
def library_sources() -> list[Path]:
    return [Path(path) for path in json.loads(_ask("course", "library"))]


def blank(solved: bytes) -> bytes:
    """A notebook file without its solutions, hidden tests, mark schemes and outputs."""
    return _ask("course", "blank", given=solved)


def release(folder: Path, *arguments: str | Path) -> None:
    _ask("release", folder, *arguments)


def handed_out(folder: Path) -> dict[str, bytes]:
    """The files in `folder` that students may be given, by their paths in it."""
    names = json.loads(_ask("course", "contents", "--", folder))
    return {name: (folder / name).read_bytes() for name in names}


def _ask(*arguments: str | Path, given: bytes = b"") -> bytes:
    command = [os.environ["GUESSWORK_XTASK"], *arguments]
    done = subprocess.run(command, input=given, capture_output=True)
    if done.returncode:
        raise CourseError(done.stderr.decode().strip().removeprefix("error: "))
    return done.stdout
