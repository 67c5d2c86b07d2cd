"""Stands between Jupyter and evcxr, and decides which request comes next.

evcxr answers nothing while it starts or runs a cell, and dies if a client leaves before its
answer. Here it has one client, which never leaves, and gets one request at a time.
"""

import os
import sys
import time
from collections import deque
from collections.abc import Callable

import zmq

from . import diagnostics
from .clients import Clients
from .evcxr import Evcxr
from .executor import Executor
from .messages import Json, Message

# A gap this long between cells is a pause.
_PAUSE_SECONDS = 0.5
_BUSY_TICK_SECONDS = 0.025
_IDLE_TICK_SECONDS = 0.5


class Relay:
    def __init__(self, clients: Clients, evcxr: Evcxr, executor: Executor) -> None:
        self._clients = clients
        self._evcxr = evcxr
        self._executor = executor
        self._queue: deque[Message] = deque()
        self._connected = False
        # A request such as a completion, which evcxr is answering by itself.
        self._forwarded: Message | None = None
        self._primed = False
        self._last_reply_at: float | None = None

    def run(self, pipes: list[int], wanted: Callable[[], bool]) -> int:
        """Relays until a shutdown, evcxr's death or `wanted` is false. Returns the exit status."""
        clients, evcxr, executor = self._clients, self._evcxr, self._executor
        handlers = {
            clients.shell: self._on_request,
            clients.stdin: executor.on_answer,
            evcxr.iopub: self._on_output,
            evcxr.stdin: executor.on_evcxr,
            evcxr.shell: self._on_reply,
        }
        poller = zmq.Poller()
        sockets = [clients.heartbeat, *(end.socket for end in [clients.control, *handlers])]
        # Windows polls only sockets. There the pipes are read at each tick.
        for source in [*sockets, *(pipes if os.name != "nt" else [])]:
            poller.register(source, zmq.POLLIN)
        evcxr.shell.send(Message.new("kernel_info_request"))
        last_tick = 0.0
        while (status := evcxr.exit_status()) is None:
            working = executor.is_busy and not executor.cell.prompt
            poller.poll(round(1000 * (_BUSY_TICK_SECONDS if working else _IDLE_TICK_SECONDS)))
            clients.beat()
            for channel, handler in handlers.items():
                for message in channel.receive():
                    handler(message)
            if not all(map(self._on_control, clients.control.receive())):
                return 0
            self._advance()
            executor.read_output()
            if time.monotonic() - last_tick >= _BUSY_TICK_SECONDS:
                last_tick = time.monotonic()
                executor.tick()
                if not wanted():
                    return 0
        self._report_death(status)
        return 1

    def _on_request(self, request: Message) -> None:
        if request.kind == "kernel_info_request":
            self._clients.introduce(self._clients.shell, request)
            if self._executor.cell_is_running:
                self._clients.status(self._executor.cell.request, "busy")
            return
        if request.kind == "execute_request":
            # The notebook shows a busy kernel, although the cell has to wait for the start-up.
            self._clients.status(request, "busy")
        self._queue.append(request)

    def _on_control(self, request: Message) -> bool:
        """Returns whether to go on."""
        control = self._clients.control
        if request.kind == "kernel_info_request":
            self._clients.introduce(control, request)
        elif request.kind == "interrupt_request":
            self._abort(self._waiting_cells())
            self._executor.interrupt()
            control.send(request.reply(status="ok"))
        elif request.kind == "shutdown_request":
            control.send(request.reply(status="ok", restart=bool(request.content.get("restart"))))
            return False
        return True

    def _on_output(self, message: Message) -> None:
        if not self._connected:
            self._connected = True
            self._executor.start_up()
        self._executor.on_evcxr(message)
        if message.kind.startswith("comm_"):
            self._clients.publish(message)
        forwarded = self._forwarded
        if forwarded and message.answers(forwarded) and "idle" in message.content.values():
            self._clients.status(forwarded, "idle")
            self._forwarded = None

    def _on_reply(self, reply: Message) -> None:
        if reply.route:
            self._clients.shell.send(reply)
        elif self._connected:
            self._executor.on_evcxr(reply)
        else:
            # evcxr's output is lost until the subscription to it has gone through.
            self._evcxr.shell.send(Message.new("kernel_info_request"))

    def _waiting_cells(self) -> list[Message]:
        return [request for request in self._queue if request.kind == "execute_request"]

    def _abort(self, requests: list[Message]) -> None:
        for request in requests:
            self._queue.remove(request)
            self._clients.answer(self._clients.shell, request, status="aborted")

    def _advance(self) -> None:
        executor = self._executor
        if executor.cell.prompt:
            self._serve_reloaded_page()
        while True:
            if reply := executor.take_reply():
                self._reply(executor.cell.request, reply)
            if not self._connected or executor.is_busy or self._forwarded:
                return
            if not self._queue:
                break
            self._begin(self._queue.popleft())
        paused = self._last_reply_at and time.monotonic() - self._last_reply_at > _PAUSE_SECONDS
        if paused and not self._primed:
            self._primed = True
            executor.prime()

    def _serve_reloaded_page(self) -> None:
        """It is a new client, and has no box in which to answer the old one's prompt."""
        old, waiting = self._executor.cell.request, self._waiting_cells()
        new = next((request for request in waiting if request.route != old.route), None)
        if not new:
            return
        self._abort([request for request in waiting if request.route == old.route])
        if new.code == old.code:
            self._queue.remove(new)
            self._clients.answer(self._clients.shell, old, status="aborted")
            self._clients.status(new, "busy")
            self._executor.carry_on(new)
        else:
            self._executor.leave_prompt()

    def _begin(self, request: Message) -> None:
        self._clients.status(request, "busy")
        if request.kind == "execute_request":
            self._primed |= "let " in request.code
            self._executor.run(request)
        else:
            self._forwarded = request
            self._evcxr.shell.send(request)

    def _reply(self, request: Message, content: Json) -> None:
        # At an error JupyterLab takes the [*] off the waiting cells, although they will run.
        if "cellId" in request.metadata and self._waiting_cells():
            content = content | {"status": "ok"}
        self._clients.shell.send(request.reply(**content))
        self._clients.status(request, "idle")
        self._last_reply_at = time.monotonic()

    def _report_death(self, status: int) -> None:
        text = f"The Rust kernel ended with status {status}. Jupyter's log has its last words."
        print(f"evcxr ended with status {status}", file=sys.stderr)
        cell, error = self._executor.cell, diagnostics.error("KernelDied", text)
        running = [cell.request] if self._executor.cell_is_running else []
        for request in [*running, *self._waiting_cells()][:1]:
            self._clients.publish(request.child("error", **error))
            self._reply(request, {"status": "error", "execution_count": cell.number, **error})
