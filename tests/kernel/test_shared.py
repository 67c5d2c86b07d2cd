"""`cargo xtask setup --prefix`: another account runs a lesson, with nothing of its own."""

import json
import os
import shutil
import stat
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import planted
from tools import ROOT, course, notebook

pytestmark = [
    pytest.mark.slow,
    pytest.mark.xdist_group("shared"),
    pytest.mark.skipif(sys.platform == "win32", reason="--prefix is for Linux and macOS"),
]

# Runs the cells in cells.json. The install's Python has no jupyter_client.
STUDENT = """
import json, socket, subprocess, sys, zmq
prefix = sys.argv[1]
sys.path.append(prefix + "/kernel")
from launcher.messages import Channel, Message
names = ["shell", "iopub", "stdin", "control", "hb"]
connection = {"transport": "ipc", "ip": "kernel", "key": "key"}
connection |= {name + "_port": port for port, name in enumerate(names)}
json.dump(connection, open("connection.json", "w"))
spec = json.load(open(prefix + "/share/jupyter/kernels/rust/kernel.json"))
kernel = subprocess.Popen(spec["argv"][:-1] + ["connection.json"], stdout=sys.stderr)
shell, iopub = (zmq.Context.instance().socket(kind) for kind in (zmq.DEALER, zmq.SUB))
iopub.subscribe("")
shell.connect("ipc://kernel-0")
iopub.connect("ipc://kernel-1")
shell, iopub = Channel(shell, connection), Channel(iopub, connection)
for cell in json.load(open("cells.json")):
    shell.send(Message.new("execute_request", code=cell))
    while not shell.socket.poll(100):
        assert kernel.poll() is None
    shell.receive()
while iopub.socket.poll(1000):
    for message in iopub.receive():
        content = message.content | message.content.get("data", {})
        print(*(content.get(key, "") for key in ("text", "text/plain", "evalue")), sep="", end="")
kernel.terminate()
kernel.wait()
"""


def share(prefix, checkout=ROOT):
    command = [os.environ["GUESSWORK_XTASK"], "course", "share", prefix]
    return subprocess.run(
        command, env=planted.environment(checkout), capture_output=True, text=True
    )


@pytest.fixture(scope="module")
def public():
    """A folder that all accounts can enter, unlike pytest's own."""
    with tempfile.TemporaryDirectory(dir="/tmp", prefix="guesswork-test-") as folder:
        Path(folder).chmod(0o755)
        yield Path(folder).resolve()


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    return planted.checkout(tmp_path_factory.mktemp("a teacher"))


@pytest.fixture(scope="module")
def prefix(public, checkout):
    usual = os.umask(0o077)
    try:
        result = share(public / "the course", checkout)
    finally:
        os.umask(usual)
    assert result.returncode == 0, result.stderr
    return public / "the course"


def as_student(command, home):
    """With no environment. Root becomes `nobody`, and on Linux also gives up the network."""
    if os.geteuid() == 0 and sys.platform == "linux":
        os.chown(home, 65534, 65534)
        loopback = (
            "import fcntl, os, socket, struct, sys;"
            "fcntl.ioctl(socket.socket(), 0x8914, struct.pack('16sH22x', b'lo', 1));"
            "os.setgroups([]); os.setgid(65534); os.setuid(65534);"
            "os.execve(sys.argv[1], sys.argv[1:], {})"
        )
        command = ["/usr/bin/unshare", "--net", sys.executable, "-c", loopback, *command]
    result = subprocess.run(command, cwd=home, env={}, capture_output=True, timeout=900)
    assert result.returncode == 0, result.stderr.decode()
    return result.stdout.decode(), result.stderr.decode()


def snapshot(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file: file.stat().st_mtime_ns for file in files if file.suffix != ".lock"}


def test_a_student_gets_copies_and_passes_a_check(public, prefix):
    home = public / "home"
    home.mkdir()
    (home / "00-start-here.ipynb").write_text("my work")
    as_student([prefix / "bin" / "guesswork-lessons", "."], home)
    assert (home / "00-start-here.ipynb").read_text() == "my work"
    first = notebook.code_cells(notebook.read(home / "17-tournament.ipynb"))[0].source
    cells = [
        first,
        "let largest = std::collections::HashSet::from([4, 1, 3]).iter().copied().max();",
        'println!("{}", serde_json::to_string(&[largest]).unwrap());',
        "check::count_codes(|n, d| (0..d).map(|used| n - used).product())?",
        # A handout made with `release --git`.
        ':offline 0\n:dep guesswork = { git = "file:///nowhere", branch = "main", '
        'default-features = false, features = ["notebook"] }\nprintln!("from git");',
    ]
    (home / "cells.json").write_text(json.dumps(cells))
    (home / "cells.json").chmod(0o644)
    before = snapshot(prefix)
    shown, log = as_student([prefix / "python" / "bin" / "python", "-c", STUDENT, prefix], home)
    assert shown.startswith("[4]\n✓"), shown + log
    assert "from git\n" in shown
    assert "Compiling" not in log
    assert snapshot(prefix) == before


def test_a_student_sees_their_progress(public, prefix):
    home = public / "another home"
    home.mkdir()
    lesson = "04-homework.ipynb"
    shutil.copyfile(ROOT / "tests/released/v2/submissions/Student Two" / lesson, home / lesson)
    (home / lesson).chmod(0o644)
    command = ["/usr/bin/env", "PATH=/usr/bin", prefix / "bin" / "guesswork-progress", "."]
    shown, _ = as_student(command, home)
    assert shown.startswith(f"{lesson}: 7 of 10") and "Next: Exercise 4.5" in shown


def test_all_may_read_it_and_only_its_owner_write(prefix):
    for path in prefix.rglob("*"):
        mode = path.stat().st_mode
        assert not mode & (stat.S_IWGRP | stat.S_IWOTH), path
        assert mode & stat.S_IROTH or path.name == "prepare.lock", path


def test_it_holds_no_solved_lesson_and_none_of_the_teachers_files(prefix):
    assert planted.found_in(prefix.rglob("*")) == {}
    copies = sorted(prefix.rglob("*.ipynb"))
    assert copies == [prefix / "lessons" / lesson.name for lesson in course.lessons()]
    assert not (prefix / "library" / "tests").exists()
    for file in [*copies, *(prefix / "library").rglob("*.rs")]:
        assert "BEGIN SOLUTION" not in file.read_text(encoding="utf-8"), file


def test_a_second_run_changes_nothing(prefix, checkout):
    before = snapshot(prefix)
    assert share(prefix, checkout).returncode == 0
    assert snapshot(prefix) == before


def test_an_unfit_folder_is_refused_untouched(public):
    (public / "private").mkdir(mode=0o700)
    assert "other accounts cannot enter" in share(public / "private" / "course").stderr
    assert not (public / "private" / "course").exists()
    assert "holds other files" in share(public).stderr
