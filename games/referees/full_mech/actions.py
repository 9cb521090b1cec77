"""What a player can do in Full Mech. The keys are those of a match file."""

from typing import Annotated, Any, Literal

from pydantic import Field, SerializerFunctionWrapHandler, StrictBool, model_serializer

from builder.rules import limits
from builder.rules._personal import unwritten
from builder.rules.full_mech.combat import Cover
from builder.rules.full_mech.weapons import Arc
from builder.rules.records import whole
from games.referees.contract import Action, Side, UnitId
from games.referees.full_mech.state import WeaponNumber
from games.tabletop._paths import MOST_STEPS, PathStep
from games.tabletop._terrain import Figure

MOST_INCHES = 1_000
Inches = Annotated[float, Field(strict=True, ge=0, le=MOST_INCHES)]
Move = Literal["stand", "walk", "run"]


def _without_defaults(action: Action, keys: dict[str, Any], *names: str) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if key not in names or key in action.model_fields_set}


class Deploy(Action):
    do: Literal["deploy"] = "deploy"
    unit: UnitId
    x: Figure
    y: Figure
    facing: Figure | None = unwritten(None)
    """Toward the other edge, unless given."""


class LineUp(Action):
    """Places several mechs of one side in one entry, each facing the other edge."""

    do: Literal["line_up"] = "line_up"
    side: Side
    places: Annotated[dict[UnitId, tuple[Figure, Figure]], Field(max_length=limits.UNITS_AN_ARMY)]


class Ready(Action):
    do: Literal["ready"] = "ready"
    side: Side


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
    path: Annotated[tuple[PathStep, ...], Field(max_length=MOST_STEPS)] | None = unwritten(None)
    """On the app's table, in place of `inches` and `turns`."""

    @model_serializer(mode="wrap")
    def _spelled(self, spell: SerializerFunctionWrapHandler) -> Any:
        return spell(self) if self.path is None else _without_defaults(self, spell(self), "inches", "turns")


class Attack(Action):
    do: Literal["attack"] = "attack"
    unit: UnitId | None = None
    target: UnitId
    distance: Inches = 0
    """It must be given, except on the app's table, where neither it nor the next three may be."""
    arc: Arc = "front"
    cover: Cover = "none"
    higher: StrictBool = False
    weapons: Annotated[tuple[WeaponNumber, ...], Field(max_length=limits.WEAPONS_A_MECH)] = ()

    @property
    def is_measured(self) -> bool:
        return "distance" in self.model_fields_set

    @model_serializer(mode="wrap")
    def _spelled(self, spell: SerializerFunctionWrapHandler) -> Any:
        by_tape = () if self.is_measured else ("distance", "arc", "cover", "higher")
        return _without_defaults(self, spell(self), *by_tape)


class Threshold(Action):
    do: Literal["threshold"] = "threshold"
    unit: UnitId | None = None


class Done(Action):
    do: Literal["done"] = "done"
    unit: UnitId | None = None
