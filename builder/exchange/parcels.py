"""Works out what kind of file a player has brought, and reads it whole before anything is stored."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import sha256
from itertools import islice
from typing import Any

from django.urls import reverse

from builder._pacing import paced
from builder._progress import counted
from builder.exchange._archive_twins import held_items, held_live_games, held_matches, store_the_rest
from builder.exchange._bare_sets import bare_set_in
from builder.exchange._chat.reading import read_text
from builder.exchange._chat.unwrapping import is_chat_text
from builder.exchange._leagues import FORMAT as LEAGUE_FORMAT
from builder.exchange._leagues import Label, league_files
from builder.exchange._live_games import PackedGame
from builder.exchange._matches import match_files
from builder.exchange.archive import FORMAT as HANGAR_FORMAT
from builder.exchange.archive import _unfold, is_archive, read_archive
from builder.exchange.documents import DESIGN_FORMAT, as_bytes, read_design
from builder.exchange.reading import Unreadable, check_size, parse_json, read_army
from builder.exchange.spreadsheets.armies import _NoHeadings, read_with_notes
from builder.exchange.spreadsheets.encodings import decoded
from builder.exchange.spreadsheets.workbook import _NOT_TEXT
from builder.models import ArmyList, Hangar, Item
from builder.models._room import Load
from builder.models._twins import _rules_in, designs_named, twins_in
from builder.models.designs import DESIGNS, design_for, unit_design_of
from builder.models.stowing import _catalogue_of, _design_of, _designs_in, _stow_designs, _stow_with
from builder.rules._house_rules import HouseRules
from builder.rules.army import Army, UnitReport
from builder.rules.game import Game
from builder.rules.records import Record
from builder.rules.table import GAMES

_NAMESAKES_TRIED = 50
_ABOUT_LEAGUES = (
    "You become the league's organiser, and its links are new. Results come along, but not their matches."
)
_AFTER_LEAGUES = (
    "The league's players are not on their phones yet. "
    "Open each one's page under Players, and hand them the link under “Move to a phone”."
)
_Linked = Callable[[str], Record | None]
# BBCode and a Markdown link start with a bracket too.
_JSON = re.compile(r'\s*(?:\{|\[\s*(?:[\[\]{"]|-?[0-9.]+\s*[,\]]|(?:true|false|null)\b|$))')


@dataclass(frozen=True)
class Parcel:
    lines: list[UnitReport]
    """The preview."""
    store: Callable[..., str]
    """Adds all of it to a hangar or none, and gives the address to go to. A transaction round it would hold
    others up. With `reuse=True`, what the hangar has serves; with `designs_only=True`, no army is made."""
    remarks: tuple[str, ...] = ()
    held: frozenset[int] = frozenset()
    """The places of the lines that the hangar has already."""
    designs_only: bool | None = None
    """Whether that is likely to be wanted. None if there is no such choice."""
    stamp: str = ""
    """Tells what the same content stood for another time, as a live link may."""
    house_rules: HouseRules | None = None
    """The set that it is, or is under."""
    _advice: Mapping[int, str] = field(default_factory=dict)
    """What to do next, by the place of the line that calls for it."""

    def _advice_after(self, *, is_reusing: bool) -> list[str]:
        added = (text for place, text in self._advice.items() if not (is_reusing and place in self.held))
        return list(dict.fromkeys(added))

    @property
    def already(self) -> list[str]:
        return list(dict.fromkeys(self.lines[place].name for place in sorted(self.held)))


def _line(model: type[Item], game: Game, record: Any) -> UnitReport:
    report = model.report_on(record)
    noun = game.words.army if model is ArmyList else model.NOUN or model.KIND
    under = f" under “{record.house_rules.name}”" if getattr(record, "house_rules", None) else ""
    return replace(report, summary=f"{game.title} {noun}{under} · {report.summary}")


def _design_line(record: Record) -> UnitReport:
    model = design_for(record)
    return _line(model, GAMES[model.GAME], record)


def _lines_of(record: Record) -> list[tuple[UnitReport, Record | None]]:
    """Each with the design that it would add."""
    under = [(_design_line(each), each) for each in [getattr(record, "house_rules", None)] if each]
    if not isinstance(record, Army):
        return [(_design_line(record), record), *under]
    units = zip(record.check().units, (_design_of(record, unit) for unit in record.units), strict=True)
    catalogue = _catalogue_of(record)
    lines = [(_line(ArmyList, GAMES[record.game], record), None), *under, *units]
    return [*lines, (_design_line(catalogue), catalogue)] if catalogue else lines


def _about_namesakes(house_rules: HouseRules, into: Hangar | None) -> tuple[str, ...]:
    """For a set that the hangar lacks: a player may expect it to replace an earlier edition."""
    if not any(designs_named(into, design_for(house_rules), [house_rules.name])):
        return ()
    return (
        f"Your hangar has other house rules called “{house_rules.name}”. "
        "These come in beside them, and nothing of yours is repriced.",
    )


def _noted(parcel: Parcel, remarks: Iterable[str]) -> Parcel:
    return replace(parcel, remarks=(*parcel.remarks, *remarks))


def _of_record(record: Record, into: Hangar | None, note: str = "Imported") -> Parcel:
    lines, designs = _lines_of(record), _designs_in(record)
    twins, house_rules = twins_in(into, designs), _rules_in(record)
    can_part = isinstance(record, Army) and bool(designs and unit_design_of(GAMES[record.game]))

    def store(hangar: Hangar, *, reuse: bool = False, designs_only: bool = False) -> str:
        held = twins if reuse and hangar == into else {}
        # On its own, a design would take the hangar's copy of its set even where new copies are wanted.
        is_design_with_set = len(designs) > 1 and not isinstance(record, Army) and record not in held
        if not ((designs_only and can_part) or is_design_with_set):
            return _stow_with(hangar, record, note, held).get_absolute_url()
        new = [each for each in designs if each not in held]
        ids = {each: design.id for each, design in held.items()}
        ids |= zip(new, _stow_designs(hangar, new, note, held), strict=True)
        first, *others = [each for each in designs if each != house_rules] or designs
        return reverse("hangar") if others else reverse("item", args=[design_for(first).KIND, ids[first]])

    return Parcel(
        [line for line, _ in lines],
        store,
        _about_namesakes(house_rules, into) if house_rules and house_rules not in twins else (),
        held=frozenset(place for place, (_, design) in enumerate(lines) if design in twins),
        designs_only=False if can_part else None,
        house_rules=house_rules,
    )


def _stamped(parcel: Parcel, record: Record) -> Parcel:
    return replace(parcel, stamp=sha256(as_bytes(record.as_json())).hexdigest())


def _of_chat_text(text: str, into: Hangar | None) -> Parcel:
    @cache
    def known(name: str) -> list[Record]:
        namesakes = (design.to_record() for model in DESIGNS for design in designs_named(into, model, [name]))
        return list(islice(namesakes, _NAMESAKES_TRIED))

    army, remarks = read_text(text, known)
    parcel = _noted(_stamped(_of_record(army, into), army), remarks)
    if not isinstance(army, Army):
        return parcel
    # A design's own text is that of an army of one, under its name.
    is_lone = army.size == 1 and army.units[0].name == army.name and army.points_limit is None
    return replace(parcel, designs_only=True) if is_lone and parcel.designs_only is not None else parcel


def _match_line(description: str) -> UnitReport:
    return UnitReport("Match", None, summary=description)


def _of_match(data: Any) -> Parcel:
    match = match_files().read(data)
    lines = [_match_line(match_files().describe(match))]
    return Parcel(lines, lambda hangar, **choices: match_files().store(hangar, match).get_absolute_url())


def _league_line(label: Label) -> UnitReport:
    return UnitReport(label.name, None, summary=label.summary)


def _held_leagues(labels: list[Label], hangar: Hangar | None) -> dict[int, str]:
    """Refuses them if there is no room for the others."""
    held = league_files().held(hangar, labels) if hangar and labels else {}
    if hangar and len(labels) > len(held):
        league_files().require_room(hangar, len(labels) - len(held))
    return held


def _of_league(data: Any, hangar: Hangar | None) -> Parcel:
    league = league_files().read(data)
    if not (held := _held_leagues([league.label], hangar)):
        Load(size=league.stored_bytes).check(hangar)

    def store(into: Hangar, *, reuse: bool = False, designs_only: bool = False) -> str:
        return held[0] if reuse and held and into == hangar else league_files().store(into, league)

    lines = [_league_line(league.label)]
    return Parcel(lines, store, (_ABOUT_LEAGUES,), frozenset(held), _advice={0: _AFTER_LEAGUES})


def _live_line(game: PackedGame) -> UnitReport:
    return UnitReport("Live sheets", None, summary=f"{game.army['name']}, game {game.number}")


def _of_archive(content: bytes, hangar: Hangar | None) -> Parcel:
    unpacked = read_archive(content, lambda load: load.check(hangar))
    unpacked.load.check(hangar)
    items = counted(unpacked.items.values(), "Adding up points", len(unpacked.items))
    lines = [_line(item.model, GAMES[item.game], unpacked.record_of(item)) for item in items]

    held = held_items(unpacked, hangar) if hangar else {}
    matches = held_matches(content, unpacked, hangar) if hangar else set()
    live_games = held_live_games(unpacked, hangar) if hangar else set()
    leagues = _held_leagues(unpacked._league_labels, hangar)

    def store(into: Hangar, *, reuse: bool = False, designs_only: bool = False) -> str:
        if reuse and into == hangar and (held or matches or live_games or leagues):
            store_the_rest(unpacked, into, held, matches, live_games, leagues)
        else:
            unpacked.store(into)
        return reverse("hangar")

    remark = "History and the bin come too. Share links stay with the hangar that made them."
    places = {place for place, each in enumerate(unpacked.items) if each in held}
    places |= {len(lines) + place for place in matches}
    lines += map(_match_line, unpacked.matches)
    places |= {len(lines) + place for place in live_games}
    lines += (_live_line(_unfold(game)) for game in paced(unpacked._live_games))
    places |= {len(lines) + place for place in leagues}
    advice = {len(lines) + place: _AFTER_LEAGUES for place in range(len(unpacked._leagues))}
    lines += map(_league_line, unpacked._league_labels)
    remarks = (remark, *[_ABOUT_LEAGUES] * bool(advice))
    return Parcel(lines, store, remarks, frozenset(places), _advice=advice)


def _looks_like_json(content: bytes) -> bool:
    return _JSON.match(content[:200].decode(json.detect_encoding(content), errors="ignore")) is not None


def _is_csv(content: bytes) -> bool:
    return not (content.startswith(_NOT_TEXT) or _looks_like_json(content))


def _of_words(text: str, fault: Unreadable, into: Hangar | None, linked: _Linked) -> Parcel:
    """Text that has failed as JSON or as a spreadsheet, with that `fault`."""
    if is_chat_text(text):
        return _of_chat_text(text, into)
    if not isinstance(fault, _NoHeadings):
        raise fault
    if record := linked(text):
        return _stamped(_of_record(record, into, "Copied from a link"), record)
    raise Unreadable(f"It is no link and no list as Mechwright writes one. As a spreadsheet, {fault}.")


def read_parcel(
    content: bytes,
    name: str,
    encoding: str | None = None,
    *,
    into: Hangar | None = None,
    linked: _Linked = lambda text: None,
) -> Parcel:
    """`name` is for the army that a spreadsheet's rows make, and `encoding` for a CSV file.

    An archive that will not fit `into` is refused as soon as that is known. `linked` gives the record that
    a link in some text leads to, or None if the text has no link.
    """
    check_size(len(content))
    if is_archive(content):
        return _of_archive(content, into)
    if not _looks_like_json(content):
        try:
            reading = read_with_notes(content, None, name, encoding)
        except Unreadable as fault:
            if not _is_csv(content):
                raise
            return _of_words(decoded(content, encoding)[0], fault, into, linked)
        return _noted(_of_record(reading.army, into), reading.notes)
    try:
        data = parse_json(content)
    except Unreadable as fault:
        return _of_words(content.decode(json.detect_encoding(content), "replace"), fault, into, linked)
    stated = data.get("format") if isinstance(data, dict) else None
    if stated == HANGAR_FORMAT:
        raise Unreadable(
            "This is one file out of a hangar's archive. Import the whole ZIP file, or zip its folder."
        )
    if stated == "mechwright/match":
        return _of_match(data)
    if stated == LEAGUE_FORMAT:
        return _of_league(data, into)
    if bare := bare_set_in(data):
        return _of_record(bare, into)
    return _of_record(read_design(data) if stated == DESIGN_FORMAT else read_army(data), into)
