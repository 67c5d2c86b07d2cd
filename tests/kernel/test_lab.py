"""The server behind `cargo xtask lab`, and how it starts the kernel."""

import json
import os
import re
import subprocess
import time
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

from tools import LESSONS, course
from tools.kernel import session

fetch = build_opener(ProxyHandler({})).open


def listening_addresses(server):
    """Jupyter prints its address a moment before it listens."""
    for _ in range(600):
        sockets = psutil.Process(server.pid).net_connections()
        if addresses := {socket.laddr.ip for socket in sockets if socket.status == "LISTEN"}:
            return addresses
        time.sleep(0.1)
    return set()


def test_lab_serves_the_first_lesson_on_loopback_with_a_token():
    command = [os.environ["GUESSWORK_XTASK"], "lab", "--port=0", "--no-browser"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            addresses = (re.search(r"(http://[^/]+)(\S*)\?(token=\w+)", x) for x in server.stderr)
            site, page, token = next(filter(None, addresses)).groups()
            assert page == f"/lab/tree/notebooks/{course.lessons()[0].name}"

            assert listening_addresses(server) == {"127.0.0.1"}
            kernels = json.load(fetch(f"{site}/api/kernelspecs?{token}", timeout=60))
            assert list(kernels["kernelspecs"]) == ["rust"]
            with pytest.raises(HTTPError, match="403"):
                fetch(f"{site}/api/contents", timeout=60)
        finally:
            server.terminate()
            server.communicate(timeout=60)


@pytest.mark.slow  # It needs git.
def test_the_kernel_starts_offline_and_a_first_cell_can_go_online(tmp_path):
    library = tmp_path / "library"
    (library / "src").mkdir(parents=True)
    (library / "src" / "lib.rs").write_text("pub const ANSWER: u32 = 413;")
    (library / "Cargo.toml").write_text('[package]\nname = "tiny"\nedition = "2024"')
    git = ["git", "-c", "user.name=Student One", "-c", "user.email=one@example.com"]
    for step in ("init", "add --all", "commit --no-gpg-sign --no-verify --message Start"):
        subprocess.run([*git, *step.split()], cwd=library, check=True)
    cell = f':dep tiny = {{ git = "{library.as_uri()}" }}\nprintln!("{{}}", tiny::ANSWER);'
    with session.start(LESSONS) as kernel:
        assert "offline" in kernel.run(cell).text()
        assert "413" in kernel.run(f":offline 0\n{cell}").text().splitlines()
