"""Starts and stops one student's server for JupyterHub."""

import asyncio
import json
import os
import pwd
import socket
import subprocess
import sys
from contextlib import closing

from jupyterhub.spawner import LocalProcessSpawner
from tornado.web import HTTPError
from traitlets import Instance

from tools.hub import accounts, members
from tools.hub.folder import HubFolder
from tools.hub.limits import Limits
from tools.hub.options import Options


class StudentSpawner(LocalProcessSpawner):
    folder = Instance(HubFolder).tag(config=True)
    options = Instance(Options).tag(config=True)
    limits = Instance(Limits).tag(config=True)

    def account(self) -> pwd.struct_passwd:
        member = members.signing_in(members.load(self.folder), self.user.name)
        if account := member and accounts.find(self.folder, member.account):
            return account
        raise HTTPError(403, "You are not on this class's roster. Please ask your teacher.")

    def user_env(self, env: dict[str, str]) -> dict[str, str]:
        account = self.account()
        return env | {
            "USER": account.pw_name,
            "HOME": account.pw_dir,
            # The theme and the open tabs are the student's own. Jupyter's other settings are not.
            "JUPYTERLAB_SETTINGS_DIR": f"{account.pw_dir}/.jupyter/lab/user-settings",
            "JUPYTERLAB_WORKSPACES_DIR": f"{account.pw_dir}/.jupyter/lab/workspaces",
        }

    async def start(self) -> tuple[str, int]:
        account = self.account()
        await asyncio.to_thread(accounts.end_processes, account.pw_uid)
        self.folder.logs.mkdir(exist_ok=True)
        # The server inherits this socket, which stays in the hub's network when it leaves.
        with (
            socket.create_server(("127.0.0.1", 0)) as listener,
            (self.folder.logs / f"{account.pw_name}.log").open("wb") as log,
        ):
            self.ip, self.port = listener.getsockname()
            arguments = {
                "name": account.pw_name,
                "descriptor": listener.fileno(),
                "groups": [str(group / account.pw_name) for group in self.limits.groups],
                "private": self.limits.private,
                "prefix": self.options.prefix,
            }
            self.proc = subprocess.Popen(
                [sys.executable, "-P", "-m", "tools.hub.server", json.dumps(arguments)],
                env=self.get_env() | {"PYTHONPATH": os.environ["PYTHONPATH"]},
                # A student's code must not be handed the teacher's terminal.
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[listener.fileno()],
                start_new_session=True,
            )
        self.pid = self.proc.pid
        if not await _answers(self.ip, self.port):
            self.log.error("The server of %s did not start: see %s", self.user.name, log.name)
            raise HTTPError(500, "Your server did not start. Please tell your teacher.")
        return self.ip, self.port


async def _answers(ip: str, port: int) -> bool:
    """Waits until the server answers or dies. JupyterHub would wait minutes for a dead one."""
    try:
        reader, writer = await asyncio.open_connection(ip, port)
        with closing(writer):
            writer.write(b"GET / HTTP/1.0\r\n\r\n")
            return bool(await reader.read(1))
    except ConnectionError:
        return False


async def clean_up(spawner: StudentSpawner) -> None:
    """Runs whenever a server has stopped, for whatever reason."""
    await asyncio.to_thread(accounts.end_processes, spawner.account().pw_uid)
