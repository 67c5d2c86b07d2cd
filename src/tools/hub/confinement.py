"""Turns a process of root's into a student's, with a student's limits."""

import ctypes
import fcntl
import os
import pwd
import resource
import signal
import socket
import struct
import subprocess
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from tools import CourseError
from tools.hub.system import run

# Threads count too, and the compiler starts some for each core.
MAX_PROCESSES = 2048
MAX_FILE_BYTES = 2**30

# The folders that every account can write to.
TEMPORARY = [Path(name) for name in ("/tmp", "/var/tmp", "/dev/shm", "/run/lock")]

# From Linux's headers.
_CLONE_NEWNS, _CLONE_NEWIPC, _CLONE_NEWNET = 0x20000, 0x8000000, 0x40000000
_SIOCSIFFLAGS, _IFF_UP = 0x8914, 1
_PR_SET_PDEATHSIG, _PR_SET_DUMPABLE, _PR_SET_NO_NEW_PRIVS = 1, 4, 38


def ensure_possible(needed: Iterable[Path], share_network: bool) -> None:
    for path in needed:
        if any(path.resolve().is_relative_to(place) for place in TEMPORARY):
            raise CourseError(f"students have temporary folders of their own: move {path} out")
    if not share_network and subprocess.call(["unshare", "--net", "true"]):
        raise CourseError(
            "this machine cannot give each student a private network, as is usual in a container. "
            "Use a virtual machine, or add --share-network, which lets a determined student "
            "follow what another runs"
        )


def mount_temporary_folders(account: pwd.struct_passwd, megabytes: int) -> None:
    """Gives this process empty ones of its own. They lie in its memory, and end with it."""
    _call("unshare", _CLONE_NEWNS | _CLONE_NEWIPC)
    run("mount", "--make-rslave", "/")
    options = f"size={megabytes}m,nosuid,nodev,mode=700,uid={account.pw_uid},gid={account.pw_gid}"
    for place in filter(Path.is_dir, TEMPORARY):
        run("mount", "--types=tmpfs", f"--options={options}", "tmpfs", place)


def leave_network() -> None:
    """Gives this process a network of its own, with only a loopback address.

    A kernel sends each cell's code and output to whoever connects to its port, and the Rust
    kernel can use only TCP. On a shared network, any student could follow another's work.
    """
    _call("unshare", _CLONE_NEWNET)
    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, _SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", _IFF_UP))


def become(account: pwd.struct_passwd) -> None:
    for limit, most in (
        (resource.RLIMIT_NPROC, MAX_PROCESSES),
        (resource.RLIMIT_FSIZE, MAX_FILE_BYTES),
        (resource.RLIMIT_CORE, 0),
    ):
        # The system's own limit may be lower already.
        with suppress(ValueError):
            resource.setrlimit(limit, (most, most))
    # On a busy or a full machine, the hub itself comes first.
    os.nice(5)
    Path("/proc/self/oom_score_adj").write_text("500")
    os.umask(0o077)
    os.setgroups([])
    os.setgid(account.pw_gid)
    os.setuid(account.pw_uid)
    os.chdir(account.pw_dir)
    # No `sudo` or `crontab`, no debugger on the server, and no server that outlives the hub.
    _call("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    _call("prctl", _PR_SET_DUMPABLE, 0, 0, 0, 0)
    _call("prctl", _PR_SET_PDEATHSIG, signal.SIGTERM, 0, 0, 0)


def _call(function: str, *arguments: int) -> None:
    if getattr(ctypes.CDLL(None, use_errno=True), function)(*map(ctypes.c_ulong, arguments)):
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
