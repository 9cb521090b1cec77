from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.http import QueryDict

from builder.exchange.mech_code import read_code, write_code
from builder.exchange.reading import Unreadable
from builder.forms._set_choice import ChoosingEditor
from builder.forms.editor import Editor, Row, RowKind
from builder.forms.fields import (
    EditorForm,
    NameField,
    NotesField,
    PhotoField,
    choice,
    number,
    with_fixed_fields,
)
from builder.forms.full_mech._folding import fold, places_of, unfold
from builder.forms.full_mech._tips import ADVISED_FIELDS, Tip, tips_for
from builder.forms.full_mech._weapon_rows import ShownWeapon as ShownWeapon
from builder.forms.full_mech._weapon_rows import WeaponForm as WeaponForm
from builder.forms.full_mech._weapon_rows import count_in, fitted, weapon_in, weapon_values
from builder.models import Item, Refused
from builder.models._blueprint import Blueprint
from builder.rules import limits
from builder.rules.full_mech import advice, combat
from builder.rules.full_mech._figures import Figures
from builder.rules.full_mech._house_rules import figures_of
from builder.rules.full_mech.construction import Build, build
from builder.rules.full_mech.mech import SHAPES, Mech
from builder.rules.full_mech.rulings import DEFAULT_RULINGS
from builder.rules.full_mech.weapons import SIZES, TYPES, Weapon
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
    shape = choice("Body shape", [("", "By class"), *SHAPES], strip=True, required=False, empty_value=None)
    photo = PhotoField()
    notes = NotesField()


@dataclass(frozen=True)
class Offer:
    weapon: Weapon
    reach: int


BARE: dict[tuple[str, str], Weapon] = {
    (kind, size): Weapon(type=kind, size=size) for kind in TYPES for size in SIZES
}


