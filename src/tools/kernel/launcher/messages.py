"""Jupyter's wire format. jupyter_client has it too, but takes longer to import than we to start."""

import hmac
import json
import uuid
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

import zmq

Json = dict[str, Any]
Socket = zmq.Socket[bytes]

PROTOCOL = "5.3"
_DELIMITER = b"<IDS|MSG>"
_SESSION = uuid.uuid4().hex


@dataclass
class Message:
    header: Json
    parent: Json
    metadata: Json
    content: Json
    # The way back to the client that sent the request.
    route: list[bytes] = field(default_factory=list)

    @staticmethod
    def new(kind: str, **content: object) -> "Message":
        header = {
            "msg_id": uuid.uuid4().hex,
            "msg_type": kind,
            "session": _SESSION,
            "username": "kernel",
            "date": datetime.now(UTC).isoformat(),
            "version": PROTOCOL,
        }
        return Message(header, {}, {}, content)

    @property
    def kind(self) -> str:
        return str(self.header.get("msg_type"))

    @property
    def code(self) -> str:
        return str(self.content.get("code", ""))

    def answers(self, request: "Message") -> bool:
        return self.parent.get("msg_id") == request.header.get("msg_id")

    def child(self, kind: str, **content: object) -> "Message":
        """A message that this request caused."""
        child = Message.new(kind, **content)
        child.parent = self.header
        return child

    def reply(self, **content: object) -> "Message":
        reply = self.child(self.kind.replace("_request", "_reply"), **content)
        reply.route = self.route
        return reply


class Channel:
    """A socket that signs what it sends, and drops what is not signed."""

    def __init__(self, socket: Socket, connection: Json) -> None:
        self.socket = socket
        self._key = str(connection["key"]).encode()
        self._digest = connection.get("signature_scheme", "hmac-sha256").removeprefix("hmac-")

    def send(self, message: Message) -> None:
        values = (message.header, message.parent, message.metadata, message.content)
        parts = [json.dumps(value).encode() for value in values]
        self.socket.send_multipart([*message.route, _DELIMITER, self._sign(parts), *parts])

    def receive(self, most: int = 500) -> list[Message]:
        """The messages that are waiting. `most` keeps a flood from starving other channels."""
        messages = []
        for _ in range(most):
            try:
                frames = self.socket.recv_multipart(zmq.NOBLOCK)
            except zmq.Again:
                break
            if message := self._parse(frames):
                messages.append(message)
        return messages

    def _parse(self, frames: list[bytes]) -> Message | None:
        try:
            start = frames.index(_DELIMITER)
            signature, *parts = frames[start + 1 : start + 6]
            if not hmac.compare_digest(signature, self._sign(parts)):
                return None
            header, parent, metadata, content = (dict(json.loads(part) or {}) for part in parts)
        except (ValueError, TypeError):
            return None
        return Message(header, parent, metadata, content, frames[:start])

    def _sign(self, parts: list[bytes]) -> bytes:
        if not self._key:
            return b""
        return hmac.digest(self._key, b"".join(parts), self._digest).hex().encode()
