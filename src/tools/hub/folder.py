"""The hub's folder: what lies where, and who may read it."""

import fcntl
import hashlib
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools import ROOT, CourseError


class HubFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        # Each account can enter its own home, and read the book and Jupyter's settings.
        self.homes = self.path / "homes"
        self.book = self.path / "book"
        self.jupyter = self.path / "jupyter"
        # The rest is for root alone.
        self.private = self.path / "private"
        self.members = self.private / "members.json"
        self.new_passwords = self.private / "new-passwords.csv"
        self.checkout_mode = self.private / "checkout-mode.json"
        self.logs = self.private / "logs"
        self.kept = self.private / "kept"
        self.disks = self.private / "disks"
        # A socket's path must be short, and JupyterHub lowers its case.
        digest = hashlib.sha256(os.fsencode(self.path)).hexdigest()
        self.runtime = Path("/run", f"guesswork-{digest[:12]}")
        self.sign_out = self.runtime / "private" / "sign-out"

    def ensure_exists(self) -> None:
        if not self.members.is_file():
            raise CourseError(f"there is no hub in {self.path}: name its folder with --dir")

    def ensure_usable(self) -> None:
        """Refuses a folder that holds something else, or that is unfit for students' homes."""
        if any(letter == ":" or not letter.isprintable() for letter in str(self.path)):
            raise CourseError("a home's path cannot hold a colon or a line break: change --dir")
        if self.path.is_relative_to(ROOT):
            raise CourseError(f"students cannot enter {ROOT}: choose a --dir outside it")
        if self.path.exists() and not self.members.is_file():
            others = not self.path.is_dir() or set(self.path.iterdir()) - {self.private}
            if others:
                raise CourseError(f"{self.path} holds something else: choose a new --dir")
        for place in (self.path, *self.path.parents):
            if not place.exists():
                continue
            status = place.stat()
            if place != self.path and not status.st_mode & stat.S_IXOTH:
                raise CourseError(f"students cannot enter {place}: choose a --dir outside it")
            open_to_all = status.st_mode & stat.S_IWOTH and not status.st_mode & stat.S_ISVTX
            if status.st_uid != 0 or open_to_all:
                raise CourseError(
                    f"an account other than root can change {place}: choose a --dir outside it"
                )

    def create(self) -> None:
        self.path.mkdir(parents=True, exist_ok=True)
        self.path.chmod(0o755)
        self.private.mkdir(mode=0o700, exist_ok=True)
        if not self.members.exists():
            write_secret(self.members, "[]")
        self.homes.mkdir(mode=0o711, exist_ok=True)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Held while the hub runs, and while accounts are made or removed."""
        if not self.private.is_dir():
            yield
            return
        with (self.private / "lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise CourseError(f"the hub in {self.path} is running: stop it first") from None
            yield


def write_secret(path: Path, text: str) -> None:
    """Replaces a file whole or not at all, and lets only its owner read it."""
    draft = path.with_name(f".{path.name}.part")
    with open(draft, "w", encoding="utf-8", newline="", opener=_privately) as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def _privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
