"""Works out what kind of file a player has brought, and reads it whole before anything is stored."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from django.urls import reverse

from builder._progress import counted
from builder.exchange._matches import match_files
from builder.exchange.archive import FORMAT as HANGAR_FORMAT
from builder.exchange.archive import is_archive, read_archive
from builder.exchange.documents import DESIGN_FORMAT, read_design
from builder.exchange.reading import Unreadable, check_size, parse_json, read_army
from builder.exchange.spreadsheets.armies import read_with_notes
from builder.exchange.spreadsheets.workbook import _NOT_TEXT
from builder.models import ArmyList, Hangar, Item
from builder.models.designs import design_for
from builder.models.stowing import stow
from builder.rules.army import Army, UnitReport
from builder.rules.game import Game
from builder.rules.records import Record
from builder.rules.table import GAMES


@dataclass(frozen=True)
class Parcel:
    lines: list[UnitReport]
    """The preview."""
    store: Callable[[Hangar], str]
    """Adds all of it or none, and gives the address to go to. A transaction round it would hold others up."""
    remarks: tuple[str, ...] = ()


def _line(model: type[Item], game: Game, record: Any) -> UnitReport:
    report = model.report_on(record)
    noun = game.words.army if model is ArmyList else model.KIND
    return replace(report, summary=f"{game.title} {noun} · {report.summary}")


def _of_record(record: Record) -> Parcel:
    if isinstance(record, Army):
        lines = [_line(ArmyList, GAMES[record.game], record), *record.check().units]
    else:
        model = design_for(record)
        lines = [_line(model, GAMES[model.GAME], record)]
    return Parcel(lines, lambda hangar: stow(hangar, record, "Imported").get_absolute_url())


def _match_line(description: str) -> UnitReport:
    return UnitReport("Match", None, summary=description)


def _of_match(data: Any) -> Parcel:
    match = match_files().read(data)
    lines = [_match_line(match_files().describe(match))]
    return Parcel(lines, lambda hangar: match_files().store(hangar, match).get_absolute_url())


def _of_archive(content: bytes, hangar: Hangar | None) -> Parcel:
    unpacked = read_archive(content, lambda load: load.check(hangar))
    unpacked.load.check(hangar)
    items = counted(unpacked.items.values(), "Adding up points", len(unpacked.items))
    lines = [_line(item.model, GAMES[item.game], unpacked.record_of(item)) for item in items]

    def store(hangar: Hangar) -> str:
        unpacked.store(hangar)
        return reverse("hangar")

    remark = "History and the bin come too. Share links stay with the hangar that made them."
    return Parcel([*lines, *map(_match_line, unpacked.matches)], store, (remark,))


def _looks_like_json(content: bytes) -> bool:
    return (
        content[:200].decode(json.detect_encoding(content), errors="ignore").lstrip().startswith(("{", "["))
    )


def _is_csv(content: bytes) -> bool:
    return not (content.startswith(_NOT_TEXT) or _looks_like_json(content))


def read_parcel(
    content: bytes, name: str, encoding: str | None = None, *, into: Hangar | None = None
) -> Parcel:
    """`name` is for the army that a spreadsheet's rows make, and `encoding` for a CSV file.

    An archive that will not fit `into` is refused as soon as that is known.
    """
    check_size(len(content))
    if is_archive(content):
        return _of_archive(content, into)
    if not _looks_like_json(content):
        reading = read_with_notes(content, None, name, encoding)
        remarks = ("Each row joins your hangar, and together they make the army named first.", *reading.notes)
        return replace(_of_record(reading.army), remarks=remarks)
    data = parse_json(content)
    stated = data.get("format") if isinstance(data, dict) else None
    if stated == HANGAR_FORMAT:
        raise Unreadable(
            "This is one file out of a hangar's archive. Import the whole ZIP file, or zip its folder."
        )
    if stated == "mechwright/match":
        return _of_match(data)
    return _of_record(read_design(data) if stated == DESIGN_FORMAT else read_army(data))
