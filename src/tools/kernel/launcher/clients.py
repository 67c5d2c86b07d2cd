"""The sockets that Jupyter connects to."""

import zmq

from .messages import PROTOCOL, Channel, Json, Message, Socket

_KERNEL_INFO = {
    "status": "ok",
    "protocol_version": PROTOCOL,
    "implementation": "evcxr_jupyter",
    "implementation_version": "",
    "banner": "Rust, in evcxr",
    "language_info": {
        "name": "Rust",
        "version": "",
        "mimetype": "text/rust",
        "file_extension": ".rs",
        "pygment_lexer": "rust",
        "codemirror_mode": "rust",
    },
    "help_links": [{"text": "Rust std docs", "url": "https://doc.rust-lang.org/stable/std/"}],
}


class Clients:
    def __init__(self, connection: Json, context: zmq.Context[Socket]) -> None:
        def bind(name: str, kind: int) -> Socket:
            socket = context.socket(kind)
            socket.setsockopt(zmq.LINGER, 1000)
            if kind == zmq.ROUTER:
                # A client that reconnects keeps its name, and its old connection may linger.
                socket.setsockopt(zmq.ROUTER_HANDOVER, 1)
            transport, port = connection["transport"], connection[f"{name}_port"]
            socket.bind(
                f"{transport}://{connection['ip']}{':' if transport == 'tcp' else '-'}{port}"
            )
            return socket

        self.shell = Channel(bind("shell", zmq.ROUTER), connection)
        self.control = Channel(bind("control", zmq.ROUTER), connection)
        self.stdin = Channel(bind("stdin", zmq.ROUTER), connection)
        self.iopub = Channel(bind("iopub", zmq.PUB), connection)
        self.heartbeat = bind("hb", zmq.ROUTER)

    def echo_heartbeats(self) -> None:
        while self.heartbeat.poll(0):
            self.heartbeat.send_multipart(self.heartbeat.recv_multipart())

    def publish(self, *messages: Message) -> None:
        for message in messages:
            self.iopub.send(message)

    def status(self, request: Message, state: str) -> None:
        self.publish(request.child("status", execution_state=state))

    def answer(self, channel: Channel, request: Message, **content: object) -> None:
        """Deals with a request that evcxr never sees."""
        self.status(request, "busy")
        channel.send(request.reply(**content))
        self.status(request, "idle")

    def send_kernel_info(self, channel: Channel, request: Message) -> None:
        self.answer(channel, request, **_KERNEL_INFO)
