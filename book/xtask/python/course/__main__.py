"""The entry point for `cargo xtask`, which has already checked the arguments."""

import subprocess
import sys
from pathlib import Path

from course import CourseError, first_cell, notebook, runner, warm


def perform(arguments: list[str]) -> None:
    # JupyterLab and nbgrader take a second each to import, so only their own tasks do it.
    match arguments:
        case ["prepare", evcxr, home]:
            warm.prepare(Path(evcxr), Path(home))
        case ["store" | "check" as mode, jobs, *files]:
            runner.run_all(_lessons(files), check=mode == "check", jobs=int(jobs))
        case ["first-cell", repeats]:
            first_cell.compare(int(repeats))
            first_cell.later_cells()
        case ["lab", student, port, browser]:
            from course import lab

            lab.serve(Path(student) if student else None, port, browser == "true")
        case ["lay-out", folder]:
            from course import students

            students.lay_out(Path(folder))
        case ["release", folder, git, *files]:
            from course import students

            students.release(Path(folder), _lessons(files), git)
        case ["grade", submissions, out, *files]:
            from course import grading

            grading.grade_all(Path(submissions), Path(out), [Path(file) for file in files])
        case _:
            raise CourseError("this is a part of `cargo xtask`: see `cargo xtask --help`")


def _lessons(files: list[str]) -> list[Path]:
    return [Path(file) for file in files] or notebook.lessons()


if __name__ == "__main__":
    try:
        perform(sys.argv[1:])
    except (CourseError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
