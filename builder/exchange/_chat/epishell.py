import re
from itertools import product
from typing import Any

from builder.exchange._chat.epishell_catalogue import catalogue_from, catalogue_lines
from builder.exchange._chat.facts import from_runs, labelled, listed, number_in, plain, runs, take, unquoted
from builder.exchange._chat.form import Keys, Known, TextForm
from builder.exchange.reading import Unreadable, shown
from builder.rules.army import UnitReport
from builder.rules.epishell.army import EpishellArmy
from builder.rules.epishell.catalogue import CLASS_NAMES, Catalogue, starter_set
from builder.rules.epishell.shell import MOST_PIECES, MOST_TRAIT, TRAITS, Shell

_TRAITS = re.compile(", ".join(f"{trait} ([+-]?[0-9])" for trait in TRAITS))
_SUMMARY_FACTS = 5


def _class_and_equipment(facts: list[str]) -> Keys:
    entries = from_runs("".join(facts[_SUMMARY_FACTS:][:1]), MOST_PIECES, "pieces of equipment")
    return {"class": facts[0].lower(), "equipment": [unquoted(entry) for entry in entries]}


def _own_catalogue(title: str, known: Known) -> Catalogue:
    """Release 1.0 only named it."""
    name = title.removesuffix(" (edited)")
    found = {each for each in known(name) if isinstance(each, Catalogue) and title in (each.name, each.title)}
    if len(found) != 1:
        raise Unreadable(
            f"The text names the catalogue {shown(title)} without its figures, and your hangar has "
            f"{'several' if found else 'none'} of that name. Ask for a link, a file or the text afresh."
        )
    return found.pop()


class EpishellText(TextForm):
    OWN_LINES = ("Catalogue: ", "Catalogue list: ", "Catalogue class ", "Catalogue piece ")
    LACKS = "pilots"
    ASSUMES = "Their traits follow from the other figures, and they have no names"

    def facts(self, unit: Shell, line: UnitReport) -> list[str]:
        return [runs(map(listed, unit.equipment)), labelled("pilot", unit.pilot.name), str(unit.pilot.traits)]

    def unit(self, facts: list[str], house_rules: Any = None) -> Keys | None:
        if len(facts) <= _SUMMARY_FACTS or not (found := _TRAITS.fullmatch(plain(facts[-1]))):
            return None
        traits = dict(zip(TRAITS, map(int, found.groups()), strict=True))
        pilot = {"name": unquoted(take(facts, "pilot")), "traits": traits}
        return {**_class_and_equipment(facts[:-1]), "pilot": pilot}

    def older_units(self, facts: list[str], points: int, army: Any) -> list[Keys]:
        keys, values = _class_and_equipment(facts), range(-MOST_TRAIT, MOST_TRAIT + 1)
        if keys["class"] not in CLASS_NAMES:
            return []
        reflex = number_in(facts, "countdown #") - army.catalogue.classes.of(keys["class"]).initiative
        return [
            {**keys, "pilot": {"traits": {"reflex": reflex, "aim": aim, "grit": grit}}}
            for aim, grit in product(values, values)
            if reflex in values
        ]

    def settings(self, army: EpishellArmy) -> list[str]:
        return [] if army.catalogue.is_starter else catalogue_lines(army.catalogue)

    def army(self, extras: list[str], settings: list[str], known: Known) -> tuple[Keys, list[str]]:
        keys, title = {"squad_size": number_in(extras, "squad of #")}, take(extras, "catalogue")
        if settings:
            return {**keys, "catalogue": catalogue_from(settings)}, []
        if plain(title) == starter_set().name and "(edited)" not in title:
            return keys, []
        remark = f"The text only names its catalogue, so it takes the figures of your own “{title}”."
        return {**keys, "catalogue": _own_catalogue(title, known)}, [remark]
