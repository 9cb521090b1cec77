"""A report and a log fit the narrowest phone, whatever the sides are called."""

from random import Random

import pytest

from builder.rules.table import GAMES
from games.files.opening import read_opening
from tests.games.seats import play_at_random, post, start_match, url_of
from tests.games.support import sample_opening


@pytest.mark.parametrize("game", GAMES)
def test_the_longest_names_do_not_widen_a_report_or_a_log(new_page, hangar, assert_accessible, game):
    data = sample_opening(game).as_json()
    for side, letter in zip(data["sides"], "WM", strict=True):
        side["name"], side["army"]["name"] = letter * 80, letter.lower() * 80
        side["army"]["units"][0]["name"] = "W" * 80
    match = start_match(hangar, read_opening(data))
    play_at_random(match, Random(1), 120)
    post(match, do="concede", side="A")
    page = new_page(phone=True, viewport={"width": 320, "height": 640})
    for address in ("log/", "report/"):
        page.goto(url_of(match, "A", address))
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, address
    page.locator(".chart-figures").evaluate("details => details.open = true")
    page.locator(".whole-log").evaluate("log => log.remove()")
    assert_accessible(page)
