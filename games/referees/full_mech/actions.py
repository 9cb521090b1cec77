"""What a player can do in Full Mech. The keys are those of a match file."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool

from builder.rules import limits
from builder.rules.full_mech.combat import Cover
from builder.rules.full_mech.weapons import Arc
from builder.rules.records import whole
from games.referees.contract import Action, Side, UnitId
from games.referees.full_mech.state import WeaponNumber

MOST_INCHES = 1_000
Inches = Annotated[float, Field(strict=True, ge=0, le=MOST_INCHES)]
Move = Literal["stand", "walk", "run"]


class RollOff(Action):
    do: Literal["roll_off"] = "roll_off"


class Initiative(Action):
    do: Literal["initiative"] = "initiative"
    first: Side


class Activate(Action):
    do: Literal["activate"] = "activate"
    unit: UnitId
    move: Move = "stand"
    inches: Inches = 0
    turns: Annotated[int, whole(0, 1_000)] = 0


class Attack(Action):
    do: Literal["attack"] = "attack"
    unit: UnitId | None = None
    target: UnitId
    distance: Inches
    arc: Arc = "front"
    cover: Cover = "none"
    higher: StrictBool = False
    weapons: Annotated[tuple[WeaponNumber, ...], Field(max_length=limits.WEAPONS_A_MECH)] = ()


class Threshold(Action):
    do: Literal["threshold"] = "threshold"
    unit: UnitId | None = None


class Done(Action):
    do: Literal["done"] = "done"
    unit: UnitId | None = None
