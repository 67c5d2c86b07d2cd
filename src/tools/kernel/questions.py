"""Holds a question's stated answer to what its program does in the kernel."""

import re

from nbformat import NotebookNode

from tools.kernel import outputs, session

_PROGRAM = re.compile(r"(?ms)^```rust\n(.*?)^```$")
_ITEM = re.compile(r"(?m)^- \*\*([A-Z])\.\*\* (.*)$")
_ERROR_CODE = re.compile(r"\bE\d{4}\b")
_FORM = (
    "needs one ```rust block, choices such as `- **A.** …`, and in a fold a line for each that "
    "goes on with `Right.` or `No.`"
)


def is_question(cell: NotebookNode) -> bool:
    return cell.cell_type == "markdown" and "question" in cell.metadata.get("tags", [])


def problems(kernel: session.Kernel, source: str) -> list[str]:
    """Exactly one choice must fit what happens, and the fold must call that one right."""
    question, _, fold = source.partition("<details>")
    choices, reasons = dict(_ITEM.findall(question)), dict(_ITEM.findall(fold))
    programs = _PROGRAM.findall(source)
    has_verdicts = all(reason.startswith(("Right.", "No.")) for reason in reasons.values())
    if not (len(programs) == 1 and choices and list(choices) == list(reasons) and has_verdicts):
        return [_FORM]

    # In a block, it can use what the lesson has defined, and defines nothing for later cells.
    shown = outputs.tidy(kernel.run(f"{{\n{programs[0]}}};").outputs, 0)
    happened = _outcome(shown)
    fitting = [letter for letter, choice in choices.items() if _claim(choice) == happened]
    stated = [letter for letter, reason in reasons.items() if reason.startswith("Right.")]
    if len(fitting) == 1 and fitting == stated:
        return []
    text = "".join(map(session.text_of, shown)).rstrip()
    return [f"calls {stated} right, but its program fits {fitting}. It shows:\n{text}"]


def _claim(choice: str) -> tuple[str, str]:
    if choice.startswith("It doesn't compile"):
        return "error", " ".join(_ERROR_CODE.findall(choice))
    if choice.startswith("It panics"):
        return "panic", ""
    return "output", choice.strip("`")


def _outcome(shown: list[NotebookNode]) -> tuple[str, str]:
    if errors := [output.traceback[0] for output in shown if output.output_type == "error"]:
        return "error", " ".join(sorted(set(_ERROR_CODE.findall(" ".join(errors)))))
    if complaint := outputs.complaints(shown):
        return ("panic", "") if "panicked" in complaint else ("failure", complaint)
    return "output", "".join(map(session.text_of, shown)).strip()
