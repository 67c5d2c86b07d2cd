"""The server behind `cargo xtask lab`."""

import json
import os
import re
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

from course import launch, notebook

fetch = build_opener(ProxyHandler({})).open


def test_lab_serves_the_first_lesson_on_loopback_with_a_token(tmp_path):
    command = [sys.executable, "-m", "course", "lab", str(tmp_path), "0", "false"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            addresses = (re.search(r"(http://[^/]+)(\S*)\?(token=\w+)", x) for x in server.stderr)
            site, page, token = next(filter(None, addresses)).groups()
            assert page == f"/lab/tree/{notebook.lessons()[0].name}"

            kernels = json.load(fetch(f"{site}/api/kernelspecs?{token}", timeout=60))
            assert list(kernels["kernelspecs"]) == ["rust"]
            with pytest.raises(HTTPError, match="403"):
                fetch(f"{site}/api/contents", timeout=60)
            sockets = psutil.Process(server.pid).net_connections()
            assert {s.laddr.ip for s in sockets if s.status == "LISTEN"} == {"127.0.0.1"}
        finally:
            server.terminate()
            server.communicate(timeout=60)


def test_only_the_build_folders_of_dead_kernels_are_removed(tmp_path):
    with subprocess.Popen([sys.executable, "-c", ""]) as dead:
        dead.wait()
    kept = {f"{launch.PREFIX}{os.getpid()}-a", f"{launch.PREFIX}notes", f"other-{dead.pid}-a"}
    for name in [*kept, f"{launch.PREFIX}{dead.pid}-a"]:
        (tmp_path / name / "target").mkdir(parents=True)
    launch.remove_abandoned(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == kept
