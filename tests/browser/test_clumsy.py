"""The games under reloads, double taps and stray keys, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from support import PHONE, Widget

MAKER = {"You": "hold the code", "Seed": 7}
COUNT_CLICKS = """() => {
    window.clicks = 0;
    window.count ??= () => (window.clicks += 1);
    addEventListener("click", window.count, { capture: true });
}"""


def double_tap(control):
    """Two taps at one point of the screen, 150 ms apart by the events' own clock."""
    control.scroll_into_view_if_needed()
    box, page = control.bounding_box(), control.page
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    now, device = page.evaluate("Date.now()") / 1000, page.context.new_cdp_session(page)
    page.evaluate(COUNT_CLICKS)
    for delay in (0, 0.15):
        for kind, points in [("touchStart", [point]), ("touchEnd", [])]:
            event = {"type": kind, "touchPoints": points, "timestamp": now + delay}
            device.send("Input.dispatchTouchEvent", event)
    page.wait_for_function("window.clicks === 2")


def state(page):
    values = "fields => fields.map((field) => field.value)"
    widgets = page.locator(".widget")
    return widgets.all_inner_texts(), widgets.locator("input, select").evaluate_all(values)


@pytest.mark.parametrize("way", ["reload", "link and back"])
def test_games_keep_their_place(visit, way):
    page = visit("play.html", PHONE)
    mastermind = Widget(page, "Mastermind").start(MAKER | {"Length, d": 3})
    mastermind.button("1 in place").tap()
    memory = Widget(page, "Memory").start({"Pairs": 3, "Players": "two"})
    memory.box.get_by_role("button", name="Card 2,").tap()
    hangman = Widget(page, "Hangman").start({"Word": "typed by a friend", "Secret word": "quokka"})
    hangman.button("k").tap()
    before = state(page)

    if way == "reload":
        page.reload()
    else:
        page.evaluate("document.querySelector('main a[href^=\"05-\"]').click()")
        page.wait_for_url("**/05-*")
        page.go_back()
    expect(hangman.button("k, right")).to_be_in_viewport()
    assert state(page) == before
    assert "quokka" not in page.url


def test_a_double_tap_is_one_answer_and_nothing_moves(visit):
    game = Widget(visit("play.html", PHONE), "Mastermind").start(MAKER)
    answer = game.button("1 in place")
    answer.scroll_into_view_if_needed()
    place = answer.bounding_box()
    double_tap(answer)
    game.says("Round 2:")
    assert answer.bounding_box() == place
    double_tap(game.button("4 in place"))
    game.says("I cracked it in 2 rounds.")
    assert game.box.locator(".answers button").nth(1).bounding_box() == place


def test_a_double_tap_on_a_card_or_a_letter_is_one_move(visit):
    page = visit("play.html", PHONE)
    memory = Widget(page, "Memory").start({"Pairs": 1})
    for number, said in [(1, "The "), (2, "You Win!")]:
        double_tap(memory.box.get_by_role("button", name=f"Card {number},"))
        memory.says(said)
    hangman = Widget(page, "Hangman").start({"Word": "typed by a friend", "Secret word": "ox"})
    for letter, said in [("z", "Wrong"), ("o", "Right"), ("x", "You Win!")]:
        double_tap(hangman.button(letter))
        hangman.says(said)


def test_a_second_enter_wipes_no_verdict(visit):
    page = visit("play.html")
    game = Widget(page, "Mastermind").start({"Seed": 7})
    page.keyboard.type("\n1234\n\n")
    game.says("Round 1: 1234 has")
    page.keyboard.type("1354\n\n\n")
    game.says("You Win!")


def test_an_answer_that_ended_the_game_can_be_corrected_or_left(visit):
    game = Widget(visit("play.html", PHONE), "Mastermind").start(MAKER)
    game.button("1 in place").tap()
    game.button("4 in place").tap()
    game.button("Change answer 2").tap()
    expect(game.button("Change answer 2")).to_have_attribute("aria-pressed", "true")
    expect(game.button("Change answer 2")).to_be_in_viewport()
    game.button("Cancel").tap()
    game.says("I cracked it in 2 rounds.")
    game.button("Change answer 2").tap()
    game.button("0 in place").tap()
    game.says("Round 3:")


def test_the_board_waits_for_a_friends_word(visit):
    page = visit("play.html")
    game = Widget(page, "Hangman")
    game.field("Word").select_option(label="typed by a friend")
    expect(game.field("Letter or word")).to_be_hidden()
    game.button("New game").click()
    page.keyboard.type("ox\n\nox")
    game.says('You Win! You found "ox" with 0 misses.')


