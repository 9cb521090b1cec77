"""The largest league, through a whole season: pairing each round, and its standings at the end."""

import time
from random import Random

from tests.benchmarks.measure import Browser, row, set_up_site


def _season(format_key, size):
    """Gives the seconds of the slowest request to pair a round, and of the last page of standings."""
    from builder.models import Hangar
    from builder.rules.table import GAMES
    from games._seasons import entering, organising, rounds
    from games._seasons.season import Season
    from games.leagues._terms import MOST_ROUNDS, Terms

    hangar, chance = Hangar.objects.create(), Random(1)
    league = organising.found(
        hangar, "Largest", Terms(format=format_key), GAMES["mechstorm"].army(name="Terms")
    )
    for number in range(size):
        entering.join(league, hangar, f"Player {number}", None, has_phone=False)
    browser, times = Browser(hangar), []

    def timed(*request):
        start = time.perf_counter()
        browser.ask(*request)
        return time.perf_counter() - start

    browser.ask(league.get_absolute_url())
    for number in range(1, MOST_ROUNDS + 1):
        times.append(timed(f"{league.get_absolute_url()}rounds/{number}/pair/", {"once": number}, "302"))
        rounds.start(league, rounds.stamp_of(Season(league).draft))
        for pairing in league.pairings.filter(round=number).exclude(b=None):
            pairing.ruling = chance.choices(("A", "B", "draw"), (4, 4, 1))[0]
            pairing.save()
    return max(times), timed(league.get_absolute_url())


def rows():
    set_up_site()
    even, odd, robin = _season("swiss", 128), _season("swiss", 127), _season("round-robin", 128)
    return [
        row(
            "Pairing 128 or 127 players by Swiss, the slowest of 30 rounds, beside two seconds",
            max(even[0], odd[0]),
            2,
            1,
        ),
        row("The same in a round robin", robin[0], 2, 1),
        row("Their standings after 30 rounds, beside one second", even[1], 1, 1),
    ]
