"""The figures of a match's report. They come from what was recorded, and leave out what was undone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from builder.drawing.charts import LineChart, Series
from games.files.moments import Moment
from games.referees.contract import SIDES, AnyReferee, Side, State


@dataclass(frozen=True)
class UnitLine:
    id: str
    name: str
    dealt: int
    taken: int
    condition: str
    destroyed: bool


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
    def left(self) -> int:
        return sum(not unit.destroyed for unit in self.units)


def forces(referee: AnyReferee, state: State, standing: Sequence[Moment]) -> list[Force]:
    dealt: Counter[str] = Counter()
    taken: Counter[str] = Counter()
    for moment in standing:
        for source, target, damage in moment.hits:
            dealt[source] += damage
            taken[target] += damage

    def line(unit: str) -> UnitLine:
        condition, destroyed = referee.condition(state, unit), not referee.strength(state, unit)
        return UnitLine(unit, referee.units[unit].label, dealt[unit], taken[unit], condition, destroyed)

    return [
        Force(
            side, referee.names[side], referee.armies[side].name, [line(unit) for unit in referee.ids(side)]
        )
        for side in SIDES
    ]


def strength_chart(referee: AnyReferee, standing: Sequence[Moment]) -> LineChart:
    """At the start, and after the last action of each turn."""
    points = {"Start": standing[0].strength} | {
        str(each.turn): each.strength for each in standing if each.turn
    }
    series = [
        Series(referee.names[side], [strength[index] for strength in points.values()])
        for index, side in enumerate(SIDES)
    ]
    title = f"Strength by {referee.turn_word.lower()}"
    return LineChart(title, list(points), series, referee.turn_word, referee.strength_word)
