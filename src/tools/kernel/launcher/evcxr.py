"""The evcxr process."""

import json
import os
import random
import secrets
import socket
import subprocess
from contextlib import suppress
from pathlib import Path

import psutil
import zmq

from .messages import Channel, Json, Socket
from .pipes import inheriting
from .processes import kill_tree
from .settings import Settings

_HOST = "127.0.0.1"
# Systems hand out higher ports by themselves, and could take ours before evcxr has bound it.
_PORTS = range(20_000, 32_000)
_CHANNELS = ("shell", "iopub", "stdin", "control", "hb")


class Evcxr:
    def __init__(
        self, settings: Settings, build: Path, context: zmq.Context[Socket], pipes: list[int]
    ) -> None:
        connection: Json = {"transport": "tcp", "ip": _HOST, "key": secrets.token_hex()}
        connection |= zip((f"{name}_port" for name in _CHANNELS), _free_ports(), strict=True)
        file = build / "connection.json"
        file.write_text(json.dumps(connection), encoding="utf-8")
        self._process = psutil.Popen(
            [settings.evcxr, "--control_file", str(file)],
            env=_environment(settings, build),
            stdin=subprocess.DEVNULL,
            **inheriting(pipes),
        )

        def connect(name: str, kind: int, option: int, value: bytes) -> Channel:
            end = context.socket(kind)
            end.setsockopt(option, value)
            end.setsockopt(zmq.RCVHWM, 0)
            end.connect(f"tcp://{_HOST}:{connection[f'{name}_port']}")
            return Channel(end, connection)

        # evcxr sends a prompt to the socket that has the name of the one that sent the cell.
        self.shell = connect("shell", zmq.DEALER, zmq.IDENTITY, b"relay")
        self.stdin = connect("stdin", zmq.DEALER, zmq.IDENTITY, b"relay")
        self.iopub = connect("iopub", zmq.SUB, zmq.SUBSCRIBE, b"")

    def exit_status(self) -> int | None:
        status: int | None = self._process.poll()
        return status

    def stop(self) -> None:
        """evcxr's own shutdown waits for the cell, and Windows ends no process with its parent."""
        killed = kill_tree(self._process)
        self._process.wait()
        # Windows cannot delete a file that a process has open.
        if os.name == "nt":
            psutil.wait_procs(killed, timeout=2)


def _free_ports() -> list[int]:
    ports = []
    for port in random.sample(_PORTS, 1000):
        with socket.socket() as probe, suppress(OSError):
            probe.bind((_HOST, port))
            ports.append(port)
        if len(ports) == len(_CHANNELS):
            return ports
    raise OSError(f"no port from {_PORTS.start} to {_PORTS.stop} is free on {_HOST}")


def _environment(settings: Settings, build: Path) -> dict[str, str]:
    environment = dict(os.environ)
    if settings.shared:
        # An account's own Rust must not mix with the shared one.
        theirs = ("CARGO", "RUST", "PATH")
        environment = {k: v for k, v in environment.items() if not k.startswith(theirs)}
        environment["CARGO_HOME"] = str(_cargo_home(build, settings.crates))
    for name, folders in settings.search_paths.items():
        environment[name] = os.pathsep.join(filter(None, [*folders, environment.get(name)]))
    # evcxr "updates" any older kernel that it finds on JUPYTER_PATH, or the user's own.
    own = dict.fromkeys(["EVCXR_TMPDIR", "EVCXR_CONFIG_DIR", "JUPYTER_PATH"], str(build))
    return environment | settings.variables | own


def _cargo_home(build: Path, crates: str) -> Path:
    home = build / "cargo"
    home.mkdir()
    (home / "config.toml").write_text(
        '[source.crates-io]\nreplace-with = "installed"\n'
        f"[source.installed]\ndirectory = {json.dumps(crates, ensure_ascii=False)}\n",
        encoding="utf-8",
    )
    return home
