from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from builder.forms._house_rules.editor import HouseRulesEditor, rows_of
from builder.forms._house_rules.entries import EntryForm, figure_field
from builder.forms.fields import choice, with_fixed_fields
from builder.models._effects import types_under
from builder.rules._phrases import counted
from builder.rules.mechstorm._house_rules import (
    SHOTS,
    MechstormHouseRules,
    NeedChanges,
    TypeChanges,
    profiles_of,
)
from builder.rules.mechstorm.army import MechstormArmy
from builder.rules.mechstorm.profiles import PROFILES, TYPES, Profile

_PLAIN = ("cost", "figures", "shields", "range")
_NEEDS = tuple(f"needs_{target}" for target in TYPES)


@with_fixed_fields
class TypeForm(EntryForm):
    like = choice("Acts, and is shot at, as", [(kind, each.title) for kind, each in PROFILES.items()])
    cost = figure_field(TypeChanges, "cost", "Cost")
    figures = figure_field(TypeChanges, "figures", "Figures")
    shields = figure_field(TypeChanges, "shields", "Shields")
    range = figure_field(TypeChanges, "range", "Range, inches")
    shots = choice("Shots a figure", [(each, each) for each in SHOTS], strip=True)

    @classmethod
    def values_of(cls, entry: Profile) -> dict[str, Any]:
        return {
            "type": entry.type,
            "like": entry.kind,
            "title": entry.own_title or PROFILES[entry.kind].title,
            **{key: getattr(entry, key) for key in _PLAIN},
            "shots": str(entry.shots),
            **dict(zip(_NEEDS, entry.needs, strict=True)),
        }

    @classmethod
    def facts_of(cls, entry: Profile) -> list[str]:
        return [
            counted(entry.cost, "pt"),
            counted(entry.figures, "figure"),
            counted(entry.shields, "shield"),
            f'{entry.range}"',
            f"{entry.shots} shots" if entry.shots.dice else "1 shot",
            f"needs {'/'.join(map(str, entry.needs))}",
        ]

    def read(self) -> Profile:
        typed, start = self.cleaned_data, self.standard
        assert start
        return replace(
            start,
            **{key: typed[key] for key in ("type", *_PLAIN)},
            like=start.kind if self.is_new else None,
            own_title=typed["title"] if self.is_new or typed["title"] != start.title else "",
            shots=SHOTS[typed["shots"]],
            needs=tuple(typed[name] for name in _NEEDS),
        )

    @property
    def standard(self) -> Profile | None:
        return profiles_of(None).get(self.text("like" if self.is_new else "type"))

    @property
    def is_new(self) -> bool:
        return self.text("type") not in TYPES

    def groups(self) -> Mapping[str, tuple[str, ...]]:
        return {name: (name,) for name in (*_PLAIN, "shots", *_NEEDS)}


for _target, _name in zip(TYPES, _NEEDS, strict=True):
    TypeForm.base_fields[_name] = figure_field(NeedChanges, _target, f"vs {PROFILES[_target].plural}")


class StormRulesEditor(HouseRulesEditor):
    ENTRY = TypeForm
    ROWS = rows_of(TypeForm, len(TYPES))
    LIST, NOUN, USERS = "types", "unit type", "armies"

    def entries_of(self, content: MechstormHouseRules) -> Mapping[Any, Profile]:
        profiles = (*PROFILES.values(), *(each.profile for each in content.types))
        return {(profile.type,): profile for profile in profiles}

    def changes_to(self, entry: Profile) -> TypeChanges:
        return TypeChanges.between(entry)

    def count_users(self) -> Mapping[tuple[str, ...], int]:
        return {key: armies for key, armies in types_under(self.item).items() if key[0] not in TYPES}

    def bill_of(self, record: MechstormArmy) -> Iterator[tuple[str, int]]:
        for unit in record.units:
            yield unit.profile.title, unit.count * unit.profile.points(record.rulings)
