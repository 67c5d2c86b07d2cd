"""`cargo xtask lab` in Chromium: a slow start, edits, errors and prompts."""

import json
import re
import socket
import subprocess
import threading
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from support import ROOT

TIMEOUT_MILLISECONDS = 300_000
GATE = """while std::path::Path::new("gate").exists() {
    std::thread::sleep(std::time::Duration::from_millis(100));
};"""
# evcxr runs this before it answers anybody.
DELAY = f"[evcxr]\nprelude = '''{GATE}'''"
RIGHT = "fn count_codes(n: u32, d: u32) -> u32 { (0..d).map(|used| n - used).product() }"
CELLS = [
    ':dep guesswork = { path = "..", default-features = false, features = ["notebook"] }\n'
    "use guesswork::{check, mastermind::*, play};\nlet kept = 6 * 7;",
    RIGHT,
    "check::count_codes(count_codes)?",
    "kept",
]
GAME = "play::mastermind(&mut Game::new(Rules::new(6, 3)?, 413)?, &mut play::Console::notebook())?;"
MEMORY = """let mut cards = guesswork::memory::Game::new(&[1, 38, 38, 1])?;
play::memory(&mut cards, &mut play::Console::notebook())?;"""
HANGMAN = """if let Some(mut game) = play::hangman_word(&mut play::Console::notebook())? {
    play::hangman(&mut game, &mut play::Console::notebook())?;
};"""
# Counts the kernel's replies. `promptFirst` holds the outputs back until the next prompt.
WIRETAP = """
const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
Object.assign(window, { introductions: 0, promptFirst: false });
Object.defineProperty(WebSocket.prototype, "onmessage", { set(handle) {
    const held = [];
    set.call(this, (event) => {
        const text = event.data.byteLength ? new TextDecoder().decode(event.data) : event.data;
        if (promptFirst && text.includes("iopub")) return held.push(event);
        promptFirst = false;
        [event, ...held.splice(0)].forEach((next) => handle(next));
        introductions += text.includes("kernel_info_reply");
    });
} });
"""
ANSWER, CHECK, VARIABLE, SCRATCH = 1, 2, 3, 4


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my work")
    blank = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    cells = [blank | {"id": f"c{i}", "source": source} for i, source in enumerate([*CELLS, ""])]
    metadata = {"kernelspec": {"name": "rust", "language": "rust", "display_name": "Rust"}}
    content = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    (folder / "trial.ipynb").write_text(json.dumps(content))
    (folder / "evcxr.toml").write_text(DELAY)
    (folder / "gate").touch()
    return folder


@pytest.fixture(scope="module")
def lab(browser, folder):
    command = ["cargo", "xtask", "lab", "--no-browser", "--port=0", "--student", folder]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, encoding="utf-8") as server:
        page = browser.new_page(viewport={"width": 1100, "height": 900})
        try:
            found = (re.search(r"(http://[^/]+)\S*\?token=(\w+)", line) for line in server.stderr)
            site, token = next(filter(None, found)).groups()
            log = []
            threading.Thread(target=lambda: log.extend(server.stderr), daemon=True).start()
            # Jupyter prints its address a moment before it listens.
            while not is_listening(urlsplit(site)):
                assert server.poll() is None
            page.set_default_timeout(TIMEOUT_MILLISECONDS)
            yield Lab(page, f"{site}/doc/tree/trial.ipynb?token={token}")
            assert not [line for line in log if "AsyncIOLoopKernelRestarter" in line]
        finally:
            page.close()
            server.terminate()
            server.wait(60)


def is_listening(site):
    with socket.socket() as probe:
        return probe.connect_ex((site.hostname, site.port)) == 0


class Lab:
    def __init__(self, page, address):
        self.page = page
        self.prompt = page.locator(".jp-Stdin-input")
        page.on("dialog", lambda dialog: dialog.accept())
        page.add_init_script(WIRETAP)
        page.goto(address)
        self.wait_for_kernel()

    def wait_for_kernel(self):
        """JupyterLab shows "idle" before it has a kernel, and ignores a restart until then."""
        self.page.wait_for_function("introductions > 0", polling=100)

    def reload(self):
        self.page.reload()
        self.wait_for_kernel()

    def answer(self, text):
        box = self.prompt.element_handle()
        box.fill(text)
        box.press("Enter")
        box.wait_for_element_state("hidden")

    def cell(self, index):
        return self.page.locator(".jp-Notebook .jp-CodeCell").nth(index)

    def mark(self, index):
        return self.cell(index).locator(".jp-InputPrompt")

    def fill(self, index, source):
        editor = self.cell(index).locator(".cm-content")
        editor.click()
        if source is not None:
            editor.fill(source)

    def run(self, index, source=None):
        self.fill(index, source)
        self.page.keyboard.press("Control+Enter")

    def shows(self, index, text):
        output = self.cell(index).locator(".jp-OutputArea")
        expect(output).to_contain_text(text, timeout=TIMEOUT_MILLISECONDS)
        return output

    def press(self, command):
        self.page.locator(f'.jp-NotebookPanel-toolbar [data-command="notebook:{command}"]').click()

    def play(self):
        self.run(SCRATCH, GAME)
        self.prompt.wait_for()


