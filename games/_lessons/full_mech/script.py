"""A first turn of Full Mech, on a table small enough that the shooting starts at once."""

from builder.rules.full_mech.army import GAME
from builder.rules.full_mech.samples import DESIGNS
from games._lessons.forces import opening_of
from games._lessons.rehearsal import Cue
from games.referees.full_mech._setup import FullMechSetup, MatchTable
from games.referees.full_mech.actions import (
    Activate,
    Attack,
    Deploy,
    Done,
    Initiative,
    Ready,
    RollOff,
    Threshold,
)
from games.tabletop._paths import PathStep
from games.tabletop._terrain import Piece

_SIDE = 24
_HALF = (
    Piece(kind="light", points=((15.5, 17.5), (18, 16.3), (21.5, 17), (22.3, 20), (20, 22.3), (16, 21.5))),
    Piece(kind="block", points=((18.5, 9.5), (21, 9.5), (21, 12.5), (18.5, 12.5))),
)
_OTHER_HALF = tuple(piece.but(points=[(_SIDE - x, _SIDE - y) for x, y in piece.points]) for piece in _HALF)
_TABLE = MatchTable(width=_SIDE, depth=_SIDE, terrain=(*_HALF, *_OTHER_HALF))

_STOCK = {mech.name: mech.model_dump() for mech in DESIGNS}
_FORCES = {
    "Red": (_STOCK["Lamplighter"], _STOCK["Sandpiper"]),
    "Blue": ({**_STOCK["Thistle"], "name": "Burr"}, {**_STOCK["Thistle"], "name": "Bramble"}),
}
OPENING = opening_of(GAME, _FORCES, FullMechSetup(table=_TABLE))

SCRIPT = {
    "place Lamplighter": Cue(Deploy(unit="A1", x=11, y=5)),
    "place Sandpiper": Cue(Deploy(unit="A2", x=2, y=6)),
    "place Burr": Cue(Deploy(unit="B1", x=8, y=18)),
    "place Bramble": Cue(Deploy(unit="B2", x=19, y=19)),
    "first ready": Cue(Ready(side="A")),
    "second ready": Cue(Ready(side="B")),
    "roll-off": Cue(RollOff(), (5, 3)),
    "initiative": Cue(Initiative(first="A")),
    "walk": Cue(Activate(unit="A1", move="walk", path=(PathStep(turn=1), PathStep(forward=5)))),
    "lasers": Cue(Attack(target="B1", weapons=(1, 3, 4, 5)), (4, 6, 6, 2, 1, 5, 3, 2, 4, 3)),
    "check": Cue(Threshold(), (2, 6, 4, 1, 3, 5)),
    "walker done": Cue(Done()),
    "stand": Cue(Activate(unit="B2", move="stand", path=())),
    "racks": Cue(Attack(target="A1", weapons=(1, 2, 3, 4)), (4, 2, 1, 5, 4, 3, 5)),
    "stander done": Cue(Done()),
    "run": Cue(Activate(unit="A2", move="run", path=(PathStep(forward=14), PathStep(turn=2)))),
    "snap shot": Cue(Attack(target="B1", weapons=(1, 2)), (5, 2)),
    "runner done": Cue(Done()),
    "turn round": Cue(Activate(unit="B1", move="walk", path=(PathStep(turn=3), PathStep(forward=1)))),
    "point blank": Cue(Attack(target="A2", weapons=(1, 3, 4)), (2, 3, 4, 1)),
    "turn ends": Cue(Done()),
}
