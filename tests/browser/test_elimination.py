"""Lesson 2's game, which the reader steps through."""

import json
import re

from playwright.sync_api import expect

from support import PHONE, ROOT, Widget, accessibility_faults, guesswork, overflow

LESSON = "02-elimination"
ROUNDS_OF_A_GAME = """async ([seed, n, d]) => {
    const { Elimination } = await import("./widgets/guesswork.js");
    const game = new Elimination(n, d, seed);
    game.go("end");
    const { status, guesses } = game.view();
    return status === "won" ? `won in round ${guesses.length}` : "lost";
}"""


def elimination(visit, *screen):
    return Widget(visit(f"{LESSON}.html", *screen), "Elimination")


def tiles(widget, state):
    return widget.box.locator(f"[data-state={state}] b")


def placed(guess, code):
    return sum(ours == theirs for ours, theirs in zip(guess, code, strict=True))


def test_the_keys_try_each_code_and_the_command_agrees(visit):
    widget = elimination(visit)
    press, left = widget.page.keyboard.press, guesswork("codes", "-n", 4, "-d", 3).split()
    expect(tiles(widget, "waiting")).to_have_text(left)
    widget.tab_to(widget.button("Next"))
    press("Enter")
    typed, expected = "", []
    while not widget.is_over():
        said = widget.status.inner_text()
        guess, answer = re.search(r"guesses (\d+).* The answer is (\d)", said).groups()
        kept = [code for code in left if placed(guess, code) == int(answer)]
        for code in left:
            press("ArrowRight")
            widget.says(f"were {code}, the answer to {guess} would be {placed(guess, code)}.")
            widget.says(re.compile(f"was {answer}, so .*{'stays' if code in kept else 'goes'}"))
        press("ArrowRight")
        widget.says(f"struck out {len(left) - len(kept)} of {len(left)} candidates")
        expect(tiles(widget, "kept")).to_have_text(kept)
        expect(tiles(widget, "struck")).to_have_text([code for code in left if code not in kept])
        typed, left = f"{typed}{guess}\n?\n", kept
        expected += [f"{guess} has {answer} in place", f"{len(kept)} code"]
        press("ArrowRight")
    secret = widget.box.locator(".secret .pegs").text_content()
    transcript = guesswork(
        "play", "mastermind", "-n", 4, "-d", 3, "--seed", 7, typed=f"{typed}{secret}\n"
    )
    assert re.findall(r"\d+ has [0-2] in place|\d+ code(?=s? could)", transcript) == expected
    widget.says(re.search(r"Cracked in \d rounds", transcript)[0])


def test_a_seed_plays_the_game_of_the_lessons_own_loop(visit):
    cells = json.loads((ROOT / f"notebooks/{LESSON}.ipynb").read_text(encoding="utf-8"))["cells"]
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    printed = "".join(line for output in outputs for line in output.get("text", []))
    games = re.findall(r"Seed (\d+) on \((\d), (\d)\): (.+)", printed)
    assert len(games) >= 4
    page = elimination(visit).page
    for *settings, result in games:
        assert page.evaluate(ROUNDS_OF_A_GAME, settings) == result


def test_going_back_undoes_each_step_and_stops_at_the_start(visit):
    widget = elimination(visit).start({"Board": "(3, 2)", "Seed": 1})
    seen = []
    while not widget.is_over():
        seen.append(widget.box.inner_text())
        widget.button("Next").click()
    widget.page.keyboard.press("ArrowRight")
    for earlier in [*reversed(seen), seen[0]]:
        widget.page.keyboard.press("ArrowLeft")
        assert widget.box.inner_text() == earlier
    widget.page.keyboard.press("End")
    widget.says("Cracked")
    widget.page.keyboard.press("Home")
    widget.says("all 6 codes are candidates")


def test_a_phone_shows_an_old_reason_and_keeps_its_place_through_a_reload(visit):
    widget = elimination(visit, PHONE)
    for name in ["Finish the round", "Finish the round", "Back a round", *["Next"] * 6]:
        widget.button(name).tap()
    widget.says("If the secret were 243, the answer to 341")
    before = widget.box.inner_text()
    widget.button("132 round 1, gone").tap()
    widget.says("the answer to 142 would be 2. The real answer was 1, so 132 went in round 1.")
    widget.page.reload()
    widget.says("If the secret were 243")
    assert widget.box.inner_text() == before
    assert overflow(widget.page) == 0
    assert accessibility_faults(widget.page, "#widget-elimination") == []
