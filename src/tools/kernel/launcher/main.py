"""Starts evcxr in a build folder of its own, and leaves nothing behind."""

import json
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

import psutil
import zmq

from . import loop
from .clients import Clients
from .dependencies import Dependencies
from .evcxr import Evcxr
from .executor import Executor, SetUpError
from .folder import FolderError, build_folder
from .messages import Socket
from .relay import Relay
from .runtime import Runtime
from .settings import Settings


def main(home: Path, connection_file: Path) -> int:
    # Leave by an exception, so that evcxr is ended and its folder removed.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    context: zmq.Context[Socket] = zmq.Context()
    context.setsockopt(zmq.LINGER, 0)
    try:
        # First of all, as Jupyter has chosen the ports but does not hold them.
        clients = Clients(json.loads(connection_file.read_bytes()), context)
        settings = Settings.read(home)
        with build_folder(settings) as build:
            runtime = Runtime()
            evcxr = Evcxr(settings, build, context, runtime.inherited)
            try:
                executor = Executor(clients, evcxr, runtime, Dependencies(settings, build))
                relay = Relay(clients, evcxr, executor)
                return loop.run(relay, runtime.readers, _jupyter_is_running())
            finally:
                signal.signal(signal.SIGTERM, signal.SIG_IGN)
                evcxr.stop()
    except (FolderError, SetUpError, OSError, zmq.ZMQError) as error:
        print(f"error: the Rust kernel could not start: {error}", file=sys.stderr)
        return 1
    finally:
        context.destroy()


def _jupyter_is_running() -> Callable[[], bool]:
    # On Windows the variable holds a handle, not a process number.
    parent = os.environ.get("JPY_PARENT_PID", "")
    if os.name == "nt" or not parent.isdecimal() or not psutil.pid_exists(int(parent)):
        return lambda: True
    return lambda: psutil.pid_exists(int(parent))
