"""The launcher's event loop: waits on every socket and pipe, and passes on what arrives."""

import os
import time
from collections.abc import Callable

import zmq

from .relay import Relay

_BUSY_TICK_SECONDS = 0.025
_IDLE_TICK_SECONDS = 0.5


def run(relay: Relay, pipes: list[int], jupyter_is_running: Callable[[], bool]) -> int:
    """Runs until a shutdown, or the end of evcxr or Jupyter. Returns the exit status."""
    clients, evcxr, executor = relay.clients, relay.evcxr, relay.executor
    handlers = {
        clients.shell: relay.on_request,
        clients.stdin: executor.on_answer,
        evcxr.iopub: relay.on_output,
        evcxr.stdin: executor.on_evcxr,
        evcxr.shell: relay.on_reply,
        clients.control: relay.on_control,
    }
    poller = zmq.Poller()
    sockets = [clients.heartbeat, *(channel.socket for channel in handlers)]
    # Windows polls only sockets. There the pipes are read at each tick.
    for source in [*sockets, *(pipes if os.name != "nt" else [])]:
        poller.register(source, zmq.POLLIN)
    relay.ping_evcxr()
    last_tick = 0.0
    while (status := evcxr.exit_status()) is None:
        working = executor.is_busy and not executor.cell.prompt
        poller.poll(round(1000 * (_BUSY_TICK_SECONDS if working else _IDLE_TICK_SECONDS)))
        clients.echo_heartbeats()
        for channel, handler in handlers.items():
            for message in channel.receive():
                handler(message)
        if relay.is_shut_down:
            return 0
        relay.advance()
        executor.read_output()
        if time.monotonic() - last_tick >= _BUSY_TICK_SECONDS:
            last_tick = time.monotonic()
            executor.tick()
            if not jupyter_is_running():
                return 0
    relay.report_death(status)
    return 1
