"""Decides who answers each of Jupyter's requests: the launcher, the executor or evcxr.

evcxr answers nothing while it starts or runs a cell, and dies if a client leaves before its
answer. Here it has one client, which never leaves, and gets one request at a time.
"""

import sys

from . import diagnostics
from .clients import Clients
from .evcxr import Evcxr
from .executor import Executor
from .messages import Json, Message
from .pending import Pending


class Relay:
    def __init__(self, clients: Clients, evcxr: Evcxr, executor: Executor) -> None:
        self.clients = clients
        self.evcxr = evcxr
        self.executor = executor
        self.is_shut_down = False
        self._pending = Pending(clients)
        self._connected = False
        # A request such as a completion, which evcxr is answering by itself.
        self._forwarded: Message | None = None

    def ping_evcxr(self) -> None:
        """evcxr's output is lost until the subscription to it has gone through."""
        self.evcxr.shell.send(Message.new("kernel_info_request"))

    def on_request(self, request: Message) -> None:
        if request.kind == "kernel_info_request":
            self.clients.send_kernel_info(self.clients.shell, request)
            if self.executor.cell_is_running:
                self.clients.status(self.executor.cell.request, "busy")
            return
        if request.kind == "execute_request":
            # The notebook shows a busy kernel, although the cell has to wait for the start-up.
            self.clients.status(request, "busy")
        self._pending.queue.append(request)

    def on_control(self, request: Message) -> None:
        control = self.clients.control
        if request.kind == "kernel_info_request":
            self.clients.send_kernel_info(control, request)
        elif request.kind == "interrupt_request":
            self._pending.abort(self._pending.cells())
            self.executor.interrupt()
            control.send(request.reply(status="ok"))
        elif request.kind == "shutdown_request":
            control.send(request.reply(status="ok", restart=bool(request.content.get("restart"))))
            self.is_shut_down = True

    def on_output(self, message: Message) -> None:
        if not self._connected:
            self._connected = True
            self.executor.start_up()
        self.executor.on_evcxr(message)
        forwarded = self._forwarded
        if forwarded and message.answers(forwarded) and "idle" in message.content.values():
            self.clients.status(forwarded, "idle")
            self._forwarded = None

    def on_reply(self, reply: Message) -> None:
        if reply.route:
            self.clients.shell.send(reply)
        elif self._connected:
            self.executor.on_evcxr(reply)
        else:
            self.ping_evcxr()

    def advance(self) -> None:
        """Replies to a cell that has ended, and begins the next request."""
        executor, queue = self.executor, self._pending.queue
        if executor.cell.prompt:
            self._pending.serve_reloaded_page(executor)
        while True:
            if reply := executor.take_reply():
                self._reply(executor.cell.request, reply)
            if not self._connected or executor.is_busy or self._forwarded or not queue:
                return
            self._begin(queue.popleft())

    def report_death(self, status: int) -> None:
        text = f"The Rust kernel ended with status {status}. Jupyter's log has its last words."
        print(f"evcxr ended with status {status}", file=sys.stderr)
        cell, error = self.executor.cell, diagnostics.error("KernelDied", text)
        running = [cell.request] if self.executor.cell_is_running else []
        for request in [*running, *self._pending.cells()][:1]:
            self.clients.publish(request.child("error", **error))
            self._reply(request, {"status": "error", "execution_count": cell.number, **error})

    def _begin(self, request: Message) -> None:
        self.clients.status(request, "busy")
        if request.kind == "execute_request":
            self.executor.run(request)
        else:
            self._forwarded = request
            self.evcxr.shell.send(request)

    def _reply(self, request: Message, content: Json) -> None:
        # At an error JupyterLab takes the [*] off the waiting cells, although they will run.
        if "cellId" in request.metadata and self._pending.cells():
            content = content | {"status": "ok"}
        self.clients.shell.send(request.reply(**content))
        self.clients.status(request, "idle")
