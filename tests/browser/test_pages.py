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

PROSE = """() => {
    const main = document.querySelector("main").cloneNode(true);
    main.querySelectorAll(".widget, .buttons, .question .again").forEach((part) => part.remove());
    return main.textContent;
}"""
# The figures that are cut off, or have text under 11 px high. A card's own face is artwork.
UNREADABLE = """async () => {
    const images = [...document.querySelectorAll("main img[src*=svg]:not(.widget *)")];
    return (await Promise.all(images.map(async (image) => {
        const text = await (await fetch(image.src)).text();
        const svg = new DOMParser().parseFromString(text, "image/svg+xml");
        const size = (label) => label.closest("[font-size]")?.getAttribute("font-size") ?? 16;
        const { height, right } = image.getBoundingClientRect();
        const labels = [...svg.querySelectorAll("text:not([transform*=scale] *)")];
        const tenths = (label) => Math.round(10 * size(label) * height / image.naturalHeight);
        const small = labels.some((label) => tenths(label) < 110);
        return small || right > innerWidth ? [image.alt] : [];
    }))).flat();
}"""
CUT_OFF = """[...document.querySelectorAll("main *")]
    .filter((box) => ["auto", "scroll"].includes(getComputedStyle(box).overflowX))
    .filter((box) => box.scrollWidth > box.clientWidth + 1)"""
# A box says that it scrolls only if it does, and always if more than a cell's margin is hidden.
MARKED = f"""() => {{
    const cut = {CUT_OFF};
    const says = (box) => getComputedStyle(box, "::before").content.includes("Scroll");
    return cut.every((box) => says(box) || box.scrollWidth - box.clientWidth < 40)
        && [...document.querySelectorAll(".scrolls")].every((box) => cut.includes(box));
}}"""
# About the width of A4 paper between its margins.
PAPER = {"viewport": {"width": 680, "height": 1000}}
HINT_TEXT = "main details:not(.solution, .answer, .widget *) > :not(summary)"


def wait_for_widgets(page):
    expect(page.locator("[data-widget] .widget-note")).to_have_count(0)


def open_folds(page):
    page.evaluate("document.querySelectorAll('details').forEach((fold) => { fold.open = true; })")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


@pytest.mark.parametrize("chapter", chapters())
def test_a_chapter_is_sound_on_a_phone(visit, chapter):
    asked = []
    page = visit(chapter, PHONE, lambda page: page.on("request", lambda r: asked.append(r.url)))
    wait_for_widgets(page)
    if (notebook := ROOT / "notebooks" / chapter.replace(".html", ".ipynb")).exists():
        assert_shows_lesson(page, notebook)
    open_folds(page)
    assert page.evaluate("[...document.images].every((image) => image.naturalWidth > 0)")
    assert any("/widgets/" in url for url in asked) == (page.locator("[data-widget]").count() > 0)
    assert overflow(page) == 0
    assert page.evaluate(UNREADABLE) == []
    page.wait_for_function(MARKED)
    expect(page.locator("code.scrolls:not(.language-text)")).to_have_count(0)
    expect(page.locator(".table-wrapper.scrolls:not(:has(th:nth-child(3)))")).to_have_count(0)
    assert accessibility_faults(page) == []


def assert_shows_lesson(page, notebook):
    cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
    solutions = [cell for cell in cells if cell["metadata"].get("nbgrader", {}).get("solution")]
    checks = [cell for cell in cells if cell["metadata"].get("nbgrader", {}).get("grade")]
    shown = [cell for cell in cells if cell.get("outputs") and cell not in checks]
    expect(page.locator(".output")).to_have_count(len(shown))
    expect(page.locator("details.solution")).to_have_count(len(solutions))
    expect(page.locator("details[open]")).to_have_count(0)
    expect(page.locator(f".download a[href='downloads/{notebook.name}']")).to_have_count(1)


