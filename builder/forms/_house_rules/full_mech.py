from collections.abc import Iterator, Mapping
from dataclasses import asdict, replace
from typing import Any

from django import forms

from builder.forms._house_rules.editor import HouseRulesEditor, HouseRulesForm, rows_of
from builder.forms._house_rules.entries import EntryForm, Figure, figure_field
from builder.forms.fields import choice, with_fixed_fields
from builder.models._effects import mounts_under
from builder.rules._phrases import counted
from builder.rules.full_mech._figures import SIZES, STANDARD, Line
from builder.rules.full_mech._house_rules import (
    DIE_SIDES,
    MOST_BANDS_OF_DICE,
    MOST_BANDS_TO_HIT,
    PRICE_LABELS,
    FullMechHouseRules,
    LineChanges,
    PriceChanges,
    figures_of,
)
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.combat import BAND_INCHES
from builder.rules.full_mech.construction import build
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.rulings import DEFAULT_RULINGS

_DICE = tuple(f"dice_{band}" for band in range(1, MOST_BANDS_OF_DICE + 1))
_FACES = tuple(f"face_{face}" for face in range(1, max(DIE_SIDES) + 1))
_SHOTS = ("shots", "shots_per_ton")
_AS_LASER = {"dice": ("dice_bands", *_DICE)}
_TO_HIT = {"bands": ("bands",), "damage": ("sides", *_FACES)}


def _reach(most: int) -> forms.Field:
    bands = [(band, f'{band * BAND_INCHES}"') for band in range(1, most + 1)]
    return choice("Reach", bands, strip=True, required=False)


def _spread(names: tuple[str, ...], numbers: tuple[int, ...]) -> dict[str, int]:
    """The spare fields repeat the last number, ready for a longer reach or a larger die."""
    return {name: numbers[min(place, len(numbers) - 1)] for place, name in enumerate(names)}


def _slashed(numbers: tuple[int, ...]) -> str:
    return "/".join(map(str, numbers))


@with_fixed_fields
class LineForm(EntryForm):
    KEY = ("type", "size")
    size = choice("Size", SIZES, strip=True)
    fires = choice("Way of firing", ("dice", "damage"), widget=forms.HiddenInput)
    mass = figure_field(LineChanges, "mass", "Mass, tons")
    points_per_ton = figure_field(LineChanges, "points_per_ton", "Points a ton")
    arcs = choice("Arcs past the first", (("paid", "A ton each"), "free"), strip=True)
    dice_bands = _reach(MOST_BANDS_OF_DICE)
    bands = _reach(MOST_BANDS_TO_HIT)
    sides = choice("Damage die", [(sides, f"d{sides}") for sides in DIE_SIDES], strip=True, required=False)
    supply = choice("Ammunition", ("unlimited", "limited"), strip=True)
    shots = figure_field(LineChanges, "shots", "Shots", required=False)
    shots_per_ton = figure_field(LineChanges, "shots_per_ton", "More for a ton", required=False)

    @classmethod
    def values_of(cls, entry: Line) -> dict[str, Any]:
        if entry.dice:
            fires = {"fires": "dice", "dice_bands": entry.bands, **_spread(_DICE, entry.dice)}
        else:
            fires = {"fires": "damage", "bands": entry.bands, "sides": len(entry.damage)}
            fires |= _spread(_FACES, entry.damage)
        return {
            **{key: getattr(entry, key) for key in ("type", "size", "title", "mass", "points_per_ton")},
            **fires,
            "arcs": "free" if entry.free_arcs else "paid",
            "supply": "limited" if entry.shots else "unlimited",
            "shots": entry.shots or 4,
            "shots_per_ton": entry.shots_per_ton or 1,
        }

    @classmethod
    def facts_of(cls, entry: Line) -> list[str]:
        return [
            f"{entry.mass} t",
            f"{counted(entry.points_per_ton, 'pt')} a ton",
            f'{entry.bands * BAND_INCHES}"',
            f"dice {_slashed(entry.dice)}" if entry.dice else f"damage {_slashed(entry.damage)}",
            f"{counted(entry.shots, 'shot')} +{entry.shots_per_ton} a ton" if entry.shots else "no ammo",
            "free arcs" if entry.free_arcs else "paid arcs",
        ]

    def read(self) -> Line:
        typed = self.cleaned_data
        dice, damage = (
            tuple(typed[name] for name in names if typed[name] is not None) for names in (_DICE, _FACES)
        )
        return replace(
            self.standard or Line(typed["type"], typed["size"], "", 0, 0, 0),
            **{key: typed[key] for key in ("title", "mass", "points_per_ton", "shots")},
            bands=len(dice) or typed["bands"],
            dice=dice,
            damage=damage,
            free_arcs=typed["arcs"] == "free",
            shots_per_ton=typed["shots_per_ton"] or 0,
        )

    @property
    def standard(self) -> Line | None:
        return STANDARD.lines.get((self.text("type"), self.text("size")))

    @property
    def is_new(self) -> bool:
        return self.standard is None

    def groups(self) -> Mapping[str, tuple[str, ...]]:
        fires = _AS_LASER if self.text("fires") == "dice" else _TO_HIT
        plain = {name: (name,) for name in ("mass", "points_per_ton")}
        return {**plain, **fires, "supply": ("supply", *_SHOTS), "arcs": ("arcs",)}

    def say(self, figure: str, entry: Line) -> str:
        words = {
            "dice": f"dice {_slashed(entry.dice)}",
            "bands": f'{entry.bands * BAND_INCHES}"',
            "damage": _slashed(entry.damage),
            "supply": f"{entry.shots} +{entry.shots_per_ton} a ton" if entry.shots else "unlimited",
        }
        return words.get(figure) or super().say(figure, entry)

    def unused(self) -> set[str]:
        chosen = self.cleaned_data
        if self.text("fires") == "dice":
            spare = {"bands", "sides", *_FACES, *_DICE[chosen.get("dice_bands") or 0 :]}
        else:
            spare = {"dice_bands", *_DICE, *_FACES[chosen.get("sides") or 0 :]}
        return spare | set(() if chosen.get("supply") == "limited" else _SHOTS)


