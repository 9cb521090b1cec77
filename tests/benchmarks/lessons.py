"""How long each game's first lesson takes: when it is worked out, and from then on."""

import time

from tests.benchmarks.measure import Browser, row, set_up_site

MOST_SECONDS = {"first": 1.0, "next": 0.1}


def rows():
    set_up_site()
    from builder.models import Hangar
    from builder.rules.table import GAMES

    browser = Browser(Hangar.objects.create())
    browser.ask("/")
    found = []
    for game in GAMES.values():
        for visit, most in MOST_SECONDS.items():
            start = time.perf_counter()
            browser.ask(f"/rules/{game.key}/first-game/")
            found.append(
                row(f"The lesson of {game.title}, {visit} visit", time.perf_counter() - start, most, 1.0)
            )
    return found
