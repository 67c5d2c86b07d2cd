"""A lesson's crate: the folder beside the notebook that has the notebook's name.

It holds what students start from, their tests in `tests`, and the finished crate in `solution`.
"""

from collections.abc import Collection
from pathlib import Path

MANIFEST = "Cargo.toml"
SOLUTION = "solution"
# What Cargo leaves in a crate.
_BUILT = ("target", "Cargo.lock")


def beside(lesson: Path) -> Path | None:
    folder = lesson.with_suffix("")
    return folder if is_crate(folder) else None


def is_crate(folder: Path) -> bool:
    return (folder / MANIFEST).is_file()


def files(folder: Path) -> dict[str, bytes]:
    """The crate's files by their paths in it, without the solution."""
    found = {}
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        is_hidden = any(part.startswith(".") for part in parts)
        if path.is_file() and not is_hidden and parts[0] not in (SOLUTION, *_BUILT):
            found["/".join(parts)] = path.read_bytes()
    return found


def is_copy(names: Collection[str], starter: Collection[str]) -> bool:
    """Whether a folder with these files grew out of the starter, whatever it is called now."""
    sources = {name for name in starter if name.startswith("src/")}
    return 2 * len(sources.intersection(names)) > len(sources)
