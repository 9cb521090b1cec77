"""200 matches of 4 a side by the real command, and what a running trial costs an ordinary page."""

import json
import statistics
import tempfile
import time
from pathlib import Path

from builder.rules._table import RULES
from builder.rules.full_mech.samples import DESIGNS
from builder.rules.table import GAMES
from tests.benchmarks.measure import Browser, row, set_up_site
from tests.serving import Site

MATCHES, UNITS = 200, 4
MOST_SECONDS = 30
PAGES = 200


def _armies(game):
    first, second = RULES[game].sample_armies[:2]
    if first.size == second.size == UNITS:
        return first, second
    halves = (DESIGNS[::2], DESIGNS[1::2])
    return [first.but(points_limit=None, units=[dict(mech) for mech in half[:UNITS]]) for half in halves]


def _command(game, folder):
    for name, army in zip("ab", _armies(game), strict=True):
        assert army.size == UNITS
        (folder / name).write_text(json.dumps(army.as_json()))
    start = time.perf_counter()
    with Site(folder).start("simulate", "a", "b", f"--matches={MATCHES}", "--json") as process:
        output, errors = process.communicate()
    seconds = time.perf_counter() - start
    assert process.returncode == 0 and sum(json.loads(output)["wins"].values()) == MATCHES, errors
    return row(
        f"{MATCHES} matches of {game.title}, {UNITS} a side, beside 30 seconds", seconds, MOST_SECONDS, 1.0
    )


def _page_times(browser, address):
    times = []
    for _ in range(PAGES):
        start = time.perf_counter()
        browser.ask(address)
        times.append(time.perf_counter() - start)
        time.sleep(0.01)
    return statistics.median(times), statistics.quantiles(times, n=20)[-1]


def _pages():
    set_up_site()
    from builder.models import Hangar
    from builder.models.stowing import stow
    from games.models import Trial

    hangar = Hangar.objects.create()
    browser, address = Browser(hangar), stow(hangar, RULES.full_mech.sample_armies[0]).get_absolute_url()
    browser.ask(address)
    quiet = _page_times(browser, address)
    browser.ask(
        f"{address}try/",
        {"b-army": "sample-1", "mine": "veteran", "theirs": "veteran", "count": 500},
        "302",
    )
    while Trial.objects.running().filter(played=0).exists():
        time.sleep(0.2)
    busy = _page_times(browser, address)
    assert Trial.objects.running().exists()
    return [
        row(f"An army's page during a trial, {which}, beside a quiet server", *times, target)
        for which, target, *times in zip(("median", "p95"), (1.5, 2.0), busy, quiet, strict=True)
    ]


def rows():
    with tempfile.TemporaryDirectory() as folder:
        commands = [_command(game, Path(folder)) for game in GAMES.values() if game.has_computer]
    return commands + _pages()
