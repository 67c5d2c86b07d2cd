import json
import re

import pytest
from playwright.sync_api import expect

from support import PHONE, Widget, guesswork


def mastermind(page, n=6, d=4, seed=7, role="break the code"):
    settings = {"You": role, "Top digit, n": n, "Length, d": d, "Seed": seed}
    return Widget(page, "Mastermind").start(settings)


def codes_left(game):
    return int(game.box.locator(".count").inner_text().split()[0].replace(",", ""))


def answer_for(secret, game):
    guess = re.search(r"I guess (\d+)", game.status.inner_text())[1]
    return sum(ours == theirs for ours, theirs in zip(guess, secret, strict=True))


def test_hints_win_and_the_candidates_fall_away(visit):
    game = mastermind(visit("play.html", reduced_motion="no-preference"))
    left = [codes_left(game)]
    while not game.is_over():
        game.button("Hint").click()
        game.says("Try")
        game.button("Guess").click()
        left.append(codes_left(game))
    game.says("You Win!")
    assert (left[0], left[-1]) == (360, 1)
    assert left == sorted(left, reverse=True)


def test_a_seed_hides_the_same_code_as_in_the_command(visit):
    transcript = guesswork(
        "play", "mastermind", "-n", 9, "-d", 6, "--seed", 7, typed="123456\n" * 8
    )
    secret = re.search(r"The code was (\d+)", transcript)[1]
    game = mastermind(visit("play.html"), 9, 6)
    for _ in range(8):
        expect(game.box.locator(".secret .pegs")).to_have_text("??????")
        game.enter("Your guess", "123456")
    game.says(f"Out of rounds. The code was {secret}.")
    expect(game.status).to_be_focused()


def test_a_game_by_touch(visit):
    game = mastermind(visit("play.html", PHONE), 3, 2)
    for code in ["12", "13", "21", "23", "31", "32"]:
        if not game.is_over():
            for name in ["3", "Delete a digit", *code, "Guess"]:
                game.button(name).tap()
    game.says("You Win!")


def test_a_game_by_keyboard(visit):
    page = visit("play.html")
    game = Widget(page, "Mastermind")
    game.tab_to(game.field("Your guess"))
    for _ in range(8):
        if not game.is_over():
            page.keyboard.type("1 2 3 4\n")
    assert game.is_over()


def test_a_refused_guess_costs_no_round_and_stays_text(visit):
    game = mastermind(visit("play.html"), 6, 3)
    for guess, reason in [
        ("111", "repeats the digit 1"),
        ("012", "holds the digit 0"),
        ("12", "has 2 digits"),
        ("<img src=x>", '"<img src=x>" holds something other than digits'),
    ]:
        game.enter("Your guess", guess)
        game.says(reason)
    game.enter("Your guess", "4,1,3")
    game.says(re.compile(r"413 has \d in place. 7 rounds left"))


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"Length, d": 7}, "did you swap them?"),
        ({"Length, d": "six"}, 'must be a whole number, not "six"'),
        ({"Seed": "9" * 30}, "must be a smaller number"),
    ],
)
def test_a_bad_setting_leaves_the_game_in_progress(visit, settings, reason):
    page = visit("play.html")
    mastermind(page).enter("Your guess", "1234")
    game = Widget(page, "Mastermind").start(settings)
    game.says(reason)
    game.enter("Your guess", "1234")
    game.says("6 rounds left")


def test_the_computer_cracks_the_readers_code(visit):
    game = mastermind(visit("play.html"), 6, 3, role="hold the code")
    while not game.is_over():
        game.button(f"{answer_for('413', game)} in place").click()
        game.pause()
    game.says("I cracked it")
    expect(game.box.locator(".secret .pegs")).to_have_text("413")


def test_a_contradiction_can_be_corrected(visit):
    game = mastermind(visit("play.html"), 3, 3, role="hold the code")
    game.button("2 in place").click()
    game.says("No code fits")
    game.button("Change answer 1").click()
    game.button("3 in place").click()
    game.says("I cracked it in 1 round.")


@pytest.mark.parametrize(("answers", "ending"), [("0001", "I cracked it"), ("0" * 8, "You Win!")])
def test_a_correction_after_the_end_keeps_every_other_answer(visit, answers, ending):
    page = visit("play.html")
    game = mastermind(page, 9, 1, role="hold the code")
    page.keyboard.type(answers)
    game.says(ending)
    board = game.box.locator(".rows").inner_text()
    for corrected, said in [("0", ending), ("1", "I cracked it in 1 round."), ("0", ending)]:
        game.button("Change answer 1").click()
        page.keyboard.press(corrected)
        game.says(said)
    page.reload()
    game.says(ending)
    assert game.box.locator(".rows").inner_text() == board


def test_a_correction_that_contradicts_the_ending_keeps_it(visit):
    page = visit("play.html")
    game = mastermind(page, role="hold the code")
    page.keyboard.type("104")
    game.button("Change answer 1").click()
    page.keyboard.press("2")
    game.says("No code fits")
    expect(game.box.locator(".answer b")).to_have_text(["2", "0", "4"])


def test_corrections_that_version_2_saved_lead_where_they_did(visit):
    settings = {"role": "maker", "n": "6", "d": "4", "seed": "7"}
    moves = ["0 1", "0 0", "0 4", "1 2", "0 1"]
    saved = json.dumps({"settings": settings, "moves": moves})
    page = Widget(visit("play.html"), "Mastermind").page
    page.evaluate("v => sessionStorage[`guesswork ${location.pathname} mastermind`] = v", saved)
    page.reload()
    Widget(page, "Mastermind").says("Round 4: I guess 6324. 14 codes could be yours.")
