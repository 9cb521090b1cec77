"""One unit's values as rows of boxes, and a tap on one of them as a correction."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.http import QueryDict

from games.boards.fields import number_in
from games.referees._boxes import Boxes
from games.referees.contract import AnyReferee, State, Value
from games.referees.corrections import Scalar, value_at
from games.referees.refusals import Refusal

# They are sent again after every tap, so a unit with more is drawn in parts.
MOST_AT_ONCE = 200


@dataclass(frozen=True)
class Row:
    path: str
    boxes: Boxes
    present: Scalar
    settings: Sequence[Scalar]
    """The value with no box crossed, with one, and so on."""
    numbers: range
    """The boxes that are drawn, from 1."""

    @property
    def length(self) -> int:
        return len(self.settings) - 1

    @property
    def crossed(self) -> int:
        if self.present in self.settings:
            return self.settings.index(self.present)
        # A count that runs past its boxes, or a choice that has none.
        return self.length if isinstance(self.present, int) else 0

    @property
    def is_flag(self) -> bool:
        return isinstance(self.settings[0], bool | str) and self.length == 1

    @property
    def tally(self) -> str:
        if self.boxes.most:
            return str(self.present)
        return f"{self.present} of {self.length}{' left' if self.boxes.left else ''}"


@dataclass(frozen=True)
class BoxSheet:
    unit: str
    label: str
    condition: str
    rows: list[Row]
    part: int
    parts: int


def _row(value: Value, boxes: Boxes, present: Scalar) -> Row:
    counts = (False, True) if isinstance(present, bool) else range(value.low, (boxes.most or value.high) + 1)
    settings: Sequence[Scalar] = boxes.choices or (counts[::-1] if boxes.left else counts)
    return Row(value.path, boxes, present, settings, range(1, len(settings)))


def _rows(state: State, values: list[Value]) -> list[Row]:
    data = state.as_json()
    return [_row(value, value.boxes, value_at(data, value.path)) for value in values if value.boxes]


def _parts(rows: list[Row]) -> Iterator[list[Row]]:
    """They follow from the design alone, so that no box moves as others are crossed."""
    part: list[Row] = []
    room = MOST_AT_ONCE
    for row in rows:
        for start in range(0, row.length, MOST_AT_ONCE):
            numbers = row.numbers[start : start + MOST_AT_ONCE]
            if len(numbers) > room:
                yield part
                part, room = [], MOST_AT_ONCE
            part.append(replace(row, numbers=numbers))
            room -= len(numbers)
    yield part


def box_sheet(referee: AnyReferee, state: State, chosen: str) -> BoxSheet | None:
    """`chosen` is a unit, "A1", or a later part of its boxes, "A1-2"."""
    unit, _, wanted = chosen.partition("-")
    if unit not in referee.units:
        return None
    parts = list(_parts(_rows(state, [value for value in referee.values(state) if value.unit == unit])))
    part = next((number for number in range(1, len(parts) + 1) if str(number) == wanted), 1)
    condition = referee.condition(state, unit)
    return BoxSheet(unit, referee.label(unit), condition, parts[part - 1], part, len(parts))


def tap_keys(referee: AnyReferee, state: State, fields: QueryDict) -> dict[str, Any]:
    """The `correct` action that leaves `crossed` boxes crossed in the row at the path `row`.

    It stands even if this state has that already, since an earlier tap may be logged before it.
    """
    crossed = number_in(fields.get("crossed", ""))
    for row in _rows(state, [value for value in referee.values(state) if value.path == fields["row"]]):
        if isinstance(crossed, int) and 0 <= crossed <= row.length:
            return {"do": "correct", "values": {row.path: row.settings[crossed]}}
    raise Refusal("There is no such box just now.")
