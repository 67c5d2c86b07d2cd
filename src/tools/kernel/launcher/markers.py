"""Splits a cell's standard output into its text and the markers that are meant for the kernel."""

import re
from collections.abc import Iterator
from enum import StrEnum


class Kind(StrEnum):
    TEXT = ""
    # A game prints this before its board.
    BOARD = "\x1b[2J"
    # Each of the others runs to the end of its line. Only the first is not evcxr's own.
    REDIRECTED = "EVCXR_REDIRECTED "
    COMPLETE = "EVCXR_EXECUTION_COMPLETE"
    PANIC = "EVCXR_PANIC_NOTIFICATION"
    EARLY_RETURN = "EVCXR_ERROR_OCCURRED"
    VARIABLE_LOST = "EVCXR_VARIABLE_CHANGED_TYPE:"
    PROMPT = "EVCXR_INPUT_REQUEST:"
    PASSWORD = "EVCXR_INPUT_REQUEST_PASSWORD:"
    BEGIN_CONTENT = "EVCXR_BEGIN_CONTENT "
    END_CONTENT = "EVCXR_END_CONTENT"


_LINES = "|".join(kind for kind in Kind if kind.startswith("EVCXR_"))
# A marker need not start its line: it may follow a `print!`.
_MARKER = re.compile(rf"\x1b\[2J|({_LINES})(.{{0,1000}}?)\r?\n")
_BEGINNINGS = {re.escape(kind[:end]) for kind in Kind for end in range(1, len(kind))}
_UNFINISHED = re.compile(rf"(?:(?:{_LINES}).{{0,1001}}|{'|'.join(_BEGINNINGS)})\Z")


class Splitter:
    def __init__(self) -> None:
        self._unfinished = ""

    def split(self, text: str) -> Iterator[tuple[Kind, str]]:
        """Each piece of text, and each marker with the rest of its line."""
        text, start = self._unfinished + text, 0
        for found in _MARKER.finditer(text):
            yield Kind.TEXT, text[start : found.start()]
            yield Kind(found[1] or found[0]), found[2] or ""
            start = found.end()
        unfinished = _UNFINISHED.search(text, max(start, len(text) - 2000))
        self._unfinished = unfinished[0] if unfinished else ""
        yield Kind.TEXT, text[start : len(text) - len(self._unfinished)]

    def take_unfinished(self) -> str:
        """What looked like the beginning of a marker, when no more will come."""
        text, self._unfinished = self._unfinished, ""
        return text
