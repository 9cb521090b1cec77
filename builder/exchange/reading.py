"""Turns a player's JSON into records, or into one plain line that says what is wrong with it."""

import json
import re
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from builder._pacing import paced
from builder.rules import limits
from builder.rules._causes import Place as Place
from builder.rules._causes import Unreadable as Unreadable
from builder.rules._causes import cause_of as cause_of
from builder.rules._causes import first_cause as first_cause
from builder.rules._causes import refuse as refuse
from builder.rules._causes import shown as shown
from builder.rules.army import Army
from builder.rules.game import Game
from builder.rules.table import GAMES

ModelT = TypeVar("ModelT", bound=BaseModel)
FORMAT_VERSION = 1
# Skips strings and all else, up to the next bracket or comma.
_NEXT_MARK = re.compile(r'(?:[^"\[\]{},]++|"(?:[^"\\]++|\\.)*+"?)*+(.?)', re.DOTALL)


def check_size(size: int) -> None:
    if size > limits.FILE_BYTES:
        raise Unreadable(f"the file is larger than the limit of {limits.FILE_BYTES // 2**20} MB")


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise Unreadable(error.strerror or "it cannot be opened") from error
    check_size(len(content))
    return content


def _check_shape(text: str) -> None:
    """Before parsing, which takes up to 70 bytes of memory for each character."""
    # A match has a list for every die that was thrown, and a campaign two objects for each unit's battle.
    is_log = '"mechwright/match"' in text or '"mechwright/league"' in text
    most_lists = limits.LISTS_A_MATCH_FILE if is_log else limits.LISTS_A_FILE
    outer: list[int] = []
    lists = entries = 0
    for token in paced(_NEXT_MARK.finditer(text)):
        if (mark := token[1]) == ",":
            entries += 1
            if entries > limits.ENTRIES_A_LIST:
                line = text.count("\n", 0, token.end()) + 1
                raise Unreadable(
                    f"line {line}: a list or object has more than {limits.ENTRIES_A_LIST:,} entries"
                )
        elif mark in ("[", "{"):
            outer.append(entries)
            lists, entries = lists + 1, 1
            if len(outer) > limits.NESTING:
                raise Unreadable(f"it is nested more than {limits.NESTING} levels deep")
            if lists > most_lists:
                raise Unreadable(f"it holds more than {most_lists:,} lists and objects")
        elif outer:
            entries = outer.pop()
        else:
            return  # The end, or a stray bracket at which the parser will stop.


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Unreadable(f"the key {shown(key)} stands twice in one object")
        found[key] = value
    return found


def _number(text: str) -> int | float:
    """JSON has one kind of number, and many programs write 70 as 70.0."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 1e15 else number


def parse_json(content: bytes) -> Any:
    check_size(len(content))
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        raise Unreadable(f"byte {error.start + 1} is not UTF-8 text; save the file as UTF-8") from error
    if not text or text.isspace():
        raise Unreadable("the file is empty")
    _check_shape(text)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number)
    except json.JSONDecodeError as error:
        raise Unreadable(f"line {error.lineno}, column {error.colno}: not JSON ({error.msg})") from error
    except ValueError as error:
        raise Unreadable("a number has too many digits") from error


def validated(model: type[ModelT], data: Any, place: Place = ()) -> ModelT:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise first_cause(error, place) from error


def check_header(data: Any, expected_format: str, place: Place = ()) -> None:
    if not isinstance(data, dict):
        raise refuse(place, f"must be an object, not {shown(data)}")
    if data.get("format") != expected_format:
        raise refuse((*place, "format"), f'must be "{expected_format}", not {shown(data.get("format"))}')
    version = data.get("version")
    if type(version) is int and version > FORMAT_VERSION:
        raise refuse((*place, "version"), f"{shown(version)} is from a newer Mechwright; upgrade to read it")
    if type(version) is not int or version < 1:
        raise refuse((*place, "version"), f"must be {FORMAT_VERSION}, not {shown(version)}")


def game_of(data: Any, place: Place = ()) -> Game:
    key = data.get("game") if isinstance(data, dict) else None
    if not isinstance(key, str) or key not in GAMES:
        raise refuse((*place, "game"), f"must be one of {', '.join(GAMES)}, not {shown(key)}")
    return GAMES[key]


def read_army(data: Any, place: Place = ()) -> Army[Any]:
    check_header(data, "mechwright/army", place)
    return validated(game_of(data, place).army, data, place)
