import re
import string

import pytest
from playwright.sync_api import expect

from support import PHONE, Widget, guesswork


def with_word(page, word):
    return Widget(page, "Hangman").start({"Word": "typed by a friend", "Secret word": word})


def pattern(game):
    return game.box.locator(".word")


def test_a_typed_word_is_hidden_and_won_by_touch_on_the_last_life(visit):
    game = with_word(visit("play.html", PHONE), "cat")
    expect(game.field("Secret word")).to_be_hidden()
    expect(game.field("Secret word")).to_have_css("-webkit-text-security", "disc")
    expect(game.field("Secret word")).to_have_value("")
    assert "cat" not in game.box.aria_snapshot()
    for letter in "zyxwvusr":
        game.button(letter).tap()
    game.button("z, wrong").tap()
    game.says("Already tried")
    for letter in "cat":
        game.button(letter).tap()
    game.says('You Win! You found "cat" with 8 misses.')


def test_a_game_by_keyboard_announces_the_word_so_far(visit):
    page = visit("play.html")
    game = with_word(page, "Crème-sel")
    expect(pattern(game)).to_have_text("*****-***")
    page.keyboard.type("es")
    game.says("blank, blank, è, blank, e, -, s, e, blank")
    page.keyboard.type("crml")
    game.says("You Win!")
    expect(game.status).to_be_focused()


@pytest.mark.parametrize(("mode", "flag"), [("a random one", "--random"), ("evil mode", "--evil")])
def test_a_game_from_the_list_ends_as_it_does_in_the_command(visit, mode, flag):
    game = Widget(visit("play.html"), "Hangman").start({"Word": mode, "Seed": 7})
    typed = ""
    for letter in "etaoinshrdlucmfwypvbgkqjxz":
        if not game.is_over():
            game.button(letter).click()
            typed += f"{letter}\n"
    assert game.is_over()
    transcript = guesswork("play", "hangman", flag, "--seed", 7, typed=typed)
    assert game.status.inner_text().strip() in transcript


def test_hints_find_a_word_from_the_list(visit):
    game = Widget(visit("play.html"), "Hangman").start({"Seed": 7})
    while not game.is_over():
        game.button("Hint").click()
        game.button(re.search(r"Try (\w)", game.status.inner_text())[1]).click()
    game.says("You Win!")


def test_typed_text_stays_text(visit):
    game = with_word(visit("play.html"), "<b>люди</b>")
    game.enter("Letter or word", "<i>")
    game.says('"<i>" is not a guess')
    for letter in "bлюди":
        game.enter("Letter or word", letter)
    expect(pattern(game)).to_have_text("<b>люди</b>")
    game.says('You found "<b>люди</b>"')
    expect(game.box.locator("b, i")).to_have_count(0)


def test_the_keys_are_the_same_for_every_word(visit):
    game = with_word(visit("play.html"), "cat")
    for word in ["ねこ", "猫", "고양이", "बिल्ली", "แมว", "кот", "cœur"]:
        game.pause()
        game.button("New game").click()
        game.enter("Secret word", word)
        expect(game.box.locator(".letters button")).to_have_text(list(string.ascii_lowercase))
        game.enter("Letter or word", word[0])
        expect(pattern(game)).to_contain_text(word[0])


def test_every_key_is_a_letter_of_its_own(visit):
    page = Widget(visit("play.html"), "Hangman").page
    played = """async () => {
        const { HangmanGame, alphabets } = await import("./widgets/guesswork.js");
        return alphabets().map(({ letters }) => {
            const game = HangmanGame.typed(letters);
            for (const letter of letters) game.guess(letter);
            return [letters, game.view().right.join("")];
        });
    }"""
    keys, found = zip(*page.evaluate(played), strict=True)
    assert found == keys


def test_a_word_without_letters_is_refused(visit):
    with_word(visit("play.html"), "123").says("choose a word")


def test_a_letter_after_a_choice_from_a_list_is_a_guess(visit):
    game = Widget(visit("play.html"), "Hangman")
    game.field("Word").select_option(label="evil mode")
    game.field("Word").press("a")
    expect(game.box.get_by_role("button", name="a, ")).to_be_visible()
    expect(game.field("Word")).to_have_value("evil")
