"""A design or an army as a JSON file, and the schemas of those files."""

import json
from typing import Any, Literal

from pydantic import TypeAdapter, create_model

from builder.exchange._schema_types import with_standard_types
from builder.exchange.reading import check_header, game_of, refuse, shown, validated
from builder.models import Design
from builder.models.designs import DESIGNS, design_for, designs_of
from builder.rules.army import Army
from builder.rules.records import Record
from builder.rules.table import GAMES

DESIGN_FORMAT = "mechwright/design"


def _header(model: type[Design]) -> dict[str, Any]:
    return {"format": DESIGN_FORMAT, "version": 1, "game": model.GAME, "kind": model.KIND}


def _file_type(model: type[Design]) -> type[Record]:
    keys: dict[str, Any] = {key: Literal[value] for key, value in _header(model).items()}
    return create_model(
        f"{model.KIND.title().replace('-', '')}File", __base__=Record, **keys, design=(model.CONTENT, ...)
    )


_DESIGN_FILES = {model.KIND: _file_type(model) for model in DESIGNS}


def document_of(record: Record) -> dict[str, Any]:
    if isinstance(record, Army):
        return record.as_json()
    return {**_header(design_for(record)), "design": record.as_json()}


def as_bytes(document: Any, indent: int | None = None) -> bytes:
    separators = (",", ": " if indent else ":")
    return json.dumps(document, ensure_ascii=False, indent=indent, separators=separators).encode()


def read_design(data: Any) -> Record:
    check_header(data, DESIGN_FORMAT)
    kinds = [model.KIND for model in designs_of(game_of(data))]
    if data.get("kind") not in kinds:
        known = f"must be {' or '.join(kinds)}" if kinds else "this game has no designs, so it cannot be"
        raise refuse(["kind"], f"{known}{', not' * bool(kinds)} {shown(data.get('kind'))}")
    record: Record = dict(validated(_DESIGN_FILES[data["kind"]], data))["design"]
    return record


def _schema(title: str, files: list[type[Record]]) -> dict[str, Any]:
    either: Any = files[0]
    for each in files[1:]:
        either |= each
    header = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title}
    schema = with_standard_types(TypeAdapter(either).json_schema())
    return {**header, "required": ["format", "version", "game"], **schema}


def army_schema() -> dict[str, Any]:
    return _schema("Mechwright army", [game.army for game in GAMES.values()])


def design_schema() -> dict[str, Any]:
    return _schema("Mechwright design", list(_DESIGN_FILES.values()))