@pytest.fixture(scope="module")
def ready(lab, folder):
    """After *Restart Kernel and Run All Cells* on a kernel that has not finished starting."""
    lab.page.evaluate("introductions = 0")
    lab.press("restart-run-all")
    lab.page.locator(".jp-Dialog .jp-mod-accept").click()
    waiting = lab.mark(VARIABLE)
    expect(waiting).to_have_text("[*]:", timeout=TIMEOUT_MILLISECONDS)
    lab.wait_for_kernel()
    (folder / "gate").unlink()
    lab.shows(VARIABLE, "42")
    return lab


def test_restart_and_run_all_waits_for_a_slow_start(ready):
    ready.shows(CHECK, "✓")
    expect(ready.mark(0)).to_have_text("[1]:")


def test_a_check_says_that_it_has_not_seen_an_edit(ready):
    ready.fill(ANSWER, RIGHT.replace("n - used", "n"))
    ready.run(CHECK)
    ready.shows(CHECK, "`count_codes` as you last ran it")


def test_the_panels_of_a_figure_stand_in_their_rows(ready):
    chart = 'guesswork::picture::Chart::new("t", "x", "y").bars("", &[(1.0, 1.0)])'
    ready.run(SCRATCH, f"guesswork::picture::Chart::subplots(&vec![{chart}; 3], 2)?")
    panels = ready.cell(SCRATCH).locator(".jp-OutputArea img")
    expect(panels).to_have_count(3, timeout=TIMEOUT_MILLISECONDS)
    tops = """async (all) => {
        await Promise.all(all.map((image) => image.decode()));
        return all.map((image) => image.y);
    }"""
    first, second, third = panels.evaluate_all(tops)
    assert first == second < third


def test_run_all_is_seen_to_go_on_after_a_cell_that_fails(ready, folder):
    (folder / "gate").touch()
    ready.fill(ANSWER, "1 +")
    ready.fill(CHECK, f'println!("begun"); {GATE}')
    ready.page.get_by_role("menuitem", name="Run", exact=True).click()
    ready.page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
    ready.shows(ANSWER, "expected expression")
    ready.shows(CHECK, "begun")
    mark = ready.mark(VARIABLE).inner_text()
    (folder / "gate").unlink()
    ready.shows(VARIABLE, "42")
    assert mark == "[*]:"


def test_memory_keeps_its_box_and_one_board_whichever_comes_first(ready):
    ready.run(SCRATCH, MEMORY)
    for move, card in enumerate("123214"):
        output = ready.shows(SCRATCH, f"Turn {move // 2 + 1}, {('first', 'second')[move % 2]} card")
        expect(output.locator(".jp-RenderedText", has_text="┌")).to_have_count(1)
        expect(ready.prompt).to_be_in_viewport()
        ready.page.evaluate(f"promptFirst = {json.dumps(move < 3)}")
        ready.answer(card)
    output = ready.shows(SCRATCH, "You Win!")
    expect(output).not_to_contain_text("no match")
    expect(output).to_be_in_viewport(ratio=0.9)


def test_stop_at_a_prompt_leaves_the_game(ready):
    ready.play()
    ready.press("interrupt-kernel")
    ready.shows(SCRATCH, "You left the game")
    expect(ready.prompt).to_have_count(0)
    ready.shows(SCRATCH, "I have a code")
    ready.run(VARIABLE, "kept + 1")
    ready.shows(VARIABLE, "43")


def test_after_a_reload_the_same_cell_carries_the_game_on(ready):
    ready.run(SCRATCH, HANGMAN)
    ready.answer("owl")
    ready.answer("w")
    ready.shows(SCRATCH, "*w*")
    ready.reload()
    ready.run(SCRATCH, HANGMAN)
    ready.prompt.wait_for()
    ready.shows(SCRATCH, "*w*")
    ready.answer("owl")
    ready.shows(SCRATCH, "You Win!")
