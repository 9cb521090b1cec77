"""A first round of Mechstorm."""

from builder.rules.mechstorm.army import GAME, Unit
from games._lessons.forces import opening_of
from games._lessons.rehearsal import Cue
from games.referees.contract import Setup
from games.referees.mechstorm.actions import (
    Draw,
    Gamble,
    Jump,
    MarkObjective,
    PickEdge,
    RollOff,
    SetTable,
    Shoot,
)
from games.tabletop._places import Point

_RED = (Unit(name="Strays", type="dog"), Unit(name="Ash", type="wolf"), Unit(name="Cinder", type="wolf"))
_BLACK = (
    Unit(name="Fang", type="wolf"),
    Unit(name="Curs", type="dog"),
    Unit(name="Nippers", type="pup"),
    Unit(name="Yappers", type="pup"),
)
OPENING = opening_of(GAME, {"Red": _RED, "Black": _BLACK}, Setup())

SCRIPT = {
    "table": Cue(SetTable(width=3, depth=2, seed=4)),
    "roll-off": Cue(RollOff(), (5, 2)),
    "edge": Cue(PickEdge(side="A", edge="south")),
    "number card": Cue(Draw(), card="7H"),
    "jump": Cue(Jump(unit="A1")),
    "objective": Cue(MarkObjective(square="A-2", holder="A")),
    "face card": Cue(Draw(), card="QS"),
    "gamble": Cue(Gamble(), (3,)),
    "first volley": Cue(Shoot(unit="B1", target="A1"), (5, 6, 3, 1, 4, 5)),
    "second volley": Cue(Shoot(unit="B2", target="A1"), (2, 1, 3, 4, 2, 6, 1, 5, 3)),
    "hide": Cue(Jump(unit="B3")),
    "safe card": Cue(Draw(), card="JD"),
    "into cover": Cue(Shoot(unit="A2", target="B3", cover=True), (4, 2, 5, 3, 1)),
    "last": Cue(Jump(unit="A3")),
}

# The referee leaves places to the players. These are in inches from the north-west corner, and each unit
# comes straight in from its edge.
PLACES: dict[str, Point] = {
    "A1": (6.3, 16),
    "A2": (14.3, 18),
    "A3": (30, 14),
    "B1": (11.3, 6),
    "B2": (3, 6),
    "B3": (16.8, 7.5),
}
