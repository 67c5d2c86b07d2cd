import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from support import (
    PHONE,
    ROOT,
    SITE,
    THEMES,
    Widget,
    accessibility_faults,
    chapters,
    overflow,
)

LESSONS = sorted((ROOT / "notebooks").glob("*.ipynb"))
PROSE = """() => {
    const main = document.querySelector("main").cloneNode(true);
    main.querySelectorAll(".widget, .buttons").forEach((part) => part.remove());
    return main.textContent;
}"""


def wait_for_widgets(page):
    expect(page.locator("[data-widget] .widget-note")).to_have_count(0)


def open_folds(page):
    page.evaluate("document.querySelectorAll('details').forEach((fold) => { fold.open = true; })")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


@pytest.mark.parametrize("chapter", chapters())
def test_a_chapter_is_sound_on_a_desktop_on_a_phone_and_without_scripts(visit, chapter):
    asked = []
    page = visit(chapter, prepare=lambda page: page.on("request", lambda r: asked.append(r.url)))
    wait_for_widgets(page)
    open_folds(page)
    assert accessibility_faults(page) == []
    assert page.evaluate("[...document.images].every((image) => image.naturalWidth > 0)")
    has_widgets = page.locator("[data-widget]").count() > 0
    assert any("/widgets/" in url for url in asked) == has_widgets

    phone = visit(chapter, PHONE)
    wait_for_widgets(phone)
    open_folds(phone)
    assert overflow(phone) == 0
    assert accessibility_faults(phone) == []

    plain = visit(chapter, java_script_enabled=False)
    assert plain.evaluate(PROSE) == page.evaluate(PROSE)
    expect(plain.locator(".widget-note:visible")).to_have_count(page.locator(".widget").count())


def test_widgets_in_mid_game_fit_a_phone_in_every_theme(visit):
    page = visit("play.html?games=1000&seed=7", PHONE)
    Widget(page, "The experiment").says("The computer won")
    mastermind = Widget(page, "Mastermind")
    mastermind.start({"You": "hold the code", "Digits 1 to": 9, "Length": 9})
    mastermind.button("0 in place").tap()
    memory = Widget(page, "Memory")
    for _ in range(2):
        memory.box.get_by_role("button", name="Card 1,").tap()
    hangman = Widget(page, "Hangman")
    hangman.start({"Word": "typed by a friend", "Secret word": "antidisestablishmentarianism"})
    for guess in ["a", "z", "w" * 28]:
        hangman.enter("Letter or word", guess)
    # The last choice leaves the shared window as it was.
    for theme in [*THEMES, "Auto"]:
        page.get_by_role("button", name="Change theme").tap()
        page.get_by_role("menuitem", name=theme).tap()
        page.keyboard.press("Escape")
        assert accessibility_faults(page) == [], theme
    assert overflow(page) == 0
    spilling = "boxes => boxes.filter((box) => box.scrollWidth > box.clientWidth).length"
    assert page.locator(".widget, .widget .table, .scroller").evaluate_all(spilling) == 0


def test_the_webassembly_is_small():
    assert len(gzip.compress((SITE / "widgets" / "guesswork_bg.wasm").read_bytes())) < 250_000


@pytest.mark.parametrize("notebook", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_has_its_outputs_its_folds_and_its_download(visit, notebook):
    page = visit(f"{notebook.stem}.html")
    cells = json.loads(notebook.read_text())["cells"]
    solutions = [cell for cell in cells if cell["metadata"].get("nbgrader", {}).get("solution")]
    expect(page.locator(".output")).to_have_count(sum(bool(cell.get("outputs")) for cell in cells))
    expect(page.locator("details.solution")).to_have_count(len(solutions))
    expect(page.locator("details[open]")).to_have_count(0)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download this lesson").click()
    assert download.value.suggested_filename == notebook.name
    assert download.value.path().read_bytes() == notebook.read_bytes()


def test_search_finds_gen_vector(visit):
    page = visit("index.html")
    page.get_by_role("button", name="Toggle Searchbar").click()
    page.get_by_role("searchbox").press_sequentially("gen_vector")
    page.locator("#mdbook-searchresults a[href^='01-gen-vector']").first.click()
    expect(page.locator("main mark").first).to_have_text("gen_vector")


def test_the_print_view_holds_every_chapter_with_its_folds_open(visit):
    page = visit("print.html")
    page.wait_for_function("window.printed")
    page.emulate_media(media="print")
    expect(page.locator("main h1")).to_have_count(len(chapters()) + 1)
    expect(page.locator("details:not([open])")).to_have_count(0)
    assert overflow(page) == 0


def test_the_contents_lead_to_the_api_reference(visit):
    page = visit("index.html")
    page.locator("#mdbook-sidebar").get_by_role("link", name="API reference").click()
    page.locator("main").get_by_role("link", name="mastermind", exact=True).first.click()
    expect(page.locator("main")).to_contain_text("gen_vector")


def test_the_contents_open_by_keyboard_on_a_phone(visit):
    page = visit("index.html", PHONE)
    page.get_by_role("button", name="Toggle Table of Contents").press("Enter")
    expect(page.locator("#mdbook-sidebar").get_by_role("link", name="Play")).to_be_in_viewport()


def test_the_book_reads_from_a_folder_and_says_how_to_play(visit):
    page = visit((SITE / "play.html").as_uri())
    expect(page.locator(".widget-note")).to_have_text([re.compile("cargo xtask book --serve")] * 4)


def test_a_game_that_fails_to_load_says_so(visit, faults):
    page = visit("play.html", prepare=lambda page: page.route("**/*.wasm", lambda r: r.abort()))
    expect(page.locator(".widget-note").first).to_contain_text("Reload the page")
    faults.clear()


def test_the_watch_on_pages_notices_each_kind_of_fault(visit, faults):
    page = visit("play.html")
    page.evaluate("console.error('Oops')")
    page.evaluate("fetch('/outside-the-sub-path').then(() => {})")
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert "button-name" in accessibility_faults(page, "main")[0]
    assert {fault.split(":")[0] for fault in faults} == {"console", "outside request", "404"}
    faults.clear()