def test_a_choice_from_a_list_takes_effect_at_once(visit):
    page = visit("play.html")
    for title, label, choice, shown in [
        ("Mastermind", "You", "hold the code", "Think of a code"),
        ("Memory", "Players", "two", "Player 1 to pick"),
        ("The experiment", "Strategy", "first", "strategy first"),
    ]:
        widget = Widget(page, title)
        widget.field(label).select_option(label=choice)
        expect(widget.box).to_contain_text(shown)


def test_keys_are_guesses_after_any_button(visit):
    page = visit("play.html")
    hangman = Widget(page, "Hangman").start({"Seed": 7})
    page.keyboard.type("s")
    hangman.button("Hint").click()
    page.keyboard.type("z")
    expect(hangman.button("s, right")).to_be_visible()
    expect(hangman.button("z, wrong")).to_be_visible()

    mastermind = Widget(page, "Mastermind").start({"Seed": 7})
    for digit in "1234":
        mastermind.button(digit).click()
    page.keyboard.press("Enter")
    mastermind.says("Round 1: 1234 has")


def test_a_click_on_any_board_gives_its_game_the_keys(visit):
    page = visit("play.html")
    Widget(page, "Mastermind").start(MAKER)
    Widget(page, "Hangman").start({"Seed": 7})
    for title, part, key, said in [
        ("Mastermind", ".rows", "1", "Round 2:"),
        ("Hangman", ".gallows", "s", "Right!"),
        ("Memory", ".count", "ArrowRight", "Pick a card"),
        ("The experiment", ".settings", "s", "Choose Run"),
        ("Best play", ".pad", "s", "No tree"),
    ]:
        page.evaluate("document.activeElement.blur()")
        widget = Widget(page, title)
        widget.box.locator(part).first.click(position={"x": 200, "y": 2})
        page.keyboard.press(key)
        page.keyboard.press("ArrowRight")
        widget.says(said)
        expect(widget.box.locator(":focus")).to_have_count(1)
    assert page.url.endswith("play.html")
    page.locator("#widget-hangman .seed").click(click_count=3)
    assert page.evaluate("String(getSelection())").strip() == "Seed 7"


def test_other_keys_keep_the_game_and_can_finish_it(visit):
    page = visit("play.html", PHONE)
    game = Widget(page, "Hangman").start({"Word": "typed by a friend", "Secret word": "Œuf ёж"})
    for keys, letters in [("a to z, ß, œ…", "œuf"), ("Cyrillic", "еж")]:
        game.field("Keys").select_option(keys)
        page.reload()
        for letter in letters:
            game.button(letter).tap()
    game.says("You Win!")


def test_a_phrase_breaks_only_between_words(visit):
    game = Widget(visit("play.html", PHONE), "Hangman")
    game.start({"Word": "typed by a friend", "Secret word": "the quick hippopotamuses jump over"})
    lines = "word => new Set([...word.children].map((tile) => tile.offsetTop)).size"
    assert [word.evaluate(lines) for word in game.box.locator(".part").all()] == [1] * 5


def test_a_typed_seed_serves_one_game(visit):
    game = Widget(visit("play.html"), "Hangman").start({"Seed": 7})
    expect(game.box.locator(".seed")).to_have_text("Seed 7")
    game.pause()
    game.start({})
    expect(game.box.locator(".seed")).not_to_have_text("Seed 7")


def test_the_address_and_the_table_agree_after_going_back(visit):
    page = visit("play.html")
    widget, caption = Widget(page, "The experiment"), page.locator("caption")
    widget.start({"Boards (n,d)": "4,2", "Games": "20,000", "Seed": 1}, "Run")
    expect(caption).to_have_text(re.compile("20,000 games .* seed 1$"))
    page.locator("main h2 a[href='#memory']").click()
    widget.start({"Seed": 2}, "Run")
    expect(caption).to_contain_text("seed 2")
    page.go_back()
    expect(caption).to_contain_text("seed 1")
    assert "seed=1" in page.url


def test_a_shared_address_lands_on_its_widget(visit):
    for address in ["play.html?seed=7", "play.html?seed=7#the-experiment"]:
        expect(Widget(visit(address, PHONE), "The experiment").button("Run")).to_be_in_viewport()


def test_the_effort_says_how_it_differs_from_the_commands(visit):
    page = visit("play.html?boards=4,2&strategy=lookahead")
    expect(page.get_by_text("The command's starts at 5")).to_be_visible()
