"""Makes a cell's outputs the same on every run and on every machine."""

import os
import re
from pathlib import Path

from nbformat import NotebookNode, v4

from tools import ROOT
from tools.kernel.session import text_of

_CARGO_HOME = Path(os.environ.get("CARGO_HOME") or Path.home() / ".cargo")
_NOISE = [
    (r"\x1b\[[0-9;]*m", ""),
    (r"(?m)^note: (?:Some details are omitted|run with `RUST_BACKTRACE).*\n", ""),
    # A thread's number and a line of generated code mean nothing to the reader.
    (r"(?m)^\n?thread '.*' (?:\(\d+\) )?panicked at .*:\d+:\d+:$", "thread panicked:"),
    (re.escape(f"{ROOT}{os.sep}"), ""),
    (re.escape(f"{_CARGO_HOME / 'registry' / 'src'}") + r"[/\\][^/\\]+[/\\]", ""),
]


def tidy_text(text: str) -> str:
    for pattern, replacement in _NOISE:
        text = re.sub(pattern, replacement, text)
    return text


def tidy(outputs: list[NotebookNode], execution_count: int) -> list[NotebookNode]:
    """Standard output, then standard error, then results. How the two streams interleave varies."""
    tidied = []
    for name in ("stdout", "stderr"):
        if text := "".join(output.text for output in outputs if output.get("name") == name):
            tidied.append(v4.new_output("stream", name=name, text=tidy_text(text)))
    for output in outputs:
        if output.output_type == "error":
            output.evalue = tidy_text(output.evalue)
            output.traceback = [tidy_text(line) for line in output.traceback]
        if output.output_type == "execute_result":
            output.execution_count = execution_count
        if output.output_type != "stream":
            tidied.append(output)
    return tidied


def complaints(outputs: list[NotebookNode]) -> str:
    """What went wrong, if anything. The kernel calls a panic or an `Err` a success, and only
    standard error tells them apart."""
    bad = [out for out in outputs if out.output_type == "error" or out.get("name") == "stderr"]
    return tidy_text("".join(map(text_of, bad)))


def stable_lines(outputs: list[NotebookNode]) -> list[str]:
    """The lines that must not change. A compiler error counts by its headline alone, since each
    release of Rust rewords the advice under it."""
    lines = []
    for output in outputs:
        lines.append(f"[{output.get('name', output.output_type)}]")
        text = output.evalue if output.output_type == "error" else text_of(output)
        lines.extend(text.split("\n"))
    return lines
