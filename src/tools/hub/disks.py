"""A home of limited size: an ext4 image whose space is reserved, mounted on the home's folder.

Unlike a quota, that asks nothing of the machine's own file system. A home is deleted in one
form only after it is whole in the other.
"""

import os
from pathlib import Path

from tools import CourseError
from tools.hub.folder import HubFolder
from tools.hub.system import run


def image(folder: HubFolder, name: str) -> Path:
    return folder.disks / f"{name}.img"


def size(folder: HubFolder, name: str) -> int:
    """In megabytes, or 0 for a home that is a plain folder."""
    return image(folder, name).stat().st_size >> 20 if image(folder, name).exists() else 0


def mount(folder: HubFolder, name: str) -> None:
    """Does nothing unless the home has an image that is not mounted, as after a reboot."""
    home, file = folder.homes / name, image(folder, name)
    if file.exists() and not home.is_mount():
        home.mkdir(mode=0o700, exist_ok=True)
        if any(home.iterdir()):
            raise CourseError(
                f"both {home} and {file} hold work: move one away. "
                f"If you have restored a backup, move {folder.disks} away"
            )
        _mount(file, home)


def pack(folder: HubFolder, name: str, megabytes: int) -> None:
    """Moves a plain home into an image. If that fails, the home is as it was."""
    home, staging, draft = folder.homes / name, _empty_staging(folder), folder.disks / "draft"
    try:
        with draft.open("wb") as file:
            file.truncate(megabytes << 20)
            run("mkfs.ext4", "-q", "-T", "default", "-m", "0", draft)
            os.posix_fallocate(file.fileno(), 0, megabytes << 20)
        _mount(draft, staging)
        (staging / "lost+found").rmdir()
        _copy(home, staging)
        run("umount", staging)
        draft.rename(image(folder, name))
    finally:
        _empty_staging(folder)
        draft.unlink(missing_ok=True)
    home.replace(staging)
    mount(folder, name)
    _empty_staging(folder)


def unpack(folder: HubFolder, name: str) -> None:
    """Makes the home a plain folder, if it is not one."""
    if size(folder, name):
        mount(folder, name)
        home, staging = folder.homes / name, _empty_staging(folder)
        try:
            _copy(home, staging)
            run("umount", home)
            staging.replace(home)
        finally:
            _empty_staging(folder)
        image(folder, name).unlink()


def _empty_staging(folder: HubFolder) -> Path:
    """The folder that holds a copy under way, rid of any earlier one."""
    staging = folder.disks / "staging"
    if staging.is_mount():
        run("umount", staging)
    run("rm", "--recursive", "--force", "--one-file-system", staging)
    staging.mkdir(parents=True)
    return staging


def _mount(file: Path, place: Path) -> None:
    # Zeroing the inode tables would hand their reserved space back.
    run("mount", "--types=ext4", "--options=loop,nosuid,nodev,noinit_itable", file, place)


def _copy(source: Path, copy: Path) -> None:
    run("cp", "--archive", "--no-target-directory", source, copy)
    run("sync", "--file-system", copy)
