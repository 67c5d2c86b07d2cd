"""The settings of every student's JupyterLab."""

import json

from traitlets.config import Config

from tools import notebook
from tools.hub.folder import HubFolder
from tools.kernel import lab

_BOOK = {
    "command": "help:open",
    "args": {"url": "/hub/book/", "text": "Book", "newBrowserTab": True},
}


def write_settings(folder: HubFolder, idle_seconds: int) -> None:
    (folder.jupyter / "labconfig").mkdir(parents=True, exist_ok=True)
    lab.configure(folder.jupyter)
    # Without this mark, Jupyter would try to write one.
    (folder.jupyter / "migrated").touch()
    server = Config()
    # An idle kernel is stopped first, and then the server, which has nothing left to do.
    server.MappingKernelManager.update(
        cull_idle_timeout=idle_seconds,
        cull_interval=max(1, idle_seconds // 20),
        cull_connected=True,
        cull_busy=True,
    )
    server.ServerApp.shutdown_no_activity_timeout = idle_seconds
    # The accounts have no shell of their own, and a login shell would lose `cargo` from PATH.
    server.ServerApp.terminado_settings = {"shell_command": ["/bin/bash"]}
    # An open terminal would keep an idle server alive.
    server.TerminalManager.update(
        cull_inactive_timeout=idle_seconds, cull_interval=max(1, idle_seconds // 20)
    )
    # A file in the trash would go on filling the student's disk.
    server.FileContentsManager.update(delete_to_trash=False, always_delete_dir=True)
    # Each of these searches would cost every student a second or so.
    server.ServerApp.tornado_settings = {"page_config_data": {"buildCheck": False}}
    server.LanguageServerManager.autodetect = False
    interface = {
        "@jupyterlab/mainmenu-extension:plugin": {
            "menus": [{"id": "jp-mainmenu-help", "items": [_BOOK | {"rank": 0}]}]
        },
        "@jupyterlab/notebook-extension:panel": {
            "toolbar": [_BOOK | {"name": "book", "label": "Book", "rank": 45}]
        },
        "@jupyterlab/notebook-extension:tracker": {"kernelShutdown": True},
        # The teacher collects what was last saved.
        "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 20},
    }
    for name, settings in (
        ("jupyter_config.json", server),
        ("labconfig/default_setting_overrides.json", interface),
    ):
        notebook.replace(folder.jupyter / name, json.dumps(settings, indent=1).encode())
