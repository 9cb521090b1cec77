"""One row of the designer's weapons, as it is typed and as it is shown."""

from dataclasses import dataclass
from typing import Any

from django import forms
from pydantic import ValidationError

from builder.forms.editor import Row
from builder.forms.fields import EditorForm, NameField, WholeNumber, choice, number, with_fixed_fields
from builder.rules import limits
from builder.rules._phrases import in_runs
from builder.rules.full_mech._figures import Figures
from builder.rules.full_mech.weapons import ARCS, SIZES, Weapon, _mounted, _Mounting


@with_fixed_fields
class WeaponForm(EditorForm):
    type = NameField("Type", widget=forms.HiddenInput, strip=False)
    size = choice("Size", SIZES, widget=forms.HiddenInput)
    arcs = forms.MultipleChoiceField(
        choices=[(arc, arc) for arc in ARCS], error_messages={"required": "Pick at least one arc."}
    )
    ammo_mass = number(Weapon, "ammo_mass", "Extra ammunition (t)")
    nickname = NameField("Its own name", most=limits.NICKNAME_LENGTH, required=False)
    count = WholeNumber("Count", 1, limits.WEAPONS_A_MECH, required=False)
    # A count renumbers the rows below it, and their buttons.
    count.widget.attrs |= {"placeholder": "1", "data-redraws": True}


def count_in(form: EditorForm) -> int:
    form.is_valid()
    return form.cleaned_data.get("count") or 1


def fitted(values: dict[str, Any], figures: Figures) -> Weapon | None:
    try:
        weapon: Weapon = _mounted(_Mounting.model_validate(values), figures)
    except ValidationError:
        return None
    return weapon


def weapon_in(form: EditorForm, figures: Figures) -> Weapon | None:
    return fitted(weapon_values(form), figures) if form.is_valid() else None


def weapon_values(form: EditorForm) -> dict[str, Any]:
    return {name: value for name, value in form.cleaned_data.items() if name != "count"}


@dataclass(frozen=True)
class ShownWeapon:
    row: Row
    bare: Weapon
    """Of its type and size, with nothing added."""
    weapon: Weapon | None
    numbers: tuple[int, ...] = ()
    """Of the identical weapons that the row stands for."""
    places: str = ""

    @property
    def numbering(self) -> str:
        return in_runs(self.numbers)

    @property
    def what(self) -> str:
        return f"{'weapons' if len(self.numbers) > 1 else 'weapon'} {self.numbering}"
