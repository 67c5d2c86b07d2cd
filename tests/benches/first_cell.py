"""Times a lesson's first cell in our kernel and in a plain one, and then every later cell."""

import statistics
import time

from tests.common.support import plain_kernel

from tools import LESSONS, CourseError, course, main, notebook
from tools.kernel import outputs, session
from tools.kernel.warm import SIMPLE_LET


def compare(arguments: list[str]) -> None:
    repeats = int(arguments[0])
    lesson = course.lessons()[0]
    cells = notebook.code_cells(notebook.read(lesson))
    source = next(cell.source for cell in cells if ":dep" in cell.source)
    print(f"The `:dep` cell of {lesson.name}, median of {repeats} new kernels each")
    with plain_kernel() as plain:
        runs = [(_time(plain, source), _time("rust", source)) for _ in range(repeats)]
    print(f"{'':14}{'plain':>8}{'ours':>8}{'ratio':>8}")
    for part, label in enumerate(["kernel start", "first cell", "both", "then a `let`"]):
        cold, warm = (statistics.median(run[side][part] for run in runs) for side in (0, 1))
        print(f"{label:14}{cold:6.1f} s{warm:6.1f} s{warm / cold:8.2f}")


def later_cells() -> None:
    print(f"\n{'later cells':26}{'median':>8}{'slowest':>9}")
    for lesson in course.lessons():
        cells = notebook.code_cells(notebook.read(lesson))
        if not cells:
            continue
        with session.start(LESSONS) as kernel:
            _, *later = (kernel.run(cell.source, notebook.answers(cell)).seconds for cell in cells)
        slowest = max(later)
        print(
            f"{lesson.name:26}{statistics.median(later):6.1f} s{slowest:7.1f} s"
            f"  cell [{later.index(slowest) + 2}]",
            flush=True,
        )


def _time(name: str, source: str) -> tuple[float, float, float, float]:
    began = time.monotonic()
    with session.start(LESSONS, name) as kernel:
        start = time.monotonic() - began
        execution = kernel.run(source, seconds=3600)
        first_let = kernel.run(SIMPLE_LET, seconds=3600)
    if complaints := outputs.complaints(execution.outputs + first_let.outputs):
        raise CourseError(f"the first cell failed:\n{complaints}")
    return start, execution.seconds, start + execution.seconds, first_let.seconds


if __name__ == "__main__":
    main(compare)
    later_cells()
