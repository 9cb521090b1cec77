"""What is fixed when a match begins: the sides with their armies, house rules, rulings and setup."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field

from builder.exchange.reading import Place, game_of, refuse, validated
from builder.rules._house_rules import HouseRules
from builder.rules.army import Army, PointsLimit
from builder.rules.game import Game
from builder.rules.records import Name, Record
from builder.rules.rulings import Rulings
from games._damage._table import DAMAGE
from games._damage.contract import Damage, StoredDamage
from games.files._armies import read_armies
from games.players._contract import Level
from games.referees._table import REFEREES
from games.referees.contract import SIDES, AnyReferee, Setup, Side, State


class _Side(Record):
    name: Name
    army: dict[str, Any]
    computer: Level | None = None
    damage: StoredDamage = ()


class _Opening(Record):
    game: str
    rulings: dict[str, Any] = {}
    house_rules: Any = None
    sides: Annotated[tuple[_Side, ...], Field(min_length=2, max_length=2)]
    setup: dict[str, Any] = {}
    points_limit: PointsLimit = None


@dataclass(frozen=True)
class Opening:
    game: Game
    names: Mapping[Side, str]
    armies: Mapping[Side, Army[Any]]
    """Both are under the match's house rules, whatever they were built under."""
    rulings: Rulings
    setup: Setup
    points_limit: int | None = None
    computers: Mapping[Side, Level] = field(default_factory=dict)
    """The sides that the computer plays."""
    damage: Mapping[Side, Sequence[Damage]] = field(default_factory=dict)
    """What each of a side's units brings from an earlier match."""

    @property
    def house_rules(self) -> HouseRules | None:
        return self.armies["A"].house_rules

    @cached_property
    def totals(self) -> tuple[int | None, ...]:
        """Each side's points under the match's rulings and house rules."""
        return tuple(
            self.armies[side].model_copy(update={"rulings": self.rulings}).check().points for side in SIDES
        )

    @cached_property
    def referee(self) -> AnyReferee:
        return REFEREES[self.game](self.names, self.armies, self.rulings, self.setup)

    def _start(self) -> State:
        state: State = self.referee.start()
        for side, units in self.damage.items():
            for unit, damage in zip(self.referee.ids(side), units, strict=True):
                state = DAMAGE[self.game].applied(self.referee, state, unit, damage) if damage else state
        return state

    def _side_json(self, side: Side) -> dict[str, Any]:
        computer = {"computer": self.computers[side]} if side in self.computers else {}
        damage = {"damage": [dict(each) for each in self.damage[side]]} if side in self.damage else {}
        return {"name": self.names[side], "army": self.armies[side].as_json(), **computer, **damage}

    def as_json(self) -> dict[str, Any]:
        return {
            "game": self.game.key,
            "rulings": self.rulings.as_json(),
            **({"house_rules": self.house_rules.as_json()} if self.house_rules else {}),
            "sides": [self._side_json(side) for side in SIDES],
            "setup": self.setup.as_json(),
            **({} if self.points_limit is None else {"points_limit": self.points_limit}),
        }


def agreed_rulings(first: Army[Any], second: Army[Any]) -> dict[str, Any]:
    theirs = second.rulings.as_json()
    return {key: value for key, value in first.rulings.as_json().items() if theirs[key] == value}


def _check_damage(opening: Opening, place: Place) -> None:
    rules = DAMAGE[opening.game]
    for side, units in opening.damage.items():
        army = opening.armies[side].model_copy(update={"rulings": opening.rulings})
        where = (*place, "sides", SIDES.index(side), "damage")
        if len(units) != army.size:
            raise refuse(where, f"must have one entry for each unit: {army.size}, not {len(units)}")
        for index, (copy, damage) in enumerate(zip(army.copies(), units, strict=True)):
            if fault := rules.fault_in(copy.unit, army, damage):
                raise refuse((*where, index), fault)
            if rules.is_destroyed(copy.unit, army, damage):
                raise refuse((*where, index), f"would destroy “{copy.name}”; leave that unit out instead")


def read_opening(data: dict[str, Any], place: Place = ()) -> Opening:
    game = game_of(data, place)
    raw = validated(_Opening, data, place)
    read = read_armies(game, [side.army for side in raw.sides], raw.house_rules, place)
    armies = dict(zip(SIDES, read, strict=True))
    rulings = agreed_rulings(armies["A"], armies["B"]) | raw.rulings
    opening = Opening(
        game,
        {side: given.name for side, given in zip(SIDES, raw.sides, strict=True)},
        armies,
        validated(game.rulings, rulings, (*place, "rulings")),
        validated(REFEREES[game].setup_type, raw.setup, (*place, "setup")),
        raw.points_limit,
        {side: given.computer for side, given in zip(SIDES, raw.sides, strict=True) if given.computer},
        {side: given.damage for side, given in zip(SIDES, raw.sides, strict=True) if given.damage},
    )
    _check_damage(opening, place)
    return opening
