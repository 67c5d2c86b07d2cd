"""A kernel's own build folder, which starts with the library compiled.

evcxr's `:cache` leaves out `path` dependencies, so it would compile the library at every start.
Two kernels cannot share a build folder either: they run each other's cells. So each gets a copy of
the set-up's. Cargo checks the copy as it would any target folder, and rebuilds what has changed.
"""

import os
import platform
import shutil
import stat
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from .settings import Settings

PREFIX = "guesswork-kernel-"
# Set for the kernel that renews the compiled library. Only it needs rustc's incremental files.
WARMING = "GUESSWORK_WARMING"
# rustc and the linkers replace these files whole, and never write into them.
_LINKED_SUFFIXES = (".rlib", ".rmeta")


class FolderError(Exception):
    """There is nowhere to build."""


@contextmanager
def build_folder(settings: Settings) -> Iterator[Path]:
    parent = _own_cache() if settings.shared else None
    parent = parent or temporary_folder()
    remove_abandoned(parent)
    prefix = f"{PREFIX}{os.getpid()}-"
    with tempfile.TemporaryDirectory("", prefix, parent, ignore_cleanup_errors=True) as build:
        if settings.warm:
            copy_warm(Path(settings.warm), Path(build, "target"))
        yield Path(build)


def temporary_folder() -> Path:
    """evcxr cannot load a cell from a path with a space, as in many a Windows user's TEMP."""
    others = ["/tmp", "/var/tmp"]
    if sys.platform == "win32":
        others = [os.environ.get(name, "") for name in ("PUBLIC", "PROGRAMDATA")]
    for name in filter(None, [tempfile.gettempdir(), *others]):
        if _usable(folder := Path(name).resolve()):
            return folder
    raise FolderError(
        f"the Rust kernel cannot work in {tempfile.gettempdir()} or {' or '.join(others)}: "
        "set TMPDIR to a folder of your own whose path has no space"
    )


def _own_cache() -> Path | None:
    """Cargo obeys a `.cargo` in any folder above the build, and anybody can put one in /tmp."""
    temporary = Path(tempfile.gettempdir()).resolve()
    if any(above.stat().st_mode & stat.S_IWOTH for above in [temporary, *temporary.parents]):
        with suppress(OSError, RuntimeError):
            # Machines may share a home folder, but not their process numbers.
            folder = Path.home() / ".cache" / "guesswork" / "kernels" / platform.node()
            if Path.home().is_dir():
                folder.mkdir(parents=True, exist_ok=True)
            if _usable(folder):
                return folder
    return None


def _usable(folder: Path) -> bool:
    if " " in str(folder) or not os.access(folder, os.W_OK):
        return False
    return sys.platform != "linux" or not os.statvfs(folder).f_flag & os.ST_NOEXEC


def copy_warm(warm: Path, target: Path) -> None:
    unwanted = None if WARMING in os.environ else shutil.ignore_patterns("incremental")
    try:
        shutil.copytree(warm, target, ignore=unwanted, copy_function=_link_or_copy)
    except OSError as error:
        # Half a copy could fool Cargo. With none, the first cell is only slow.
        shutil.rmtree(target, ignore_errors=True)
        print(f"The compiled library was not copied: {str(error)[:300]}", file=sys.stderr)


def _link_or_copy(source: str, copy: str) -> None:
    if source.endswith(_LINKED_SUFFIXES):
        # A hard link outlives a renewal, but cannot reach another disk or another user's file.
        for link in (os.link, os.symlink):
            with suppress(OSError):
                return link(source, copy)
    shutil.copy2(source, copy)
    return None


def remove_abandoned(parent: Path) -> None:
    """A kernel that was killed leaves its folder behind."""
    for build in parent.glob(f"{PREFIX}*"):
        with suppress(ValueError):
            if not psutil.pid_exists(int(build.name.removeprefix(PREFIX).partition("-")[0])):
                shutil.rmtree(build, ignore_errors=True)
