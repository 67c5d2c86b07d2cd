"""Small notebooks, and the commands that `cargo xtask` runs on them."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from nbformat import v4

from tools import ROOT, notebook
from tools.kernel import warm

LIBRARY = warm.LIBRARY.replace('".."', json.dumps(ROOT.as_posix(), ensure_ascii=False))


def code(source, **metadata):
    return v4.new_code_cell(source, metadata=metadata)


def save(path, cells):
    kernelspec = {"name": "rust", "language": "rust", "display_name": "Rust"}
    path.parent.mkdir(parents=True, exist_ok=True)
    content = v4.new_notebook(cells=cells, metadata={"kernelspec": kernelspec})
    path.write_bytes(notebook.to_bytes(content))
    return path


def tool(job, *arguments, **settings):
    return subprocess.run(
        [sys.executable, "-m", f"tools.{job}", *map(str, arguments)],
        env=os.environ | settings,
        capture_output=True,
        encoding="utf-8",
        timeout=1800,
    )


def xtask(*arguments, **settings):
    command = [os.environ["GUESSWORK_XTASK"], *map(str, arguments)]
    result = subprocess.run(
        command, env=os.environ | settings, capture_output=True, encoding="utf-8"
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@contextmanager
def plain_kernel():
    """Registers the kernel as its own installer would, and yields its name."""
    with tempfile.TemporaryDirectory(prefix="guesswork-") as home:
        spec = {
            "argv": [os.environ["GUESSWORK_EVCXR"], "--control_file", "{connection_file}"],
            "display_name": "Plain Rust",
            "language": "rust",
            "interrupt_mode": "message",
            "env": {"EVCXR_CONFIG_DIR": home, "JUPYTER_PATH": home},
        }
        folder = Path(home, "kernels", "plain")
        folder.mkdir(parents=True)
        (folder / "kernel.json").write_text(json.dumps(spec), encoding="utf-8")
        ours = os.environ["JUPYTER_PATH"]
        os.environ["JUPYTER_PATH"] = os.pathsep.join([ours, home])
        try:
            yield "plain"
        finally:
            os.environ["JUPYTER_PATH"] = ours
