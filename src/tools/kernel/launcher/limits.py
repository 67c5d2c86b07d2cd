"""Keeps a runaway cell from freezing the browser or the computer."""

import os
import re
import sys
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

SHOWN_LINES = 2_000
SHOWN_CHARACTERS = 200_000
# A verdict or a total comes last, so the end of a long output is shown too.
LAST_LINES = 20
LAST_LINE_CHARACTERS = 500
MAX_LINES = 100_000
MAX_CHARACTERS = 20_000_000
DEFAULT_MEGABYTES = 2048

_LINE = re.compile(r".*\n|.+")


@dataclass(frozen=True)
class Stop:
    """Why a cell was stopped. The name is the `ename` of its error."""

    name: str
    what_it_did: str
    advice: str = ""

    def text(self) -> str:
        return (
            f"This cell {self.what_it_did}. {self.advice}".rstrip()
            + "\nStopping a cell clears every variable: run the cells above again."
        )


INTERRUPT = Stop("Interrupted", "was interrupted")
FLOOD = Stop("OutputLimit", "printed without end", "Does a loop in it never finish?")
MEMORY_LIMIT = "MemoryLimit"


def memory_stop(megabytes: int) -> Stop:
    did = f"used more than {megabytes} MB of memory"
    return Stop(MEMORY_LIMIT, did, "Does a loop in it add to a list for ever?")


def read_cell_megabytes() -> int:
    setting = os.environ.get("GUESSWORK_CELL_MEGABYTES") or str(default_megabytes())
    if setting.isdecimal() and int(setting) > 0:
        return int(setting)
    print(f"GUESSWORK_CELL_MEGABYTES is {setting!r}, not a whole number above 0", file=sys.stderr)
    return default_megabytes()


def default_megabytes(root: Path = Path("/")) -> int:
    """In a container, a third of its limit: Jupyter and the compiler need the rest."""
    limits = [DEFAULT_MEGABYTES]
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            # Version 2 of control groups names no controller.
            _, controller, path = line.split(":", 2)
            name = "memory.limit_in_bytes" if controller else "memory.max"
            own = Path(path.lstrip("/"))
            for group in (own, *own.parents):
                with suppress(OSError, ValueError):
                    limit = (root / "sys/fs/cgroup" / controller / group / name).read_text()
                    limits.append(int(limit) // 3 >> 20)
    return min(limits)


def shorten(text: str) -> str:
    if len(text) <= SHOWN_CHARACTERS:
        return text
    return f"{text[:SHOWN_CHARACTERS]}\n[{len(text) - SHOWN_CHARACTERS:,} more characters]\n"


@dataclass
class Stream:
    """What a cell has printed to stdout, or to stderr, since it began or last asked for input."""

    lines: int = 0
    characters: int = 0
    hidden: int = 0
    last: deque[str] = field(default_factory=lambda: deque(maxlen=LAST_LINES))

    def add(self, text: str) -> str:
        """Returns what to show now. The text need not be whole lines."""
        fitting = _LINE.findall(text)[: max(0, SHOWN_LINES - self.lines)]
        shown = "".join(fitting)[: max(0, SHOWN_CHARACTERS - self.characters)]
        self.lines += text.count("\n")
        self.characters += len(text)
        rest = _LINE.findall(text, len(shown))
        if rest and not self.hidden:
            shown += "\n[Too much output: only its end will follow.]\n"
        for line in rest:
            if self.last and not self.last[-1].endswith("\n"):
                line = self.last.pop() + line
            else:
                self.hidden += 1
            long = len(line) > LAST_LINE_CHARACTERS
            self.last.append(f"…{line[-LAST_LINE_CHARACTERS:]}" if long else line)
        return shown

    def ending(self) -> str:
        left_out = self.hidden - len(self.last)
        return (f"[{left_out:,} lines left out]\n" if left_out else "") + "".join(self.last)

    def is_flood(self) -> bool:
        return self.lines > MAX_LINES or self.characters > MAX_CHARACTERS
