"""Opens the lessons in JupyterLab."""

import json
import os
from pathlib import Path
from urllib.parse import quote

from tools import announce, notebook


def serve(page: str, options: list[str]) -> None:
    """Opens the notebook `page`, and serves until Ctrl-C. The options are JupyterLab's own."""
    # It takes a second to import, which those who only want `configure` need not spend.
    from jupyterlab.labapp import LabApp

    configure(Path(os.environ["JUPYTER_CONFIG_DIR"]))
    announce("Starting JupyterLab. Press Ctrl-C twice to stop it.")
    LabApp.launch_instance([f"--LabApp.default_url=/lab/tree/{quote(page)}", *options])


def configure(folder: Path) -> None:
    """Writes the course's settings into a Jupyter configuration folder."""
    server = {
        "ServerApp": {
            "ip": "127.0.0.1",
            "allow_root": True,
            # It would search for language servers at every start, and none is used.
            "jpserver_extensions": {"jupyter_lsp": False},
        },
        "KernelSpecManager": {"allowed_kernelspecs": ["rust"]},
        "MappingKernelManager": {"default_kernel_name": "rust"},
        "LabApp": {"extension_manager": "readonly"},
    }
    # A classroom needs no news from the web.
    page = {"disabledExtensions": {"@jupyterlab/apputils-extension:announcements": True}}
    (folder / "labconfig").mkdir(parents=True, exist_ok=True)
    notebook.replace(folder / "jupyter_server_config.json", json.dumps(server).encode())
    notebook.replace(folder / "labconfig" / "page_config.json", json.dumps(page).encode())
