"""Prompts, the stop button and runaway cells, as a browser meets them in the real kernel."""

import re

import psutil
import pytest

from frontend import Page, started
from tools.kernel import warm
from tools.kernel.launcher import limits

pytestmark = pytest.mark.xdist_group("relay")

GAME = """play::mastermind(
    &mut mastermind::Game::new(mastermind::Rules::new(6, 3)?, 413)?,
    &mut play::Console::notebook(),
)?;"""
STUBBORN_PROMPT = """loop {
    println!("EVCXR_INPUT_REQUEST:Again?");
    std::io::stdin().read_line(&mut String::new())?;
};"""
KEPT = ("ok", "413\n")


@pytest.fixture(scope="module")
def manager():
    with started(GUESSWORK_CELL_MEGABYTES="300") as manager:
        first = Page(manager)
        assert first.run(f"{warm.LIBRARY}\nuse guesswork::{{mastermind, play}};") == ("ok", "")
        first.close()
        yield manager


@pytest.fixture
def page(manager):
    page = Page(manager)
    if "kept" not in page.run(":vars")[1]:
        assert page.run("let kept = 413;") == ("ok", "")
    yield page
    page.close()


def variable(page):
    return page.run('println!("{kept}");')


def test_stop_at_a_prompt_leaves_the_game_and_keeps_the_variables(manager, page):
    game, waiting = page.send(GAME), page.send('println!("next");')
    old_prompt = page.prompt()
    manager.interrupt_kernel()
    assert page.finish(waiting) == ("aborted", "")
    page.wait_to_see(game, "You left the game")
    assert variable(page) == KEPT

    game = page.send(GAME)
    page.prompt()
    late = page.client.session.msg("input_reply", {"value": "/quit"}, parent=old_prompt)
    page.client.stdin_channel.send(late)
    page.client.input("413")
    assert "You Win!" in page.finish(game)[1]


def test_after_a_reload_the_next_cell_ends_the_game(manager, page):
    page.send(GAME)
    page.send(GAME)
    page.prompt()
    page.close()
    reloaded = Page(manager)
    assert variable(reloaded) == KEPT
    reloaded.close()


def test_after_a_reload_the_same_cell_carries_the_game_on(manager, page):
    page.send(GAME)
    page.prompt()
    page.client.input("253")
    page.prompt()
    page.close()
    reloaded = Page(manager)
    game = reloaded.send(GAME)
    assert reloaded.prompt()["content"]["prompt"].startswith("Guess 2 ")
    reloaded.client.input("413")
    status, shown = reloaded.finish(game)
    reloaded.close()
    assert status == "ok"
    assert re.search("(?s)I have a code.*Guess 1 .*253.*You Win! Cracked in 2", shown)


def test_a_client_that_cannot_answer_is_not_asked(page):
    game = page.client.execute(GAME, allow_stdin=False)
    assert "You left the game" in page.finish(game)[1]


def test_a_cell_that_waits_behind_a_game_does_not_end_it(page):
    game, waiting = page.send(GAME), page.send('println!("next");')
    page.prompt()
    page.client.input("253")
    page.prompt()
    page.client.input("413")
    assert "You Win!" in page.finish(game)[1]
    assert page.finish(waiting) == ("ok", "next\n")


def test_stop_ends_a_cell_that_asks_again_and_again(manager, page):
    cell = page.send(STUBBORN_PROMPT)
    page.prompt()
    manager.interrupt_kernel()
    assert "This cell was interrupted." in page.finish(cell)[1]
    assert page.run('println!("alive");') == ("ok", "alive\n")


def test_stop_while_a_cell_compiles_spares_the_next_cell(manager, page):
    cell = page.send("fn broken() -> u32 { 413; }")
    page.wait_to_begin(cell)
    manager.interrupt_kernel()
    assert page.finish(cell)[0] == "error"
    assert page.run('println!("alive");') == ("ok", "alive\n")


def test_stop_with_no_cell_running_costs_nothing(page):
    page.client.control_channel.send(page.client.session.msg("interrupt_request"))
    assert page.client.get_control_msg(timeout=300)["content"]["status"] == "ok"
    assert variable(page) == KEPT


def test_stop_ends_a_long_output_and_shows_its_end(manager, page):
    source = """for line in 0..3000 { eprintln!("line {line}"); }
    println!("printed");
    loop { std::thread::park(); };"""
    cell = page.send(source)
    page.wait_to_see(cell, "printed")
    manager.interrupt_kernel()
    status, shown = page.finish(cell)
    assert status == "error"
    assert re.search("(?s)Too much output.*line 2999.*clears every variable", shown)
    assert shown.count("line ") == limits.SHOWN_LINES + limits.LAST_LINES


def test_every_line_arrives_under_its_own_cell_and_before_its_end(page):
    source = 'for line in 1..=90 { println!("out{line}"); eprintln!("err{line}"); };'
    expected = sorted(f"{name}{line}" for name in ("out", "err") for line in range(1, 91))
    for cell in [page.send(source) for _ in range(3)]:
        assert sorted(page.finish(cell)[1].split()) == expected


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        pytest.param(
            "all.push(kept); std::hint::black_box(&all);", "more than 300 MB", id="memory"
        ),
        pytest.param('eprintln!("{kept}");', "printed without end", id="lines"),
        pytest.param('print!("{kept:900}");', "printed without end", id="one line"),
    ],
)
def test_a_runaway_cell_is_stopped(page, body, verdict):
    status, shown = page.run(f"{{ let mut all = vec![0]; loop {{ {body} }} }};")
    assert status == "error"
    assert verdict in shown[-200:]
    assert len(shown) < 2 * limits.SHOWN_CHARACTERS
    assert page.run('println!("alive");') == ("ok", "alive\n")


def test_a_crash_is_named_after_all_that_was_printed_and_leaves_no_backtraces_on(page):
    deeper = "fn deeper(n: u64) -> u64 { deeper(std::hint::black_box(n + 1)) / 3 + n }"
    shown = page.run(f'{deeper}\nprintln!("before"); deeper(1);')[1]
    assert re.match("(?s)before\n.*call itself without end", shown)
    shown = page.run('assert!(1 > 2, "the reason");')[1]
    assert "the reason" in shown
    assert "stack backtrace" not in shown


def test_completion_is_relayed(page):
    reply = page.client.complete("kep", reply=True, timeout=300)
    assert "kept" in reply["content"]["matches"]


def test_a_cell_may_replace_its_own_process(page):
    assert page.run(':restart\nprint!("after");') == ("ok", "after")


def test_a_restart_at_a_prompt_leaves_no_process(manager, page):
    """Keep this one last: it ends the kernel that the tests share."""
    page.send(GAME)
    page.prompt()
    launcher = manager.provisioner.process
    children = psutil.Process(launcher.pid).children(recursive=True)
    assert len(children) == 2
    # Only the request: Windows has no signal that reaches a whole group of processes.
    page.client.shutdown(restart=True)
    assert launcher.wait(60) == 0
    for child in psutil.wait_procs(children, timeout=5)[1]:
        assert child.status() == psutil.STATUS_ZOMBIE