class Designer(ChoosingEditor, Editor):
    """Weapons are folded as the page opens. No edit joins two rows, so none moves under a finger."""

    FORM = MechForm
    ROWS = {"weapons": RowKind(WeaponForm, limits.WEAPONS_A_MECH, identity=("type", "size"))}
    _KEPT = ("shape", "photo", "notes", "house_rules")

    def __init__(self, item: Item, typed: QueryDict | None = None) -> None:
        super().__init__(item, typed)
        self._mass_before = item.content.mass
        self._keep_nicknames()

    def _keep_nicknames(self) -> None:
        """For a post with no field for them, in which each weapon's key is its index."""
        kept = {
            f"weapons-{index}-nickname": weapon.nickname
            for index, weapon in enumerate(self.item.content.weapons)
            if weapon.nickname
            and f"weapons-{index}-nickname" not in self.typed
            and self.typed.get(f"weapons-{index}-type") == weapon.type
        }
        if kept:
            self.typed = self.typed.copy()
            self.typed.update(kept)

    @classmethod
    def blank(cls, game: Game) -> Mech:
        mass = 60
        body = advice.suggested_body(mass)
        return Mech(name="New mech", mass=mass, body=body, armor=advice.suggested_armor(mass, body), engine=4)

    def values_of(self, content: Mech) -> dict[str, Any]:
        return {**content.as_json(), "weapons": fold(content.weapons)}

    @cached_property
    def _row_of_each_weapon(self) -> list[Row]:
        rows, typed = self.rows["weapons"], self.row_list("weapons")
        places = (places_of(typed._text(row.key, "places"), count_in(row.form)) for row in rows)
        return [rows[index] for index in unfold(places)]

    def gather(self) -> dict[str, Any]:
        if (over := len(self._row_of_each_weapon) - limits.WEAPONS_A_MECH) > 0:
            raise Refused(f"{over:,} too many: there is room for at most {limits.WEAPONS_A_MECH} weapons.")
        weapons = [weapon_values(row.form) for row in self._row_of_each_weapon]
        return {**self.form.cleaned_data, "weapons": weapons}

    def build(self) -> Blueprint | Mech:
        typed = self.gather()
        if typed["house_rules"] or self.item.content.house_rules:
            return Blueprint.of(Blueprint.model_validate(typed), typed["house_rules"] or None)
        # A weapon that house rules left behind must not stop a save.
        weapons = [{**weapon, "missing": True} for weapon in typed["weapons"]]
        return Mech.model_validate({**typed, "house_rules": None, "weapons": weapons})

    @property
    def _figures(self) -> Figures:
        return figures_of(self.house_rules)

    @cached_property
    def _offers(self) -> dict[tuple[str, str], Offer]:
        lines = self._figures.lines.items()
        weapons = (Weapon.of(line) if key in self._figures.own_lines else BARE[key] for key, line in lines)
        return {(each.line.slug, each.size): Offer(each, combat.reach(each)) for each in weapons}

    @property
    def palette(self) -> list[list[Offer]]:
        """The standard lines, by type."""
        return [[self._offers[kind, size] for size in SIZES] for kind in TYPES]

    @property
    def new_offers(self) -> list[Offer]:
        return [offer for offer in self._offers.values() if offer.weapon.line.is_new]

    def _row_at(self, group: str, index: int) -> Row | None:
        rows = self._row_of_each_weapon if group == "weapons" else []
        return rows[index] if index < len(rows) else None

    @cached_property
    def built(self) -> Build:
        return build(
            self.item.spell_out(self.shown), self.in_army.rulings if self.in_army else DEFAULT_RULINGS
        )

    def problems(self) -> tuple[Problem, ...]:
        """One to a field, however many weapons share it. The tips and the list of weapons say the rest."""
        found: dict[object, Problem] = {}
        for problem in self.built.problems:
            if problem.code != "no-weapons" and problem.field not in ADVISED_FIELDS:
                found.setdefault(self.field_at(problem.field) or problem, problem)
        return tuple(found.values())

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
    def tips(self) -> list[Tip]:
        return tips_for(self.built, self.suggestion, is_new_mass=self.shown.mass != self._mass_before)

    @property
    def can_be_filled(self) -> bool:
        left = self.army_total.left if self.army_total else None
        return self.built.spare_mass > 0 and (left is None or left > 0)

    @cached_property
    def weapons(self) -> list[ShownWeapon]:
        numbers: dict[str, list[int]] = {}
        for place, row in enumerate(self._row_of_each_weapon, 1):
            numbers.setdefault(row.key, []).append(place)
        shown = []
        for row in self.rows["weapons"]:
            own, places = tuple(numbers[row.key]), self.row_list("weapons")._text(row.key, "places")
            weapon = (
                self.built.mech.weapons[own[0] - 1] if self.content else weapon_in(row.form, self._figures)
            )
            if bare := fitted({key: row.form[key].data for key in ("type", "size")}, self._figures):
                shown.append(ShownWeapon(row, bare, weapon, own, places))
        return shown

    def do_mount(self, kind: str, size: str) -> None:
        if (kind, size) not in self._offers:
            raise Refused("There is no such weapon.")
        weapon = self._offers[kind, size].weapon
        rows = self.row_list("weapons")
        typed = {key: self.make_form(WeaponForm, rows.prefix(key)) for key in rows.keys[: rows.most]}
        if sum(map(count_in, typed.values())) >= rows.most:
            raise Refused(f"There is room for at most {rows.most}.")
        for key, form in typed.items():
            # A post with no counts has a row for each weapon.
            if form["count"].data is not None and weapon_in(form, self._figures) == weapon:
                rows.write(key, {"count": count_in(form) + 1})
                return
        rows.add({**weapon.as_json(), "count": 1})

    def do_split(self, key: str) -> None:
        """Gives the last weapon of a row a row of its own."""
        rows = self.row_list("weapons")
        rows._require(key)
        count, places = count_in(self.make_form(WeaponForm, rows.prefix(key))), rows._text(key, "places")
        if count > 1:
            last = places_of(places, count)[-1] if places else ""
            split = rows.add({**rows.values(key), "count": 1, "places": last}, after=key)
            rows.write(key, {"count": count - 1})
            self.focus = f"id_{rows.prefix(split)}-arcs"

    def do_row(self, name: str, verb: str, key: str) -> None:
        rows = self.row_list("weapons")
        before = rows.keys
        super().do_row(name, verb, key)
        # After a move, the weapons are numbered as the rows stand.
        if rows.keys != before and len(rows.keys) == len(before):
            for each in rows.keys:
                rows.write(each, {"places": ""})

    def do_loadout(self, before: str, after: str) -> None:
        """Fill it for me, or its way back. Both mechs are codes, so only their figures count."""
        try:
            expected, wanted = read_code(before, self.house_rules), read_code(after, self.house_rules)
        except Unreadable as error:
            raise Refused("This page is out of date. Reload it.") from error
        typed = self.typed.copy()
        typed["name"] = expected.name
        page = Designer(self.item, typed)
        if page.content is None:
            raise Refused("Mend what is marked first. The loadout is as it was.")
        mech = page.built.mech
        if write_code(mech) != write_code(expected):
            raise Refused("The mech has changed since that loadout was found, so nothing was done.")
        named = [
            new.but(nickname=old.nickname) for old, new in zip(mech.weapons, wanted.weapons, strict=False)
        ]
        keys = {index: row.key for index, row in enumerate(page._row_of_each_weapon)}
        self.typed.setlist("weapons", [])
        for first, values in fold([*named, *wanted.weapons[len(named) :]]).items():
            self.row_list("weapons").add(values, key=keys.get(first, ""))

    def do_suggest(self, body: str, armor: str) -> None:
        self.do_fix("armor", armor)
        self.do_fix("body", body)
