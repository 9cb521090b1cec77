"""For tests of matches against the computer, through Django's client."""

import re
from dataclasses import replace
from html import unescape

from django.test import Client

from builder.rules.table import GAMES
from games import log
from games.models import Event, Match
from games.players._contract import Player
from games.players._table import OPPONENTS
from tests.games.seats import head_of, post, seat_of, state_now, url_of
from tests.games.support import opening_for, sample_armies

SCRIPT = {"HX-Request": "true", "Host": "localhost"}
PLAYED = [game.key for game in GAMES.values() if OPPONENTS[game]]
# So small and bare that the mechs are in range at once.
SETUPS = {"full-mech": {"table": {"width": 12, "depth": 14, "turn_limit": 6}}}


def small_opening(game, computers=None, units=1):
    army = sample_armies(game)[0].as_json()
    army["units"] = [{**unit, "count": 1} for unit in army["units"][:units]]
    setup = SETUPS.get(game) or OPPONENTS[GAMES[game]].setup(0)
    opening = opening_for(army, army, setup=setup)
    return replace(opening, computers={"B": "novice"} if computers is None else computers)


def against(hangar, game, computers=None, units=1):
    return log.begin(hangar, small_opening(game, computers, units))


def page_of(match, role="A", page=""):
    return unescape(Client().get(url_of(match, role, page), headers={"Host": "localhost"}).text)


def nudge(match, role="A", seen=None):
    seen = seat_of(match, role).match.head if seen is None else seen
    return Client().post(url_of(match, role, "computer/"), {"seen": seen}, headers=SCRIPT)


def ask_advice(match, role="A", **picks):
    query = {"seen": head_of(match).number, **picks}
    return Client().get(url_of(match, role, "advice/"), query, headers=SCRIPT)


def follow_advice(match, role="A"):
    html = ask_advice(match, role).json()["html"]
    fields = {name: unescape(value) for name, value in re.findall(r'name="(\w+)" value="(.*?)"', html)}
    reply = post(match, role, by_app="dice", **fields)
    assert reply["result"] == "done", reply
    return reply


def play_until(match, is_reached, role="A"):
    """The computer plays whenever it will, and otherwise the person does as advised."""
    for _ in range(300):
        if is_reached(state_now(match)):
            return
        before = head_of(match).number
        if nudge(match, role).json()["head"] == before:
            follow_advice(match, role)
    raise AssertionError("The match never got there")


def moments_of(match):
    return list(Event.of(Match.objects.get(pk=match.pk)).moments())


def use_player(monkeypatch, game, level, decide):
    kind = type("Stub", (Player,), {"decide": decide})
    monkeypatch.setitem(OPPONENTS[GAMES[game]].players, level, kind)
