"""Runs one request at a time in evcxr: a user's cell, with the launcher's own before and after."""

import re
import sys
from collections.abc import Generator
from dataclasses import dataclass, field
from itertools import chain, repeat

from . import diagnostics, hidden_cells
from .cell import Cell
from .clients import Clients
from .dependencies import Dependencies
from .evcxr import Evcxr
from .limits import FLOOD, INTERRUPT, Stop, memory_stop, read_cell_megabytes
from .messages import Json, Message
from .runtime import Runtime
from .stale import Definitions

# What leaves any of the course's games, and keeps the variables.
_QUIT = "/quit"
_QUIT_SECONDS = 3
_SET_UP_TRIES = 3
# These commands replace the runtime, which must be set up before the rest of the cell runs.
_RESTART = re.compile(r"^ *:(?:clear|restart) *$", re.MULTILINE)


class SetUpError(Exception):
    """The runtime could not be set up, so no cell can run."""


@dataclass
class Evaluation:
    """One request to evcxr. It is over when both its sockets have said so."""

    request: Message
    errors: list[Json] = field(default_factory=list)
    results: list[Json] = field(default_factory=list)
    status: str | None = None
    idle: bool = False


# Yields each source for evcxr, and is resumed when that is over.
Job = Generator[str, Evaluation, None]


