"""The actions of a Mechstorm match, as a file spells them."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictStr

from builder.rules import limits
from games.referees.contract import Action, Side, UnitId
from games.referees.mechstorm.state import Edge, Feet, Seed


class SetTable(Action):
    do: Literal["battlefield"] = "battlefield"
    width: Feet
    depth: Feet
    seed: Seed | None = None


class RollOff(Action):
    do: Literal["roll-off"] = "roll-off"


class PickEdge(Action):
    do: Literal["edge"] = "edge"
    side: Side
    edge: Edge


class MarkObjective(Action):
    do: Literal["objective"] = "objective"
    square: Annotated[StrictStr, Field(max_length=4)]
    holder: Side | None = None


class Draw(Action):
    do: Literal["draw"] = "draw"


class Shuffle(Action):
    do: Literal["shuffle"] = "shuffle"


class Gamble(Action):
    do: Literal["gamble"] = "gamble"


class Pass(Action):
    do: Literal["pass"] = "pass"


class Activation(Action):
    unit: UnitId


class Move(Activation):
    do: Literal["move"] = "move"


class Jump(Activation):
    do: Literal["jump"] = "jump"


class Shoot(Activation):
    do: Literal["shoot"] = "shoot"
    target: UnitId
    cover: StrictBool = False


class Recharge(Activation):
    do: Literal["recharge"] = "recharge"


class Bomb(Activation):
    do: Literal["bomb"] = "bomb"
    targets: Annotated[tuple[UnitId, ...], Field(max_length=2 * limits.UNITS_AN_ARMY)] = ()


ACTIONS = (SetTable, RollOff, PickEdge, MarkObjective, Draw, Shuffle, Gamble, Pass)
ACTIVATIONS = (Move, Jump, Shoot, Recharge, Bomb)
