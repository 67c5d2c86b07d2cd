"""Opens the lessons in JupyterLab."""

import json
import os
from pathlib import Path
from urllib.parse import quote

from tools import ROOT, announce, course, notebook

# An older cache still holds nbgrader, and a classroom needs no news from the web.
_HIDDEN = ["@jupyter/nbgrader", "@jupyterlab/apputils-extension:announcements"]
_NBGRADER_SERVERS = ["formgrader", "validate_assignment", "assignment_list", "course_list"]


def serve(student: Path | None, port: str, browser: bool) -> None:
    """Serves the checkout, or only the folder of student copies, until Ctrl-C."""
    # It takes a second to import, which those who only want `configure` need not spend.
    from jupyterlab.labapp import LabApp

    configure(Path(os.environ["JUPYTER_CONFIG_DIR"]))
    first = course.lessons()[0]
    page = first.name if student else first.relative_to(ROOT).as_posix()
    announce("Starting JupyterLab. Press Ctrl-C twice to stop it.")
    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={student.absolute() if student else ROOT}",
            f"--ServerApp.port={port}",
            f"--LabApp.default_url=/lab/tree/{quote(page)}",
            *([] if browser else ["--no-browser"]),
        ]
    )


def configure(folder: Path) -> None:
    """Writes the course's settings into a Jupyter configuration folder."""
    server = {
        "ServerApp": {
            "ip": "127.0.0.1",
            "allow_root": True,
            "jpserver_extensions": {
                **{f"nbgrader.server_extensions.{name}": False for name in _NBGRADER_SERVERS},
                # It would search for language servers at every start, and none is used.
                "jupyter_lsp": False,
            },
        },
        "KernelSpecManager": {"allowed_kernelspecs": ["rust"]},
        "MappingKernelManager": {"default_kernel_name": "rust"},
        "LabApp": {"extension_manager": "readonly"},
    }
    page = {"disabledExtensions": dict.fromkeys(_HIDDEN, True)}
    (folder / "labconfig").mkdir(parents=True, exist_ok=True)
    notebook.replace(folder / "jupyter_server_config.json", json.dumps(server).encode())
    notebook.replace(folder / "labconfig" / "page_config.json", json.dumps(page).encode())
