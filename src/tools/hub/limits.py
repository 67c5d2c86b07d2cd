"""Sets the system's limits on each account as the hub starts, and names those that it can't."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from tools import CourseError, announce
from tools.hub import accounts, cgroups, disks, members
from tools.hub.folder import HubFolder
from tools.hub.members import Member
from tools.hub.options import Options
from tools.hub.system import run

# What the homes leave free on the machine's own disk.
SPARE_MEGABYTES = 2000


@dataclass
class Limits:
    groups: list[Path] = field(default_factory=list)
    """Each holds a control group for every account."""
    private: list[str] = field(default_factory=list)
    """Of "network" and "temporary", those that each server has to itself."""


@contextmanager
def applied(folder: HubFolder, options: Options) -> Iterator[Limits]:
    everyone = members.load(folder)
    # A hub that was killed may have left processes, even of someone who has since left the class.
    for member in everyone:
        if account := accounts.find(folder, member.account):
            accounts.end_processes(account.pw_uid)
    size_homes(folder, everyone, options.disk_megabytes)
    limits = Limits(private=[] if options.share_network else ["network"])
    with _warning("the size of /tmp and /dev/shm"):
        run("unshare", "--mount", "--ipc", "mount", "--types=tmpfs", "tmpfs", "/tmp")
        limits.private.append("temporary")
    names = [member.account for member in everyone if member.enrolled]
    try:
        for controller, what in cgroups.CONTROLLERS.items():
            with _warning(what):
                group = cgroups.parent(folder, controller)
                cgroups.create(group, controller, names, options.memory_megabytes)
                limits.groups.append(group)
        yield limits
    finally:
        for controller in cgroups.CONTROLLERS:
            cgroups.remove(cgroups.parent(folder, controller))


def size_homes(folder: HubFolder, everyone: list[Member], megabytes: int) -> None:
    """With 0 megabytes, and for those who have left, a home is a plain folder."""
    for member in everyone:
        if disks.size(folder, member.account) != (megabytes if member.enrolled else 0):
            disks.unpack(folder, member.account)
    plain = [one for one in everyone if one.enrolled and not disks.size(folder, one.account)]
    if not (megabytes and plain):
        return
    with _warning("disk space"):
        free, needed = shutil.disk_usage(folder.path).free >> 20, megabytes * len(plain)
        if needed + SPARE_MEGABYTES > free:
            raise CourseError(
                f"{len(plain)} homes need {needed} MB, with {SPARE_MEGABYTES} MB to spare, and "
                f"{free} MB are free. Lower --disk, or make room"
            )
        run("losetup", "--find")
        announce(f"Reserving {megabytes} MB for each of {len(plain)} homes")
        for member in plain:
            with _warning(f"the disk space of {member}"):
                disks.pack(folder, member.account, megabytes)


@contextmanager
def _warning(what: str) -> Iterator[None]:
    try:
        yield
    except (OSError, CourseError) as error:
        announce(f"Warning: this machine gives no limit on {what}: {error}")
