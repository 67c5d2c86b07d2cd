"""The tasks behind `cargo xtask lab`, `setup`, `notebooks`, `first-cell` and `classroom`."""

from pathlib import Path

from tools import USAGE, CourseError, course, main
from tools.kernel import first_cell, lab, runner, shared, warm


def perform(arguments: list[str]) -> None:
    match arguments:
        case ["prepare", evcxr, home]:
            warm.prepare(Path(evcxr), Path(home))
        case ["lab", student, port, browser]:
            lab.serve(Path(student) if student else None, port, browser == "true")
        case ["share", evcxr, prefix]:
            shared.set_up(Path(evcxr), Path(prefix))
        case ["store" | "check" as mode, jobs, *files]:
            lessons = list(map(Path, files)) or course.lessons()
            runner.run_all(lessons, check=mode == "check", jobs=int(jobs))
        case ["first-cell", repeats]:
            first_cell.compare(int(repeats))
            first_cell.later_cells()
        case ["classroom", students, *lesson]:
            from tools.kernel import classroom

            classroom.run(int(students), Path(lesson[0]) if lesson else course.lessons()[1])
        case _:
            raise CourseError(USAGE)


if __name__ == "__main__":
    main(perform)
