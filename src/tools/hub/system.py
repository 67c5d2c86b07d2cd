"""Runs the system's own programs."""

import os
import subprocess
from pathlib import Path

from tools import CourseError


def run(*command: str | Path) -> None:
    # A shell from `su` may lack the administrator's folders.
    path = os.pathsep.join([os.environ.get("PATH", os.defpath), "/usr/sbin", "/sbin"])
    result = subprocess.run(
        command, env=os.environ | {"PATH": path}, capture_output=True, text=True, errors="replace"
    )
    if result.returncode:
        # The line may quote a student's file name.
        cause = printable(result.stderr.strip().partition("\n")[0])
        raise CourseError(f"`{command[0]}` failed: {cause}")


def printable(text: str) -> str:
    """Keeps a name or a file name from sending commands to the teacher's terminal."""
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in text)