for _band, _name in enumerate(_DICE):
    _label = f'Dice at {_band * BAND_INCHES}–{(_band + 1) * BAND_INCHES}"'
    LineForm.base_fields[_name] = figure_field(LineChanges, "dice", _label, required=False)
for _face, _name in enumerate(_FACES, 1):
    LineForm.base_fields[_name] = figure_field(LineChanges, "damage", f"Face {_face}", required=False)


class MechRulesForm(HouseRulesForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for key, label in PRICE_LABELS.items():
            self.fields[key] = figure_field(PriceChanges, key, label)


class MechRulesEditor(HouseRulesEditor):
    FORM = MechRulesForm
    ENTRY = LineForm
    ROWS = rows_of(LineForm, len(STANDARD.lines))
    LIST, NOUN, USERS = "weapons", "weapon", "mechs"

    def entries_of(self, content: FullMechHouseRules) -> Mapping[Any, Line]:
        return {**STANDARD.lines, **{each.key: each.line for each in content.weapons}}

    def changes_to(self, entry: Line) -> LineChanges:
        return LineChanges.between(entry)

    def count_users(self) -> Mapping[tuple[str, ...], int]:
        return mounts_under(self.item)

    def bill_of(self, record: Mech | FullMechArmy) -> Iterator[tuple[str, int]]:
        mechs = [(record, 1)] if isinstance(record, Mech) else [(unit, unit.count) for unit in record.units]
        for mech, copies in mechs:
            for line in build(mech, getattr(record, "rulings", DEFAULT_RULINGS)).bill:
                yield PRICE_LABELS.get(line.part, line.label), copies * line.points

    def values_of(self, content: FullMechHouseRules) -> dict[str, Any]:
        return {**super().values_of(content), **asdict(figures_of(content).prices)}

    def gather(self) -> dict[str, Any]:
        typed = super().gather()
        prices = {key: typed.pop(key) for key in PRICE_LABELS}
        return {**typed, "prices": dict(prices.items() - asdict(STANDARD.prices).items())}

    @property
    def prices(self) -> list[Figure]:
        self.form.is_valid()
        return [
            Figure(
                f"price-{key}",
                [self.form[key]],
                "" if self.form.cleaned_data.get(key) == price else str(price),
                f"fix:{key}:{price}",
                PRICE_LABELS[key],
            )
            for key, price in asdict(STANDARD.prices).items()
        ]
