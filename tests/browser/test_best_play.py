"""The walk down the proved tree, and the review of a game of Mastermind."""

import functools
import itertools
import json
import re

from playwright.sync_api import expect

from support import PHONE, Widget, accessibility_faults, guesswork, overflow


def codes(n, d):
    return ["".join(code) for code in itertools.permutations("123456789"[:n], d)]


def placed(guess, secret):
    return sum(ours == theirs for ours, theirs in zip(guess, secret, strict=True))


def found_tree(page):
    walk = Widget(page, "Best play")
    walk.button("Find the best tree").dblclick()
    walk.says("the 360 codes take 1,966 guesses in all")
    return walk


def test_the_keys_walk_the_same_tree_as_the_commands(visit, tmp_path):
    file = tmp_path / "tree.json"
    guesswork("analyze", "mastermind", "-n", 6, "-d", 4, "--strategy", "optimal", "--tree", file)
    page = visit("best-play.html")
    walk = found_tree(page)
    expect(walk.box.locator(".proof")).to_contain_text(
        "Proved: no strategy cracks all 360 codes of (6, 4) in fewer than 1,966 guesses in all"
    )
    for secret in ["6543", "2143", "1234"]:
        node, rounds = json.loads(file.read_text()), 1
        while node["guess"] != secret:
            walk.says(f"Guess {node['guess']}" if node["next"] else node["guess"])
            answer = str(placed(node["guess"], secret))
            page.keyboard.press(answer)
            node, rounds = node["next"][answer], rounds + 1
        page.keyboard.press("4")
        walk.says(f"Best play cracks {secret} in {rounds} guess")
        page.keyboard.press("0")
        walk.says("The code is cracked.")
        for _ in range(rounds + 1):
            page.keyboard.press("Backspace")
        walk.says("the 360 codes")
    page.keyboard.press("7")
    walk.says("No code that is left has 7 of 1234 in place.")


def test_a_walk_on_a_phone_survives_double_clicks_and_a_reload(visit):
    page = visit("play.html", PHONE)
    walk = found_tree(page)
    parts = [sum(placed("1234", code) == answer for code in codes(6, 4)) for answer in range(5)]
    labels = [re.compile(f"{answer} in place {size} code") for answer, size in enumerate(parts)]
    expect(walk.box.locator(".parts button")).to_have_text(labels)
    walk.button(f"1 in place {parts[1]} codes").dblclick()
    walk.says(f"the {parts[1]} codes")
    page.route("**/search-worker.js", lambda route: route.abort())
    page.reload()
    walk.says(f"the {parts[1]} codes")
    expect(walk.box.get_by_text("Proved:")).to_be_visible()
    assert overflow(page) == 0
    assert accessibility_faults(page, "#widget-best-play") == []
    walk.button("Start again").tap()
    walk.says("the 360 codes")


def test_a_search_that_fails_to_start_says_so(visit, faults):
    page = visit("play.html", prepare=lambda page: page.add_init_script(NO_WORKER))
    walk = Widget(page, "Best play")
    walk.button("Find the best tree").click()
    walk.says("The search did not start.")
    expect(walk.button("Find the best tree")).to_be_visible()
    faults.clear()


NO_WORKER = """self.Worker = class extends Worker {
    constructor(_, options) { super("missing.js", options); }
}"""


def plain_review(n, d, guesses, secret):
    """For each guess, the codes that were left and its loss, from a search with no tricks."""

    def total_after(guess, left):
        parts = [tuple(c for c in left if placed(guess, c) == answer) for answer in range(d)]
        return len(left) + sum(least_total(part) for part in parts if part)

    @functools.cache
    def least_total(left):
        useful = [g for g in codes(n, d) if g in left or len({placed(g, c) for c in left}) > 1]
        return min(total_after(guess, left) for guess in useful)

    left = tuple(codes(n, d))
    for guess in guesses:
        yield len(left), (total_after(guess, left) - least_total(left)) / len(left)
        left = tuple(code for code in left if placed(guess, code) == placed(guess, secret))


def play(page, n, d, guesses):
    game = Widget(page, "Mastermind").start({"Top digit, n": n, "Length, d": d, "Seed": 7})
    for guess in guesses:
        game.enter("Your guess", guess)
    assert game.is_over()
    return game, game.box.locator(".verdict")


def test_a_review_agrees_with_a_plain_search_and_keeps_its_place(visit):
    page = visit("play.html", PHONE)
    guesses = ["12", "21", "12", "14", "31", "14", "15", "13"]
    game, verdict = play(page, 5, 2, guesses)
    secret = game.box.locator(".secret .pegs").text_content()
    sizes, losses = zip(*plain_review(5, 2, guesses, secret), strict=True)
    worst = losses.index(max(losses)) + 1
    for _ in range(2):
        expect(verdict).to_contain_text(f"Round {worst} lost the most.")
        expect(game.box.locator("td:nth-child(2)")).to_have_text([str(size) for size in sizes])
        expect(game.box.locator("td:last-child")).to_have_text([f"{x:.3f}" for x in losses])
        expect(game.box.locator(".worst td").first).to_have_text(str(worst))
        page.reload()
    expect(verdict).not_to_be_empty()
    assert overflow(page) == 0
    assert accessibility_faults(page, "#widget-mastermind") == []
    game.start({})
    expect(game.box.locator(".review")).to_have_text("")


def test_a_review_knows_a_flawless_game_and_a_board_beyond_reach(visit):
    page = visit("play.html")
    _, verdict = play(page, 6, 4, ["1354"])
    expect(verdict).to_have_text("Every guess was as good as best play's.")
    _, verdict = play(page, 8, 5, ["12345"] * 8)
    expect(verdict).to_contain_text("The board (8, 5) is too large to work out best play here")
