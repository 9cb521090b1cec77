"""What chat text says of an army, before any style's marks."""

from typing import Any

from builder.exchange._chat import rule_sets
from builder.exchange._chat._table import TEXT_FORMS
from builder.exchange._chat.facts import joined, labelled, listed, quoted, written
from builder.exchange._chat.lines import BOLD_TITLE, SPEAKER, means_something
from builder.rules._house_rules import HouseRules
from builder.rules.army import Army, Listed, Report, UnitReport
from builder.rules.game import Game
from builder.rules.table import GAMES

NOT_LEGAL = "NOT LEGAL"
CALL_SIGNS, PILOTS, OWN_NOTES = "call signs", "pilots", "in this list"


def _free_line(army: Army[Any], line: str) -> str:
    game = GAMES[army.game]
    starts = (*TEXT_FORMS[game].OWN_LINES, *(rule_sets.starts_of(game) if army.house_rules else ()))
    return quoted(line) if means_something(line, starts) else line


def title_of(army: Army[Any]) -> str:
    name = army.name.strip()
    return quoted(name) if BOLD_TITLE.fullmatch(name) or SPEAKER.match(name) else _free_line(army, name)


def _count_of(army: Army[Any]) -> str:
    """For a list whose points would not miss a unit, since one may cost nothing."""
    words = GAMES[army.game].words
    count = f"{army.size} {words.unit if army.size == 1 else words.units}"
    return f"{count} {rule_sets.UNDER}" if army.house_rules else count


def header_of(army: Army[Any], report: Report) -> str:
    limit = "" if army.points_limit is None else f" of {army.points_limit}"
    points = "" if report.points is None else f"{report.points}{limit} points"
    extras = (quoted(each) if "```" in each else each for each in army.extras())
    count = _count_of(army) if army.house_rules or army.missing else ""
    return joined([GAMES[army.game].title, points, count, *extras, "" if report.legal else NOT_LEGAL])


def settings_of(army: Army[Any]) -> list[str]:
    rulings = "; ".join(f"{title}: {label}" for title, label in army.rulings.departures())
    lines = [
        rulings and f"Rulings: {rulings}",
        army.colours and f"Colours: {army.colours.main} and {army.colours.trim}",
        *TEXT_FORMS[GAMES[army.game]].settings(army),
        *rule_sets.lines_of(GAMES[army.game], army.house_rules),
    ]
    return [line for line in lines if line]


def set_alone(game: Game, house_rules: HouseRules) -> tuple[str, str, list[str]]:
    """Its title, its header and its lines."""
    title = title_of(game.army.model_validate({"name": house_rules.name, "house_rules": house_rules}))
    return (
        title,
        joined([game.title, rule_sets.ALONE]),
        [*rule_sets.lines_of(game, house_rules), rule_sets.END],
    )


def head_of(unit: Listed) -> str:
    return f"{unit.count} × {written(unit.name.strip())}"


def verdict_of(unit: Listed, line: UnitReport) -> list[str]:
    points = "" if line.points is None else f"{line.points} pts{' each' * (unit.count > 1)}"
    return [points, "" if line.legal else NOT_LEGAL]


def design_of(game: Game, unit: Listed, line: UnitReport) -> str:
    form = TEXT_FORMS[game]
    return joined([*verdict_of(unit, line), form.summary(unit, line), *form.facts(unit, line)])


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
