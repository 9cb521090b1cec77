"""A squad's catalogue in chat text: only where it differs from the starter set, which never changes."""

import re
from typing import Any

from builder._pacing import paced
from builder.exchange._chat.facts import (
    QUOTED,
    difference,
    joined,
    labelled,
    listed,
    plain,
    split,
    take,
    unlisted,
    unquoted,
    written,
)
from builder.exchange._chat.form import Keys
from builder.exchange.reading import Unreadable, shown, validated
from builder.rules._phrases import counted
from builder.rules.epishell.catalogue import Catalogue, Equipment, starter_set
from builder.rules.records import Record

_CHANGE = re.compile(rf"Catalogue\s(class|piece)\s({QUOTED}|[^:]+):\s(.*)")
_FIGURE = re.compile(r"([a-z ]+) (-?[0-9]{1,4})")
_NEW_PIECE = Equipment(name="New", weight=0)


def _changes(record: Record, usual: Record) -> str:
    changed = {key: value for key, value in record if key != "name" and value != getattr(usual, key)}
    return joined(
        f"notes: {written(value) or '«»'}" if key == "notes" else f"{key.replace('_', ' ')} {value}"
        for key, value in changed.items()
    )


def catalogue_lines(catalogue: Catalogue) -> list[str]:
    starter, lines = starter_set(), []
    usual = starter.pieces()
    for name, frame in catalogue.classes:
        if changes := _changes(frame, getattr(starter.classes, name)):
            lines.append(f"Catalogue class {name}: {changes}")
    for piece in catalogue.equipment:
        if (changes := _changes(piece, usual.get(piece.name, _NEW_PIECE))) or piece.name not in usual:
            lines.append(f"Catalogue piece {listed(piece.name)}: {changes or 'weight 0'}")
    if list(catalogue.pieces()) != list(usual | catalogue.pieces()):
        lines.append(f"Catalogue list: {', '.join(map(listed, catalogue.pieces())) or '–'}")
    notes = (
        "the starter set's notes" if catalogue.notes == starter.notes else labelled("notes", catalogue.notes)
    )
    head = [written(catalogue.name), f"the starter set with {counted(len(lines), 'change')}", notes]
    return [f"Catalogue: {joined(head)}", *lines]


def _figures(text: str) -> Keys:
    facts = split(text)
    keys: Keys = {"notes": unquoted(notes)} if (notes := take(facts, "notes")) else {}
    for fact in paced(facts):
        if not (found := _FIGURE.fullmatch(plain(fact))):
            raise Unreadable(f"{shown(fact)} is no figure")
        keys[found[1].replace(" ", "_")] = int(found[2])
    return keys


def _catalogue_from(lines: list[str]) -> Catalogue:
    starter, rest = starter_set(), list(lines)
    name, *facts = split(take(rest, "Catalogue")) or [""]
    notes = (
        starter.notes if "the starter set's notes" in map(plain, facts) else unquoted(take(facts, "notes"))
    )
    order = take(rest, "Catalogue list")
    classes: dict[str, Any] = starter.classes.as_json()
    pieces = {name: piece.as_json() for name, piece in starter.pieces().items()}
    for found in filter(None, map(_CHANGE.fullmatch, rest)):
        which, figures = unquoted(found[2]), _figures(found[3])
        if found[1] == "class":
            classes[which] = classes.get(which, {}) | figures
        else:
            pieces[which] = pieces.get(which, {"name": which, "weight": 0}) | figures
    equipment = [pieces[each] for each in (unlisted(order) if order else pieces) if each in pieces]
    keys = {"name": unquoted(name), "notes": notes, "complete": True, "classes": classes}
    catalogue = validated(Catalogue, {**keys, "equipment": equipment})
    if fault := difference(joined(lines), joined(catalogue_lines(catalogue))):
        raise Unreadable(f"it {fault}; a line may be missing")
    return catalogue


def catalogue_from(lines: list[str]) -> Catalogue:
    try:
        return _catalogue_from(lines)
    except Unreadable as error:
        raise Unreadable(f"The catalogue: {error}.") from error
