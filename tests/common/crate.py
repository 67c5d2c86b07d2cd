"""A lesson's crate: the folder beside the notebook that has the notebook's name.

It holds what students start from, their tests in `tests`, and the finished crate in `solution`.
"""

from pathlib import Path

SOLUTION = "solution"
# What Cargo leaves in a crate.
_BUILT = ("target", "Cargo.lock")


def files(folder: Path) -> dict[str, bytes]:
    """The crate's files by their paths in it, without the solution."""
    found = {}
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        is_hidden = any(part.startswith(".") for part in parts)
        if path.is_file() and not is_hidden and parts[0] not in (SOLUTION, *_BUILT):
            found["/".join(parts)] = path.read_bytes()
    return found
