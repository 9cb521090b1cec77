"""A mech as its designer chose it. Everything derived from it is in `construction`."""

from typing import Annotated

from pydantic import Field

from builder.rules import limits
from builder.rules.full_mech.weapons import Weapon
from builder.rules.records import Name, Record, whole

MOST_MASS = 200


class Mech(Record):
    name: Name
    mass: Annotated[int, whole(1, MOST_MASS)]
    body: Annotated[int, whole(1, MOST_MASS)]
    armor: Annotated[int, whole(0, MOST_MASS)]
    engine: Annotated[int, whole(0, 20)]
    fcs: Annotated[int, whole(1, MOST_MASS)] = 1
    weapons: Annotated[tuple[Weapon, ...], Field(max_length=limits.WEAPONS_A_MECH)] = ()
