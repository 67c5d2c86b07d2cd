"""A real hub, run by the teacher's own commands, and a browser window for each person on it."""

import csv
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).resolve().parents[3]
LESSON = ROOT / "notebooks" / "01-gen-vector.ipynb"
TIMEOUT_SECONDS = 300

expect.set_options(timeout=TIMEOUT_SECONDS * 1000)

# A background job inherits an ignored Ctrl-C, and would pass that on.
signal.signal(signal.SIGINT, signal.default_int_handler)


def wait_until(condition, seconds=TIMEOUT_SECONDS):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.25)


def xtask(*arguments):
    result = subprocess.run(
        ["cargo", "xtask", *arguments], cwd=ROOT, capture_output=True, encoding="utf-8"
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


class Hub:
    def __init__(self, top):
        self.top, self.folder, self.roster = top, top / "hub", top / "roster.csv"
        # Naming an install from an earlier run saves two minutes.
        self.prefix = Path(os.environ.get("GUESSWORK_TEST_PREFIX", top / "install"))
        self.stem = f"guesswork-test-{os.getpid()}"
        self.process = None
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.address = f"http://127.0.0.1:{self.port}"

    def start(self, *options):
        settings = {"dir": self.folder, "roster": self.roster, "prefix": self.prefix}
        settings |= {"port": self.port, "accounts": self.stem}
        command = ["cargo", "xtask", "hub", "--yes", *options]
        command += [f"--{name}={value}" for name, value in settings.items()]
        with (self.top / "log").open("w") as log:
            self.process = subprocess.Popen(command, cwd=ROOT, stdout=log, stderr=log)
        wait_until(lambda: "The hub is at" in self.log() or self.process.poll() is not None, 1800)
        assert self.process.poll() is None, self.log()

    def stop(self):
        if self.process:
            self.process.send_signal(signal.SIGINT)
            self.process.wait(TIMEOUT_SECONDS)

    def log(self):
        return (self.top / "log").read_text(encoding="utf-8")

    def task(self, *arguments):
        return xtask("hub", "--yes", f"--dir={self.folder}", *arguments)

    def password(self, login):
        with (self.folder / "private" / "new-passwords.csv").open(encoding="utf-8-sig") as sheet:
            return next(row["password"] for row in csv.DictReader(sheet) if row["login"] == login)

    def account(self, login):
        members = json.loads((self.folder / "private" / "members.json").read_text(encoding="utf-8"))
        return next(member["account"] for member in members if member["login"] == login)

    def home(self, login):
        return self.folder / "homes" / self.account(login)

    def processes(self, login):
        listing = ["ps", "--no-headers", "-o", "stat,pid", "--user", self.account(login)]
        lines = subprocess.run(listing, capture_output=True, text=True).stdout.splitlines()
        return [line.split()[1] for line in lines if not line.startswith("Z")]

    def seen_by(self, login, path):
        """Where `path` lies for their processes, which have temporary folders of their own."""
        return Path(f"/proc/{self.processes(login)[0]}/root{path}")


@contextmanager
def running_hub(roster, *options):
    assert os.geteuid() == 0, "a hub makes system accounts, so it needs root"
    # Students could not enter pytest's own temporary folder.
    top = Path(tempfile.mkdtemp(prefix="guesswork-test-", dir="/var/lib"))
    top.chmod(0o755)
    hub = Hub(top)
    hub.roster.write_text(roster, encoding="utf-8")
    try:
        hub.start(*options)
        yield hub
    finally:
        hub.stop()
        print(hub.log())
        if hub.folder.exists():
            hub.task("undo")
        shutil.rmtree(top)


@contextmanager
def chromium(program):
    with sync_playwright() as playwright:
        offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu", offline])


class Person:
    def __init__(self, browser, hub, login):
        self.hub, self.login = hub, login
        window = browser.new_context(
            viewport={"width": 1280, "height": 900}, ignore_https_errors=True
        )
        window.set_default_timeout(TIMEOUT_SECONDS * 1000)
        self.page = window.new_page()
        self.notebook = self.page.locator(".jp-NotebookPanel:not(.lm-mod-hidden)")
        self.cells = self.notebook.locator(".jp-CodeCell")

    def visit(self, path):
        return self.page.goto(self.hub.address + path)

    def sign_in(self, password=None, then="/hub/home"):
        self.visit(f"/hub/login?next={quote(then)}")
        self.page.get_by_label("Username").fill(self.login)
        typed = self.hub.password(self.login) if password is None else password
        self.page.locator("#password_input").fill(typed)
        with self.page.expect_navigation():
            self.page.get_by_role("button", name="Sign in").click()

    def api(self, method, path, body=None):
        """A request to their own server, as JupyterLab makes it."""
        address = f"{self.hub.address}/user/{self.login}/api/{path}"
        cookies = self.page.context.cookies(address)
        xsrf = next(x["value"] for x in cookies if x["name"] == "_xsrf" and "user" in x["path"])
        headers = {"X-XSRFToken": xsrf}
        return self.page.request.fetch(address, method=method, data=body, headers=headers)

    def sign_in_at_institution(self):
        self.visit("/hub/login")
        self.page.get_by_role("button", name="Sign in with Example University").click()
        self.page.get_by_label("Name").fill(self.login)
        with self.page.expect_navigation() as arrival:
            self.page.keyboard.press("Enter")
        return arrival.value

    def open(self, name):
        self.page.locator(".jp-DirListing-item", has_text=name).dblclick()
        expect(self.page.locator("#jp-main-statusbar")).to_contain_text("Rust | Idle")

    def dismiss_dialogs(self):
        """From now on. JupyterLab may ask for another kernel, or whether to save a notebook."""

        def dismiss(dialog):
            print(dialog.inner_text())
            dialog.get_by_role("button", name=re.compile("^(Ok|Discard|No Kernel)")).first.click()

        self.page.add_locator_handler(self.page.locator(".jp-Dialog"), dismiss, no_wait_after=True)

    def close(self, name):
        tab = self.page.locator(".lm-DockPanel .lm-TabBar-tab", has_text=name)
        tab.locator(".lm-TabBar-tabCloseIcon").click()
        expect(tab).to_have_count(0)

    def menu(self, title, item):
        self.page.locator(".lm-MenuBar-itemLabel").get_by_text(title, exact=True).click()
        self.page.locator(".lm-Menu-itemLabel").get_by_text(item, exact=True).click()

    def type_into(self, cell, code):
        cell.locator(".cm-content").click()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(code)

    def solve(self, function):
        """Types the lesson's own solution over the stub."""
        sources = ("".join(cell["source"]) for cell in json.loads(LESSON.read_bytes())["cells"])
        solution = next(source for source in sources if f"fn {function}(" in source)
        code = "\n".join(line for line in solution.splitlines() if "SOLUTION" not in line)
        self.type_into(self.cells.filter(has_text=f"fn {function}(").first, code)

    def run(self, cell):
        cell.locator(".cm-content").click()
        self.page.keyboard.press("Control+Enter")
        return cell.locator(".jp-OutputArea")

    def save(self, name, holding):
        self.page.keyboard.press("Control+s")
        file = self.hub.home(self.login) / name
        wait_until(lambda: holding in file.read_text(encoding="utf-8"))
