"""Times one student's cell on a hub, alone and while another's spins, forks and fills the disk.

    python benchmark.py CHROMIUM

It needs root and Playwright. The two conditions take turns, so that other load falls on both.
"""

import json
import os
import sys
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import expect

from classroom import LESSON, Person, chromium, running_hub

ROUNDS, CELLS_EACH = 3, 7
CELL = 'println!("{}", (1..=NUMBER).filter(|n: &u32| n % 7 == 0).count());'
# Sends a cell to the kernel. `cell.ended` gives its seconds, and `cell.text` its output so far.
SEND = """code => {
    const began = performance.now(), msg_id = crypto.randomUUID();
    const header = {msg_id, msg_type: "execute_request", session: "", username: "", version: "5.3"};
    const content = {code, silent: false};
    window.cell = {text: ""};
    cell.ended = new Promise(end => socket.onmessage = event => {
        const {parent_header, content} = JSON.parse(event.data);
        if (parent_header.msg_id != msg_id) return;
        cell.text += content.text ?? content.evalue ?? "";
        if (content.execution_state == "idle") end((performance.now() - began) / 1000);
    });
    const message = {channel: "shell", header, parent_header: {}, metadata: {}, content};
    socket.send(JSON.stringify(message));
}"""


def connect(browser, hub, login):
    """A student with a kernel, on a page that costs the machine less than JupyterLab's."""
    student = Person(browser, hub, login)
    student.sign_in(then="/hub/spawn")
    expect(student.page.locator(".jp-Launcher")).to_be_visible()
    kernel = student.api("POST", "kernels", {}).json()["id"]
    student.visit("/hub/home")
    student.page.evaluate(
        """url => new Promise((open, onerror) => {
            window.socket = Object.assign(new WebSocket(url), {onopen: () => open(), onerror});
        })""",
        f"ws://127.0.0.1:{hub.port}/user/{login}/api/kernels/{kernel}/channels",
    )
    return student


def run(student, code):
    student.page.evaluate(SEND, code)
    return student.page.evaluate("cell.ended")


def measure(student, notebook, cells, saves):
    for _ in range(CELLS_EACH):
        number = 1000 + len(cells)
        cells.append(run(student, CELL.replace("NUMBER", str(number))))
        assert student.page.evaluate("cell.text") == f"{number // 7}\n"
    notebook["metadata"]["saved"] = began = time.monotonic()
    student.api("PUT", f"contents/{LESSON.name}", {"type": "notebook", "content": notebook})
    saves.append(time.monotonic() - began)
    stored = json.loads((student.hub.home(student.login) / LESSON.name).read_bytes())
    assert stored["metadata"]["saved"] == began


def main(program):
    with running_hub("name,id\nOne,one\nTwo,two\n") as hub, chromium(program) as browser:
        one, two = (connect(browser, hub, login) for login in ("one", "two"))
        notebook = one.api("GET", f"contents/{LESSON.name}").json()["content"]
        first = next(cell["source"] for cell in notebook["cells"] if cell["cell_type"] == "code")
        for student in (one, two):
            run(student, first)
        flag = hub.top / "flag"
        load = Path(__file__).with_name("load.rs").read_text().replace("FLAG", f'"{flag}"')
        idle, loaded, idle_saves, loaded_saves = [], [], [], []
        for _ in range(ROUNDS):
            measure(one, notebook, idle, idle_saves)
            flag.touch()
            two.page.evaluate(SEND, load.replace("SPINNERS", str(8 * os.cpu_count())))
            two.page.wait_for_function("cell.text")
            said = two.page.evaluate("cell.text")
            assert said.startswith("ready"), said
            measure(one, notebook, loaded, loaded_saves)
            assert len(hub.processes("two")) > 1000, "the load ended too soon"
            flag.unlink()
            two.page.evaluate("cell.ended")
    print(f"On {os.cpu_count()} cores, the other student was {said}")
    for name, cells, saves in (("idle", idle, idle_saves), ("loaded", loaded, loaded_saves)):
        print(f"{name}: median cell {median(cells):.2f} s, slowest {max(cells):.2f} s,", end=" ")
        print(f"slowest save {max(saves):.2f} s")
    print(f"ratio of the medians: {median(loaded) / median(idle):.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
