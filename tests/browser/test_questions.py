"""A lesson's questions, and the progress that the contents show."""

import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from support import DESKTOP, PHONE, SITE, accessibility_faults, chapters, overflow

FIRST, SECOND = "00-start-here.html", "01-gen-vector.html"
LESSONS = [chapter for chapter in chapters() if re.match(r"\d\d-", chapter)]
# For each question, how many of its choices turn out right when all are tried.
TRY_ALL = """() => [...document.querySelectorAll(".question")].map((question) => {
    question.querySelectorAll("li > button").forEach((button) => button.click());
    return question.querySelectorAll(".is-right").length;
})"""


@pytest.fixture
def read(visit):
    """Opens a page in a window of its own, so that no other file's tests meet this progress."""
    pages = []

    def read(path, screen=DESKTOP, **options):
        pages.append(visit(path, screen, locale="en-GB", **options))
        return pages[-1]

    yield read
    for page in pages:
        page.evaluate("try { localStorage.clear() } catch {}")


def choice(page, number, is_right):
    question = page.locator(".question").nth(number)
    reasons = question.locator(".answer > ul > li").all_text_contents()
    place = next(at for at, reason in enumerate(reasons) if ("Right." in reason) == is_right)
    return question.locator("> ul > li").nth(place)


def answer(page, number, is_right):
    choice(page, number, is_right).get_by_role("button").click()


def panel(page):
    return page.get_by_role("group", name="Your progress")


def press(page, name):
    panel(page).get_by_role("button", name=name).click()


def score(page, lesson):
    return page.locator(f".chapter a[href$='{lesson}'] .score")


def test_every_lesson_has_three_to_five_questions_with_one_right_choice(read):
    assert len(LESSONS) >= 18
    page = read(FIRST)
    for lesson in LESSONS:
        page.goto(urljoin(page.url, lesson))
        assert page.evaluate(TRY_ALL) in ([1] * 3, [1] * 4, [1] * 5), lesson


def test_a_wrong_choice_is_explained_and_only_a_first_try_counts(read):
    page = read(FIRST)
    expect(panel(page)).to_be_hidden()
    answer(page, 0, False)
    expect(choice(page, 0, False).get_by_role("status")).to_contain_text("No. That is what")
    expect(choice(page, 0, True).get_by_role("status")).to_be_empty()
    answer(page, 0, True)
    expect(choice(page, 0, True).get_by_role("status")).to_contain_text("Right.")
    expect(score(page, FIRST)).to_have_text("0/4, 1 missed")
    wrong, right = (choice(page, 0, is_right).bounding_box() for is_right in (False, True))
    assert wrong["width"] == right["width"]

    page.get_by_role("button", name="Try afresh").click()
    expect(choice(page, 0, False).get_by_role("status")).to_be_empty()
    for number in range(4):
        answer(page, number, True)
    # Reading why another choice tempts costs nothing.
    answer(page, 0, False)
    expect(score(page, FIRST)).to_have_text("✓")


def test_progress_lasts_through_a_reload_back_and_another_tab(read):
    page, other = read(FIRST), read(FIRST)
    answer(page, 0, True)
    expect(score(other, FIRST)).to_have_text("1/4")
    answer(other, 1, False)
    page.reload()
    expect(choice(page, 1, False).get_by_role("status")).to_contain_text("No.")
    page.locator(f".chapter a[href$='{SECOND}']").click()
    answer(page, 0, True)
    page.go_back()
    expect(panel(page)).to_contain_text("2 right, 1 missed")


def test_go_on_retry_and_reset(read):
    page = read(FIRST)
    ids = page.locator(".question").evaluate_all("all => all.map((question) => question.id)")
    answer(page, 0, False)
    elsewhere = read("specification/memory.html")
    press(elsewhere, "Go on")
    expect(elsewhere).to_have_url(re.compile(f"/{FIRST}#{ids[1]}$"))
    for number in (1, 2, 3):
        answer(page, number, True)
    press(page, "Go on")
    expect(page).to_have_url(re.compile(f"/{SECOND}$"))

    press(page, "Retry a missed one")
    expect(page.locator(f"#{ids[0]}")).to_be_in_viewport()
    expect(choice(page, 0, False).get_by_role("status")).to_be_empty()

    page.once("dialog", lambda dialog: dialog.dismiss())
    press(page, "Reset")
    expect(score(page, FIRST)).to_have_text("3/4")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Reset")
    page.reload()
    expect(page.locator(".score, .question .is-right")).to_have_count(0)


def test_by_keyboard_on_a_phone(read):
    page = read("11-traits.html", PHONE)
    page.locator(".question").last.get_by_role("button").first.focus()
    for key in ("Enter", "Tab", "Space", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".question :is(.is-right, .is-wrong)")).to_have_count(3)
    assert overflow(page) == 0
    page.locator("#mdbook-sidebar-toggle").click()
    assert accessibility_faults(page, ".question, .chapter") == []
    press(page, "Go on")
    expect(panel(page)).not_to_be_in_viewport()
    expect(page.locator(".question").first).to_be_in_viewport()


@pytest.mark.parametrize(
    "spoil",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })",
        "Storage.prototype.getItem = (key) => key.endsWith('progress') ? '{\"a\": [7' : null",
    ],
)
def test_questions_work_whatever_the_storage_does(read, spoil):
    page = read(FIRST, prepare=lambda page: page.add_init_script(spoil))
    answer(page, 0, True)
    expect(score(page, FIRST)).to_have_text("1/4")


def test_without_scripts_and_on_paper_the_answer_is_folded(visit, read):
    plain, printed = visit(FIRST, java_script_enabled=False), read(FIRST)
    answer(printed, 0, True)
    printed.emulate_media(media="print")
    printed.evaluate("dispatchEvent(new Event('beforeprint'))")
    for page in (plain, printed, visit("print.html")):
        shown = page.locator(".question").first.inner_text()
        assert "0.75" in shown and "Answer" in shown and "Right." not in shown


def test_the_search_spoils_no_question():
    (index,) = SITE.glob("searchindex*.js")
    reason = "makes the last line a statement"
    assert reason in (SITE / FIRST).read_text("utf-8")
    assert reason not in " ".join(index.read_text("utf-8").split())
