"""A mech as its designer chose it. Everything derived from it is in `construction`."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from builder.rules import limits
from builder.rules._personal import PhotoId, unwritten
from builder.rules.full_mech.weapons import Weapon
from builder.rules.records import Name, Notes, Record, whole

MOST_MASS = 200

Shape = Literal["runner", "soldier", "brute", "crawler", "tank"]
SHAPES: tuple[Shape, ...] = get_args(Shape)


class Mech(Record):
    name: Name
    mass: Annotated[int, whole(1, MOST_MASS)]
    body: Annotated[int, whole(1, MOST_MASS)]
    armor: Annotated[int, whole(0, MOST_MASS)]
    engine: Annotated[int, whole(0, 20)]
    fcs: Annotated[int, whole(1, MOST_MASS)] = 1
    weapons: Annotated[tuple[Weapon, ...], Field(max_length=limits.WEAPONS_A_MECH)] = ()
    shape: Shape | None = unwritten(None)
    """How it is drawn. None leaves that to its class."""
    photo: PhotoId = unwritten("")
    notes: Notes = unwritten("")
