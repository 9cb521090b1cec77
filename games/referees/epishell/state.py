"""What changes in a match of The Epishell Wars, and the actions that change it."""

from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool

from builder.rules import limits
from builder.rules.epishell.hexes import Facing, Hex, hex_at, place_of
from builder.rules.epishell.hexmap import MOST_OBJECTIVES, MOST_SIDE, HexMap
from builder.rules.epishell.shell import MOST_PIECES, MOST_POINTS
from builder.rules.records import whole
from games.referees.contract import Action, Frozen, Setup, Side, State, UnitId

Order = Literal["move", "fire"]
UnitIds = Annotated[tuple[UnitId, ...], Field(max_length=limits.UNITS_AN_ARMY)]


class EpishellSetup(Setup):
    map: HexMap | None = None
    """Without one, play starts at once on open ground."""


class Piece(Frozen):
    column: Annotated[int, whole(1, MOST_SIDE)]
    row: Annotated[int, whole(1, MOST_SIDE)]
    facing: Facing
    structure: Annotated[int, whole(0, 10_000)]
    order: Order | None = None
    points: Annotated[int, whole(0, MOST_POINTS)] = 0
    fired: StrictBool = False
    done: StrictBool = False

    @property
    def hex(self) -> str:
        return hex_at(self.column, self.row)

    def at(self, name: str, facing: Facing) -> "Piece":
        column, row = place_of(name)
        return self.changed(column=column, row=row, facing=facing)

    @property
    def can_fire(self) -> bool:
        return self.order == "fire" and not self.fired


class Allotment(Frozen):
    move: UnitIds = ()
    fire: UnitIds = ()


class EpishellState(State):
    """`turn` is the Circuit, and 0 during deployment."""

    units: dict[UnitId, Piece]
    deployed: Annotated[tuple[Side, ...], Field(max_length=2)] = ()
    sealed: dict[Side, Allotment] = {}
    """The first side's allotment, until the other makes its own. Nothing else in the state shows it."""
    counting: StrictBool = False
    held: Annotated[tuple[Side | None, ...], Field(max_length=MOST_OBJECTIVES)] = ()

    def with_piece(self, unit: str, piece: Piece, **changes: Any) -> "EpishellState":
        return self.changed(units={**self.units, unit: piece}, **changes)

    def standing(self, side: Side) -> list[str]:
        """In list order, which a database may not have kept among the keys."""
        found = (unit for unit, piece in self.units.items() if unit[0] == side and piece.structure)
        return sorted(found, key=lambda unit: int(unit[1:]))

    def occupants(self) -> dict[str, str]:
        return {piece.hex: unit for unit, piece in self.units.items() if piece.structure}


class Deploy(Action):
    do: Literal["deploy"] = "deploy"
    unit: UnitId
    to: Hex | None = None
    facing: Facing | None = None


class Ready(Action):
    do: Literal["ready"] = "ready"
    side: Side


class Allot(Action):
    secret = True

    do: Literal["allot"] = "allot"
    side: Side
    move: UnitIds = ()
    fire: UnitIds = ()


class Move(Action):
    do: Literal["move"] = "move"
    unit: UnitId
    to: Hex | None = None
    facing: Facing | None = None


class Fire(Action):
    do: Literal["fire"] = "fire"
    unit: UnitId
    target: UnitId
    weapon: Annotated[int, whole(1, MOST_PIECES + 1)] = 1


class Done(Action):
    do: Literal["done"] = "done"
    unit: UnitId


class Hold(Action):
    do: Literal["hold"] = "hold"
    objective: Annotated[int, whole(1, MOST_OBJECTIVES)]
    holder: Side | None = None
