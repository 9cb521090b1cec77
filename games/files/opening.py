"""What is fixed when a match begins: the two sides with their armies, the rulings and the setup."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field

from builder.exchange.reading import Place, game_of, read_army, refuse, validated
from builder.rules.army import Army, PointsLimit
from builder.rules.game import Game
from builder.rules.records import Name, Record
from builder.rules.rulings import Rulings
from games.referees._table import REFEREES
from games.referees.contract import SIDES, AnyReferee, Setup, Side


class _Side(Record):
    name: Name
    army: dict[str, Any]


class _Opening(Record):
    game: str
    rulings: dict[str, Any] = {}
    sides: Annotated[tuple[_Side, ...], Field(min_length=2, max_length=2)]
    setup: dict[str, Any] = {}
    points_limit: PointsLimit = None


@dataclass(frozen=True)
class Opening:
    game: Game
    names: Mapping[Side, str]
    armies: Mapping[Side, Army[Any]]
    rulings: Rulings
    setup: Setup
    points_limit: int | None = None

    @cached_property
    def totals(self) -> tuple[int | None, ...]:
        """Each side's points under the match's rulings."""
        return tuple(
            self.armies[side].model_copy(update={"rulings": self.rulings}).check().points for side in SIDES
        )

    @cached_property
    def referee(self) -> AnyReferee:
        return REFEREES[self.game](self.names, self.armies, self.rulings, self.setup)

    def as_json(self) -> dict[str, Any]:
        return {
            "game": self.game.key,
            "rulings": self.rulings.as_json(),
            "sides": [{"name": self.names[side], "army": self.armies[side].as_json()} for side in SIDES],
            "setup": self.setup.as_json(),
            **({} if self.points_limit is None else {"points_limit": self.points_limit}),
        }


def agreed_rulings(first: Army[Any], second: Army[Any]) -> dict[str, Any]:
    theirs = second.rulings.as_json()
    return {key: value for key, value in first.rulings.as_json().items() if theirs[key] == value}


def read_opening(data: dict[str, Any], place: Place = ()) -> Opening:
    game = game_of(data, place)
    raw = validated(_Opening, data, place)
    armies: dict[Side, Army[Any]] = {}
    for index, side in enumerate(SIDES):
        where = (*place, "sides", index, "army")
        armies[side] = read_army(raw.sides[index].army, where)
        if armies[side].game != game.key:
            raise refuse((*where, "game"), f'must be "{game.key}", like the match')
    rulings = agreed_rulings(armies["A"], armies["B"]) | raw.rulings
    return Opening(
        game,
        {side: given.name for side, given in zip(SIDES, raw.sides, strict=True)},
        armies,
        validated(game.rulings, rulings, (*place, "rulings")),
        validated(REFEREES[game].setup_type, raw.setup, (*place, "setup")),
        raw.points_limit,
    )
