"""Builds by plain mdBook, which checks what the preprocessor assumes about it."""

import json
import os
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from support import PHONE, ROOT, accessibility_faults, overflow

PRINTED = "```\n\n<script>document.title = 'run'</script>\n\n{{#include book.toml}} *a* $b$"
SOURCE = 'let text = "\n# not hidden\n## two\n```\n";'


def mdbook(*arguments, **environment):
    command = [os.environ["GUESSWORK_MDBOOK"], "build", *arguments]
    done = subprocess.run(
        command, cwd=ROOT, env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert "WARN" not in done.stderr


@pytest.fixture(scope="module")
def awkward_lesson(tmp_path_factory):
    """The address of a lesson in a book that has our settings and theme, and no other chapter."""
    top = tmp_path_factory.mktemp("awkward")
    book = top / "book"
    shutil.copytree(ROOT / "book" / "theme", book / "theme")
    shutil.copy(ROOT / "book" / "book.toml", book)
    (book / "src").mkdir()
    (book / "src" / "SUMMARY.md").write_text("# Summary\n\n# Lessons\n\n# Other\n\n- [Draft]()\n")
    stream = {"output_type": "stream", "name": "stdout", "text": f"\x1b[31m{PRINTED}\x1b[0m"}
    cells = [
        {"cell_type": "markdown", "source": "# Awkward\n\n$$\\frac{\\log_2 n}{a_1 * b_2 * c}$$"},
        {"cell_type": "code", "source": SOURCE, "outputs": [stream]},
        {"cell_type": "markdown", "source": "## The end\n\n[Again](#Two-Dice,-f(x)?)"},
        {"cell_type": "markdown", "source": "### Two Dice, `f(x)`?"},
    ]
    (top / "notebooks").mkdir()
    (top / "notebooks" / "lesson.ipynb").write_text(json.dumps({"nbformat": 4, "cells": cells}))
    (top / ".manifest").write_text("notebooks/lesson.ipynb")
    manifest = (ROOT / "book" / "preprocessor" / "Cargo.toml").as_posix()
    command = f'cargo run --quiet --manifest-path "{manifest}" --'
    mdbook(book, MDBOOK_PREPROCESSOR__LESSONS__COMMAND=command)
    return (book / "book" / "lesson.html").as_uri()


def test_what_a_cell_holds_and_prints_is_plain_text(visit, awkward_lesson):
    page = visit(awkward_lesson, PHONE)
    assert page.locator("main pre > code").inner_text().strip() == SOURCE
    assert page.locator(".output pre").inner_text() == PRINTED
    expect(page.locator("main > h2")).to_have_text("The end")
    assert page.title().startswith("Awkward")
    assert overflow(page) == 0
    assert accessibility_faults(page) == []


def test_a_link_that_is_spelled_for_jupyter_reaches_its_heading(visit, awkward_lesson):
    page = visit(awkward_lesson)
    page.get_by_role("link", name="Again").click()
    expect(page.locator("h3:target")).to_have_text("Two Dice, f(x)?")


def test_maths_is_typeset_without_scripts_or_a_network(visit, awkward_lesson):
    page = visit(awkward_lesson, java_script_enabled=False, offline=True)
    above, below = (part.bounding_box() for part in page.locator("mfrac > *").all())
    assert above["y"] + above["height"] <= below["y"]
    expect(page.locator("math em")).to_have_count(0)


def test_without_the_games_a_note_says_how_to_build_them(visit, tmp_path):
    mdbook("book", "--dest-dir", tmp_path)
    page = visit((tmp_path / "play.html").as_uri())
    cure = page.locator(".widget-note:visible", has_text="rustup target add wasm32")
    expect(cure).to_have_count(5)
