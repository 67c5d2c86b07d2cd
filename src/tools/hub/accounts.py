"""System accounts. One is the hub's own only if its home is in the hub's folder."""

import grp
import itertools
import os
import pwd
import signal
import time
from collections.abc import Collection, Iterator
from contextlib import chdir, contextmanager, suppress
from pathlib import Path

import psutil

from tools import CourseError
from tools.hub import disks
from tools.hub.folder import HubFolder
from tools.hub.system import run


def find(folder: HubFolder, name: str) -> pwd.struct_passwd | None:
    """The account `name`, if this hub made it."""
    with suppress(KeyError):
        account = pwd.getpwnam(name)
        if account.pw_uid != 0 and Path(account.pw_dir) == folder.homes / name:
            return account
    return None


def is_taken(name: str) -> bool:
    for look_up in (pwd.getpwnam, grp.getgrnam):
        with suppress(KeyError):
            look_up(name)
            return True
    return False


def free_names(stem: str, reserved: Collection[str]) -> Iterator[str]:
    names = (f"{stem}-{number:03}" for number in itertools.count(1))
    return (name for name in names if name not in reserved and not is_taken(name))


def create(folder: HubFolder, name: str) -> None:
    """Makes the account and its home, or whichever is missing. Kept work becomes the home."""
    home, kept = folder.homes / name, folder.kept / name
    if not find(folder, name):
        # With no password and no shell, the hub is the only way in.
        options = "--user-group --no-create-home --no-log-init --shell /usr/sbin/nologin"
        run("useradd", *options.split(), "--comment", "guesswork hub", "--home-dir", home, name)
    account = pwd.getpwnam(name)
    disks.mount(folder, name)
    if not home.exists():
        if kept.exists():
            kept.rename(home)
        else:
            home.mkdir(mode=0o700)
    if (former := home.stat().st_uid) != account.pw_uid:
        # This follows no link, and --from leaves alone a hard link to another's file.
        owner = f"+{account.pw_uid}:+{account.pw_gid}"
        run("chown", "--recursive", "--no-dereference", f"--from=+{former}", owner, home)


def remove(folder: HubFolder, name: str) -> None:
    """Removes the account, and keeps its home where the next owner of its number cannot go."""
    account = find(folder, name)
    if account:
        end_processes(account.pw_uid)
    disks.unpack(folder, name)
    if (folder.homes / name).exists():
        folder.kept.mkdir(mode=0o700, exist_ok=True)
        (folder.homes / name).rename(folder.kept / name)
    if account:
        run("userdel", name)
        with suppress(KeyError):
            if grp.getgrnam(name).gr_gid == account.pw_gid:
                run("groupdel", name)


def end_processes(uid: int) -> None:
    """Ends whatever one of the hub's accounts has left running."""
    # All are stopped first, as each death would make room for a fork bomb's next process.
    for order, obeyed in ((signal.SIGSTOP, psutil.STATUS_STOPPED), (signal.SIGKILL, None)):
        for _ in range(100):
            left = [
                process
                for process in psutil.process_iter(["uids", "status"])
                if process.info["uids"].real == uid
                and process.info["status"] not in (obeyed, psutil.STATUS_ZOMBIE)
            ]
            if not left:
                break
            for process in left:
                with suppress(psutil.NoSuchProcess):
                    process.send_signal(order)
            time.sleep(0.05)


@contextmanager
def inside_home(folder: HubFolder, name: str) -> Iterator[None]:
    """Works in an account's home with only its owner's rights, so that no link which a student
    leaves there can make root read or write anything else. Import nothing in here."""
    disks.mount(folder, name)
    home = next((one for one in (folder.homes / name, folder.kept / name) if one.exists()), None)
    if home is None:
        raise CourseError(f"the folder {folder.homes / name} is missing")
    owner, groups, gid = home.stat(), os.getgroups(), os.getegid()
    with chdir(home):
        try:
            os.setgroups([])
            os.setegid(owner.st_gid)
            os.seteuid(owner.st_uid)
            yield
        finally:
            os.seteuid(0)
            os.setegid(gid)
            os.setgroups(groups)
