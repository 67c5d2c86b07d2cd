"""Reading and writing notebook files."""

import warnings
from pathlib import Path
from typing import Any

import nbformat
from nbformat import NotebookNode

from tools import CourseError

MAX_MEGABYTES = 20


def read(path: Path) -> NotebookNode:
    """Reads and validates a notebook, with every multi-line value joined into one string."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_MEGABYTES * 2**20 + 1)
    except OSError as error:
        raise CourseError(f"cannot read {path}: {error.strerror}") from error
    if len(content) > MAX_MEGABYTES * 2**20:
        raise CourseError(f"{path.name} is over {MAX_MEGABYTES} MB: clear its outputs and save it")
    try:
        with warnings.catch_warnings():
            # nbformat mends missing and repeated cell ids, and warns that it has.
            warnings.simplefilter("ignore")
            faults: dict[str, Exception] = {}
            text = content.decode("utf-8-sig")
            notebook: NotebookNode = nbformat.reads(text, 4, capture_validation_error=faults)
        for fault in faults.values():
            raise fault
    except Exception as error:  # nbformat raises whatever a malformed file happens to cause.
        raise CourseError(f"{path.name} is not a notebook: save it again from Jupyter") from error
    return notebook


def to_bytes(notebook: NotebookNode) -> bytes:
    text: str = nbformat.writes(notebook)
    return (text + "\n").encode()


def replace(path: Path, content: bytes) -> None:
    """Replaces a file whole or not at all."""
    draft = path.with_name(f".{path.name}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def role(cell: NotebookNode) -> dict[str, Any]:
    """The cell's part in grading, in nbgrader's format: its `grade_id`, `points` and so on."""
    found = cell.metadata.get("nbgrader")
    return found if isinstance(found, dict) else {}


def is_check(cell: NotebookNode) -> bool:
    """Whether this cell is marked by running it."""
    return cell.cell_type == "code" and bool(role(cell).get("grade")) and not is_solution(cell)


def is_solution(cell: NotebookNode) -> bool:
    return bool(role(cell).get("solution"))


def stage_file(cell: NotebookNode) -> str:
    """If this task is a stage of the lesson's crate, the file in which the student does it."""
    return str(cell.metadata.get("stage", "")) if role(cell).get("task") else ""


def answers(cell: NotebookNode) -> list[str]:
    """What the runner types at this cell's prompts."""
    return [str(answer) for answer in cell.metadata.get("guesswork", {}).get("answers", [])]


def code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]
