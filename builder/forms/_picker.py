"""What an army can take: the hangar's designs and then the stock, searched alike, at the army's prices."""

from collections.abc import Collection
from functools import cached_property
from typing import Any

from django import forms
from django.core.paginator import Page, Paginator
from django.utils.http import urlencode

from builder.forms._search import SearchForm
from builder.forms._stock import stock_of
from builder.forms.fields import choice
from builder.models import ArmyList, Design, HouseRulesDesign, Item
from builder.models._search import Search
from builder.rules._table import RULES
from builder.rules.rulings import Rulings

PREFIX = "find"
FEW_TO_FILL_FROM = 8
"""With fewer of the player's own that fit, the stock helps to fill."""
_SOURCES = (("", "Hangar and stock"), ("hangar", "My hangar"), ("stock", "The stock"))


class PickerForm(SearchForm):
    FILTERS = (*SearchForm.FILTERS, "source")

    fits = forms.BooleanField(label="Fits what I have left", required=False)
    source = choice("From", _SOURCES, required=False)

    def add_prefix(self, field_name: str) -> str:
        return PREFIX if field_name == "q" else super().add_prefix(field_name)

    @property
    def query(self) -> str:
        """For the page's address, so that a reload or Back finds the same."""
        usual = {"fits": False, "sort": Search.sort}
        asked = (self.add_prefix(name) for name, value in self.wanted.items() if value != usual.get(name))
        return urlencode({key: self.data[key] for key in asked})


class Picker:
    """A design goes by the operation that adds it: `enlist:<id>` or `stock:<number>`."""

    def __init__(
        self,
        army: ArmyList,
        model: type[Design],
        form: PickerForm,
        rulings: Rulings,
        left: int | None,
        house_rules: HouseRulesDesign | None,
    ) -> None:
        self.army, self.model, self.form, self.rulings, self.left = army, model, form, rulings, left
        self.house_rules = house_rules
        self.source = form.wanted.get("source")

    def _search(self, *, must_fit: bool) -> Search:
        return self.form.search.for_army(
            self.army.game, self.rulings, self.left if must_fit else None, self.house_rules
        )

    @cached_property
    def _all_stock(self) -> dict[str, Any]:
        return {f"stock:{each.number}": each.record for each in stock_of(self.army.game).values()}

    @cached_property
    def _stock(self) -> dict[str, Any]:
        """Less what the hangar has an unchanged copy of: that one may be tagged, and in armies already."""
        names = [record.name for record in self._all_stock.values()]
        namesakes = self.model.loaded().filter(hangar_id=self.army.hangar_id, deleted=None, name__in=names)
        copies = {each.content for each in namesakes.order_by("created")[: 2 * len(names)]}
        return {op: record for op, record in self._all_stock.items() if record not in copies}

    def _matching_stock(self, search: Search) -> list[tuple[str, Any]]:
        if self.source == "hangar":
            return []
        return search.records((self._all_stock if self.source == "stock" else self._stock).items())

    @cached_property
    def total(self) -> int:
        """How many there are with no search."""
        return self._search(must_fit=False).scope(self.army.hangar_id).count() + len(self._stock)

    def page(self, number: int, size: int) -> "Page[str]":
        """The nearest that there is. Only its own ids are read, however large the hangar."""
        search = self._search(must_fit=bool(self.form.wanted.get("fits")))
        own = Item.objects.none() if self.source == "stock" else search.items(self.army.hangar_id)
        owned, stock = own.count(), [op for op, _ in self._matching_stock(search)]
        place: Page[Any] = Paginator(range(owned + len(stock)), size).get_page(max(number, 1))
        start = (place.number - 1) * size
        ops = [f"enlist:{each}" for each in own.values_list("id", flat=True)[start : start + size]]
        return Page([*ops, *stock[max(start - owned, 0) :]][:size], place.number, place.paginator)

    def records(self, ops: list[str]) -> dict[str, Any]:
        designs = self.army.designs(op.removeprefix("enlist:") for op in ops if op not in self._all_stock)
        found = self._all_stock | {f"enlist:{key}": design.content for key, design in designs.items()}
        return {op: found[op] for op in ops if op in found}

    def names(self, ops: Collection[str]) -> dict[str, str]:
        own = Item.objects.filter(pk__in=[op.removeprefix("enlist:") for op in ops]).values_list("id", "name")
        return {op: each.name for op, each in self._all_stock.items()} | {
            f"enlist:{key}": name for key, name in own
        }

    def prices_to_fill_with(self) -> dict[str, int]:
        """Of the legal designs that match and fit. Namesakes of one price would read alike, so one serves."""
        search, facts_of = self._search(must_fit=True), RULES[self.army.game].search.facts_of
        ops: dict[tuple[str, int], str] = {}
        for own in () if self.source == "stock" else search.prices(self.army.hangar_id):
            if own.legal:
                ops.setdefault((own.name, own.points), f"enlist:{own.id}")
        for op, record in self._matching_stock(search) if len(ops) < FEW_TO_FILL_FROM else ():
            if (facts := facts_of(record, self.rulings)).legal:
                ops.setdefault((record.name, facts.points or 0), op)
        return {op: points for (_, points), op in ops.items()}
