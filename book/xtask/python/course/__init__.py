"""The parts of `cargo xtask` that need Jupyter's own libraries."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[4]
LESSONS = ROOT / "notebooks"


class CourseError(Exception):
    """A problem that the user can mend. The message says how."""


def announce(step: str) -> None:
    print(f"==> {step}", file=sys.stderr, flush=True)
