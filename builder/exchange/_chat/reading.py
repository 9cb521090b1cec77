"""Our own chat text as an army or a set of house rules again, or the cause why it cannot be."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from builder._pacing import paced
from builder.exchange._chat import rule_sets
from builder.exchange._chat._table import TEXT_FORMS
from builder.exchange._chat.facts import difference, plain, split, take, unquoted
from builder.exchange._chat.form import Keys, Known
from builder.exchange._chat.units import Source, UnitReader
from builder.exchange._chat.unwrapping import Pasted, unwrap
from builder.exchange._chat.writing import header_of
from builder.exchange.reading import Unreadable, first_cause, shown
from builder.rules import limits
from builder.rules._house_rules import HouseRules
from builder.rules.army import Army
from builder.rules.game import Game

_POINTS = re.compile(r"[0-9]+ of ([0-9]{1,7}) points")


def _rulings(game: Game, text: str) -> Keys:
    options = {
        plain(f"{switch.title}: {option.label}"): (switch.key, option.value)
        for switch in game.rulings.switches()
        for option in switch.options
    }
    entries = [plain(entry) for entry in text.split(";") if entry.strip()]
    if unknown := [entry for entry in entries if entry not in options]:
        raise Unreadable(f"{shown(unknown[0])} is no ruling of {game.title}.")
    return dict(options[entry] for entry in entries)


def _colours(text: str) -> Keys | None:
    main, _, trim = plain(text).partition(" and ")
    return {"main": main, "trim": trim} if text else None


def _army(game: Game, keys: Keys) -> Army[Any]:
    try:
        return game.army.from_stored(keys)
    except ValidationError as error:
        raise Unreadable(f"The {game.words.army}: {first_cause(error)}.") from error


def _settings(pasted: Pasted, known: Known) -> tuple[Keys, list[str]]:
    lines, facts = list(pasted.settings), split(pasted.header)[1:]
    limit = _POINTS.fullmatch(plain(facts[0]))
    shared: Keys = {
        "name": pasted.name,
        "notes": pasted.notes,
        "points_limit": int(limit[1]) if limit else None,
        "rulings": _rulings(pasted.game, take(lines, "Rulings")),
        "colours": _colours(take(lines, "Colours")),
    }
    if rule_sets.are_announced(pasted.header):
        shared["house_rules"] = rule_sets.house_rules_from(pasted.game, lines)
    own, remarks = TEXT_FORMS[pasted.game].army(facts, lines, known)
    return shared | own, remarks


def _some(texts: list[str]) -> str:
    return ", ".join(map(shown, texts[:5])) + (f" and {len(texts) - 5} more" if len(texts) > 5 else "")


def _remarks(pasted: Pasted, names: dict[Source, list[str]]) -> Iterator[str]:
    form = TEXT_FORMS[pasted.game]
    meanings: dict[Source, str] = {
        "hangar": "Each is taken to be your own design of that name, which gives the same line",
        "stock": "Each is taken to be the stock one of that name, which gives the same line",
        "figures": form.ASSUMES,
    }
    for source, meaning in meanings.items():
        if source in names:
            yield f"This older text gives no {form.LACKS} for {_some(names[source])}. {meaning}."
    if pasted.left_out:
        yield f"Lines left out: {_some(pasted.left_out)}."
    if pasted.notes:
        yield f"What follows the list becomes its notes: {shown(pasted.notes)}"


def _set_alone(pasted: Pasted) -> HouseRules:
    if not any(rule_sets.END in plain(line) for line in (pasted.notes, *pasted.left_out)):
        raise Unreadable(f"The house rules are cut short. They end with “{rule_sets.END}”.")
    return rule_sets.house_rules_from(pasted.game, pasted.settings)


def read_text(text: str, known: Known = lambda name: ()) -> tuple[Army[Any] | HouseRules, list[str]]:
    """With remarks for the player."""
    pasted = unwrap(text)
    if rule_sets.ALONE in split(plain(pasted.header))[1:2]:
        return _set_alone(pasted), []
    if len(pasted.units) > limits.UNITS_AN_ARMY:
        raise Unreadable(f"The text has more than {limits.UNITS_AN_ARMY} {pasted.game.words.units}.")
    keys, remarks = _settings(pasted, known)
    reader, units = UnitReader(_army(pasted.game, keys), known), []
    names: dict[Source, list[str]] = {}
    for line in paced(pasted.units):
        try:
            unit, source = reader.read(line)
        except Unreadable as error:
            raise Unreadable(f"{shown(unquoted(line['name']))}: {error}.") from error
        units.append(unit)
        names.setdefault(source, []).append(unit.name)
    army = _army(pasted.game, {**keys, "units": units})
    if fault := difference(pasted.header, header_of(army, army.check())):
        raise Unreadable(f"The list {fault}. One of its lines may be missing or changed.")
    return army, [*remarks, *_remarks(pasted, names)]
