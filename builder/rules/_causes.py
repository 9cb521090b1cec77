"""Why something cannot be a record, in one plain line."""

import json
from collections.abc import Sequence

from pydantic import ValidationError
from pydantic_core import ErrorDetails

Place = Sequence[str | int]


class Unreadable(Exception):
    """The message names the place and the cause, in one line."""


def shown(value: object) -> str:
    """A short, single-line quotation of a player's value."""
    if isinstance(value, list | tuple | dict):
        return "an object" if isinstance(value, dict) else "a list"
    quoted = json.dumps(value[:50] if isinstance(value, str) else value, ensure_ascii=False, default=str)
    # JSON leaves some line breaks and invisible characters as they are.
    text = "".join(each if each.isprintable() else json.dumps(each)[1:-1] for each in quoted[:50])
    return text if len(text) <= 42 else f"{text[:40]}…"


def refuse(place: Place, cause: str) -> Unreadable:
    steps = (
        f"[{step}]" if isinstance(step, int) else f".{step if step.isidentifier() else shown(step)}"[:60]
        for step in place
    )
    path = "".join(steps).removeprefix(".")
    return Unreadable(f"{path}: {cause}" if path else cause)


_CAUSES = {
    "missing": "is missing",
    "extra_forbidden": "is not a known key",
    "is_instance_of": "is not a known key",
    "int_type": "must be a whole number, not {input}",
    "float_type": "must be a number, not {input}",
    "finite_number": "must be a number, not {input}",
    "bool_type": "must be true or false, not {input}",
    "string_type": "must be text, not {input}",
    "string_unicode": "holds half of a character, such as an emoji that was cut in two",
    "tuple_type": "must be a list, not {input}",
    "list_type": "must be a list, not {input}",
    "dict_type": "must be an object, not {input}",
    "model_type": "must be an object, not {input}",
    "greater_than_equal": "must be at least {ge}, not {input}",
    "less_than_equal": "must be at most {le}, not {input}",
    "literal_error": "must be {expected}, not {input}",
    "string_too_long": "is longer than {max_length} characters",
    "too_long": "has more than {max_length} entries",
    "too_short": "needs at least {min_length} in its list",
    "value_error": "{error}",
}


def cause_of(error: ErrorDetails) -> str:
    if pattern := _CAUSES.get(error["type"]):
        context = error.get("ctx", {})
        bounds = {key: f"{context[key]:.15g}" for key in ("ge", "le") if key in context}
        cause = pattern.format(input=shown(error["input"]), **(context | bounds))
    else:
        cause = error["msg"][:200]
    return " ".join(cause.split())


def fault(place: tuple[str | int, ...], cause: str) -> ValidationError:
    """For a check of a whole record to raise, so that the error still names the one key at fault."""
    return ValidationError.from_exception_data(
        "record", [{"type": "value_error", "loc": place, "input": None, "ctx": {"error": ValueError(cause)}}]
    )


def first_cause(error: ValidationError, place: Place = ()) -> Unreadable:
    first = error.errors(include_url=False)[0]
    return refuse((*place, *first["loc"]), cause_of(first))
