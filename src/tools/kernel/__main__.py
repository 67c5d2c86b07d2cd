"""The tasks behind `cargo xtask lab`, `setup` and `notebooks`."""

from pathlib import Path

from tools import USAGE, CourseError, course, main
from tools.kernel import lab, runner, warm


def perform(arguments: list[str]) -> None:
    match arguments:
        case ["warm", home, target, rust_version]:
            warm.compile_library(Path(home), Path(target), rust_version)
        case ["lab", page, *options]:
            lab.serve(page, options)
        case ["store" | "check" as mode, jobs, *files]:
            lessons = list(map(Path, files)) or course.lessons()
            runner.run_all(lessons, check=mode == "check", jobs=int(jobs))
        case _:
            raise CourseError(USAGE)


if __name__ == "__main__":
    main(perform)
