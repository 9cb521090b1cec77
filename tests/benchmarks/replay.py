"""The replay of the longest matches: `python -m tests.benchmarks.replay`."""

import time
from random import Random

from tests.benchmarks.measure import Browser, row, set_up_site, side_by_side

ROUNDS = 5


def _long_match(hangar, mechs, events):
    """Mechs that only turn on the spot, so that every event stands and the match never ends."""
    from games import log
    from games.files.match_file import read_match, unpack
    from tests.games.film.support import ARMY

    army, chance = ARMY | {"units": [ARMY["units"][0] | {"count": mechs}]}, Random(1)
    units = [(side, number) for number in range(mechs) for side in "AB"]
    actions = [
        {"do": "deploy", "unit": f"{side}{n + 1}", "x": n % 47 + 1, "y": n // 47 + (1 if side == "A" else 31)}
        for side, n in units
    ]
    while len(actions) < events:
        actions.append({"do": "initiative", "first": "A"})
        for side, number in units:
            path = [{"turn": chance.choice((-1, 1))}]
            actions += [{"do": "activate", "unit": f"{side}{number + 1}", "move": "walk", "path": path}]
            actions += [{"do": "done"}]
    file = {"format": "mechwright/match", "version": 1, "game": "full-mech", "setup": {"table": {}}}
    file |= {"sides": [{"name": name, "army": army} for name in "AB"], "actions": actions[:events]}
    return log.store(hangar, unpack(read_match(file)))


def _rows_of(hangar, mechs, events):
    from games.models import Event
    from games.views._film.replay import replay_context
    from tests.games.seats import state_now, url_of

    match, browser = _long_match(hangar, mechs, events), Browser()
    state, what = state_now(match), f"{mechs} a side at {Event.of(match).count() - 1:,} events"
    report, film = url_of(match, "watch", "report/"), url_of(match, "watch", "film/")
    share = side_by_side(lambda: replay_context(match, state), lambda: browser.ask(report), ROUNDS)
    start = time.perf_counter()
    browser.ask(f"{film}?reel=10")
    return [
        row(f"The replay's part of a report of {what}, beside the report", *share, 0.25),
        row(f"50 frames of {what}, beside a second", time.perf_counter() - start, 1, 1),
    ]


def rows():
    set_up_site()
    from builder.models import Hangar

    hangar = Hangar.objects.create()
    return [*_rows_of(hangar, 4, 4_999), *_rows_of(hangar, 200, 1_000)]


if __name__ == "__main__":
    print(*rows(), sep="\n")
