"""The search index: what the rules make of an item, kept in its own row so that a save costs no more queries.

A migration only adds these columns. `_search.catch_up` fills them for any row of an earlier `INDEX_VERSION`.
"""

from collections.abc import Iterable
from typing import Any

from django.db import models
from pydantic import ValidationError

from builder.models.roster import Roster
from builder.rules._facts import BANDS, USUAL_PRICES, Facts, price_lists
from builder.rules._house_rules import HouseRules
from builder.rules._names import name_key, spellings
from builder.rules._table import RULES
from builder.rules.army import Army
from builder.rules.game import Game

INDEX_VERSION = 1
"""Raise it with any change to what `index_columns` gives for a record, such as a change of prices."""
DAMAGE_COLUMNS = tuple(f"indexed_damage_{inches}" for inches in BANDS)


class Indexed(models.Model):
    index_version = models.PositiveSmallIntegerField(default=0)
    name_key = models.BinaryField(default=b"")
    indexed_words = models.TextField(default="", help_text="Folded, with one name or weapon a line.")
    indexed_class = models.CharField(max_length=16, default="")
    indexed_speed = models.PositiveSmallIntegerField(null=True)
    indexed_points = models.PositiveIntegerField(null=True, help_text="By the usual rulings.")
    indexed_legal = models.BooleanField(default=True)
    indexed_prices = models.JSONField(
        null=True, help_text="Points and legality (1 or 0) by price list, where they are not as usual."
    )
    indexed_price_list = models.CharField(
        max_length=80, default="", help_text="Of an army of designs, whose points a query adds up."
    )
    indexed_edits = models.PositiveBigIntegerField(
        default=0, help_text="Under house rules: the sum of the revisions of what it was priced with."
    )
    indexed_damage_12 = models.FloatField(null=True)
    indexed_damage_24 = models.FloatField(null=True)
    indexed_damage_36 = models.FloatField(null=True)

    class Meta:
        abstract = True

    @property
    def indexed_damage(self) -> list[float | None]:
        return [getattr(self, column) for column in DAMAGE_COLUMNS]


def words_in(texts: Iterable[str]) -> str:
    return "\n".join(sorted({spelling for text in set(texts) for spelling in spellings(text)} - {""}))


def _other_prices(game: Game, design: Any, usual: Facts) -> dict[str, list[int | None]]:
    """In an army of the standard game."""
    search, prices = RULES[game].search, {}
    standard = design.under(None) if getattr(design, "house_rules", None) else design
    for name, rulings in price_lists(search, game.rulings).items():
        facts = usual if name == USUAL_PRICES and standard is design else search.facts_of(standard, rulings)
        if (facts.points, facts.legal) != (usual.points, usual.legal):
            prices[name] = [facts.points, int(facts.legal)]
    return prices


def _army_facts(game: Game, roster: Roster) -> tuple[Facts, str]:
    """Nothing of its designs is kept here, so an edit to one never writes to its armies."""
    own = tuple(line for line in roster.lines if not line.design)
    try:
        army = roster.model_copy(update={"lines": own, "catalogue": None}).spelled_out(game, {})
    except ValidationError:  # Storing it refuses it, and says why.
        return Facts(), ""
    price_list = RULES[game].search.price_list(army.rulings) if len(own) < len(roster.lines) else ""
    return _facts_of_units(game, army, roster.lines), price_list


def _facts_of_units(game: Game, army: Army[Any], lines: Iterable[Any]) -> Facts:
    search = RULES[game].search
    words, points = [sign for line in lines for sign in line.call_signs[: line.count]], 0
    for unit in army.units:
        facts = search.facts_of(unit, army.rulings)
        words += (unit.name, facts.unit_class, *facts.words)
        points += unit.count * (facts.points or 0)
    return Facts(tuple(words), points=points if game.has_points else None)


def index_columns(game: Game, content: Any) -> dict[str, Any]:
    """Of its content, or of its record if it is under house rules."""
    prices, price_list = {}, ""
    house_rules = getattr(content, "house_rules", None)
    if isinstance(content, Roster):
        facts, price_list = _army_facts(game, content)
    elif isinstance(content, Army):
        facts = _facts_of_units(game, content, content.units)
    elif isinstance(content, HouseRules):
        facts = Facts(("house rules", *(each.title for each in content.differences())))
    else:
        facts = RULES[game].search.facts_of(content, game.rulings())
        prices = _other_prices(game, content, facts)
    return {
        "index_version": INDEX_VERSION,
        "name_key": name_key(content.name),
        "indexed_words": words_in(
            (content.name, house_rules.name if house_rules else "", facts.unit_class, *facts.words)
        ),
        "indexed_class": facts.unit_class,
        "indexed_speed": facts.speed,
        "indexed_points": facts.points,
        "indexed_legal": facts.legal,
        "indexed_prices": prices or None,
        "indexed_price_list": price_list,
        **dict(zip(DAMAGE_COLUMNS, facts.damage, strict=True)),
    }