# Between them they have figures, widgets, maths, tables, folds, pictures of games and errors.
@pytest.mark.parametrize("chapter", ["index", "play", "07-memory", "09-ownership"])
def test_a_chapter_is_sound_on_a_light_desktop_and_without_scripts(visit, chapter):
    page = visit(f"{chapter}.html")
    wait_for_widgets(page)
    open_folds(page)
    assert accessibility_faults(page) == []
    expect(page.locator(".output > pre.scrolls")).to_have_count(0)
    plain = visit(f"{chapter}.html", java_script_enabled=False)
    assert plain.evaluate(PROSE) == page.evaluate(PROSE)
    expect(plain.locator(".widget-note:visible")).to_have_count(page.locator(".widget").count())


def test_widgets_in_mid_game_fit_a_phone_in_every_theme(visit):
    page = visit("play.html?games=1000&seed=7", PHONE)
    Widget(page, "The experiment").says("The computer won")
    mastermind = Widget(page, "Mastermind")
    mastermind.start({"You": "hold the code", "Top digit, n": 9, "Length, d": 9})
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


def test_a_lesson_offers_the_students_copy(visit):
    page = visit("01-gen-vector.html")
    with page.expect_download() as download:
        page.get_by_role("link", name="download it").click()
    assert download.value.suggested_filename == "01-gen-vector.ipynb"
    copy = download.value.path().read_text(encoding="utf-8")
    assert "todo!()" in copy
    assert "SOLUTION" not in copy


def shown(page, selector):
    """Whether each element is drawn, which a fold's `open` does not tell on paper."""
    return set(page.locator(selector).evaluate_all("all => all.map((e) => e.checkVisibility())"))


def test_the_print_view_holds_every_chapter_and_cuts_nothing_off(visit):
    page = visit("print.html", PAPER)
    page.wait_for_function("window.printed")
    page.emulate_media(media="print")
    expect(page.locator("main h1")).to_have_count(len(chapters()) + 1)
    assert page.evaluate(f"{CUT_OFF}.map((box) => box.textContent)") == []
    assert overflow(page) == 0


def test_paper_has_hints_but_no_answers_and_the_screen_keeps_its_folds(visit):
    page = visit("04-homework.html")
    answer = "<details class=answer open><summary>Answer</summary><p>So</p></details>"
    page.locator("main").evaluate(f"main => main.insertAdjacentHTML('beforeend', '{answer}')")
    page.get_by_role("link", name="Print this chapter").click()
    page.wait_for_function("window.printed")
    page.pdf()
    assert shown(page, HINT_TEXT) == {False}
    page.emulate_media(media="print")
    assert shown(page, HINT_TEXT) == {True}
    assert shown(page, ".solution, .answer > p") == {False}


def test_paper_has_an_experiments_results_and_no_form(visit):
    page = visit("play.html?games=1000&seed=7", PAPER)
    Widget(page, "The experiment").says("The computer won")
    page.emulate_media(media="print")
    assert shown(page, ".widget :is(input, select, button)") == {False}
    assert shown(page, ".histogram") == {True}
    assert overflow(page) == 0


def test_search_finds_code_and_keywords_as_typed_and_shows_no_solution(visit):
    # As after Back, when mdBook may search before our script has come.
    def hold(route):
        tab = route.request.frame.page
        tab.wait_for_function("document.getElementById('mdbook-searchresults-header').textContent")
        route.continue_()

    late = re.compile("theme/search")
    page = visit("index.html?search=while", prepare=lambda page: page.route(late, hold))
    page.unroute(late)
    results = page.locator("#mdbook-searchresults li")
    expect(results.first).to_contain_text("while")
    for query in ["overrides.csv", "Dice::new", "Vec<u32>", "if let", "&mut", "..=", "is_matched"]:
        page.get_by_role("searchbox").fill(query)
        expect(page.locator("#mdbook-searchresults-header")).to_contain_text(query)
        expect(results.first).to_contain_text(query)
    results.first.get_by_role("link").click()
    expect(page.locator("main mark").first).to_have_text("is_matched")

    (index,) = SITE.glob("searchindex*")
    indexed = re.sub(r"\W", "", index.read_text(encoding="utf-8").replace("\\\\n", ""))
    homework = visit("04-homework.html")
    letters = "all => all.map((part) => part.textContent.replace(/\\W/g, ''))"
    stubs = homework.locator("main > pre > code").evaluate_all(letters)
    assert all(stub in indexed for stub in stubs)
    folded = homework.locator("details > p:first-of-type, .solution code").evaluate_all(letters)
    assert folded
    assert [text for text in folded if text in indexed] == []


