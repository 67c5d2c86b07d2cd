"""`cargo xtask setup` on a new cache. pip is made to fail, and `cargo install` is a stand-in."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tools import ROOT

pytestmark = [
    pytest.mark.xdist_group("setup"),
    pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts"),
]
EVCXR = Path(os.environ["GUESSWORK_EVCXR"])
BUILDING = "Building evcxr_jupyter"


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """Making one takes seconds, so a stand-in for Python copies this one."""
    folder = tmp_path_factory.mktemp("environment")
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    return folder


@pytest.fixture
def programs(tmp_path, environment):
    folder = tmp_path / "programs"
    folder.mkdir()
    script(folder / "python3", f'[ "$2" != venv ] || cp -R "{environment}/." "$3"')
    real = shutil.which("cargo")
    script(folder / "cargo", f'[ "$1" = install ] && exit 1; exec "{real}" "$@"')
    script(folder / "cargo-binstall", "exit 1")
    script(folder / "evcxr_jupyter", "# EvCxR 0.21.0 - Evaluation Context for Rust")
    return folder


def script(path, text):
    path.unlink(missing_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


def set_up(programs):
    variables = {key: value for key, value in os.environ.items() if not key.startswith("PIP_")}
    variables |= {
        "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}",
        "GUESSWORK_CACHE": str(programs.parent / "cache"),
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_NO_INDEX": "1",
    }
    command = ["cargo", "xtask", "setup"]
    result = subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True)
    assert result.returncode == 1
    return result.stderr


def test_the_right_kernel_on_path_is_not_built_again(programs):
    (programs / "evcxr_jupyter").unlink()
    (programs / "evcxr_jupyter").symlink_to(EVCXR)
    said = set_up(programs)
    assert "No matching distribution" in said
    assert "Jupyter was not installed" in said
    assert "evcxr_jupyter" not in said


def test_cargo_binstall_replaces_the_build(programs):
    script(
        programs / "cargo-binstall", f'mkdir "$6/bin" && ln -s "{EVCXR}" "$6/bin" && echo $7 >&2'
    )
    said = set_up(programs)
    assert "\nevcxr_jupyter@" in said
    assert BUILDING not in said


def test_another_version_and_a_download_that_does_not_run_lead_to_the_build(programs):
    script(programs / "cargo-binstall", "exit 0")
    said = set_up(programs)
    assert "No ready-made evcxr_jupyter works here" in said
    assert BUILDING in said


def test_jupyter_is_installed_while_the_kernel_is_fetched(programs):
    started = programs.parent / "cache" / "python" / "pyvenv.cfg"
    wait = f'for _ in $(seq 600); do [ -e "{started}" ] && echo both >&2 && break; sleep 0.1; done'
    script(programs / "cargo-binstall", f"touch {programs}/fetching; {wait}; exit 1")
    python = (programs / "python3").read_text().partition("\n")[2]
    wait = f"for _ in $(seq 600); do [ -e {programs}/fetching ] && break; sleep 0.1; done"
    script(
        programs / "python3",
        f'[ "$2" != venv ] || {{ {wait}; ls {programs}/fetching >&2; }}\n{python}',
    )
    lines = set_up(programs).splitlines()
    assert {"both", f"{programs}/fetching"} <= set(lines)
