"""A solved lesson as the grader sees it: its questions, their checks and the teacher's answers."""

import hashlib
import json
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from tools import CourseError, course, crate, notebook
from tools.grading import rust

_SKIPPED_TAGS = {"interactive", "raises-exception"}


@dataclass(frozen=True)
class Question:
    id: str
    """Its column in grades.csv, after the lesson's name."""
    title: str
    points: float
    written: bool
    """The teacher marks it. Otherwise a check does."""
    place: int = 0
    """The position of its cell in the lesson."""


class Lesson:
    def __init__(self, path: Path, solved: NotebookNode) -> None:
        self.name = path.name
        self.stem = path.stem
        self.folder = path.absolute().parent
        self.solved = solved
        self.handout = blank(solved, path.name)
        self.questions = self._find_questions()
        files = {q: notebook.stage_file(solved.cells[q.place]) for q in self.questions}
        self.stages = {question: file for question, file in files.items() if file}
        """The questions that the tests of a crate mark, each with the file that it is about."""
        self.checks = [q for q in self.questions if not q.written and q not in self.stages]
        self.starter = crate.files(self.folder / self.stem) if self.stages else {}
        self.solution = crate.files(self.folder / self.stem / crate.SOLUTION) if self.stages else {}

    @cached_property
    def fingerprint(self) -> str:
        """Changes with anything that could change a mark or the feedback."""
        cells = [
            (cell.source, notebook.role(cell), cell.metadata.get("tags"))
            for cell in self.solved.cells
            if cell.cell_type == "code" or notebook.role(cell)
        ]
        digest = hashlib.sha256(json.dumps([cells, [q.title for q in self.questions]]).encode())
        if self.stages:
            digest.update(repr((self.stages, self.starter, self.solution)).encode())
        return digest.hexdigest()

    @cached_property
    def commands(self) -> list[str]:
        """Its `:dep` lines and the like."""
        cells = notebook.code_cells(self.solved)
        return [line for cell in cells for line in rust.commands(cell.source)]

    def runs(self, place: int) -> bool:
        """Whether the cell at `place` takes part in grading."""
        cell = self.solved.cells[place]
        return cell.cell_type == "code" and not _SKIPPED_TAGS & set(cell.metadata.get("tags", []))

    @cached_property
    def asked_for(self) -> dict[int, frozenset[str]]:
        """For each answer cell, the names that the student must define. The solution's own
        helpers are not among them."""
        cells = self.solved.cells
        said = [rust.mentions(rust.words(cell.source)) for cell in cells]
        asked = {}
        for place, cell in enumerate(cells):
            if cell.cell_type == "code" and notebook.is_solution(cell):
                blank = rust.items(self.handout.cells[place].source)
                wanted = {name for item in blank for name in item.names}
                for at in range(place + 1, len(cells)):
                    if notebook.is_check(cells[at]):
                        wanted |= said[at]
                changed = [item for item in rust.items(cell.source) if item not in blank]
                names = {name for item in changed for name in item.names}
                if self.has_starter(place):
                    # Any part of a starter may be rewritten, and it may use what is still missing.
                    names |= {name for item in rust.items(cell.source) for name in item.names}
                    wanted = wanted.union(*(item.mentions for item in blank))
                # To implement a trait is to answer for its type.
                defined = {name for item in blank for name in item.names}
                names |= defined & {item.block.subject for item in changed if item.block}
                asked[place] = frozenset(names & wanted)
        return asked

    def has_starter(self, place: int) -> bool:
        return "BEGIN STARTER" in self.solved.cells[place].source

    def is_mending(self, check: Question) -> bool:
        """Whether the student was given nearly all of the answer's functions."""
        return any(
            self.has_starter(place) and "todo" not in rust.words(self.handout.cells[place].source)
            for place in self.answer_cells(check)
        )

    def answer_cells(self, check: Question) -> list[int]:
        """The answer cells that a check is about: those since the check before it, or else the
        ones of that check."""
        places: list[int] = []
        for place in reversed(range(check.place)):
            if place in self.asked_for:
                places.insert(0, place)
            elif places and notebook.is_check(self.solved.cells[place]):
                break
        return places

    def answer_names(self, check: Question) -> frozenset[str]:
        return frozenset().union(*(self.asked_for[place] for place in self.answer_cells(check)))

    def _find_questions(self) -> list[Question]:
        questions: list[Question] = []
        heading = ""
        for place, cell in enumerate(self.solved.cells):
            role = notebook.role(cell)
            if cell.cell_type == "markdown" and not role.get("solution"):
                headings = re.findall(r"(?m)^##+ +(.+)", self.handout.cells[place].source)
                heading = headings[-1] if headings else heading
            if role.get("grade") or role.get("task"):
                written = not notebook.is_check(cell) and not notebook.stage_file(cell)
                id = role["grade_id"] if written else role["grade_id"].removeprefix("check-")
                if any(question.id == id for question in questions):
                    id = role["grade_id"] + f"-{place}"
                questions.append(Question(id, heading or id, float(role["points"]), written, place))
                heading = ""
        return questions


def blank(solved: NotebookNode, name: str) -> NotebookNode:
    try:
        handout: NotebookNode = nbformat.reads(course.blank(notebook.to_bytes(solved)), 4)
    except CourseError as error:
        raise CourseError(f"{name}, {error}") from error
    return handout


def read_solved(path: Path) -> NotebookNode:
    if path.suffix != ".ipynb":
        raise CourseError(f"{path} is not a lesson: its name must end in .ipynb")
    return notebook.read(path)
