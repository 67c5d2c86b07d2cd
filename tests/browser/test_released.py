"""Games that the book of version 2 saved carry on where they were."""

import json

from support import ROOT, Widget


def test_saved_games_carry_on(visit):
    saved = json.loads((ROOT / "tests/released/v2/saved-games.json").read_text(encoding="utf-8"))
    restore = f"Object.assign(sessionStorage, {json.dumps(saved['storage'])})"
    page = visit("play.html", prepare=lambda page: page.add_init_script(restore))
    for title, status in saved["status"].items():
        Widget(page, title).says(status)
