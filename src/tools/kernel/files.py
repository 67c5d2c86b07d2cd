"""Renewing the folders of an install, which kernels may be reading meanwhile."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from tools import notebook


def renew(folder: Path, recipe: str, fill: Callable[[Path], object]) -> Path:
    """Has `fill` make `folder` anew, unless it was made from the same `recipe`."""
    receipt = folder / ".recipe"
    if not (receipt.is_file() and receipt.read_bytes() == recipe.encode()):
        draft = folder.with_name(f"{folder.name}.part")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(parents=True)
        fill(draft)
        (draft / receipt.name).write_bytes(recipe.encode())
        remove(folder)
        draft.rename(folder)
    return folder


def remove(folder: Path) -> None:
    """Whoever is reading `folder` meets an error, and never takes a part for the whole."""
    old = folder.with_name(f"{folder.name}.old")
    shutil.rmtree(old, ignore_errors=True)
    if folder.exists():
        shutil.rmtree(folder.rename(old), ignore_errors=True)


def copy_folder(source: Path, copy: Path) -> None:
    """Copies the contents, and leaves the permissions to the umask."""
    for file in source.rglob("*"):
        if file.is_file():
            copy_file(file, copy / file.relative_to(source))


def copy_file(source: Path, copy: Path) -> None:
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, copy)
    if os.access(source, os.X_OK):
        copy.chmod(0o755)


def update(path: Path, content: bytes) -> None:
    if not (path.is_file() and path.read_bytes() == content):
        notebook.replace(path, content)
