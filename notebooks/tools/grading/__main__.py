"""The tasks behind `cargo xtask release` and `grade`."""

import argparse
import json
import signal
from datetime import datetime
from pathlib import Path

from tools import USAGE, CourseError, main, notebook
from tools.grading import marks, roster, variants
from tools.grading.lesson import read_solved


def perform(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(usage=USAGE)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--roster", type=Path)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--regrade", action="append", default=[])
    for option in ("--seed", "--column", "--due"):
        parser.add_argument(option, default="")
    given = parser.parse_args(arguments[1:])
    match [*arguments[:1], *given.words]:
        case ["variants", file]:
            students = roster.read(given.roster) if given.roster else None
            found = variants.for_class(
                read_solved(Path(file)), Path(file).name, students, given.seed
            )
            pairs = [(one.folder_name, notebook.to_bytes(found[one]).decode()) for one in found]
            print(json.dumps(pairs))
        case ["grade", submissions, out, *files]:
            options = marks.Options(
                given.roster, given.jobs, given.column, given.seed, _time(given.due), given.regrade
            )
            marks.grade_all(Path(submissions), Path(out), list(map(Path, files)), options)
        case _:
            raise CourseError(USAGE)


def _time(text: str) -> datetime | None:
    try:
        return datetime.strptime(text, "%Y-%m-%d %H:%M").replace(second=59) if text else None
    except ValueError as error:
        raise CourseError(f'--due is {text!r}: write it as "2030-01-31 23:59"') from error


if __name__ == "__main__":
    # A closed terminal must end the students' programs too, as Ctrl-C does.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    main(perform)
