"""The tasks behind `cargo xtask lab`."""

from pathlib import Path

from tools import USAGE, CourseError, main
from tools.students import lab


def perform(arguments: list[str]) -> None:
    match arguments:
        case ["lab", student, port, browser]:
            lab.serve(Path(student) if student else None, port, browser == "true")
        case _:
            raise CourseError(USAGE)


if __name__ == "__main__":
    main(perform)
