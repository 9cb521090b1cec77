"""A first turn of Delayed Damage, with few enough orders that they run out."""

from builder.rules.delayed_damage.army import GAME
from builder.rules.delayed_damage.samples import DEEPKEEL, KILNWARDEN, MUDLARK, SLAG_HAULER
from games._lessons.forces import opening_of
from games._lessons.rehearsal import Cue
from games.referees.contract import Setup
from games.referees.delayed_damage.actions import Attack, Move, Next, Start
from games.tabletop._places import Point
from games.tabletop._terrain import Table

_FORCES = {"Orange": (KILNWARDEN, SLAG_HAULER), "Blue": (DEEPKEEL, MUDLARK)}
OPENING = opening_of(
    GAME, {name: [card.model_dump() for card in cards] for name, cards in _FORCES.items()}, Setup(), orders=3
)

SCRIPT = {
    "start": Cue(Start(), (3, 1)),
    "mech moves": Cue(Move(unit="A1")),
    "escort moves": Cue(Move(unit="A2")),
    "first has moved": Cue(Next()),
    "raider moves": Cue(Move(unit="B2")),
    "second has moved": Cue(Next()),
    "hot shot": Cue(Attack(unit="A1", target="B2", heat=2), (1, 3, 2, 3)),
    "armored shot": Cue(Attack(unit="A2", target="B1"), (4, 2, 3, 3)),
    "first has attacked": Cue(Next()),
    "last shot": Cue(Attack(unit="B2", target="A1"), (4, 4, 3, 3)),
    "poor shot": Cue(Attack(unit="B1", target="A2"), (1, 2, 1, 2)),
    "damage lands": Cue(Next()),
    "next turn": Cue(Start(), (2,)),
}

# The referee leaves places to the players. These are in inches from the north-west corner.
TABLE = Table(width=30, depth=24)
STARTS: dict[str, Point] = {"A1": (16, 20), "A2": (5, 20), "B1": (9, 4), "B2": (24, 4)}
ENDS: dict[str, Point] = {**STARTS, "A1": (16.5, 13.5), "A2": (6, 13), "B2": (26, 12)}
