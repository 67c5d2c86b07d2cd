"""JupyterHub, set up for one class."""

import asyncio
import ipaddress
import os
import shutil
from contextlib import closing
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jupyterhub.app import JupyterHub
from jupyterhub.auth import Authenticator
from jupyterhub.handlers import BaseHandler
from jupyterhub.utils import new_token
from tornado.web import StaticFileHandler, authenticated
from traitlets import Instance
from traitlets.config import Config

from tools import announce
from tools.hub import limits, members, passwords, sessions, settings
from tools.hub.folder import HubFolder
from tools.hub.options import Options
from tools.hub.spawner import StudentSpawner, clean_up

# When a whole class signs in at once, a server may take minutes to start.
START_SECONDS = 600


class RosterAuthenticator(Authenticator):
    folder = Instance(HubFolder).tag(config=True)

    def normalize_username(self, username: str) -> str:
        return members.normal(username)

    async def authenticate(self, handler: Any, data: dict[str, str]) -> str | None:
        # Read afresh, so that a new password works at once.
        member = members.signing_in(members.load(self.folder), data.get("username", ""))
        stored = member.password_hash if member else ""
        right = await asyncio.to_thread(passwords.matches, data.get("password", ""), stored)
        return member.login if member and right else None


class BookHandler(BaseHandler, StaticFileHandler):
    """The book's files, for those who have signed in."""

    get = authenticated(StaticFileHandler.get)  # type: ignore[assignment]

    def set_extra_headers(self, path: str) -> None:
        # JupyterHub's own handlers call everything HTML.
        self.set_header("Content-Type", StaticFileHandler.get_content_type(self))
        self.set_header("Cache-Control", "no-cache")


class ClassHub(JupyterHub):
    folder = Instance(HubFolder).tag(config=True)
    options = Instance(Options).tag(config=True)

    def init_handlers(self) -> None:
        super().init_handlers()
        files = {"path": str(self.folder.book), "default_filename": "index.html"}
        self.handlers.insert(0, (f"{self.hub_prefix}book/(.*)", BookHandler, files))

    async def start(self) -> None:
        await asyncio.start_unix_server(self.sign_out, self.folder.sign_out)
        await super().start()
        if self.folder.new_passwords.exists() and type(self.authenticator) is RosterAuthenticator:
            announce(f"Hand out the passwords in {self.folder.new_passwords}, then delete it")
        if not self.ssl_cert and not ipaddress.ip_address(self.options.ip).is_loopback:
            announce("Warning: without HTTPS, passwords cross the network as plain text")
        host = f"[{self.options.ip}]" if ":" in self.options.ip else self.options.ip
        address = f"{'https' if self.ssl_cert else 'http'}://{host}:{self.options.port}"
        announce(f"The hub is at {address}{self.base_url}. Press Ctrl-C to stop it.")

    async def sign_out(self, request: asyncio.StreamReader, reply: asyncio.StreamWriter) -> None:
        """Ends the sessions and the server of the login that `hub password` sends."""
        with closing(reply):
            user = self.users[(await request.readline()).decode().strip()]
            # Every browser's cookie holds this value.
            user.orm_user.cookie_id = new_token()
            for secret in [*user.api_tokens, *user.oauth_codes]:
                self.db.delete(secret)
            self.db.commit()
            # An open notebook or terminal is not asked for its token again.
            await clean_up(user.spawner)
            await user.spawner.poll_and_notify()
            reply.write(sessions.ENDED)


def serve(folder: HubFolder, options: Options) -> None:
    with folder.locked(), limits.applied(folder, options) as applied:
        settings.write_settings(folder, options.idle_seconds)
        shutil.rmtree(folder.runtime, ignore_errors=True)
        (folder.runtime / "private").mkdir(mode=0o700, parents=True)
        # JupyterHub keeps its database and secrets in its working folder. They last for one
        # run, so that a restart signs everyone out, those who have left the roster included.
        os.chdir(folder.runtime / "private")
        config = Config({"ClassHub": {"folder": folder, "options": options}})
        config.StudentSpawner.limits = applied
        for part in (_network(folder, options), _access(folder), _servers(folder, options)):
            config.merge(part)
        try:
            ClassHub.instance(config=config)
            ClassHub.launch_instance([f"--config={options.config}"] if options.config else [])
        finally:
            shutil.rmtree(folder.runtime, ignore_errors=True)


def _network(folder: HubFolder, options: Options) -> Config:
    config = Config()
    config.JupyterHub.ip, config.JupyterHub.port = options.ip, options.port
    config.JupyterHub.log_level = "WARN"
    # A socket in the file system can be reached from a student's private network.
    hub = _socket_url(folder.runtime / "hub")
    config.JupyterHub.hub_bind_url = config.JupyterHub.hub_connect_url = hub
    config.JupyterHub.hub_socket_mode = 0o666
    config.ConfigurableHTTPProxy.api_url = _socket_url(folder.runtime / "private" / "proxy")
    # If the hub is killed, the proxy must not go on holding the port.
    config.ConfigurableHTTPProxy.command = ["setpriv", "--pdeathsig=TERM", *options.proxy_command]
    config.ConfigurableHTTPProxy.log_level = "error"
    return config


def _socket_url(path: Path) -> str:
    return f"http+unix://{quote(str(path), safe='')}"


def _access(folder: HubFolder) -> Config:
    enrolled = [member for member in members.load(folder) if member.enrolled]
    config = Config()
    config.JupyterHub.authenticator_class = RosterAuthenticator
    config.RosterAuthenticator.folder = folder
    config.Authenticator.allowed_users = {member.login for member in enrolled}
    # Classroom computers are shared.
    config.JupyterHub.cookie_max_age_days = 1
    config.JupyterHub.load_roles = [
        {
            "name": "teacher",
            "scopes": ["admin-ui", "list:users", "read:users", "servers"],
            "users": [member.login for member in enrolled if member.teacher],
        }
    ]
    return config


def _servers(folder: HubFolder, options: Options) -> Config:
    config = Config()
    config.JupyterHub.spawner_class = StudentSpawner
    config.JupyterHub.concurrent_spawn_limit = 0
    # Shows a progress bar at once, where the default is ten seconds of nothing.
    config.JupyterHub.tornado_settings = {"slow_spawn_timeout": 0}
    config.StudentSpawner.folder, config.StudentSpawner.options = folder, options
    config.Spawner.start_timeout = config.Spawner.http_timeout = START_SECONDS
    config.Spawner.poll_interval = 5
    config.Spawner.post_stop_hook = clean_up
    config.Spawner.mem_limit = f"{options.memory_megabytes}M"
    config.Spawner.default_url = "/lab"
    # All servers share one web origin, so a student must not be able to add pages to theirs.
    config.Spawner.disable_user_config = True
    config.Spawner.env_keep = []
    config.Spawner.environment = {
        "PATH": f"{options.prefix}/python/bin:{options.prefix}/bin:/usr/bin:/bin",
        "LANG": "C.UTF-8",
        "JUPYTER_PATH": f"{options.prefix}/share/jupyter",
        "JUPYTER_CONFIG_DIR": str(folder.jupyter),
        # The kernel's own limit is met first, and explains itself in the notebook.
        "GUESSWORK_CELL_MEGABYTES": str(options.memory_megabytes // 3),
    }
    return config
