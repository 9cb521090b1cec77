"""How long a whole price report takes, asked for as a browser does, with nothing remembered."""

import html
import re
import time

from tests import price_lists
from tests.benchmarks.measure import Browser, row, set_up_site

MOST_SECONDS = 5.0
SETS = {
    "49 lines": price_lists.MANY_LINES,
    "40 equally good lines at 40 prices": price_lists.DEAD_HEAT,
    "40-turn duels with the most weapons": price_lists.PEASHOOTERS,
    "46 types of up to 20 figures": price_lists.MANY_TYPES,
}


def _whole_report(browser, address):
    start = time.perf_counter()
    page = browser.ask(address)
    while more := re.search(r'hx-get="([^"]*duels=\d)"', page):
        page = browser.ask(html.unescape(more[1]), hx_request="true")
    return time.perf_counter() - start


def rows():
    set_up_site()
    from builder.models import Hangar
    from builder.models.stowing import stow

    hangar = Hangar.objects.create()
    browser = Browser(hangar)
    browser.ask("/")
    addresses = {
        "standard Full Mech": "/rules/full-mech/prices/",
        "standard Mechstorm": "/rules/mechstorm/prices/",
    }
    addresses |= {name: f"{stow(hangar, each).get_absolute_url()}prices/" for name, each in SETS.items()}
    return [
        row(
            f"The price report of {name}, beside 5 seconds",
            _whole_report(browser, address),
            MOST_SECONDS,
            1.0,
        )
        for name, address in addresses.items()
    ]
