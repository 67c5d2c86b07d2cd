"""Small notebooks, and the commands that `cargo xtask` runs on them."""

import json
import os
import subprocess
import sys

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
