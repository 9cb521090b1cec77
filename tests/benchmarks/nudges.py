"""The computer's go as a whole request: `python -m tests.benchmarks.nudges`."""

import json
import statistics
import time
from dataclasses import replace

from tests.benchmarks.measure import Browser, row, set_up_site

UNITS, TURNS = 6, 5


def _seconds_of_nudges(game):
    """The processor's time for each, in a match where the person does as the novice would."""
    from builder.models import Hangar
    from games import log
    from games._computer._table import side_to_play
    from games._computer.deciding import decision_of
    from games.files.entries import Entry, Rolled
    from games.players._table import OPPONENTS
    from tests.games.seats import head_of, seat_of, state_now, url_of
    from tests.games.support import opening_for, sample_armies

    army = sample_armies(game.key)[0].as_json()
    army["units"] = [{**unit, "count": 1} for unit in (army["units"] * UNITS)[:UNITS]]
    opening = replace(opening_for(army, army, setup=OPPONENTS[game].setup(1)), computers={"B": "veteran"})
    match, browser = log.begin(Hangar.objects.create(), opening), Browser()
    address = url_of(match, "A", "computer/")
    while not (state := state_now(match)).winner and state.turn <= TURNS:
        head = head_of(match)
        if side_to_play(opening, state):
            began = time.process_time()
            reply = json.loads(browser.ask(address, {"seen": head.number}, hx_request="true"))
            yield time.process_time() - began
            assert reply["head"] > head.number, reply
        else:
            entry = Entry(decision_of(match, "novice", state, head.depth, "A").action, Rolled())
            log.append(seat_of(match, "A"), head, log.Request(entry, app_dice=True))


def rows():
    set_up_site()
    from builder.rules.table import GAMES
    from games.players._table import OPPONENTS

    for game in filter(OPPONENTS.__getitem__, GAMES.values()):
        seconds = [each for _ in range(3) for each in _seconds_of_nudges(game)]
        name = f"{game.title}: the veteran's go as a request, {UNITS} a side"
        yield row(f"{name}, p95, beside 0.3 s", statistics.quantiles(seconds, n=20)[-1], 0.3, 1)
        yield row(f"{name}, the slowest, beside 1 s", max(seconds), 1, 1)


if __name__ == "__main__":
    print(*rows(), sep="\n")
