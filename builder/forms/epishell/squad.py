from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import quote, unquote

from django import forms
from django.db.models import Q

from builder.forms.army import ArmyEditor, ArmyForm, LineForm, ShownLine
from builder.forms.editor import RowKind
from builder.forms.fields import EditorForm, NameField, choice, number
from builder.models import CatalogueDesign, Refused
from builder.models.stowing import stow_design
from builder.rules import limits
from builder.rules._names import name_key
from builder.rules.epishell.army import EpishellArmy
from builder.rules.epishell.catalogue import CLASS_NAMES, Catalogue, Equipment, ShellClass, starter_set
from builder.rules.epishell.shell import MOST_PIECES, TRAITS, Profile, Traits


class SquadForm(ArmyForm):
    squad_size = number(EpishellArmy, "squad_size", "Agreed size")


class CarriedField(forms.Field):
    """Any names at all: one that the catalogue lacks is a problem to show, and must not stop a save."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> list[str]:
        return list(value or ())


class ShellForm(LineForm):
    name = NameField()
    shell_class = choice("Class", CLASS_NAMES, strip=True)
    equipment = CarriedField(required=False)
    pilot = NameField("Pilot", required=False)
    reflex = number(Traits, "reflex", "Reflex")
    aim = number(Traits, "aim", "Aim")
    grit = number(Traits, "grit", "Grit")


@dataclass(frozen=True)
class Carried:
    name: str
    count: int
    piece: Equipment | None

    @property
    def key(self) -> str:
        """The name, fit to stand in an operation."""
        return quote(self.name, safe="")


@dataclass(frozen=True)
class Kit:
    """What the builder shows of one Epishell, besides its fields."""

    profile: Profile | None
    carried: list[Carried]
    offers: list[tuple[Carried, bool]]
    """While its picker is open: the whole catalogue, and whether each piece fits."""


class SquadEditor(ArmyEditor):
    FORM = SquadForm
    ROWS = {"units": RowKind(ShellForm, limits.UNITS_AN_ARMY)}
    _SETTINGS = ("picking",)
    asks_for_pilots = False

    def unit_values(self, details: dict[str, Any]) -> dict[str, Any]:
        pilot = details["pilot"]
        return {**details, **pilot["traits"], "shell_class": details["class"], "pilot": pilot["name"]}

    def unit_details(self, cleaned: dict[str, Any]) -> dict[str, Any]:
        return {
            "name": cleaned["name"],
            "class": cleaned["shell_class"],
            "equipment": cleaned["equipment"],
            "pilot": {"name": cleaned["pilot"], "traits": {trait: cleaned[trait] for trait in TRAITS}},
        }

    def _catalogue_choices(self) -> list[tuple[str, str]]:
        own = CatalogueDesign.objects.filter(hangar_id=self.item.hangar_id).order_by("pk")
        in_use = (self.item.content.catalogue, self.typed.get("catalogue"))
        titles = {each.id: each.content.title for each in own.filter(folded_name__contains="starter")}
        return [("", "Starter set (ours)")] + [
            (key, titles.get(key, name) + (" (in the bin)" if deleted else ""))
            for key, name, deleted in sorted(
                own.values_list("pk", "name", "deleted"), key=lambda row: name_key(row[1])
            )
            if not deleted or key in in_use
        ]

    def make_form(self, form: type[EditorForm], prefix: str | None = None) -> EditorForm:
        made = super().make_form(form, prefix)
        if form is self.FORM:
            gone = {"invalid_choice": "That catalogue is no longer in your hangar. Choose another."}
            made.fields["catalogue"] = choice(
                "Catalogue", self._catalogue_choices(), required=False, error_messages=gone
            )
        return made

    @property
    def catalogue(self) -> Catalogue:
        assert isinstance(self.army, EpishellArmy)
        return self.army.catalogue

    @property
    def classes(self) -> list[tuple[str, ShellClass]]:
        return list(self.catalogue.classes)

    @property
    def picking(self) -> str:
        """The key of the row whose equipment picker is open."""
        return self.typed.get("picking", "")

    def _kit(self, line: ShownLine) -> Kit:
        assert isinstance(self.army, EpishellArmy)
        pieces, counts = self.catalogue.pieces(), Counter(line.form["equipment"].data)
        profile = self.army.profile(line.unit) if line.unit else None
        room = profile.capacity - profile.load if profile else None
        offers = [
            (Carried(name, counts[name], piece), room is None or piece.weight <= room)
            for name, piece in (pieces.items() if line.row.key == self.picking else ())
        ]
        return Kit(
            profile, [Carried(name, count, pieces.get(name)) for name, count in counts.items()], offers
        )

    @cached_property
    def kits(self) -> dict[str, Kit]:
        return {line.row.key: self._kit(line) for line in self.lines}

    def do_add(self, shell_class: str) -> None:
        if shell_class not in CLASS_NAMES:
            raise Refused("There is no such class.")
        key = self.add_unit(
            name=shell_class.capitalize(), shell_class=shell_class, **dict.fromkeys(TRAITS, 0)
        )
        self.focus = f"id_units-{key}-name"

    def do_pick(self, key: str, wanted: str = "") -> None:
        """Opens or shuts a row's picker as `wanted`, or else turns it."""
        opens = wanted == "open" if wanted else key != self.picking
        self.typed["picking"] = key if opens else ""

    def do_equip(self, key: str, name: str) -> None:
        self.row_list("units")._require(key)
        carried = self.typed.getlist(f"units-{key}-equipment")
        if len(carried) >= MOST_PIECES:
            raise Refused(f"An Epishell has room for at most {MOST_PIECES} pieces.")
        self.typed.setlist(f"units-{key}-equipment", [*carried, unquote(name)])

    def do_unequip(self, key: str, name: str) -> None:
        carried = self.typed.getlist(f"units-{key}-equipment")[::-1]
        if unquote(name) in carried:
            carried.remove(unquote(name))
        self.typed.setlist(f"units-{key}-equipment", carried[::-1])
        self.focus = f"units-{key}-pick"

    def do_own_catalogue(self) -> None:
        copy = starter_set().but(name="My catalogue", notes="")
        # A copy that no other squad uses serves, so that asking again leaves no second one.
        spare = CatalogueDesign.objects.filter(
            Q(squads=None) | Q(squads=self.item.id),
            hangar_id=self.item.hangar_id,
            deleted=None,
            name=copy.name,
        )
        own = next((each for each in spare.order_by("-created") if each.content == copy), None)
        self.typed["catalogue"] = (
            own or stow_design(self.item.hangar, copy, "Copied from the starter set")
        ).id
        self.focus = "edit-catalogue"
