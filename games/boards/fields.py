"""Turns the text of a posted form into the keys of an action, going by the action's own schema."""

import re
from functools import cache
from typing import Any

from django.http import QueryDict

from games.referees.contract import Action, AnyReferee
from games.referees.play import action_types

_NUMBER = re.compile(r"[-+]?([0-9]{1,12}([.,][0-9]{0,12})?|[.,][0-9]{1,12})")
_FLAGS = {"on": True, "true": True, "1": True, "off": False, "false": False, "0": False}


@cache
def _schema(kind: type[Action]) -> dict[str, Any]:
    return kind.model_json_schema()


def _shapes(schema: dict[str, Any], root: dict[str, Any]) -> list[dict[str, Any]]:
    if "$ref" in schema:
        return _shapes(root["$defs"][schema["$ref"].rpartition("/")[2]], root)
    if "anyOf" in schema:
        return [shape for option in schema["anyOf"] for shape in _shapes(option, root)]
    return [schema]


def number_in(text: str) -> int | float | str:
    """Text that is no number is returned as it is, so that the refusal can quote it."""
    if not _NUMBER.fullmatch(text.strip()):
        return text
    number = float(text.replace(",", "."))
    return int(number) if number.is_integer() else number


def _typed(texts: list[str], schema: dict[str, Any], root: dict[str, Any]) -> Any:
    shapes = _shapes(schema, root)
    for shape in shapes:
        if shape.get("type") == "array":
            item = shape.get("items") or shape.get("prefixItems", [{}])[0]
            return [_typed([text], item, root) for text in texts]
    types = {shape.get("type") for shape in shapes}
    if types & {"integer", "number"}:
        return number_in(texts[-1])
    return _FLAGS.get(texts[-1].lower(), texts[-1]) if "boolean" in types else texts[-1]


def action_keys(referee: type[AnyReferee], fields: QueryDict) -> dict[str, Any]:
    kind = action_types(referee).get(fields.get("do", ""))
    if kind is None:
        return {"do": fields.get("do")}
    root = _schema(kind)
    keys = {}
    for key, schema in root["properties"].items():
        texts = [text for text in fields.getlist(key) if text.strip()]
        # A browser sends nothing for a list with no box ticked.
        if texts or (schema.get("type") == "array" and key in root.get("required", ())):
            keys[key] = _typed(texts, schema, root)
    return keys