class Executor:
    def __init__(
        self, clients: Clients, evcxr: Evcxr, runtime: Runtime, dependencies: Dependencies
    ) -> None:
        self._clients = clients
        self._evcxr = evcxr
        self._runtime = runtime
        self._dependencies = dependencies
        self._definitions = Definitions()
        self._megabytes = read_cell_megabytes()
        self._job: tuple[Job, Evaluation] | None = None
        # The latest cell. A thread that it started may print after its end.
        self.cell = Cell(Message.new("execute_request"), 0)
        self.cell_is_running = False
        self._interrupted = False
        # Why we killed the runtime, until a cell has told the user.
        self._stop: Stop | None = None
        # The content of the latest cell's reply, until the relay takes it.
        self._reply: Json | None = None

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def start_up(self) -> None:
        self._start(self._start_up())

    def run(self, request: Message) -> None:
        self.cell = Cell(request, self.cell.number + (not request.content.get("silent")))
        self.cell_is_running, self._interrupted = True, False
        self._announce()
        self._start(self._run_cell(self.cell))

    def take_reply(self) -> Json | None:
        reply, self._reply = self._reply, None
        return reply

    def on_evcxr(self, message: Message) -> None:
        if message.kind == "input_request":
            self._evcxr.stdin.send(Message.new("input_reply", value=self._runtime.next_line()))
        if not self._job or not message.answers(self._job[1].request):
            return
        job, evaluation = self._job
        if message.kind == "error":
            evaluation.errors.append(message.content)
        elif message.kind == "execute_result":
            evaluation.results.append(message.content)
        elif message.kind == "execute_reply":
            evaluation.status = message.content["status"]
        elif message.kind == "stream":
            print(message.content["text"], end="", file=sys.stderr)
        evaluation.idle |= message.content.get("execution_state") == "idle"
        if evaluation.idle and evaluation.status:
            try:
                self._evaluate(job, job.send(evaluation))
            except StopIteration:
                self._job = None

    def read_output(self) -> None:
        cell = self.cell
        self._runtime.read(cell)
        if not cell.prompt or cell.prompt_sent:
            return
        if cell.left_at:
            self.leave_prompt()
        elif not cell.request.content.get("allow_stdin"):
            self._answer("")
        else:
            outputs, prompt = cell.take_prompt()
            self._clients.publish(*outputs)
            self._clients.stdin.send(prompt)

    def on_answer(self, answer: Message) -> None:
        # The box of a prompt that was left can stay on the page. Its answer is not the next one's.
        prompt = self.cell.prompt
        if prompt and (answer.answers(prompt) or answer.parent.get("msg_type") != prompt.kind):
            self._answer(str(answer.content.get("value", "")))

    def leave_prompt(self) -> None:
        self._clients.publish(*self.cell.leave_prompt())
        self._runtime.write_line(_QUIT)

    def resume(self, request: Message) -> None:
        """Shows the waiting prompt, and all before it, under the cell of `request`."""
        outputs = self.cell.move_to(request)
        self._announce()
        self._clients.publish(*outputs)

    def interrupt(self) -> None:
        if self.cell.prompt:
            self.leave_prompt()
        elif self.cell_is_running:
            self._kill(INTERRUPT)

    def tick(self) -> None:
        """Shows what has been printed, and stops a cell that has broken a limit."""
        cell = self.cell
        if not cell.prompt:
            self._clients.publish(*cell.take_printed())
        if self._runtime.resident_bytes() > self._megabytes * 2**20:
            self._kill(memory_stop(self._megabytes))
        elif self.cell_is_running and cell.is_flood():
            self._kill(FLOOD)
        elif self.cell_is_running and cell.seconds_since_left() > _QUIT_SECONDS:
            self._kill(INTERRUPT)

    def _answer(self, line: str) -> None:
        self.cell.close_prompt(line)
        self._runtime.write_line(line)

    def _kill(self, stop: Stop) -> None:
        self._interrupted = True
        if self._runtime.kill():
            self._stop = stop

    def _announce(self) -> None:
        request, number = self.cell.request, self.cell.number
        if not request.content.get("silent"):
            echo = request.child("execute_input", code=request.code, execution_count=number)
            self._clients.publish(echo)

    def _start(self, job: Job) -> None:
        if (source := next(job, None)) is not None:
            self._evaluate(job, source)

    def _evaluate(self, job: Job, source: str) -> None:
        self._dependencies.prepare(source)
        request = Message.new("execute_request", code=source, allow_stdin=True)
        self._job = job, Evaluation(request)
        self._evcxr.shell.send(request)

    def _start_up(self) -> Job:
        yield hidden_cells.OFFLINE
        yield from self._set_up_runtime()

    def _set_up_runtime(self) -> Job:
        # evcxr replaces a dead runtime only when a cell has failed in it, so a try may fail.
        errors: list[Json] = []
        for _ in range(_SET_UP_TRIES):
            if not self._runtime.is_set_up:
                errors = (yield self._runtime.begin_set_up()).errors
        if errors:
            raise SetUpError(errors[0]["evalue"])

    def _run_hidden(self, source: str) -> Job:
        for error in (yield source).errors:
            print(f"`{source}`: {error['evalue']}", file=sys.stderr)
        yield from self._set_up_runtime()

    def _run_cell(self, cell: Cell) -> Job:
        source = cell.request.code
        self._definitions.record_deleted(cell.request.metadata.get("deletedCells") or [])
        if refusal := self._definitions.refusal(source):
            self._finish(cell, [], [diagnostics.error("NotChecked", refusal)])
            return
        cell.print("stdout", self._definitions.warning(source))
        yield from self._set_up_runtime()
        for first in [*_RESTART.findall(source), self._dependencies.to_add_first(source)]:
            if first:
                yield from self._run_hidden(first)
        if self._interrupted:
            self._stop = None
            self._finish(cell, [], [diagnostics.explain_crash({}, INTERRUPT)])
            return

        evaluation = yield self._dependencies.redirect(_RESTART.sub("", source))
        errors = evaluation.errors
        if any(map(diagnostics.is_crash, errors)):
            self._runtime.read_to_end(cell)
            errors, self._stop = [diagnostics.explain_crash(errors[0], self._stop)], None
        elif errors:
            errors = self._explain(cell, errors, (yield hidden_cells.LAST_DIAGNOSTICS))
        succeeded = evaluation.status == "ok"
        self._definitions.record(source, cell.request.metadata.get("cellId"), succeeded)
        self._finish(cell, evaluation.results, errors, self._definitions.reminder(source))
        yield from self._set_up_runtime()

    def _explain(self, cell: Cell, errors: list[Json], details: Evaluation) -> list[Json]:
        for error in errors:
            if cause := self._definitions.cause(cell.request.code, error["evalue"]):
                return [diagnostics.error("NotChecked", cause)]
        found = chain(diagnostics.parse(details.errors[0]["evalue"]), repeat({}))
        return [diagnostics.explain(error, next(found), cell.number) for error in errors]

    def _finish(self, cell: Cell, results: list[Json], errors: list[Json], note: str = "") -> None:
        # Standard error has no end marker, and needs none: the cell's writes to it have returned.
        self._runtime.read(cell)
        if cell.prompt:
            self._clients.publish(*cell.leave_prompt())
        if self._stop:
            cell.print("stderr", f"{self._stop.text()}\n")
        request, count = cell.request, {"execution_count": cell.number}
        self._clients.publish(
            *cell.take_all_printed(),
            *(request.child("execute_result", **x | count) for x in results + cell.take_result()),
            *(request.child("error", **error) for error in errors),
            *([request.child("stream", name="stdout", text=note)] if note else []),
        )
        self._reply = count | ({"status": "error", **errors[0]} if errors else {"status": "ok"})
        self.cell_is_running, self._stop = False, None
