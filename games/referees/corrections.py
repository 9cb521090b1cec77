"""Sets the values that a referee lists as correctable, and holds a state to their bounds."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from games.referees.contract import AnyReferee, State, Step, Value
from games.referees.refusals import Refusal, require

Scalar = bool | int | str | None


def slot_at(data: Any, path: str) -> tuple[Any, Any]:
    *steps, last = path.split(".")
    for step in steps:
        data = data[int(step) if isinstance(data, list) else step]
    return data, int(last) if isinstance(data, list) else last


def value_at(data: Any, path: str) -> Any:
    holder, key = slot_at(data, path)
    return holder[key]


def _title(referee: AnyReferee, value: Value) -> str:
    return f"{referee.label(value.unit)}, {value.label}" if value.unit else value.label


def _worded(value: Value, setting: Scalar) -> str:
    if value.choices:
        return dict(value.choices).get(setting, str(setting))
    return ("yes" if setting else "no") if isinstance(setting, bool) else str(setting)


def _fault(value: Value, setting: Scalar, present: Scalar) -> str | None:
    if value.choices:
        fits = any(type(setting) is type(choice) and setting == choice for choice, _ in value.choices)
        return None if fits else f"must be one of: {', '.join(label for _, label in value.choices)}"
    if isinstance(present, bool):
        return None if isinstance(setting, bool) else "must be true or false"
    fits = type(setting) is int and value.low <= setting <= value.high
    return None if fits else f"must be a whole number from {value.low} to {value.high}"


def check_bounds(referee: AnyReferee, state: State, data: dict[str, Any]) -> None:
    """`data` is the state's JSON, which the caller has at hand."""
    for value in referee.values(state):
        present = value_at(data, value.path)
        if fault := _fault(value, present, present):
            raise Refusal(f"{_title(referee, value)} {fault}.")


def _holds(data: dict[str, Any], path: str, setting: Scalar) -> bool:
    # The part of the state that held it may be gone.
    with suppress(TypeError):
        return bool(value_at(data, path) == setting)
    return False


def _mended(referee: AnyReferee, before: State, state: State, settings: Mapping[str, Scalar]) -> Step[Any]:
    step = referee.mend(before, state, settings.keys())
    old, new = before.as_json(), step.state.as_json()
    for path, setting in settings.items():
        taken_back = not (_holds(old, path, setting) or _holds(new, path, setting))
        if taken_back and (reason := referee.objection(state, path)):
            raise Refusal(reason)
    fates = []
    for unit in referee.units:
        stood, stands = (bool(referee.strength(each, unit)) for each in (before, step.state))
        if stood != stands:
            fate = "back in play" if stands else referee.condition(step.state, unit)
            fates.append(f"{referee.label(unit)} is {fate}.")
    return Step(step.state, (*fates, *step.lines))


def correct(
    referee: AnyReferee, state: State, settings: Mapping[str, Scalar], *, strict: bool = False
) -> Step[Any]:
    correctable = {value.path: value for value in referee.values(state)}
    data = state.as_json()
    lines = []
    for path, setting in settings.items():
        require(path in correctable, f"“{path}” is not something that can be corrected now.")
        value = correctable[path]
        holder, key = slot_at(data, path)
        if fault := _fault(value, setting, holder[key]):
            raise Refusal(f"{_title(referee, value)} {fault}.")
        if setting != holder[key]:
            change = f"{_worded(value, holder[key])} → {_worded(value, setting)}"
            lines.append(f"Correction: {_title(referee, value)}: {change}.")
            holder[key] = setting
    require(lines, "Nothing was changed.")
    try:
        given = referee.state_type.model_validate(data)
        step = _mended(referee, state, given, settings) if strict else Step(referee.settle(given), ())
    except ValidationError as error:
        raise Refusal(f"Those values do not go together: {error.errors()[0]['msg']}.") from error
    referee.check(step.state)
    return Step(step.state, (*lines, *step.lines))
