"""Small matches on the app's table, for tests of its board with and without a browser."""

from tests.games.support import opening_for

WEAPONS = [{"type": "laser", "size": "medium"}, {"type": "missile", "size": "small"}]
LAMP = {"name": "Lamp", "mass": 50, "body": 8, "armor": 2, "engine": 4, "fcs": 2, "weapons": WEAPONS}
WALL = {"kind": "block", "points": [[18, 9], [22, 9], [22, 11], [18, 11]]}
YARD = {"width": 24, "depth": 20, "terrain": [WALL]}
PLACES = {"A1": (6, 5), "A2": (20, 5), "B1": (6, 15), "B2": (20, 15)}
PLACED = tuple({"do": "deploy", "unit": unit, "x": x, "y": y} for unit, (x, y) in PLACES.items())
BEGUN = (*PLACED, *({"do": "ready", "side": side} for side in "AB"), {"do": "initiative", "first": "A"})


def lamps(count=2, **changes):
    units = [LAMP | {"count": count} | changes]
    return {"format": "mechwright/army", "version": 1, "game": "full-mech", "name": "Lamps", "units": units}


def yard_opening(army=None, **table):
    """A1 and B1 face each other in the open, and the wall stands between A2 and B2."""
    return opening_for(army or lamps(), army or lamps(), setup={"table": YARD | table})
