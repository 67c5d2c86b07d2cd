"""Gives a cell's `:dep` lines the course's library, with the crates that were compiled ahead."""

import json
import re
import shutil
from contextlib import suppress
from pathlib import Path

from .settings import Settings

_DEP = re.compile(r"^[ \t]*:dep +([\w-]+).*$", re.MULTILINE)
_SOURCE = re.compile(
    r'^([ \t]*:dep +guesswork *=.*?)\b(path|git) *= *"((?:[^"\\]|\\.)*)"', re.MULTILINE
)
_REVISION = re.compile(r', *(?:branch|tag|rev) *= *"[^"]*"')
_ONLINE = re.compile(r"^[ \t]*:offline +0\s*$", re.MULTILINE)


class Dependencies:
    def __init__(self, settings: Settings, build: Path) -> None:
        self._settings = settings
        self._build = build
        self._lock = Path(settings.library, "Cargo.lock")

    def redirect(self, source: str) -> str:
        """A handout's path leads nowhere from most folders, and a shared install has no network."""
        found = _SOURCE.search(source)
        if not found:
            return source
        before, kind, place = found.groups()
        if _is_library(place) if kind == "path" else not self._settings.shared:
            return source
        library = json.dumps(Path(self._settings.library).as_posix(), ensure_ascii=False)
        rest, newline, later = source[found.end() :].partition("\n")
        line = f"{before}path = {library}{_REVISION.sub('', rest)}"
        return source[: found.start()] + line + newline + later

    def to_add_first(self, source: str) -> str:
        """The cell's `:dep` lines for crates that the library uses too.

        evcxr tries each new `:dep` alone, and Cargo then drops all other crates from the lock
        file. So the library's own line has to be the only new one in its cell.
        """
        lines = {found[1]: found[0] for found in _DEP.finditer(source)}
        if not lines.pop("guesswork", None) or _ONLINE.search(source):
            return ""
        with suppress(OSError):
            lock = self._lock.read_text(encoding="utf-8")
            return "\n".join(line for name, line in lines.items() if f'name = "{name}"' in lock)
        return ""

    def prepare(self, source: str) -> None:
        """Call this just before evcxr gets `source`."""
        if _DEP.search(source):
            with suppress(OSError):
                shutil.copyfile(self._lock, self._build / "Cargo.lock")
        if _ONLINE.search(source):
            # evcxr would renew this file only after it has tried the cell's `:dep` lines.
            (self._build / ".cargo" / "config.toml").unlink(missing_ok=True)


def _is_library(path: str) -> bool:
    try:
        return b'"guesswork"' in Path(path, "Cargo.toml").read_bytes()
    except (OSError, ValueError):
        return False
