"""The requests that wait their turn."""

from collections import deque

from .clients import Clients
from .executor import Executor
from .messages import Message


class Pending:
    def __init__(self, clients: Clients) -> None:
        self._clients = clients
        self.queue: deque[Message] = deque()

    def cells(self) -> list[Message]:
        return [request for request in self.queue if request.kind == "execute_request"]

    def abort(self, requests: list[Message]) -> None:
        for request in requests:
            self.queue.remove(request)
            self._clients.answer(self._clients.shell, request, status="aborted")

    def serve_reloaded_page(self, executor: Executor) -> None:
        """It is a new client, and has no box in which to answer the old one's prompt."""
        old, waiting = executor.cell.request, self.cells()
        new = next((request for request in waiting if request.route != old.route), None)
        if not new:
            return
        self.abort([request for request in waiting if request.route == old.route])
        if new.code == old.code:
            self.queue.remove(new)
            self._clients.answer(self._clients.shell, old, status="aborted")
            self._clients.status(new, "busy")
            executor.resume(new)
        else:
            executor.leave_prompt()
