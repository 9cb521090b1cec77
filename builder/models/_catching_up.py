"""Brings the search index up to date, where a save could not: it is done when a search asks."""

import logging
from collections.abc import Callable, Iterable
from typing import Any

from django.db import OperationalError
from django.db.models import F, OuterRef, Q, QuerySet, Subquery, Sum
from django.db.models.functions import Coalesce

from builder._pacing import paced
from builder.models._house_rules import HouseRulesDesign
from builder.models._index import INDEX_VERSION
from builder.models._writing import batches, short_write
from builder.models.army import ArmyList, Entry
from builder.models.designs import unit_design_of
from builder.models.full_mech import MechDesign
from builder.models.item import Item
from builder.models.kinds import load_items
from builder.rules._table import RULES
from builder.rules.game import Game
from builder.rules.rulings import Rulings

logger = logging.getLogger(__name__)
_ROW = ("id", "kind", "stored_bytes")
_UNDER = "under_"


def _write(rows: Iterable[tuple[str, str, int]], columns_of: Callable[[Item], dict[str, Any]]) -> None:
    for batch in batches(rows, lambda row: row[2]):
        indexed = [(item, columns_of(item)) for item in paced(load_items([row[:2] for row in batch]))]
        try:
            with short_write():
                for item, columns in indexed:
                    Item.objects.filter(pk=item.id, revision=item.revision).update(**columns)
        except OperationalError as error:
            # A full disk must not keep players from their lists, which are still found by name.
            logger.error("The search index will be brought up to date later: %s", error)
            return


def _repriced(hangar_id: int) -> tuple[QuerySet[Any], ...]:
    """Those under house rules whose set, or one of whose designs, has been edited since they were indexed."""
    held = Entry.objects.filter(army=OuterRef(OuterRef("pk"))).values("design")
    designs = (
        Item.objects.filter(pk__in=held).values("hangar").annotate(edits=Sum("revision")).values("edits")
    )
    of_the_set: Any = F("house_rules__revision")
    return tuple(
        model.objects.filter(house_rules__hangar=hangar_id).exclude(indexed_edits=edits).values_list(*_ROW)
        for model, edits in (
            (MechDesign, of_the_set),
            (ArmyList, of_the_set + Coalesce(Subquery(designs), 0)),
        )
    )


def catch_up(hangar_id: int) -> None:
    """Indexes what an earlier release stored, and what house rules have repriced. Mostly it is one query."""
    doubtful = Item.objects.filter(
        Q(index_version__lt=INDEX_VERSION) | Q(indexed_edits__gt=0), hangar_id=hangar_id
    )
    if doubtful.exists():
        behind = doubtful.filter(index_version__lt=INDEX_VERSION).values_list(*_ROW)
        _write(behind.union(*_repriced(hangar_id)), lambda item: item._index(item.content))


def price_list_under(game: Game, rulings: Rulings, house_rules: HouseRulesDesign | None) -> str:
    name = RULES[game].search.price_list(rulings)
    return f"{_UNDER}{house_rules.id}_{house_rules.revision}_{name}" if house_rules else name


def price_under(house_rules: HouseRulesDesign, rulings: Rulings) -> None:
    """Gives each unit's design in the hangar its price under this set, in place of any under another."""
    game, name = house_rules.game, price_list_under(house_rules.game, rulings, house_rules)

    def columns_of(design: Item) -> dict[str, Any]:
        unit = design.to_record().under(house_rules.content)
        facts = RULES[game].search.facts_of(unit, rulings)
        kept = {
            key: each for key, each in (design.indexed_prices or {}).items() if not key.startswith(_UNDER)
        }
        return {"indexed_prices": {**kept, name: [facts.points, int(facts.legal)]}}

    if model := unit_design_of(game):
        designs = Item.objects.filter(hangar_id=house_rules.hangar_id, kind=model.KIND, deleted=None)
        priced = designs.filter(indexed_prices__has_key=name).values("pk")
        _write(designs.exclude(pk__in=priced).values_list(*_ROW), columns_of)
