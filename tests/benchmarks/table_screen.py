"""A tap on the app's table, as a whole request: `python -m tests.benchmarks.table_screen`."""

import gzip
import statistics
import time
from random import Random

from tests.benchmarks.measure import Browser, row, set_up_site

TAPS = 30


def _taps(units):
    """The processor's time and the reply for each tap round a mech that is about to move."""
    from builder.models import Hangar
    from games.referees.full_mech._setup import generated_table
    from tests.games.seats import post_all, start_match, state_now, url_of
    from tests.games.support import opening_for, sample_armies

    armies = [army.as_json() for army in sample_armies("full-mech")[:2]]
    for army in armies:
        army["units"] = [{**unit, "count": units // 3, "call_signs": []} for unit in army["units"][:3]]
    opening = opening_for(*armies, setup={"table": generated_table(1, depth=30)})
    match, browser, chance = start_match(Hangar.objects.create(), opening), Browser(), Random(1)
    post_all(match, [{"do": do, "side": side} for do in ("line_up", "ready") for side in "AB"])
    post_all(match, [{"do": "initiative", "first": "A"}])
    for number in range(TAPS):
        x, y, _ = state_now(match).place(unit := f"A{1 + number % 6}")
        picks = f"?unit={unit}&to={x + chance.uniform(-6, 6):.1f}_{y + chance.uniform(0, 10):.1f}"
        address, began = url_of(match, "A") + picks, time.process_time()
        reply = browser.ask(address, hx_request="true")
        yield time.process_time() - began, reply


def rows():
    set_up_site()
    for units, most in ((6, 0.2), (198, 1)):
        seconds, replies = zip(*_taps(units), strict=True)
        name = f"A tap on the table, {units} a side"
        yield row(f"{name}, the median, beside {most:g} s", statistics.median(seconds), most, 1)
        yield row(f"{name}, gzipped, beside 60 KB", len(gzip.compress(replies[-1].encode())), 60_000, 1, "B")


if __name__ == "__main__":
    print(*rows(), sep="\n")
