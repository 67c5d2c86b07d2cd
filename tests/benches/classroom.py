"""A benchmark: a class starts a lesson at the same moment, each on a JupyterLab of their own."""

import asyncio
import json
import math
import os
import secrets
import statistics
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

import psutil
from jupyter_client.session import Session
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import WebSocketClientConnection, websocket_connect

from tools import CourseError, course, main, notebook
from tools.kernel import lab
from tools.kernel.launcher.folder import PREFIX

CLASS_SIZES = (30, 120)
# The wait for the first cell that a machine is sized for, when the whole class starts at once.
START_SECONDS = 60
PATIENCE_SECONDS = 1800


@dataclass
class Student:
    home: Path
    server: psutil.Process
    # Seconds from the common start to the end of each cell.
    finished: list[float] = field(default_factory=list)
    start_cpu_seconds: float = 0.0

    def processes(self) -> list[psutil.Process]:
        return [self.server, *self.server.children(recursive=True)]

    def cpu_seconds(self) -> float:
        """With that of the children that have ended."""
        return sum(sum(process.cpu_times()[:4]) for process in self.processes())

    def memory_bytes(self) -> int:
        """On Linux, a page that processes share is divided among them."""
        total = 0
        for process in self.processes():
            with suppress(psutil.Error):
                memory = process.memory_full_info()
                total += getattr(memory, "pss", memory.rss)
        return total

    def disk_bytes(self) -> int:
        """Of the kernel's build folder, without the links to the compiled library."""
        (build,) = self.home.glob(f"{PREFIX}*")
        found = [(file, file.lstat()) for file in build.rglob("*") if file.is_file()]
        linked = {".rlib", ".rmeta"}
        sizes = {x.st_ino: x.st_size for f, x in found if f.suffix not in linked or x.st_nlink == 1}
        return sum(sizes.values())


def run(arguments: list[str]) -> None:
    """The arguments are the number of students, and a lesson other than lesson 1."""
    count, lesson = int(arguments[0]), Path([*arguments, course.lessons()[1]][1])
    cells = [cell.source for cell in notebook.code_cells(notebook.read(lesson))]
    print(f"{count} students run the {len(cells)} cells of {lesson.name}, with no pauses")
    with tempfile.TemporaryDirectory(prefix="guesswork-") as folder:
        lab.configure(Path(folder, "config"))
        asyncio.run(_teach(Path(folder), count, cells))


async def _teach(folder: Path, count: int, cells: list[str]) -> None:
    began = time.monotonic()
    students = [_log_in(folder / str(number)) for number in range(count)]
    try:
        work = asyncio.gather(*(_work(student, cells, began) for student in students))
        peak = 0
        while not work.done():
            await asyncio.wait([work], timeout=3)
            peak = max(peak, sum(student.memory_bytes() for student in students))
            if time.monotonic() - began > PATIENCE_SECONDS:
                raise CourseError(f"the class had not finished after {PATIENCE_SECONDS} s")
        work.result()
        _report(students, peak)
    finally:
        for student in students:
            with suppress(psutil.Error):
                student.server.terminate()
        psutil.wait_procs([student.server for student in students], timeout=60)


def _log_in(home: Path) -> Student:
    home.mkdir()
    own = dict.fromkeys(["JUPYTER_RUNTIME_DIR", "TMPDIR"], str(home))
    own |= {"JUPYTER_TOKEN": secrets.token_hex(), "JUPYTER_CONFIG_DIR": str(home.parent / "config")}
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--port=0"]
    with (home / "log").open("wb") as log:
        server = psutil.Popen(command, cwd=home, env=os.environ | own, stdout=log, stderr=log)
    return Student(home, server)


async def _work(student: Student, cells: list[str], began: float) -> None:
    socket, session = await _connect(student), Session()
    for source in cells:
        request = session.msg("execute_request", {"code": source, "silent": False})
        await socket.write_message(json.dumps(request | {"channel": "shell"}, default=str))
        while not _is_reply(await socket.read_message(), source):
            pass
        student.finished.append(time.monotonic() - began)
        student.start_cpu_seconds = student.start_cpu_seconds or student.cpu_seconds()
    socket.close()


async def _connect(student: Student) -> WebSocketClientConnection:
    while student.server.status() != psutil.STATUS_ZOMBIE:
        await asyncio.sleep(0.2)
        # The server writes this file a moment before it listens.
        with suppress(StopIteration, ValueError, ConnectionRefusedError):
            server = json.loads(next(student.home.glob("jpserver-*.json")).read_bytes())
            address, token = f"127.0.0.1:{server['port']}/api/kernels", f"token={server['token']}"
            response = await AsyncHTTPClient(force_instance=True).fetch(
                f"http://{address}?{token}", method="POST", body="{}", request_timeout=0
            )
            url = f"ws://{address}/{json.loads(response.body)['id']}/channels?{token}"
            return await websocket_connect(HTTPRequest(url, request_timeout=0, connect_timeout=0))
    raise CourseError(f"JupyterLab ended:\n{(student.home / 'log').read_text(encoding='utf-8')}")


def _is_reply(text: str | bytes | None, source: str) -> bool:
    """Raises an error for anything that a student should not see."""
    message = json.loads(text or '{"content": {"execution_state": "dead"}}')
    content = message["content"]
    if content.get("execution_state") in ("restarting", "dead"):
        raise CourseError(f"a kernel died in this cell:\n{source}")
    if "evalue" in content or content.get("name") == "stderr":
        raise CourseError(
            f"this cell failed:\n{source}\n{content.get('evalue') or content['text']}"
        )
    return bool(message["header"]["msg_type"] == "execute_reply")


def _report(students: list[Student], peak_bytes: int) -> None:
    first = [student.finished[0] for student in students]
    later = [end - start for student in students for start, end in pairwise(student.finished)]
    start_cpu = statistics.mean(student.start_cpu_seconds for student in students)
    memory = peak_bytes / len(students) / 1e6
    disk = statistics.mean(student.disk_bytes() for student in students) / 1e6
    print(f"No kernel died. All had finished after {max(x.finished[-1] for x in students):.0f} s.")
    print(f"\n{f'waits, on {os.cpu_count()} cores':36}{'median':>8}{'slowest':>9}")
    for label, waits in [("JupyterLab, kernel and first cell", first), ("a later cell", later)]:
        if waits:
            print(f"{label:36}{statistics.median(waits):6.1f} s{max(waits):7.1f} s")
    print("\nfor each student")
    print(f"{'CPU to the end of the first cell':36}{start_cpu:6.1f} s")
    print(f"{'CPU in all':36}{statistics.mean(x.cpu_seconds() for x in students):6.1f} s")
    print(f"{'memory, at the peak of the class':36}{memory:6.0f} MB")
    print(f"{'disk, while the kernel runs':36}{disk:6.0f} MB")
    print(f"\nfor a first cell within {START_SECONDS} s, when all start at once")
    for size in CLASS_SIZES:
        print(
            f"{size:3} students: {math.ceil(size * start_cpu / START_SECONDS)} cores, "
            f"{size * memory / 1e3:.0f} GB of memory, {size * disk / 1e3:.1f} GB of disk"
        )


if __name__ == "__main__":
    main(run)
