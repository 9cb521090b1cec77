"""The form that corrects one unit's values, or the match's own."""

from dataclasses import dataclass
from typing import Any

from django.http import QueryDict

from games.boards.fields import number_in
from games.referees.contract import AnyReferee, State, Value
from games.referees.corrections import Scalar, value_at

_PREFIX = "set:"
_MATCH = "match"


@dataclass(frozen=True)
class Correctable:
    value: Value
    present: Scalar

    @property
    def name(self) -> str:
        return _PREFIX + self.value.path

    @property
    def is_flag(self) -> bool:
        return isinstance(self.present, bool) and not self.value.choices

    @property
    def options(self) -> list[tuple[str, str, bool]]:
        return [(str(choice), label, choice == self.present) for choice, label in self.value.choices]

    def read(self, text: str) -> Any:
        if self.value.choices:
            return next((choice for choice, _ in self.value.choices if str(choice) == text), text)
        return text == "true" if self.is_flag else number_in(text)


@dataclass(frozen=True)
class CorrectionPanel:
    subjects: list[tuple[str, str]]
    chosen: str
    fields: list[Correctable]


def _correctables(referee: AnyReferee, state: State) -> list[Correctable]:
    data = state.as_json()
    return [Correctable(value, value_at(data, value.path)) for value in referee.values(state)]


def correction_panel(referee: AnyReferee, state: State, chosen: str) -> CorrectionPanel:
    subjects = [(_MATCH, "The match as a whole"), *((unit, referee.label(unit)) for unit in referee.units)]
    if chosen != _MATCH and chosen not in referee.units:
        return CorrectionPanel(subjects, "", [])
    fields = [each for each in _correctables(referee, state) if (each.value.unit or _MATCH) == chosen]
    return CorrectionPanel(subjects, chosen, fields)


def correction_keys(referee: AnyReferee, state: State, fields: QueryDict) -> dict[str, Any]:
    """The `correct` action for the posted values that differ from the state's."""
    values = {}
    for each in _correctables(referee, state):
        if each.name in fields and (setting := each.read(fields.getlist(each.name)[-1])) != each.present:
            values[each.value.path] = setting
    return {"do": "correct", "values": values}
