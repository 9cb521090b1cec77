"""Small matches on a map, for tests of frames and of the replay."""

from django.test import Client

from tests.games.seats import post_all, start_match, url_of
from tests.games.support import opening_for

WEAPONS = [{"type": kind, "size": "large"} for kind in ("laser", "missile", "autocannon")]
ARMY = {
    "format": "mechwright/army",
    "version": 1,
    "game": "full-mech",
    "name": "Lance",
    "units": [{"name": "<b>Pike</b>", "mass": 50, "body": 4, "armor": 6, "engine": 8, "weapons": WEAPONS}],
}
SET_UP = (
    {"do": "deploy", "unit": "A1", "x": 10, "y": 2},
    {"do": "deploy", "unit": "B1", "x": 12, "y": 20},
    {"do": "ready", "side": "A"},
    {"do": "ready", "side": "B"},
    {"do": "initiative", "first": "A"},
)
WALK = {"do": "activate", "unit": "A1", "move": "walk", "route": "t3_f2_t-3"}
# The laser's two dice do 1, the rack misses, and the autocannon does 3.
VOLLEY = {"do": "attack", "target": "B1", "weapons": [1, 2, 3], "dice": [4, 1, 1, 6, 6]}


def duel_on_a_table(hangar, *actions):
    match = start_match(hangar, opening_for(ARMY, ARMY, setup={"table": {"width": 24, "depth": 24}}))
    post_all(match, (*SET_UP, *actions))
    match.refresh_from_db()
    return match


def ask_film(match, role="watch", **query):
    return Client().get(url_of(match, role, "film/"), query, headers={"Host": "localhost"})


def film(match, role="watch", **query):
    return ask_film(match, role, **query).json()
