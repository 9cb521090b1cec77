"""Small Full Mech positions for the computer players."""

from random import Random

import shapely

from builder.rules.full_mech.army import FullMechArmy
from games.players.full_mech._parts import PLAYERS
from games.referees.dice import Dice
from games.referees.full_mech.actions import Activate, Attack, Done
from games.referees.full_mech.state import OnTable
from games.referees.play import play
from games.tabletop._places import Place
from tests.games.support import referee_for


def weapon(size="medium", kind="laser", **keys):
    return {"type": kind, "size": size, **keys}


def mech(*weapons, **figures):
    plain = {"name": "Ox", "mass": 50, "body": 8, "armor": 16, "engine": 4}
    return plain | {"weapons": weapons or [weapon()]} | figures


def box(kind, west, south, east, north):
    return {"kind": kind, "points": [[west, south], [east, south], [east, north], [west, north]]}


def crowded_table(spiky=False):
    """The largest table, with the most pieces of the most points. Most are blocks."""

    def piece(number):
        centre = shapely.Point(6 + 12 * (number % 10), 18 + 17 * (number // 10))
        outer, inner = (centre.buffer(radius, quad_segs=13).exterior.coords for radius in (5, 3.5))
        points = [(inner if spiky and index % 2 else outer)[index] for index in range(50)]
        kind = ("block", "block", "block", "hill", "block", "light", "block")[number % 7]
        return {"kind": kind, "points": [[round(x, 2), round(y, 2)] for x, y in points]}

    return {"width": 120, "depth": 120, "terrain": [piece(number) for number in range(60)]}


def referee_on(table, ours, theirs, rulings=None, house_rules=None):
    armies = (FullMechArmy(name="Lance", units=units, house_rules=house_rules) for units in (ours, theirs))
    return referee_for(*armies, rulings, {"table": table})


class Scene:
    """Side A is to activate. Each side is a list of mechs, each with its x, y and facing."""

    def __init__(self, ours, theirs, *terrain, turn=1, rulings=None, house_rules=None, **table):
        designs = ([design for design, *_ in side] for side in (ours, theirs))
        self.referee = referee_on({"terrain": terrain, **table}, *designs, rulings, house_rules)
        places = dict(zip(self.referee.units, (Place(*at) for _, *at in (*ours, *theirs)), strict=True))
        on_table = OnTable(places=places, ready=("A", "B"))
        self.state = self.referee.start().changed(turn=turn, to_act="A", table=on_table)
        self.players = {level: kind(self.referee) for level, kind in PLAYERS.items()}
        self.chance = Random(0)

    def change(self, unit, **changes):
        self.state = self.state.with_unit(unit, self.state.units[unit].changed(**changes))
        return self

    def play(self, action):
        self.state = play(self.referee, self.state, action, Dice(chance=self.chance, live=True)).state

    def step(self, level="veteran"):
        """Side A's next decision, which is also played."""
        decision = self.players[level].decide(self.state, "A", self.chance)
        self.play(decision.action)
        return decision

    def fires_within(self, turns, level):
        """Whether side A does, while side B only stands."""
        last = self.state.turn + turns
        while self.state.turn < last and not self.state.winner:
            if self.state.chooser == "B":
                self.state = self.state.changed(chooser="A")
            if self.state.to_act == "B":
                self.play(Activate(unit=self.state.ready("B")[0]))
                self.play(Done())
            elif isinstance(self.step(level).action, Attack):
                return True
        return False
