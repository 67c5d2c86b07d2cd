"""Reads and writes in a student's home. The caller has entered it, and given up root's rights."""

import hashlib
import json
import os
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

MAX_MEGABYTES = 20
# What each file held when it was given, and whether the teacher gave it.
_RECORD = Path(".handed-out.json")


def read(path: Path) -> tuple[bytes, float]:
    """A plain file's content and time. A link, a pipe or a huge file is an OSError."""
    if path.is_symlink():
        raise OSError(0, "it is a link")
    with open(path, "rb", opener=_without_waiting) as file:
        status = os.fstat(file.fileno())
        if not stat.S_ISREG(status.st_mode):
            raise OSError(0, "it is not a plain file")
        if status.st_uid != os.geteuid():
            raise OSError(0, "it belongs to another account")
        content = file.read(MAX_MEGABYTES * 2**20 + 1)
    if len(content) > MAX_MEGABYTES * 2**20:
        raise OSError(0, f"it is over {MAX_MEGABYTES} MB")
    return content, status.st_mtime


def _without_waiting(path: str, flags: int) -> int:
    return os.open(path, flags | os.O_NOFOLLOW | os.O_NONBLOCK)


def give(files: Mapping[str, bytes], *, from_teacher: bool) -> list[str]:
    """Adds the files that are missing, and renews those that the student has not changed.
    Returns the names of the others. The course's copy never replaces the teacher's."""
    record = _read_record()
    left = []
    for name, content in files.items():
        if os.path.lexists(name):
            now = _digest_of(Path(name))
            renewable = [[now, False], [now, True]] if from_teacher else [[now, False]]
            if record.get(name) not in renewable and now != _digest(content):
                left.append(name)
                continue
            if now == _digest(content) and not from_teacher:
                record.setdefault(name, [now, False])
                continue
        if not _make_folders(Path(name)):
            left.append(name)
            continue
        _write(Path(name), content)
        record[name] = [_digest(content), from_teacher]
    with suppress(IsADirectoryError):
        _write(_RECORD, json.dumps(record).encode())
    return left


def _make_folders(file: Path) -> bool:
    """Fails if the student has a file or a link of that name."""
    for folder in reversed(file.parents[:-1]):
        if not os.path.lexists(folder):
            folder.mkdir(mode=0o700)
        elif folder.is_symlink() or not folder.is_dir():
            return False
    return True


def _read_record() -> dict[str, object]:
    """Without a usable record, every file counts as changed."""
    with suppress(OSError, ValueError, RecursionError):
        if isinstance(record := json.loads(read(_RECORD)[0]), dict):
            return record
    return {}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _digest_of(path: Path) -> str | None:
    with suppress(OSError):
        return _digest(read(path)[0])
    return None


def _write(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)


@contextmanager
def replacing(path: Path, encoding: str | None = None) -> Iterator[IO[Any]]:
    """A file that takes the place of `path` once it is whole and on the disk."""
    draft = path.with_name(f".{os.urandom(8).hex()}.part")
    try:
        with draft.open("x" if encoding else "xb", encoding=encoding) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
