"""What the browser tests share: the built book, the command, and a widget's controls."""

import json
import re
import subprocess
from pathlib import Path

from playwright.sync_api import expect

ROOT = Path(__file__).resolve().parents[2]
SITE = ROOT / "book" / "book"
AXE = ROOT / "book" / "node_modules" / "axe-core" / "axe.min.js"

DESKTOP = {"viewport": {"width": 1280, "height": 900}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "color_scheme": "dark"}
DOUBLE_PRESS_MILLISECONDS = re.search(
    r"DOUBLE_PRESS_MILLISECONDS = (\d+)", (ROOT / "book/web/widgets/dom.js").read_text("utf-8")
)[1]
THEMES = ["light", "rust", "coal", "navy", "ayu"]


def chapters():
    """The address of every chapter, in the order of the contents."""
    contents = (SITE / "toc.html").read_text()
    return [page for page in re.findall(r'href="([^"]+\.html)"', contents) if "api/" not in page]


def guesswork(*arguments, typed=""):
    """What the command prints."""
    command = [ROOT / "target" / "debug" / "guesswork", *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, input=typed, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def guesswork_json(*arguments):
    return json.loads(guesswork(*arguments, "--json"))


def accessibility_faults(page, within="html"):
    """axe-core's serious and critical findings."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    run = "within => axe.run(within, { resultTypes: ['violations'], preload: false })"
    return [
        f"{fault['id']}: {node['html'][:150]} {node['failureSummary']}"
        for fault in page.evaluate(run, within)["violations"]
        for node in fault["nodes"][:5]
        if node["impact"] in ("serious", "critical")
    ]


def overflow(page):
    """By how many pixels the text is wider than the window."""
    return page.evaluate(
        """() => Math.max(...[document.documentElement, document.querySelector(".content")]
            .map((box) => box.scrollWidth - box.clientWidth))"""
    )


class Widget:
    """A widget, found and worked by the names that a screen reader hears."""

    def __init__(self, page, title):
        self.page = page
        self.box = page.get_by_role("group", name=title, exact=True)
        self.status = self.box.get_by_role("status")
        expect(self.status).not_to_be_empty()

    def field(self, label):
        return self.box.get_by_label(label, exact=True)

    def button(self, name):
        return self.box.get_by_role("button", name=name, exact=True)

    def start(self, settings, button="New game"):
        for label, value in settings.items():
            field = self.field(label)
            if field.evaluate("field => field.tagName") == "SELECT":
                field.select_option(label=value)
            else:
                field.fill(str(value))
        self.button(button).click()
        return self

    def enter(self, label, text):
        self.field(label).fill(text)
        self.field(label).press("Enter")

    def says(self, text):
        expect(self.status).to_contain_text(text)

    def pause(self):
        """Waits until another press of the same button is no longer half of a double click."""
        now = self.page.evaluate("performance.now()")
        self.page.wait_for_function(f"performance.now() > {now} + {DOUBLE_PRESS_MILLISECONDS}")

    def is_over(self):
        return self.status.get_attribute("data-tone") in ("won", "lost")

    def tab_to(self, control):
        """Moves to a control with the Tab key alone."""
        for _ in range(200):
            if control.evaluate("control => control === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reached {control}")
