"""A unit card as its player entered it."""

from typing import Annotated, Literal, get_args

from pydantic import Field, StrictBool

from builder.rules._personal import PhotoId, unwritten
from builder.rules.records import Name, Notes, Record, whole

MOST_CLICKS = 40
MOST_HEAT = 20
MOST_FIGURE = 99
MOST_POINTS = 10_000

Kind = Literal["mech", "vehicle", "helicopter", "infantry", "artillery"]
DamageType = Literal["energy", "ballistic", "melee"]
KINDS: tuple[Kind, ...] = get_args(Kind)
DAMAGE_TYPES: tuple[DamageType, ...] = get_args(DamageType)
FIGURES = ("attack", "defense", "damage", "speed")

Figure = Annotated[int, whole(0, MOST_FIGURE)]
Modifier = Annotated[int, whole(-MOST_FIGURE, MOST_FIGURE)]


class Click(Record):
    attack: Figure
    defense: Figure
    damage: Figure
    speed: Figure


class HeatLevel(Record):
    """What one level of heat adds to the present click. Levels do not add up."""

    attack: Modifier = 0
    defense: Modifier = 0
    damage: Modifier = 0
    speed: Modifier = 0


class Card(Record):
    """Only a mech uses the three heat keys. Other kinds keep them, for when the kind changes back."""

    name: Name
    kind: Kind
    points: Annotated[int, whole(0, MOST_POINTS)]
    damage_type: DamageType
    range: Annotated[int, whole(0, 999)] = 0
    armor: Figure = 0
    command: StrictBool = False
    abilities: Notes = ""
    dial: Annotated[tuple[Click, ...], Field(min_length=1, max_length=MOST_CLICKS)]
    heat_limit: Annotated[int, whole(1, MOST_HEAT)] = 5
    vent: Annotated[int, whole(1, MOST_HEAT)] = 2
    heat_dial: Annotated[tuple[HeatLevel, ...], Field(max_length=MOST_HEAT)] = ()
    """The first entry is for 1 heat. Past the last entry, that one holds."""
    photo: PhotoId = unwritten("")
    notes: Notes = unwritten("")

    @property
    def is_mech(self) -> bool:
        return self.kind == "mech"

    def heat_level(self, heat: int) -> HeatLevel:
        if not (self.is_mech and self.heat_dial and heat > 0):
            return HeatLevel()
        return self.heat_dial[min(heat, len(self.heat_dial)) - 1]
