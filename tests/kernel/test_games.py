"""The three games at the real kernel's prompts, and the checkers in a real cell."""

import pytest
from nbformat import v4

from tools import notebook
from tools.kernel import outputs, session

pytestmark = pytest.mark.xdist_group("course_kernel")

MASTERMIND = """guesswork::play::mastermind(
    &mut mastermind::Game::new(mastermind::Rules::new(6, 3)?, 413)?,
    &mut Console::notebook(),
)?;"""
MEMORY = """guesswork::play::memory(
    &mut memory::Game::new(&[1, 38, 38, 1])?,
    &mut Console::notebook(),
)?;"""
MEMORY_FOR_TWO = """guesswork::play::memory(
    &mut memory::Game::new(&[1, 1, 2, 2, 3, 3, 4, 4])?.two_players(),
    &mut Console::notebook(),
)?;"""
HANGMAN = """if let Some(mut game) = guesswork::play::hangman_word(&mut Console::notebook())? {
    guesswork::play::hangman(&mut game, &mut Console::notebook())?;
};"""


@pytest.fixture
def kernel(course_kernel):
    return course_kernel


def play(kernel, source, answers):
    execution = kernel.run(source, answers.split())
    assert outputs.complaints(execution.outputs) == ""
    assert execution.unused_answers == []
    return execution


@pytest.mark.parametrize(
    ("source", "answers", "ending"),
    [
        pytest.param(MASTERMIND, "111 253 413", "You Win!", id="mastermind"),
        pytest.param(MEMORY, "x 1 2 3 2 1 4", "You Win! 2 pairs found in 3 turns.", id="memory"),
        pytest.param(MEMORY_FOR_TWO, "1 2 3 4 5 7 5 6 7 8", "draw", id="memory drawn"),
        pytest.param(HANGMAN, "ox z o x", 'You Win! You found "ox" with 1 miss.', id="hangman"),
        pytest.param(HANGMAN, "ox a b c d e f g h i", 'The word was "ox"', id="hangman lost"),
    ],
)
def test_a_game_is_played_to_its_end(kernel, source, answers, ending):
    assert ending in play(kernel, source, answers).text().splitlines()[-1]


def test_memory_shows_only_the_latest_board_even_after_a_refusal(kernel):
    lines = play(kernel, MEMORY, "1 2 3 x /quit").text().lower()
    assert lines.count("turn 2, second card") == lines.count("q♥") == 1
    assert not [earlier for earlier in ("ace", "a♠", "turn 1", "\x1b") if earlier in lines]


def test_the_hidden_word_never_reaches_the_saved_file(kernel):
    execution = play(kernel, HANGMAN, "zucchini c c /quit")
    cell = v4.new_code_cell(HANGMAN, outputs=outputs.tidy(execution.outputs, 1))
    saved = notebook.to_bytes(v4.new_notebook(cells=[cell])).decode()
    assert "cc" in saved.replace(" ", "")
    assert "zucchini" not in saved.lower()
    # A refused word stays on the page, since no board comes to replace it.
    refused = play(kernel, HANGMAN, "zucchini* /quit").text()
    assert session.HIDDEN_ANSWER in refused
    assert "zucchini" not in refused


def test_a_game_that_nobody_answers_ends(kernel):
    assert "You left the game" in kernel.run(MEMORY, ["", "", ""]).text()


def test_a_panic_in_a_check_keeps_the_variables(kernel):
    kernel.run("fn broken(a: u32, _: u32) -> u32 { a / (a - a) }")
    said = outputs.complaints(kernel.run("check::check_matches(broken)?").outputs)
    assert "panicked: attempt to divide by zero" in said
    assert "src/lib.rs" not in said
    assert kernel.run('println!("{kept:?}");').text() == "[4, 1, 3]\n"


def test_bad_input_gets_one_sentence(kernel):
    said = outputs.complaints(kernel.run("mastermind::Rules::new(3, 6)?;").outputs)
    assert said.count("\n") == 1
    assert "did you swap them?" in said
