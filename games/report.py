"""The figures of a match's report. They come from what was recorded, and leave out what was undone."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from builder.drawing.charts import LineChart, Series
from games.files.moments import Moment
from games.referees.contract import SIDES, AnyReferee, Side, State, side_of
from games.story import _turns_played


@dataclass(frozen=True)
class UnitLine:
    id: str
    name: str
    dealt: int
    """To the enemy, and no more than it had left."""
    taken: int
    condition: str
    destroyed: bool
    overkill: int = 0
    friendly_fire: int = 0
    from_friends: int = 0
    from_terrain: int = 0
    """This and `from_friends` are part of `taken`."""


@dataclass(frozen=True)
class Force:
    side: Side
    name: str
    army: str
    units: list[UnitLine]

    @property
    def dealt(self) -> int:
        return sum(unit.dealt for unit in self.units)

    @property
    def taken(self) -> int:
        return sum(unit.taken for unit in self.units)

    @property
    def overkill(self) -> int:
        return sum(unit.overkill for unit in self.units)

    @property
    def friendly_fire(self) -> int:
        return sum(unit.friendly_fire for unit in self.units)

    @property
    def from_terrain(self) -> int:
        return sum(unit.from_terrain for unit in self.units)

    @property
    def left(self) -> int:
        return sum(not unit.destroyed for unit in self.units)


def forces(
    referee: AnyReferee, state: State, standing: Sequence[Moment], overkill: Mapping[str, int] | None = None
) -> list[Force]:
    tallies: dict[str, Counter[str]] = {unit: Counter(dealt=0, taken=0) for unit in referee.units}
    for moment in standing:
        for source, target, damage in moment.hits:
            tallies[target]["taken"] += damage
            if source is None:
                tallies[target]["from_terrain"] += damage
            elif side_of(source) == side_of(target):
                tallies[source]["friendly_fire"] += damage
                tallies[target]["from_friends"] += damage
            else:
                tallies[source]["dealt"] += damage

    def line(unit: str) -> UnitLine:
        return UnitLine(
            unit,
            referee.units[unit].label,
            condition=referee.condition(state, unit),
            destroyed=not referee.strength(state, unit),
            overkill=(overkill or {}).get(unit, 0),
            **tallies[unit],
        )

    return [
        Force(
            side, referee.names[side], referee.armies[side].name, [line(unit) for unit in referee.ids(side)]
        )
        for side in SIDES
    ]


def strength_chart(referee: AnyReferee, standing: Sequence[Moment]) -> LineChart:
    """At the start, and after the last action of each turn."""
    points = {"Start": standing[0].strength} | {
        str(turn): each.strength
        for turn, each in zip(_turns_played(referee, standing), standing, strict=True)
        if turn
    }
    series = [
        Series(referee.names[side], [strength[index] for strength in points.values()])
        for index, side in enumerate(SIDES)
    ]
    title = f"Strength by {referee.turn_word.lower()}"
    return LineChart(title, list(points), series, referee.turn_word, referee.strength_word)
