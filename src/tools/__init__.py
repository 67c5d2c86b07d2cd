"""The parts of `cargo xtask` that need Jupyter's own libraries, in a package for each job."""

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LESSONS = ROOT / "notebooks"
USAGE = "this is a part of `cargo xtask`: see `cargo xtask --help`"


class CourseError(Exception):
    """A problem that the user can mend. The message says how."""


def announce(step: str) -> None:
    print(f"==> {step}", file=sys.stderr, flush=True)


def main(perform: Callable[[list[str]], None]) -> None:
    """Runs a task with the arguments from `cargo xtask`, which has already checked them."""
    try:
        perform(sys.argv[1:])
    except (CourseError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
