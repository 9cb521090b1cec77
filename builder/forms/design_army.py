"""The army editor of a game whose units are designs: the player's own, or stock ones."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django import forms
from django.core.paginator import Page

from builder.forms._filling import FillingEditor
from builder.forms._picker import PREFIX, Picker, PickerForm
from builder.forms._stamps import stamp
from builder.forms._stock import stock_of
from builder.forms.army import ArmyEditor, LineForm
from builder.forms.editor import Row, RowKind
from builder.forms.fields import with_fixed_fields
from builder.models import Design, Refused
from builder.models._pointing import as_unit
from builder.models.designs import unit_design_of
from builder.models.roster import Line
from builder.rules import limits
from builder.rules.army import Listed, UnitReport

OFFERS_SHOWN = 12


@with_fixed_fields
class DesignLineForm(LineForm):
    design = forms.SlugField(widget=forms.HiddenInput, required=False)
    stock = forms.SlugField(widget=forms.HiddenInput, required=False)


@dataclass(frozen=True)
class Offer:
    op: str
    report: UnitReport
    is_stock: bool
    taken: int = 0
    """How many the army has."""
    fits: bool = True


class DesignArmyEditor(FillingEditor, ArmyEditor):
    ROWS = {"units": RowKind(DesignLineForm, limits.UNITS_AN_ARMY, identity=("design", "stock"))}
    _IN_ADDRESS = (PREFIX, *PickerForm.keys(PREFIX))
    _SETTINGS = (*FillingEditor._SETTINGS, *_IN_ADDRESS, "offers_page")
    _ADDING_VERBS = ("enlist", "stock")
    _just_added = ""

    @property
    def unit_kind(self) -> str:
        return self._model.KIND

    @property
    def _model(self) -> type[Design]:
        model = unit_design_of(self.item.game)
        assert model
        return model

    def _values_of_line(self, line: Line, unit: Listed) -> dict[str, Any]:
        return {"design": line.design} if line.design else {"stock": stamp(line.details)}

    @cached_property
    def _held_stock(self) -> dict[str, dict[str, Any]]:
        """As it was when it joined the army."""
        return {stamp(line.details): line.details for line in self.item.content.lines if line.details}

    def unit_details(self, cleaned: dict[str, Any]) -> dict[str, Any]:
        if stock := stock_of(self.item.game).get(cleaned["stock"]):
            return stock.details
        if cleaned["stock"] in self._held_stock:
            return self._held_stock[cleaned["stock"]]
        raise Refused(f"One {self.unit_kind} is no longer in the stock. Remove its line.")

    def _stock_number(self, row: Row) -> int | None:
        stock = stock_of(self.item.game).get(row.form.cleaned_data.get("stock", ""))
        return stock.number if stock else None

    @cached_property
    def search_form(self) -> PickerForm:
        return PickerForm(self.typed, hangar_id=self.item.hangar_id, game=self.item.game, prefix=PREFIX)

    @property
    def search(self) -> str:
        return str(self.search_form.wanted.get("q", ""))

    @cached_property
    def picker(self) -> Picker:
        return Picker(
            self.item, self._model, self.search_form, self.army.rulings, self.points_left, self.chosen_set
        )

    @cached_property
    def search_stamp(self) -> str:
        return stamp(self.search_form.wanted)

    @property
    def _page_number(self) -> int:
        """Another search starts again from the first."""
        number, _, searched = self.typed.get("offers_page", "").partition(":")
        return int(number) if searched == self.search_stamp and number.isdecimal() and len(number) < 5 else 1

    @cached_property
    def page(self) -> "Page[str]":
        return self.picker.page(self._page_number, OFFERS_SHOWN)

    @cached_property
    def offers(self) -> list[Offer]:
        """This page of the designs that match, at this army's prices."""
        ops, left = list(self.page), self.points_left
        # What was just tapped stays under the finger, though no more of it may fit.
        if self._just_added and self._just_added not in ops and self.search_form.wanted.get("fits"):
            ops.insert(0, self._just_added)
        records, taken = self.picker.records(ops), Counter[str]()
        for line in self.lines:
            op = f"enlist:{line.design.id}" if line.design else f"stock:{line.stock_number}"
            taken[op] += line.unit.count if line.unit else 0
        priced = self.army.but(units=[as_unit(record) for record in records.values()]).check()
        return [
            Offer(op, report, op.startswith("stock"), taken[op], left is None or (report.points or 0) <= left)
            for op, report in zip(records, priced.units, strict=True)
        ]

    def _fill_prices(self) -> dict[str, int]:
        return self.picker.prices_to_fill_with()

    def _fill_names(self, ops: Collection[str]) -> dict[str, str]:
        return self.picker.names(ops)

    def _fill_filters(self) -> str:
        return self.search_stamp

    def operate(self, op: str) -> None:
        super().operate(op)
        self._just_added = op if op.startswith(self._ADDING_VERBS) else ""

    def do_page(self, way: str) -> None:
        number = self._page_number + (1 if way == "later" else -1)
        self.typed["offers_page"] = f"{number}:{self.search_stamp}"

    def do_enlist(self, design_id: str) -> None:
        if not (
            design_id.isalnum() and isinstance(self.item.designs([design_id]).get(design_id), self._model)
        ):
            raise Refused("That is no longer in your hangar.")
        self._add_one("design", design_id)

    def do_stock(self, number: str) -> None:
        for key, stock in stock_of(self.item.game).items():
            if str(stock.number) == number:
                self._add_one("stock", key)

    def _add_one(self, field: str, value: str) -> None:
        if not self._count_one_more(self.row_list("units").keys, field, value):
            self.add_unit(**{field: value})