def test_a_phone_shows_the_three_histograms_together(visit):
    for chapter, figure in [("index", ".thirds"), ("03-experiment", ".rich:has(img + img)")]:
        panels = visit(f"{chapter}.html", PHONE).locator(figure).first.locator("img")
        first, _, last = (panel.bounding_box() for panel in panels.all())
        assert first["x"] == last["x"]
        # The menu bar takes 50 pixels.
        assert last["y"] + last["height"] - first["y"] <= PHONE["viewport"]["height"] - 50


def test_an_errors_headline_wraps_and_its_drawing_scrolls_by_key_to_its_end(visit):
    page = visit("00-start-here.html", PHONE)
    error = page.locator(".failure.scrolls").first
    lines = """error => {
        const range = new Range();
        range.selectNode(error.firstChild);
        return [...range.getClientRects()].map((line) => line.right);
    }"""
    assert max(error.evaluate(lines)) <= PHONE["viewport"]["width"]
    assert error.evaluate("error => getComputedStyle(error).textIndent") == "0px"
    sign = "getComputedStyle(document.querySelector('.failure.scrolls'), '::before').visibility"
    error.press("ArrowRight")
    page.wait_for_function("document.querySelector('.failure.scrolls').scrollLeft > 0")
    assert page.url.endswith("00-start-here.html")
    assert page.evaluate(sign) == "visible"
    error.evaluate("error => error.scrollTo(error.scrollWidth, 0)")
    page.wait_for_function(f"{sign} === 'hidden'")


def test_the_book_and_the_api_reference_link_to_each_other(visit):
    page = visit("architecture.html")
    page.locator("main a[href*='struct.Rules']").first.click()
    page.wait_for_url("**/struct.Rules.html*")
    page.get_by_role("link", name="The guesswork book").click()
    expect(page.locator("main h1")).to_have_text("guesswork")
    page.locator("#mdbook-sidebar").get_by_role("link", name="API reference").click()
    page.locator("main").get_by_role("link", name="mastermind", exact=True).first.click()
    expect(page.locator("main")).to_contain_text("gen_vector")
    visit("api/index.html").wait_for_url("**/api/guesswork/index.html")


def test_no_page_shows_a_placeholder_for_the_repository():
    for chapter in chapters():
        text = (SITE / chapter).read_text(encoding="utf-8")
        assert not re.search(r'git = "URL"|git = &quot;URL|--git URL guesswork', text), chapter


def test_the_contents_open_by_keyboard_on_a_phone(visit):
    page = visit("index.html", PHONE)
    page.get_by_role("button", name="Toggle Table of Contents").press("Enter")
    play = page.locator("#mdbook-sidebar").get_by_role("link", name="Play", exact=True)
    expect(play).to_be_in_viewport()


def test_the_book_reads_from_a_folder_and_says_how_to_play(visit):
    page = visit((SITE / "play.html").as_uri())
    expect(page.locator(".widget-note")).to_have_text([re.compile("cargo xtask book --serve")] * 5)


def test_a_game_that_fails_to_load_says_so(visit, faults):
    page = visit("play.html", prepare=lambda page: page.route("**/*.wasm", lambda r: r.abort()))
    expect(page.locator(".widget-note").first).to_contain_text("Reload the page")
    faults.clear()


@pytest.mark.parametrize("lack", ["WebAssembly.validate = () => false", "delete self.WebAssembly"])
def test_a_browser_without_vectors_is_told_so(visit, lack):
    page = visit("play.html", prepare=lambda page: page.add_init_script(lack))
    expect(page.locator(".widget-note").last).to_contain_text("needs WebAssembly with SIMD")


def test_the_watch_on_pages_notices_each_kind_of_fault(visit, faults):
    page = visit("play.html")
    page.evaluate("console.error('Oops')")
    page.evaluate("fetch('/outside-the-sub-path').then(() => {})")
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert "button-name" in accessibility_faults(page, "main")[0]
    assert {fault.split(":")[0] for fault in faults} == {"console", "outside request", "404"}
    faults.clear()
