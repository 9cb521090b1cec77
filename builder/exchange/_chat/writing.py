"""What chat text says of an army, before any style's marks."""

from typing import Any

from builder.exchange._chat._table import TEXT_FORMS
from builder.exchange._chat.facts import joined, labelled, listed, quoted, written
from builder.exchange._chat.lines import BOLD_TITLE, SPEAKER, means_something
from builder.rules.army import Army, Listed, Report, UnitReport
from builder.rules.game import Game
from builder.rules.table import GAMES

NOT_LEGAL = "NOT LEGAL"
CALL_SIGNS, PILOTS, OWN_NOTES = "call signs", "pilots", "in this list"


def _free_line(army: Army[Any], line: str) -> str:
    return quoted(line) if means_something(line, TEXT_FORMS[GAMES[army.game]].OWN_LINES) else line


def title_of(army: Army[Any]) -> str:
    name = army.name.strip()
    return quoted(name) if BOLD_TITLE.fullmatch(name) or SPEAKER.match(name) else _free_line(army, name)


def header_of(army: Army[Any], report: Report) -> str:
    limit = "" if army.points_limit is None else f" of {army.points_limit}"
    points = "" if report.points is None else f"{report.points}{limit} points"
    extras = (quoted(each) if "```" in each else each for each in army.extras())
    return joined([GAMES[army.game].title, points, *extras, "" if report.legal else NOT_LEGAL])


def settings_of(army: Army[Any]) -> list[str]:
    rulings = "; ".join(f"{title}: {label}" for title, label in army.rulings.departures())
    lines = [
        rulings and f"Rulings: {rulings}",
        army.colours and f"Colours: {army.colours.main} and {army.colours.trim}",
        *TEXT_FORMS[GAMES[army.game]].settings(army),
    ]
    return [line for line in lines if line]


def head_of(unit: Listed) -> str:
    return f"{unit.count} × {written(unit.name.strip())}"


def verdict_of(unit: Listed, line: UnitReport) -> list[str]:
    points = "" if line.points is None else f"{line.points} pts{' each' * (unit.count > 1)}"
    return [points, "" if line.legal else NOT_LEGAL]


def design_of(game: Game, unit: Listed, line: UnitReport) -> str:
    return joined([*verdict_of(unit, line), line.summary, *TEXT_FORMS[game].facts(unit, line)])


def _one_a_copy(label: str, names: tuple[str, ...], count: int) -> str:
    kept = list(names[:count])
    while kept and not kept[-1]:
        kept.pop()
    return f"{label}: {', '.join(map(listed, kept))}" if kept else ""


def facts_of(game: Game, unit: Listed, line: UnitReport) -> str:
    own = [
        _one_a_copy(CALL_SIGNS, unit.call_signs, unit.count),
        _one_a_copy(PILOTS, unit.personal.pilots, unit.count),
        labelled(OWN_NOTES, unit.personal.notes),
    ]
    return joined([design_of(game, unit, line), *own])


def notes_of(army: Army[Any]) -> list[str]:
    return [_free_line(army, line) for line in army.notes.strip().splitlines()]
