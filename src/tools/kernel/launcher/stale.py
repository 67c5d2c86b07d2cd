"""Notices when the kernel holds an older version of a function than the notebook shows.

A cell that fails leaves the earlier definition in force, and a check would then pass code that the
student no longer has. This needs no parser, as it judges whole cells: what a cell defines is taken
to use every name in that cell. At worst a check waits for a mistake that does not concern it.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

FAILED = "The cell with `{}` failed when you last ran it"
REMOVED = "`{}` is no longer in the cell that defined it"

# Comments, the kernel's commands, strings, characters and lifetimes.
_NOT_CODE = re.compile(
    r"""//.* | /\*[\s\S]*?\*/ | ^[ \t]*:\w.*
    | \br(\#*)"[\s\S]*?"\1 | "(?:[^"\\]|\\[\s\S])*" | '\\?.' | '\w+""",
    re.VERBOSE | re.MULTILINE,
)
_BRACES = re.compile(r"(::)?\{([^{}]*)\}")
_DEFINED = re.compile(r"(?<![\w*])(?:fn|struct|enum|const|static|type|trait|mod)\s+(?!fn\b)(\w+)")
# Not a field, a method or the end of a path, as in `game.play()` and `library::play`.
_USED = re.compile(r"(?<!\w)(?<!::)(?<![^.]\.)\w+")


class Names:
    """The names in one cell, which need not compile."""

    def __init__(self, source: str) -> None:
        code = _NOT_CODE.sub(" ", source)
        self.used = set(_USED.findall(code))
        self.is_check = bool(re.search(r"\bcheck\s*::", code))
        code = code.replace("static mut ", "static ")
        # What stands between braces is local. Those of a `use` have `::` before them.
        while _BRACES.search(code):
            code = _BRACES.sub(lambda found: f"::{found[2]}" if found[1] else ";", code)
        self.defined = set(_DEFINED.findall(code))
        imports = " ".join(re.findall(r"\buse\s[^;]*;", code))
        self.imported = set(re.findall(r"(\w+)\s*[,;]", imports))


@dataclass
class Definition:
    # The notebook cell's id, where the client sends one.
    cell: str | None
    uses: set[str]
    # Why it is out of date, or "" if it is not.
    stale: str = ""


class Definitions:
    def __init__(self) -> None:
        self._known: dict[str, Definition] = {}
        self._never_compiled: set[str] = set()

    def record(self, source: str, cell: str | None, succeeded: bool) -> None:
        if succeeded and re.search(r"(?m)^\s*:clear\s*$", source):
            self._known.clear()
        names = Names(source)
        for name, known in self._known.items():
            if cell and known.cell == cell:
                known.stale = REMOVED if succeeded else FAILED
            # Without ids, a failed cell with the same name may be the same cell.
            elif name in names.defined and not succeeded and not (cell and known.cell):
                known.stale = FAILED
        if not succeeded:
            self._never_compiled |= names.defined - self._known.keys()
            return
        self._never_compiled -= names.defined
        for name in names.imported:
            self._known.pop(name, None)
        self._known |= {name: Definition(cell, names.used) for name in names.defined}

    def record_deleted(self, cells: Collection[str]) -> None:
        for known in self._known.values():
            if known.cell in cells:
                known.stale = REMOVED

    def refusal(self, source: str) -> str:
        """Why this cell must not run, if it is a check of something that is out of date."""
        names = Names(source)
        for name, fact in self._stale(names) if names.is_check else ():
            cure = f"Run a cell that defines `{name}` without an error, then this check again."
            return f"Not checked. {fact}\n{cure}"
        return ""

    def warning(self, source: str) -> str:
        """Only of failures: people reuse a cell for experiments, and call what it defined."""
        stale = self._stale(Names(source))
        return next((f"Note: {fact}\n" for x, fact in stale if self._known[x].stale == FAILED), "")

    def reminder(self, source: str) -> str:
        """What to say under a check. An edit reaches the kernel only when its cell is run."""
        names = Names(source)
        used = sorted(names.used & self._known.keys() - names.defined)
        # Only an editor names its cells.
        quoted = [f"`{name}`" for name in used if self._known[name].cell]
        if not (quoted and (names.is_check or "Checker" in names.used)):
            return ""
        them = "it" if len(quoted) == 1 else "them"
        return (
            f"This check used {' and '.join(quoted)} as you last ran {them}. "
            "After an edit, run the edited cell first.\n"
        )

    def cause(self, source: str, error: str) -> str:
        """Why a check did not compile, if it is for want of an answer that has never compiled."""
        missing = re.search(r"(?:cannot find|undeclared)[^`]*`(\w+)`", error)
        if not (missing and missing[1] in self._never_compiled and Names(source).is_check):
            return ""
        cure = "Mend it, run it, and then run this check again."
        return f"Not checked. {FAILED.format(missing[1])}.\n{cure}"

    def _stale(self, names: Names) -> Iterator[tuple[str, str]]:
        """Each outdated name that a cell uses, directly or not, with a sentence that says why."""
        seen, wanted = names.defined | names.imported, names.used
        while found := sorted(wanted & self._known.keys() - seen):
            for name in found:
                if why := self._known[name].stale:
                    yield name, f"{why.format(name)}, so the kernel still has the old `{name}`."
            seen.update(found)
            wanted = set().union(*(self._known[name].uses for name in found))
