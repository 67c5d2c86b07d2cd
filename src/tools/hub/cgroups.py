"""A control group for each account, which limits its memory and gives it an equal processor share.

Linux divides the processor among groups, however many processes each has.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from tools.hub.folder import HubFolder

_MOUNT = Path("/sys/fs/cgroup")
CONTROLLERS = {"memory": "memory", "cpu": "processor share"}


def parent(folder: HubFolder, controller: str) -> Path:
    """The group that holds the accounts' groups."""
    for line in Path("/proc/self/cgroup").read_text().splitlines():
        _, controllers, own = line.split(":", 2)
        # Version 1 has a tree for each controller.
        if controller in controllers.split(","):
            return _MOUNT / controller / own.lstrip("/") / folder.runtime.name
    # In version 2, only the top group can have both processes and limited groups below it.
    return _MOUNT / folder.runtime.name


def create(group: Path, controller: str, names: Iterable[str], megabytes: int) -> None:
    """Makes `group`, and one in it for each name. An OSError means that the machine can't."""
    is_version_1 = (group.parent / "tasks").exists()
    if not is_version_1:
        _write(group.parent / "cgroup.subtree_control", f"+{controller}")
    group.mkdir(exist_ok=True)
    if not is_version_1:
        _write(group / "cgroup.subtree_control", f"+{controller}")
    limit = "memory.limit_in_bytes" if is_version_1 else "memory.max"
    swap = "memory.swappiness" if is_version_1 else "memory.swap.max"
    for name in names:
        (group / name).mkdir(exist_ok=True)
        if controller == "memory":
            _write(group / name / limit, f"{megabytes}M")
            # A kernel without swap lacks this file.
            with suppress(FileNotFoundError):
                _write(group / name / swap, "0")


def join(group: Path) -> None:
    _write(group / "cgroup.procs", "0")


def remove(group: Path) -> None:
    for one in [*group.glob("*/"), group]:
        with suppress(OSError):
            one.rmdir()


def _write(file: Path, value: str) -> None:
    # "r+" makes no file where the folder is not a control group.
    with file.open("r+") as control:
        control.write(value)
