"""Makes evcxr's errors legible, and restores what it leaves out of the compiler's."""

import json
import re
from contextlib import suppress

from .limits import Stop
from .messages import Json

# How a stack overflow ends a process on Linux, macOS and Windows.
_OVERFLOW = re.compile("SIGSEGV|SIGBUS|0xc00000fd")
_OVERFLOW_ADVICE = (
    "Does a function call itself without end? Every variable is gone: run the cells above again."
)
_IMPORT_ADVICE = (
    "To keep a variable, the kernel must name its type, and a name in that type is not imported.\n"
    "Add {} to this cell."
)
_DUPLICATE_CODES = ("E0119", "E0592")
_DUPLICATE_ADVICE = (
    "If this cell has run before, the kernel still has the old `impl`. Move the `impl` into the "
    "cell of its type, below the type, and restart the kernel."
)
_COLOUR = re.compile(r"\x1b\[(?:38;5;(\d+)|[39]\d)m")
# The shades of an error's margin, its quoted code and its advice. The others mark the fault.
_PLAIN_SHADES = ("115", "147", "240", "246", "249")


def error(name: str, text: str) -> Json:
    return {"ename": name, "evalue": text, "traceback": [text]}


def is_crash(content: Json) -> bool:
    return "Subprocess terminated" in content.get("evalue", "")


def explain_crash(content: Json, stop: Stop | None) -> Json:
    if stop:
        return {"ename": stop.name, "evalue": stop.what_it_did, "traceback": [stop.text()]}
    advice = [_OVERFLOW_ADVICE] if _OVERFLOW.search(content["evalue"]) else []
    return content | {"traceback": [*content["traceback"], *advice]}


def parse(said: str) -> list[Json]:
    """The compiler's diagnostics, from evcxr's answer to `:last_error_json`."""
    with suppress(ValueError):
        return [json.loads(line) or {} for line in said.split("\n") if line]
    return []


def explain(content: Json, diagnostic: Json, cell_number: int) -> Json:
    # evcxr's own count includes the launcher's requests.
    name = f"command_{cell_number}:"
    lines = [re.sub(r"command_\d+:", name, _uncoloured(line)) for line in content["traceback"]]
    # An error that is not the compiler's leaves the diagnostics of an earlier one in place.
    if diagnostic.get("message") == content["evalue"]:
        lines += _additions(diagnostic, has_place=len(lines) > 1)
    return content | {"traceback": lines}


def _uncoloured(line: str) -> str:
    """No colour is legible behind both themes' red, so bold marks the fault."""
    return _COLOUR.sub(lambda found: "" if found[1] in _PLAIN_SHADES else "\x1b[1m", line)


def _additions(diagnostic: Json, has_place: bool) -> list[str]:
    if imports := _imports_for_variable(diagnostic):
        return [_IMPORT_ADVICE.format(" or ".join(imports))]
    lines = [] if has_place else _places(diagnostic)
    # evcxr shows only the notes that point at code. The others can hold two types that differ.
    for child in diagnostic["children"]:
        if child["level"] == "note" and not child["spans"]:
            lines.append("Note: " + child["message"].replace("\n", "\n      "))
            if re.match(r"(?s) *expected .*[(< ]_[,)>`]", child["message"]):
                lines.append("      Each `_` stands for a part that is not at fault.")
    if (diagnostic["code"] or {}).get("code") in _DUPLICATE_CODES:
        lines.append(_DUPLICATE_ADVICE)
    # The rest is about code that evcxr wrote.
    return [line for line in lines if "evcxr" not in line.lower()]


def _imports_for_variable(diagnostic: Json) -> list[str]:
    """What the compiler would import, for the line in which evcxr stores a variable."""
    # evcxr may put the suggestion in the place of its error.
    if diagnostic["level"] != "help" and "put_variable" not in json.dumps(diagnostic["spans"]):
        return []
    spans = (span for part in [diagnostic, *diagnostic["children"]] for span in part["spans"])
    lines = ((span["suggested_replacement"] or "").strip() for span in spans)
    return [f"`{line}`" for line in lines if line.startswith("use ")]


def _places(diagnostic: Json) -> list[str]:
    """evcxr quotes only the present cell, but a change can break a line in another."""
    spans = [span for span in diagnostic["spans"] if span["is_primary"] and span["text"]]
    return [
        f"In the line `{span['text'][0]['text'].strip()}`\n{span['label'] or ''}".rstrip()
        for span in spans
    ]
