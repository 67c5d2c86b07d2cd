"""What the page shows under one cell.

Outputs and prompts reach the page by separate sockets, in either order, and erasing the outputs
also erases an input box. So a board is not erased when the next one comes. The order to erase it
is sent right after it, marked to wait for the next output, and that is the page's own echo of the
player's answer.
"""

import json
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace

from .limits import MAX_CHARACTERS, Stream, shorten
from .messages import Json, Message

HIDDEN_ANSWER = "········"


class Cell:
    def __init__(self, request: Message, number: int) -> None:
        self.request = request
        self.number = number
        # The prompt that waits for an answer, and whether the page has been sent it.
        self.prompt: Message | None = None
        self.prompt_sent = False
        # When the user asked to leave the cell's prompt.
        self.left_at: float | None = None
        self._streams: defaultdict[str, Stream] = defaultdict(Stream)
        self._unsent = {"stdout": "", "stderr": ""}
        # The text on the page, for when it has to be shown again.
        self._shown: list[tuple[str, str]] = []
        self._has_board = False
        # The cell's result in each MIME type, and the type that is being printed.
        self._content: dict[str, str] = {}
        self._mime_type: str | None = None

    def print(self, name: str, text: str) -> None:
        if name == "stdout" and self._mime_type is not None:
            self._content[self._mime_type] += text
        elif text:
            self._unsent[name] += self._streams[name].add(text)

    def begin_board(self) -> None:
        self._has_board = True

    def ask(self, prompt: str, password: bool) -> None:
        self.prompt = self.request.child("input_request", prompt=prompt, password=password)
        self.prompt_sent = False

    def begin_content(self, mime_type: str) -> None:
        self._mime_type = mime_type
        self._content[mime_type] = ""

    def end_content(self) -> None:
        self._mime_type = None

    def is_flood(self) -> bool:
        endless_result = sum(map(len, self._content.values())) > 5 * MAX_CHARACTERS
        return endless_result or any(stream.is_flood() for stream in self._streams.values())

    def seconds_since_left(self) -> float:
        return time.monotonic() - self.left_at if self.left_at else 0.0

    def take_printed(self) -> list[Message]:
        """The text not yet sent, joined: Jupyter drops messages that come too fast."""
        unsent = [(name, text) for name, text in self._unsent.items() if text]
        self._unsent = dict.fromkeys(self._unsent, "")
        self._shown += unsent
        return [self.request.child("stream", name=name, text=text) for name, text in unsent]

    def take_all_printed(self) -> list[Message]:
        """With the end of an output that was too long."""
        for name, stream in self._streams.items():
            self._unsent[name] += stream.ending()
        self._streams.clear()
        return self.take_printed()

    def take_result(self) -> list[Json]:
        if self._mime_type is not None:
            del self._content[self._mime_type]
        data = {kind: _value(kind, text) for kind, text in self._content.items()}
        self._content, self._mime_type = {}, None
        return [{"data": data, "metadata": {}}] if data else []

    def take_prompt(self) -> tuple[list[Message], Message]:
        """The outputs that go with the prompt, and the prompt. No output may follow them."""
        assert self.prompt
        self.prompt_sent = True
        outputs = self.take_all_printed()
        if self._has_board:
            outputs.append(self.request.child("clear_output", wait=True))
        # A client that wants the outputs first can wait for the last of them.
        metadata: Json = {"follows": outputs[-1].header["msg_id"]} if outputs else {}
        return outputs, replace(self.prompt, metadata=metadata, route=self.request.route)

    def close_prompt(self, answer: str | None) -> None:
        """Notes what the page does with an answer."""
        assert self.prompt
        if self._has_board:
            self._shown.clear()
        if answer is not None:
            echo = HIDDEN_ANSWER if self.prompt.content["password"] else answer
            self._shown.append(("stdout", f"{self.prompt.content['prompt']} {echo}\n"))
        self.prompt, self.prompt_sent, self._has_board = None, False, False

    def leave_prompt(self) -> list[Message]:
        """Shows the output anew, as only that takes an input box off the page."""
        self.left_at = self.left_at or time.monotonic()
        had_box = self.prompt_sent
        self.close_prompt(None)
        # JupyterLab erases nothing, not even the box, under a cell that has no output.
        filler = self.request.child("stream", name="stdout", text="\n")
        erasing = self.request.child("clear_output", wait=False)
        return [filler, erasing, *self._show_again()] if had_box else []

    def move_to(self, request: Message) -> list[Message]:
        """Carries on, at its prompt, under the cell of another request."""
        assert self.prompt
        self.request = request
        self.ask(**self.prompt.content)
        return self._show_again()

    def _show_again(self) -> list[Message]:
        texts = {name: "".join(x for n, x in self._shown if n == name) for name in self._unsent}
        return [self.request.child("stream", name=name, text=x) for name, x in texts.items() if x]


def _value(mime_type: str, text: str) -> object:
    text = text.removesuffix("\n")
    if "json" in mime_type:
        with suppress(ValueError):
            return json.loads(text)
    return shorten(text) if mime_type == "text/plain" else text
