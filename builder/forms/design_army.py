"""The army editor of a game whose units are designs in the hangar."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django import forms

from builder.forms.army import ArmyEditor, LineForm
from builder.forms.editor import RowKind
from builder.forms.fields import with_fixed_fields
from builder.models import Design, Refused
from builder.models.designs import unit_design_of
from builder.models.stowing import stow_design
from builder.rules import limits
from builder.rules._table import RULES
from builder.rules.army import UnitReport

OFFERS_SHOWN = 12


@with_fixed_fields
class DesignLineForm(LineForm):
    design = forms.SlugField(widget=forms.HiddenInput)


@dataclass(frozen=True)
class Offer:
    op: str
    report: UnitReport
    is_stock: bool


class DesignArmyEditor(ArmyEditor):
    ROWS = {"units": RowKind(DesignLineForm, limits.UNITS_AN_ARMY, identity=("design",))}
    _SETTINGS = ("find",)

    @property
    def unit_kind(self) -> str:
        return self._model.KIND

    @property
    def _model(self) -> type[Design]:
        model = unit_design_of(self.item.game)
        assert model
        return model

    @property
    def search(self) -> str:
        return self.typed.get("find", "").replace("\x00", "")[: limits.NAME_LENGTH]

    @property
    def _stock(self) -> tuple[Any, ...]:
        return tuple(RULES[self.item.game].sample_designs)

    @cached_property
    def offers(self) -> list[Offer]:
        """The player's latest designs that match the search, then the stock ones, at this army's prices."""
        wanted = self.search.strip().casefold()
        own = self._model.loaded().filter(
            hangar_id=self.item.hangar_id, deleted=None, folded_name__contains=wanted
        )
        latest = {f"enlist:{each.id}": each.content for each in own.order_by("-updated")[:OFFERS_SHOWN]}
        stock = {f"stock:{n}": each for n, each in enumerate(self._stock) if wanted in each.name.casefold()}
        # A stock design stands for the player's unchanged copy too, so a second tap lands on the same button.
        found = {op: record for op, record in latest.items() if record not in stock.values()} | stock
        priced = self.army.but(units=[dict(record) for record in found.values()]).check()
        return [Offer(op, line, op.startswith("stock")) for op, line in zip(found, priced.units, strict=True)]

    def do_enlist(self, design_id: str) -> None:
        if not (
            design_id.isalnum() and isinstance(self.item.designs([design_id]).get(design_id), self._model)
        ):
            raise Refused("That is no longer in your hangar.")
        if not self._count_one_more(self.row_list("units").keys, "design", design_id):
            self.add_unit(design=design_id)

    def do_stock(self, number: str) -> None:
        stock = {str(each): record for each, record in enumerate(self._stock)}
        if number in stock:
            design = stow_design(self.item.hangar, stock[number], "Copied from the stock", reuse=True)
            self.do_enlist(design.id)
