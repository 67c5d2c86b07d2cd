"""The runtime: evcxr's child process, which runs the cells and holds the variables.

evcxr reads its output by whole lines, and sends them in no fixed order with prompts and results.
So the runtime writes to the launcher's pipes instead. Text, prompts, results and the cell's end
then arrive in the order of printing, and evcxr hears only the markers that it needs.
"""

import codecs
import re
from collections import deque
from contextlib import suppress
from pathlib import Path

import psutil

from .cell import Cell
from .hidden_cells import SET_UP
from .markers import Kind, Splitter
from .pipes import Pipe, handle
from .processes import kill_tree

_FLUSH = "guesswork_flush"
_CELL_LIBRARY = re.compile(r"(?:lib)?code_(\d+)\.(?:so|dylib|dll)")
_Decoder = codecs.getincrementaldecoder("utf-8")


class Runtime:
    def __init__(self) -> None:
        self._stdout, self._stderr, self._to_evcxr = Pipe(), Pipe(), Pipe()
        self.readers = [self._stdout.reader, self._stderr.reader]
        self.inherited = [self._stdout.writer, self._stderr.writer, self._to_evcxr.reader]
        self._decoders = {pipe: _Decoder("replace") for pipe in (self._stdout, self._stderr)}
        self._splitter = Splitter()
        self._process: psutil.Process | None = None
        self._flush_command = ""
        self._flushing = False
        # The markers that evcxr gets at the cell's end.
        self._notices: set[str] = set()
        self._input: deque[str] = deque()

    @property
    def is_set_up(self) -> bool:
        """False too once evcxr has replaced the process, as it does after a crash."""
        return self._process is not None and self._process.is_running()

    def begin_set_up(self) -> str:
        """Forgets all that was meant for the last process. Returns the cell for evcxr to run."""
        self._to_evcxr.read()
        self._flushing = False
        self._notices.clear()
        self._input.clear()
        stdout, stderr, to_evcxr = map(handle, self.inherited)
        return SET_UP.substitute(flush=_FLUSH, stdout=stdout, stderr=stderr, to_evcxr=to_evcxr)

    def read(self, cell: Cell) -> None:
        # An error message is read first and shown last, so it overtakes nothing printed before it.
        errors = self._read(self._stderr)
        for kind, text in self._splitter.split(self._read(self._stdout)):
            match kind:
                case Kind.TEXT:
                    cell.print("stdout", text)
                case Kind.BOARD:
                    cell.begin_board()
                case Kind.PROMPT | Kind.PASSWORD:
                    cell.print("stderr", errors + self._read(self._stderr))
                    errors = ""
                    cell.ask(text, password=kind is Kind.PASSWORD)
                case Kind.BEGIN_CONTENT:
                    cell.begin_content(text.strip())
                case Kind.END_CONTENT:
                    cell.end_content()
                case Kind.PANIC | Kind.EARLY_RETURN | Kind.VARIABLE_LOST:
                    self._notices.add(kind + text)
                case Kind.COMPLETE:
                    self._complete()
                case Kind.REDIRECTED:
                    self._attach(*text.split(" ", 1))
        cell.print("stderr", errors)

    def read_to_end(self, cell: Cell) -> None:
        """For when the process has died: it will not finish a marker."""
        self.read(cell)
        cell.print("stdout", self._splitter.take_unfinished())

    def write_line(self, line: str) -> None:
        """Only evcxr can write to the runtime's standard input, and does so to answer a prompt."""
        self._input.append(line)
        self._to_evcxr.write(f"{Kind.PROMPT}\n")

    def next_line(self) -> str:
        """The answer to evcxr's prompt."""
        return self._input.popleft() if self._input else ""

    def resident_bytes(self) -> int:
        with suppress(psutil.Error):
            return self._process.memory_info().rss if self._process else 0
        return 0

    def kill(self) -> bool:
        """Returns whether there was a process to kill. evcxr starts a new one by itself."""
        process, self._process = self._process, None
        # A child that lived on would hold evcxr's pipe open, and evcxr waiting.
        return bool(process and kill_tree(process))

    def _read(self, pipe: Pipe) -> str:
        return self._decoders[pipe].decode(pipe.read())

    def _attach(self, process_id: str, build: str) -> None:
        """The set-up cell has run. Its library, the newest in `build`, has the flush function."""
        with suppress(psutil.Error):
            self._process = psutil.Process(int(process_id))
        folders = [*Path(build).glob("target/*/debug"), *Path(build).glob("target/*/debug/deps")]
        files = (file for folder in folders for file in folder.iterdir())
        cells = {int(x[1]): file for file in files if (x := _CELL_LIBRARY.fullmatch(file.name))}
        self._flush_command = f"LOAD_AND_RUN {cells[max(cells)]} {_FLUSH}"

    def _complete(self) -> None:
        """An unfinished line is still in Rust's buffer, so each cell is followed by a flush.

        The runtime calls that as it would a cell. On another thread it would wait for ever if a
        variable holds the lock on standard output.
        """
        self._flushing = not self._flushing
        if self._flushing:
            self.write_line(self._flush_command)
        else:
            self._to_evcxr.write("".join(f"{line}\n" for line in [*self._notices, Kind.COMPLETE]))
            self._notices.clear()
