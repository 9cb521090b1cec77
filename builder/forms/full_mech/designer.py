from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from django import forms
from django.http import QueryDict

from builder.exchange.mech_code import read_code
from builder.exchange.reading import Unreadable
from builder.forms.editor import Editor, Row, RowKind
from builder.forms.fields import EditorForm, NameField, choice, number, with_fixed_fields
from builder.models import Item, Refused
from builder.rules import limits
from builder.rules.full_mech import advice, combat
from builder.rules.full_mech.construction import Build, build
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.weapons import ARCS, SIZES, TYPES, Weapon
from builder.rules.game import Game
from builder.rules.problems import Problem


@with_fixed_fields
class MechForm(EditorForm):
    name = NameField()
    mass = number(Mech, "mass", "Mass (t)")
    body = number(Mech, "body", "Body")
    armor = number(Mech, "armor", "Armor")
    engine = number(Mech, "engine", "Engine rating")
    fcs = number(Mech, "fcs", "Fire control (FCS)")


@with_fixed_fields
class WeaponForm(EditorForm):
    type = choice("Type", TYPES, widget=forms.HiddenInput)
    size = choice("Size", SIZES, widget=forms.HiddenInput)
    arcs = forms.MultipleChoiceField(
        choices=[(arc, arc) for arc in ARCS], error_messages={"required": "Pick at least one arc."}
    )
    ammo_mass = number(Weapon, "ammo_mass", "Extra ammunition (t)")


@dataclass(frozen=True)
class Offer:
    weapon: Weapon
    reach: int


@dataclass(frozen=True)
class ShownWeapon:
    row: Row
    bare: Weapon
    """Of its type and size, with nothing added."""
    weapon: Weapon | None


BARE = {(kind, size): Weapon(type=kind, size=size) for kind in TYPES for size in SIZES}


class Designer(Editor):
    FORM = MechForm
    ROWS = {"weapons": RowKind(WeaponForm, limits.WEAPONS_A_MECH, identity=("type", "size"))}
    palette = [[Offer(BARE[kind, size], combat.reach(BARE[kind, size])) for size in SIZES] for kind in TYPES]

    def __init__(self, item: Item, typed: QueryDict | None = None) -> None:
        super().__init__(item, typed)
        self._mass_before = item.content.mass

    @classmethod
    def blank(cls, game: Game) -> Mech:
        mass = 60
        body = advice.suggested_body(mass)
        return Mech(name="New mech", mass=mass, body=body, armor=advice.suggested_armor(mass, body), engine=4)

    @cached_property
    def built(self) -> Build:
        return build(self.shown)

    def problems(self) -> tuple[Problem, ...]:
        # The empty list of weapons says that one itself.
        return tuple(problem for problem in self.built.problems if problem.code != "no-weapons")

    @cached_property
    def suggestion(self) -> dict[str, int] | None:
        """Offered when the mass has just changed, and while the body or armor draws a warning."""
        mech: Mech = self.shown
        if mech.mass == self._mass_before and not any(
            p.field in ("body", "armor") for p in self.built.problems
        ):
            return None
        body = advice.suggested_body(mech.mass)
        armor = advice.suggested_armor(mech.mass, body)
        return None if (body, armor) == (mech.body, mech.armor) else {"body": body, "armor": armor}

    @cached_property
    def weapons(self) -> list[ShownWeapon]:
        shown = []
        for index, row in enumerate(self.rows["weapons"]):
            weapon = self.content.weapons[index] if self.content else row.read_as(Weapon)
            if bare := BARE.get((row.form["type"].data, row.form["size"].data)):
                shown.append(ShownWeapon(row, bare, weapon))
        return shown

    def do_mount(self, kind: str, size: str) -> None:
        weapon = next((each for key, each in BARE.items() if key == (kind, size)), None)
        if weapon is None:
            raise Refused("There is no such weapon.")
        self.row_list("weapons").add(weapon.as_json())

    def do_loadout(self, before: str, after: str) -> None:
        """Fill it for me, or its way back. Both mechs are codes, and their names do not count."""
        try:
            expected, wanted = read_code(before), read_code(after)
        except Unreadable as error:
            raise Refused("This page is out of date. Reload it.") from error
        typed = self.typed.copy()
        typed["name"] = expected.name
        if (mech := Designer(self.item, typed).content) is None:
            raise Refused("Mend what is marked first. The loadout is as it was.")
        if mech != expected:
            raise Refused("The mech has changed since that loadout was found, so nothing was done.")
        rows = self.row_list("weapons")
        for key, weapon in zip_longest(rows.keys, wanted.weapons):
            if weapon is None:
                rows.remove(key)
            elif key is None:
                rows.add(weapon.as_json())
            else:
                rows.write(key, weapon.as_json())

    def do_suggest(self, body: str, armor: str) -> None:
        self.do_fix("armor", armor)
        self.do_fix("body", body)
