"""Picking a mech: a stock one, one from the hangar, or one that a link spells out."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils.text import slugify

from builder.exchange.mech_code import read_code, write_code
from builder.exchange.reading import Unreadable
from builder.forms.odds._sets import ID_AND_CODE, SetPick
from builder.models import Hangar, MechDesign
from builder.rules._names import name_key
from builder.rules.full_mech._house_rules import FullMechHouseRules
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.samples import DESIGNS

MOST_LISTED = 200
STOCK = {f"stock-{slugify(mech.name)}": mech for mech in DESIGNS}


@dataclass(frozen=True)
class Pick:
    ref: str
    """Names the mech in an address. For a hangar's mech it is the id, which gives its owner the design as it
    is now, and then the code, which gives anyone else the design as it was when the link was made."""
    mech: Mech
    item_id: str = ""
    """Set for the owner alone."""
    number: int = 0
    """Tells it from others of its name on one page."""
    own_set: SetPick = field(default_factory=SetPick)
    """The house rules that a hangar's mech is designed under."""

    @classmethod
    def of(cls, mech: Mech, item_id: str = "") -> "Pick":
        if not item_id and (ref := next((ref for ref, stock in STOCK.items() if stock is mech), "")):
            return cls(ref, mech)
        code = write_code(mech)
        return cls(f"{item_id}~{code}" if item_id else code, mech, item_id)

    def _under(self, house_rules: FullMechHouseRules | None) -> "Pick":
        if house_rules == self.mech.house_rules:
            return self
        mech = self.mech.under(house_rules)
        return replace(self, mech=mech) if self.ref in STOCK else Pick.of(mech, self.item_id)

    def __str__(self) -> str:
        return self.ref

    @property
    def label(self) -> str:
        return f"{self.mech.name} #{self.number}" if self.number else self.mech.name

    @property
    def url(self) -> str:
        """Of its own page, if this visitor can open one."""
        if self.ref in STOCK:
            return reverse("sample-copy", args=[MechDesign.GAME, "designs", list(STOCK).index(self.ref)])
        return reverse("item", args=[MechDesign.KIND, self.item_id]) if self.item_id else ""

    @property
    def option(self) -> str:
        return self.item_id or self.ref


class Picker:
    """The mechs that one visitor may pick from."""

    def __init__(self, hangar: Hangar | None) -> None:
        self._hangar = hangar
        self._own = MechDesign.loaded().filter(hangar=hangar) if hangar else MechDesign.objects.none()

    def resolve(self, ref: str, house_rules: FullMechHouseRules | None = None) -> Pick:
        """A code is read under `house_rules`. Raises `ValidationError`, with a message for the player."""
        if ref in STOCK:
            return Pick(ref, STOCK[ref])
        found = ID_AND_CODE.fullmatch(ref)
        assert found
        item_id, code = found.groups()
        if item_id and (design := self._own.filter(pk=item_id).first()):
            mech = design.to_record()
            return replace(
                Pick.of(mech, item_id), own_set=SetPick(mech.house_rules, design.house_rules_id or "")
            )
        if not code:
            raise ValidationError("That mech is not in your hangar. Pick another.")
        try:
            return Pick.of(read_code(code, house_rules))
        except Unreadable as error:
            raise ValidationError(f"The link's mech cannot be read: {error}. Pick another.") from error

    @cached_property
    def groups(self) -> dict[str, list[tuple[str, str]]]:
        """The value and the text of each option, under its heading."""
        latest = self._own.prefetch_related(None).filter(deleted=None).order_by("-updated")
        own = sorted(latest.values_list("id", "name", "mass")[:MOST_LISTED], key=lambda row: name_key(row[1]))
        heading = f"Your latest {MOST_LISTED} mechs" if len(own) == MOST_LISTED else "Your mechs"
        return {
            heading: [(item_id, f"{name}, {mass} t") for item_id, name, mass in own],
            "Stock mechs": [(ref, f"{mech.name}, {mech.mass} t") for ref, mech in STOCK.items()],
        }


class BoundMechField(forms.BoundField):
    field: "MechField"

    @cached_property
    def chosen(self) -> Pick | None:
        self.form.is_valid()
        pick: Pick | None = self.form.cleaned_data.get(self.name)
        return pick

    @property
    def groups(self) -> list[tuple[str, list[tuple[str, str]]]]:
        groups, pick = self.field.picker.groups, self.chosen
        if pick and all(pick.option != value for options in groups.values() for value, _ in options):
            groups = {"From the link": [(pick.option, f"{pick.mech.name}, {pick.mech.mass} t")], **groups}
        return [(heading, options) for heading, options in groups.items() if options]


class MechField(forms.Field):
    """Cleans to a `Pick`. Its form sets `picker`, and any `house_rules` that were chosen."""

    bound_field_class = BoundMechField
    picker: Picker
    house_rules: FullMechHouseRules | None = None

    def __init__(self, label: str, **options: Any) -> None:
        super().__init__(label=label, error_messages={"required": "Pick a mech."}, **options)

    def to_python(self, value: Any) -> Pick | None:
        return self.picker.resolve(value, self.house_rules) if value else None
