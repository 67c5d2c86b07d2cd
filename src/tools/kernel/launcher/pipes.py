"""Pipes that evcxr inherits, and the process that runs the cells from it."""

import os
import sys
from typing import Any

if sys.platform == "win32":
    import _winapi
    import msvcrt
else:
    import select

# No pipe holds more, so one read empties it.
_CAPACITY = 2**20


class Pipe:
    """The launcher keeps both ends open, so a pipe outlasts any process that uses it."""

    def __init__(self) -> None:
        if sys.platform == "win32":
            # Windows cannot poll a pipe, so it must hold all that is printed between two ticks.
            reader, writer = _winapi.CreatePipe(None, _CAPACITY)
            self.reader = msvcrt.open_osfhandle(reader, os.O_RDONLY)
            self.writer = msvcrt.open_osfhandle(writer, 0)
        else:
            self.reader, self.writer = os.pipe()

    def read(self) -> bytes:
        """All that has been written so far. It never waits."""
        if sys.platform == "win32":
            ready = _winapi.PeekNamedPipe(handle(self.reader))[0]
        else:
            ready = select.select([self.reader], [], [], 0)[0]
        return os.read(self.reader, _CAPACITY) if ready else b""

    def write(self, text: str) -> None:
        os.write(self.writer, text.encode())


def handle(descriptor: int) -> int:
    """The number by which a child process knows this end of a pipe."""
    if sys.platform == "win32":
        return msvcrt.get_osfhandle(descriptor)
    return descriptor


def inheriting(descriptors: list[int]) -> dict[str, Any]:
    """The arguments with which `Popen` hands these ends to its child."""
    if sys.platform == "win32":
        for descriptor in descriptors:
            os.set_inheritable(descriptor, True)
        return {"close_fds": False}
    return {"pass_fds": descriptors}
