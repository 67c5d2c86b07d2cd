"""A session with the real Rust kernel: run a cell, answer its prompts, collect what it shows."""

import math
import os
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty
from typing import Any

import zmq
from jupyter_client.blocking.client import BlockingKernelClient
from jupyter_client.manager import KernelManager
from nbformat import NotebookNode, v4

from tools import CourseError
from tools.kernel.launcher import limits
from tools.kernel.launcher.cell import HIDDEN_ANSWER

DEFAULT_CELL_SECONDS = 120
START_SECONDS = 600
# How often a silent kernel is checked for life.
_WATCH_SECONDS = 0.1


def cell_seconds() -> float:
    """How long a cell may take before it counts as hung."""
    setting = os.environ.get("GUESSWORK_CELL_SECONDS", str(DEFAULT_CELL_SECONDS))
    try:
        seconds = float(setting)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise CourseError(f"GUESSWORK_CELL_SECONDS is {setting!r}: give a number above 0")
    return seconds


class StuckError(CourseError):
    """The cell did not end, so the kernel can run no more."""


@dataclass
class Execution:
    """What one cell did."""

    unused_answers: list[str]
    outputs: list[NotebookNode] = field(default_factory=list)
    seconds: float = 0.0
    _clears_at_next_output: bool = False

    def take(self, message: dict[str, Any]) -> None:
        """Does with a message what a notebook's page would."""
        if message["msg_type"] == "clear_output":
            self._clears_at_next_output = message["content"]["wait"]
            if not self._clears_at_next_output:
                self.outputs.clear()
        elif message["msg_type"] in ("stream", "execute_result", "display_data", "error"):
            self.add(v4.output_from_msg(message))

    def add(self, output: NotebookNode) -> None:
        if self._clears_at_next_output:
            self.outputs, self._clears_at_next_output = [], False
        self.outputs.append(output)
        if output.get("ename") in (limits.FLOOD.name, limits.MEMORY_LIMIT):
            raise StuckError(output.evalue)

    def text(self) -> str:
        """Everything shown, as plain text."""
        return "".join(map(text_of, self.outputs))


def text_of(output: NotebookNode) -> str:
    if output.output_type == "stream":
        return str(output.text)
    if output.output_type == "error":
        return "\n".join(output.traceback) + "\n"
    return "".join(f"{value}\n" for _, value in sorted(output.data.items()))


class Kernel:
    """A running kernel. Get one from `start`."""

    def __init__(self, manager: KernelManager, client: BlockingKernelClient) -> None:
        self._manager = manager
        self._client = client

    def run(
        self,
        source: str,
        answers: Sequence[str] = (),
        seconds: float | None = None,
        cell_id: str | None = None,
    ) -> Execution:
        """`cell_id` says which cell of the notebook this is, as JupyterLab does."""
        limit = seconds or cell_seconds()
        execution = Execution(unused_answers=list(answers))
        started = time.monotonic()
        request = self._send(source, cell_id)
        received: set[str | None] = {None}
        prompt = None
        iopub, stdin = self._client.iopub_channel, self._client.stdin_channel
        while (seconds := time.monotonic() - started) <= limit:
            if iopub.msg_ready():
                message = iopub.get_msg()
                received.add(message["msg_id"])
                execution.take(message)
                is_idle = message["content"].get("execution_state") == "idle"
                if is_idle and message["parent_header"].get("msg_id") == request:
                    execution.seconds = seconds
                    return execution
            elif stdin.msg_ready():
                prompt = stdin.get_msg()
            # A prompt can overtake the outputs, so the launcher names the one that it follows.
            elif prompt and prompt["metadata"].get("follows") in received:
                self._answer(prompt["content"], execution)
                prompt = None
            elif not self._manager.is_alive():
                raise StuckError("ended the kernel")
            else:
                zmq.select([iopub.socket, stdin.socket], [], [], _WATCH_SECONDS)
        raise StuckError(
            f"was still running after {limit:g} s (GUESSWORK_CELL_SECONDS sets the limit)"
        )

    def _send(self, source: str, cell_id: str | None) -> str:
        content = {"code": source, "silent": False, "allow_stdin": True, "stop_on_error": False}
        metadata = {"cellId": cell_id} if cell_id else {}
        request = self._client.session.msg("execute_request", content, metadata=metadata)
        self._client.shell_channel.send(request)
        return str(request["msg_id"])

    def _answer(self, request: dict[str, Any], execution: Execution) -> None:
        """Records the answer as JupyterLab does."""
        if not execution.unused_answers:
            self._client.input("")
            raise StuckError(f"asked {request['prompt']!r}, but there was no answer to give")
        answer = execution.unused_answers.pop(0)
        shown = HIDDEN_ANSWER if request["password"] else answer
        execution.add(v4.new_output("stream", text=f"{request['prompt']} {shown}\n"))
        self._client.input(answer)


@contextmanager
def start(
    folder: Path, name: str = "rust", variables: Mapping[str, str] | None = None
) -> Iterator[Kernel]:
    """Starts a kernel in `folder`, with these environment variables besides our own, and ends it
    afterwards whatever it is doing."""
    manager = KernelManager(kernel_name=name, shutdown_wait_time=3.0)
    with tempfile.TemporaryFile() as log:
        environment = {**os.environ, **(variables or {})}
        manager.start_kernel(cwd=str(folder), env=environment, stdout=log, stderr=log)
        client = manager.blocking_client()
        client.start_channels()
        try:
            try:
                client.wait_for_ready(START_SECONDS)
                _wait_for_evcxr(manager, client)
            except RuntimeError as error:
                log.seek(0)
                said = log.read().decode(errors="replace")
                raise CourseError(f"the Rust kernel did not start:\n{said}") from error
            yield Kernel(manager, client)
        finally:
            client.stop_channels()
            manager.shutdown_kernel()


def _wait_for_evcxr(manager: KernelManager, client: BlockingKernelClient) -> None:
    """The launcher answers before evcxr is up, and the wait must not count against a cell."""
    request = client.execute("", silent=True)
    deadline = time.monotonic() + START_SECONDS
    while manager.is_alive() and time.monotonic() < deadline:
        with suppress(Empty):
            reply = client.get_shell_msg(timeout=_WATCH_SECONDS)
            if reply["parent_header"]["msg_id"] == request and reply["content"]["status"] == "ok":
                return
    raise RuntimeError("no answer")
