from typing import Annotated, Literal

from builder.rules.delayed_damage.card import MOST_FIGURE
from builder.rules.records import whole
from games.referees.contract import Action, UnitId

# Wider than any heat limit: too much heat is the referee's to refuse, with the reason.
Heat = Annotated[int, whole(0, MOST_FIGURE)]
Adjustment = Annotated[int, whole(-MOST_FIGURE, MOST_FIGURE)]


class Start(Action):
    do: Literal["start"] = "start"


class Next(Action):
    do: Literal["next"] = "next"


class Move(Action):
    do: Literal["move"] = "move"
    unit: UnitId


class Attack(Action):
    """Both steps of an attack at once."""

    may_only_overkill = True

    do: Literal["attack"] = "attack"
    unit: UnitId
    target: UnitId
    heat: Heat = 0
    adjust: Adjustment = 0


class Roll(Action):
    """The first step of an attack: its order and its dice."""

    may_only_overkill = True

    do: Literal["roll"] = "roll"
    unit: UnitId
    target: UnitId


class Resolve(Action):
    """The second step: the heat taken, and any damage that abilities add or take away."""

    may_only_overkill = True

    do: Literal["resolve"] = "resolve"
    unit: UnitId | None = None
    heat: Heat = 0
    adjust: Adjustment = 0
