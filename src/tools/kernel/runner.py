"""Runs notebooks in the real kernel, and stores or checks their outputs."""

import difflib
import itertools
import textwrap
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from nbformat import NotebookNode

from tools import CourseError, notebook
from tools.kernel import outputs, questions, session


def run_all(paths: Sequence[Path], check: bool, jobs: int) -> None:
    def report(path: Path) -> bool:
        started = time.monotonic()
        problems = run(path, check)
        verdict = "FAILED" if problems else "ok"
        heading = f"notebook {path.name} ... {verdict} ({time.monotonic() - started:.0f} s)"
        print(heading, *problems, sep="\n", flush=True)
        return not problems

    with ThreadPoolExecutor(jobs) as pool:
        # Ctrl-C reaches only the main thread.
        passed = sum(pool.map(report, paths) if jobs > 1 else map(report, paths))
    print(f"notebooks: {passed} passed; {len(paths) - passed} failed")
    if passed < len(paths):
        raise CourseError("a notebook failed: see the cells above")


def run(path: Path, check: bool) -> list[str]:
    """Runs every cell and question, and returns the problems. With `check`, a stored output that
    differs is a problem and the file is left alone. Without it, the file gets the new outputs."""
    lesson = notebook.read(path)
    problems, count = [], 0
    with session.start(path.parent) as kernel:
        for cell in lesson.cells:
            found = []
            try:
                if cell.cell_type == "code":
                    count += 1
                    found = _run_cell(kernel, cell, count, check)
                elif questions.is_question(cell):
                    found = questions.problems(kernel, cell.source)
            except session.StuckError as stuck:
                problems.append(f"{_name(path, cell, count)} {stuck}; later cells were not run")
                break
            problems += [f"{_name(path, cell, count)} {problem}" for problem in found]
    if not check:
        notebook.replace(path, notebook.to_bytes(lesson))
    return problems


def _run_cell(kernel: session.Kernel, cell: NotebookNode, count: int, check: bool) -> list[str]:
    tags = cell.metadata.get("tags", [])
    execution = kernel.run(cell.source, notebook.answers(cell))
    fresh = outputs.tidy(execution.outputs, count)
    complaints = outputs.complaints(fresh)

    problems = []
    if complaints and "raises-exception" not in tags:
        problems.append(f"failed:\n{textwrap.indent(complaints.rstrip(), '    ')}")
    if not complaints and "raises-exception" in tags:
        problems.append("is tagged raises-exception, but did not fail")
    if execution.unused_answers:
        problems.append(f"never asked for the answers {execution.unused_answers}")
    changes = "" if "varies" in tags else _difference(cell.outputs, fresh)
    if check and changes and not problems:
        problems.append(f"has stale outputs; `cargo xtask notebooks` renews them:\n{changes}")

    cell.outputs = fresh
    cell.execution_count = count
    cell.metadata.pop("execution", None)
    return problems


def _difference(stored: list[NotebookNode], fresh: list[NotebookNode]) -> str:
    old, new = outputs.stable_lines(stored), outputs.stable_lines(fresh)
    lines = difflib.unified_diff(old, new, "stored", "fresh", n=1, lineterm="")
    return "\n".join(f"    {line[:200]}" for line in itertools.islice(lines, 20))


def _name(path: Path, cell: NotebookNode, count: int) -> str:
    first_line = cell.source.strip().partition("\n")[0][:60]
    place = "cell" if cell.cell_type == "code" else "the question after cell"
    return f"{path.name}, {place} [{count}] `{first_line}`"
