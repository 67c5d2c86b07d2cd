"""Notices when the kernel holds an older version of a function than the notebook shows.

A cell that fails leaves the earlier definition in force, and a check would then pass code that the
student no longer has.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import pairwise

_SKIPPED = r"""
    //.* | /\*[\s\S]*?\*/ | ^[ \t]*:\w.*
  | b?r(?P<hashes>\#*)"[\s\S]*?"(?P=hashes) | b?"(?:[^"\\]|\\[\s\S])*"
  | '(?:[^'\\]|\\.[^']*)' | '\w+
"""
_TOKEN = re.compile(rf"{_SKIPPED} | (?P<token>\w+|::|\.\.|\S)", re.VERBOSE | re.MULTILINE)
_ITEMS = {"fn", "struct", "enum", "const", "static", "type", "trait", "mod"}


class Reason(Enum):
    FAILED = "The cell with `{name}` failed when you last ran it"
    REMOVED = "`{name}` is no longer in the cell that defined it"
    FAILED_ELSEWHERE = "Another cell with `{name}` failed when you last ran it"


@dataclass
class Definition:
    # The notebook cell's id, where the client sends one.
    cell: str | None
    uses: set[str]
    outdated: Reason | None = None


@dataclass(frozen=True)
class Objection:
    text: str
    # Whether the cell must not run.
    refuses: bool


class Definitions:
    def __init__(self) -> None:
        self._known: dict[str, Definition] = {}
        self._never_compiled: set[str] = set()

    def record(self, source: str, cell: str | None, succeeded: bool) -> None:
        if succeeded and re.search(r"(?m)^\s*:clear\s*$", source):
            self._known.clear()
        tokens = _tokens(source)
        items = _items(tokens)
        for name, known in self._known.items():
            if cell and known.cell == cell:
                known.outdated = Reason.REMOVED if succeeded else Reason.FAILED
            elif name in items and not succeeded:
                elsewhere = known.outdated or Reason.FAILED_ELSEWHERE
                known.outdated = elsewhere if cell and known.cell else Reason.FAILED
        if not succeeded:
            self._never_compiled |= items.keys() - self._known.keys()
        else:
            self._never_compiled -= items.keys()
            for name in _imports(tokens):
                self._known.pop(name, None)
            self._known |= {name: Definition(cell, _uses(body)) for name, body in items.items()}

    def record_deleted(self, cells: Collection[str]) -> None:
        for known in self._known.values():
            if known.cell in cells:
                known.outdated = Reason.REMOVED

    def objection(self, source: str) -> Objection | None:
        """What to say before running a cell that depends on an outdated definition."""
        tokens = _tokens(source)
        renewed = {*_items(tokens), *_imports(tokens)}
        note = None
        for name in self._reached(_uses(tokens), renewed):
            if not (reason := self._known[name].outdated):
                continue
            fact = f"{reason.value.format(name=name)}, so the kernel still has the old `{name}`."
            if _is_check(tokens) and reason is not Reason.FAILED_ELSEWHERE:
                cure = f"Run a cell that defines `{name}` without an error, then this check again."
                return Objection(f"Not checked. {fact}\n{cure}", refuses=True)
            # People reuse a cell for experiments, and go on calling what it defined.
            if reason is not Reason.REMOVED:
                note = note or Objection(f"Note: {fact}\n", refuses=False)
        return note

    def reminder(self, source: str) -> str:
        """What to say under a check. An edit reaches the kernel only when its cell is run."""
        tokens = _tokens(source)
        used = sorted(_uses(tokens) & self._known.keys() - _items(tokens).keys())
        # Only an editor names its cells.
        names = [f"`{name}`" for name in used if self._known[name].cell]
        if not (names and (_is_check(tokens) or "Checker" in tokens)):
            return ""
        them = "it" if len(names) == 1 else "them"
        return (
            f"This check used {' and '.join(names)} as you last ran {them}. "
            "After an edit, run the edited cell first.\n"
        )

    def cause(self, source: str, error: str) -> str | None:
        """Why a check did not compile, if it is for want of an answer that has never compiled."""
        missing = re.search(r"(?:cannot find|undeclared)[^`]*`(\w+)`", error)
        if not (missing and missing[1] in self._never_compiled and _is_check(_tokens(source))):
            return None
        fact = Reason.FAILED.value.format(name=missing[1])
        return f"Not checked. {fact}.\nMend it, run it, and then run this check again."

    def _reached(self, names: set[str], skipped: set[str]) -> Iterator[str]:
        """The known ones of `names`, then all that those use in turn."""
        seen = set(skipped)
        while found := sorted(names & self._known.keys() - seen):
            yield from found
            seen.update(found)
            names = set().union(*(self._known[name].uses for name in found))


def _tokens(source: str) -> list[str]:
    """Words and punctuation, without comments, literals and the kernel's commands."""
    return [found["token"] for found in _TOKEN.finditer(source) if found["token"]]


def _is_check(tokens: list[str]) -> bool:
    return ("check", "::") in pairwise(tokens)


def _statements(tokens: list[str]) -> Iterator[list[str]]:
    """Splits at each `;` and `}` outside all brackets. The code need not compile."""
    depth = start = 0
    for end, token in enumerate(tokens, start=1):
        depth = max(0, depth + (token in ("(", "[", "{")) - (token in (")", "]", "}")))
        if depth == 0 and token in (";", "}"):
            yield tokens[start:end]
            start = end
    yield tokens[start:]


def _items(tokens: list[str]) -> dict[str, list[str]]:
    items: dict[str, list[str]] = {}
    name = None
    for statement in _statements(tokens):
        head = statement[: statement.index("{")] if "{" in statement else statement
        words = [word for word in head if word != "mut"]
        if words[:1] == ["impl"]:
            # evcxr keeps an `impl` with the item before it.
            items.get(name or "", []).extend(statement)
        elif words[:1] != ["let"]:
            for keyword, word in pairwise(words):
                if keyword in _ITEMS and word not in _ITEMS and word.isidentifier():
                    name = word
                    items[name] = statement
                    break
    return items


def _imports(tokens: list[str]) -> Iterator[str]:
    for statement in _statements(tokens):
        if statement[:1] == ["use"]:
            pairs = pairwise(statement)
            yield from (word for word, after in pairs if after in (",", "}", ";"))


def _uses(tokens: list[str]) -> set[str]:
    """Leaves out fields, methods and paths, as in `game.play()` and `library::play`."""
    pairs = pairwise(["", *tokens])
    return {word for before, word in pairs if before not in (".", "::") and word.isidentifier()}
