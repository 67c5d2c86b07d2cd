"""The entry point for `cargo xtask`, which has already checked the arguments."""

import subprocess
import sys
from pathlib import Path

from course import CourseError, notebook, runner, warm


def perform(arguments: list[str]) -> None:
    match arguments:
        case ["prepare", evcxr, home]:
            warm.prepare(Path(evcxr), Path(home))
        case ["store" | "check" as mode, jobs, *files]:
            paths = [Path(file) for file in files] or notebook.lessons()
            runner.run_all(paths, check=mode == "check", jobs=int(jobs))
        case _:
            raise CourseError("this is a part of `cargo xtask`: see `cargo xtask --help`")


if __name__ == "__main__":
    try:
        perform(sys.argv[1:])
    except (CourseError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
