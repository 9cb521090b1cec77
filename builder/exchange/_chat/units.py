"""One line of pasted text as a unit, which stands only if it is written as the same line again."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Literal, get_args

from builder._pacing import paced
from builder.exchange._chat._table import TEXT_FORMS
from builder.exchange._chat.facts import difference, joined, number_in, plain, split, take, unlisted, unquoted
from builder.exchange._chat.form import Keys, Known
from builder.exchange._chat.writing import CALL_SIGNS, NOT_LEGAL, OWN_NOTES, PILOTS, design_of, verdict_of
from builder.exchange.reading import Unreadable, validated
from builder.rules._table import RULES
from builder.rules.army import Army, Listed, UnitReport
from builder.rules.table import GAMES

Source = Literal["text", "hangar", "stock", "figures"]
"""What settled a unit. All but the first are for a line of release 1.0."""
_VERDICT = re.compile(rf"[0-9]+ pts(?: each)?|{NOT_LEGAL}")
_LOOKS = {"photo", "shape", "notes"}


def _own_keys(line: re.Match[str], facts: list[str]) -> Keys:
    count, signs = int(line["count"]), take(facts, CALL_SIGNS)
    personal = {"pilots": unlisted(take(facts, PILOTS)), "notes": unquoted(take(facts, OWN_NOTES))}
    # Release 1.0 did not quote a call sign with a comma in it.
    call_signs = [signs] if count == 1 and len(unlisted(signs)) > 1 else unlisted(signs)
    return {"name": unquoted(line["name"]), "count": count, "call_signs": call_signs, "personal": personal}


class UnitReader:
    def __init__(self, army: Army[Any], known: Known) -> None:
        """`army` has the list's settings, which may change a unit's figures."""
        self._army, self._known, self._game = army, known, GAMES[army.game]
        self._form = TEXT_FORMS[self._game]
        self._model: type[Listed] = get_args(type(army).model_fields["units"].annotation)[0]

    def _report_on(self, unit: Listed) -> UnitReport:
        return self._army.model_copy(update={"units": (unit,)}).check().units[0]

    def read(self, line: re.Match[str]) -> tuple[Listed, Source]:
        facts = split(line["facts"])
        own = _own_keys(line, facts)
        given, points = joined(facts), number_in(facts[:1], "# pts.*", 0)
        while facts and _VERDICT.fullmatch(plain(facts[0])):
            del facts[0]
        if not facts:
            raise Unreadable("its line is cut short")
        house_rules = self._army.house_rules
        if (keys := self._form.unit(list(facts), house_rules)) is None:
            if house_rules:
                raise Unreadable("its line is cut short")
            return self._read_older(own, given, facts, points)
        # Where a unit's points are not worked out, they are what its line says.
        priced = {"points": points} if "points" in self._model.model_fields else {}
        under = {"house_rules": house_rules} if house_rules else {}
        unit = validated(self._model, {**keys, **priced, **under, **own})
        if fault := difference(given, design_of(self._game, unit, self._report_on(unit))):
            raise Unreadable(f"its line {fault}; it may have been changed or cut short")
        return unit, "text"

    def _stock(self, name: str) -> list[Any]:
        rules = RULES[self._game]
        units = (unit for army in rules.sample_armies for unit in army.units)
        stock: list[Any] = [*rules.sample_designs, *units]
        return [each for each in stock if each.name == name]

    def _keys_of(self, records: Iterable[Any]) -> list[Keys]:
        """Release 1.0 had only the standard game."""
        standard = (each for each in records if not getattr(each, "house_rules", None))
        return [each.as_json() for each in standard if issubclass(self._model, type(each))]

    def _fitting(self, candidates: Sequence[Keys], own: Keys, given: str) -> list[Listed]:
        found: dict[str, Listed] = {}
        for keys in paced(candidates):
            unit = validated(self._model, {**keys, **own})
            line = self._report_on(unit)
            if not difference(given, joined([*verdict_of(unit, line), line.summary, line.loadout])):
                found.setdefault(unit.model_dump_json(exclude=_LOOKS), unit)
        return list(found.values())

    def _read_older(self, own: Keys, given: str, facts: list[str], points: int) -> tuple[Listed, Source]:
        source: Source = "hangar"
        found = self._fitting(self._keys_of(self._known(own["name"])), own, given)
        if not found:
            source, found = "stock", self._fitting(self._keys_of(self._stock(own["name"])), own, given)
        if not found:
            source, found = (
                "figures",
                self._fitting(self._form.older_units(facts, points, self._army), own, given),
            )
        if len(found) == 1:
            return found[0], source
        cause = (
            "several of your designs fit it" if source == "hangar" else "its other figures do not settle that"
        )
        raise Unreadable(
            f"its line is cut short or from an older Mechwright: it gives no {self._form.LACKS}, "
            f"and {cause}. Ask for a link, a file or the text afresh"
        )
