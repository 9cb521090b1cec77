"""Full Mech's house rules as a file spells them, and the figures that result."""

from collections.abc import Hashable
from dataclasses import asdict, replace
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, StrictBool, field_validator, model_validator

from builder.rules._causes import fault, shown
from builder.rules._house_rules import Described, HouseRules, Price, check_entries, told_apart
from builder.rules._personal import unwritten
from builder.rules.full_mech._figures import BAND_INCHES, STANDARD, Figures, Line, Prices, Size
from builder.rules.records import Name, Record, whole

MOST_BANDS_OF_DICE = 4
MOST_BANDS_TO_HIT = 3
MOST_DICE = 6
MOST_DAMAGE = 20
DIE_SIDES = (2, 3, 4, 6, 8, 10, 12)
PRICE_LABELS = {"chassis": "Chassis", "body": "Body", "armor": "Armor", "engine": "Engine", "fcs": "FCS"}

_Shots = Annotated[int, whole(1, 99)]
_Dice = Annotated[
    tuple[Annotated[int, whole(0, MOST_DICE)], ...], Field(min_length=1, max_length=MOST_BANDS_OF_DICE)
]
_Faces = Annotated[tuple[Annotated[int, whole(0, MOST_DAMAGE)], ...], Field(max_length=max(DIE_SIDES))]
_UNSAID = 0


class PriceChanges(Record):
    chassis: Price | None = unwritten(None)
    body: Price | None = unwritten(None)
    armor: Price | None = unwritten(None)
    engine: Price | None = unwritten(None)
    fcs: Price | None = unwritten(None)


class LineChanges(Record):
    """What differs in a standard line, or the whole of a new one."""

    type: Name
    size: Size
    title: Name | None = unwritten(None)
    mass: Annotated[int, whole(1, 200)] | None = unwritten(None)
    points_per_ton: Price | None = unwritten(None)
    free_arcs: StrictBool | None = unwritten(None)
    dice: _Dice | None = unwritten(None)
    bands: Annotated[int, whole(1, MOST_BANDS_TO_HIT)] | None = unwritten(None)
    damage: _Faces | None = unwritten(None)
    shots: _Shots | None = Field(default_factory=lambda: _UNSAID, exclude_if=lambda shots: shots == _UNSAID)
    """None takes a standard line's shots away."""
    shots_per_ton: _Shots | None = unwritten(None)

    @field_validator("damage")
    @classmethod
    def _of_a_real_die(cls, damage: tuple[int, ...] | None) -> tuple[int, ...] | None:
        if damage is not None and len(damage) not in DIE_SIDES:
            dice = ", ".join(f"d{sides}" for sides in DIE_SIDES[:-1])
            raise ValueError(f"needs a figure for each face of a {dice} or d12, and has {len(damage)}")
        return damage

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        standard = STANDARD.lines.get(self.key)
        has_dice = bool(standard.dice) if standard else self.dice is not None
        for key in ("bands", "damage") if has_dice else ("dice",):
            if getattr(self, key) is not None:
                way = "with dice for each band" if has_dice else "with bands and damage"
                keeps = f"a standard line keeps its way of firing, and this one fires {way}"
                raise fault((key,), keeps if standard else "give either dice, or bands and damage")
        if not (standard or self.dice or self.bands or self.damage):
            raise fault((), f"{shown(self.type)} is a new line, so it needs dice, or bands and damage")
        needed = ("title", "mass", "points_per_ton", *(() if has_dice else ("bands", "damage")))
        for key in () if standard else needed:
            if getattr(self, key) is None:
                raise fault((key,), "is needed in a new line")
        if self.line.shots and not self.line.shots_per_ton:
            raise fault(("shots_per_ton",), "is needed in a line that has shots")
        return self

    @property
    def key(self) -> tuple[str, str]:
        return self.type, self.size

    @property
    def line(self) -> Line:
        start = STANDARD.lines.get(self.key) or Line(self.type, self.size, "", 0, 0, 0)
        line = replace(start, **self.model_dump())
        per_ton = line.shots_per_ton if line.shots else 0
        return replace(line, bands=len(line.dice) or line.bands, shots_per_ton=per_ton)

    @classmethod
    def between(cls, line: Line) -> Self:
        """The least that gives this line."""
        standard = asdict(STANDARD.lines.get(line.key) or Line(line.type, line.size, "", -1, -1, 0))
        keys = {key: value for key, value in asdict(line).items() if value != standard[key]}
        needless = {"shots_noun", "bands" if line.dice else "dice", "" if line.shots else "shots_per_ton"}
        said = {key: value for key, value in keys.items() if key not in needless}
        return cls.model_validate({"type": line.type, "size": line.size, **said})


def describe(line: Line) -> Described:
    dice = {"dice by band": "/".join(map(str, line.dice))}
    to_hit = {"reach": f'{line.bands * BAND_INCHES}"', "damage by face": "/".join(map(str, line.damage))}
    return Described(
        line.title,
        {
            **({"size": line.size} if line.is_new else {}),
            "mass": f"{line.mass} t",
            "points a ton": str(line.points_per_ton),
            "arcs": "free" if line.free_arcs else "paid",
            **(dice if line.dice else to_hit),
            "shots": f"{line.shots}, +{line.shots_per_ton} a ton" if line.shots else "unlimited",
        },
    )


class FullMechHouseRules(HouseRules):
    prices: PriceChanges = unwritten(PriceChanges())
    weapons: tuple[LineChanges, ...] = unwritten(())

    @model_validator(mode="after")
    def _each_line_once(self) -> Self:
        listed = (each.key for each in self.weapons)
        check_entries("weapons", listed, lambda key: key not in STANDARD.lines, "line")
        return self

    @cached_property
    def _figures(self) -> Figures:
        lines = list({**STANDARD.lines, **{each.key: each.line for each in self.weapons}}.values())
        titles = told_apart(*([getattr(line, key) for line in lines] for key in ("title", "size", "type")))
        by_key = {
            line.key: replace(line, title=title) if line.has_own_title else line
            for line, title in zip(lines, titles, strict=True)
        }
        own = {key: line for key, line in by_key.items() if not line.is_standard}
        return Figures(Prices(**self.prices.model_dump()), by_key, own)

    def described(self) -> dict[Hashable, Described]:
        prices = {PRICE_LABELS[key]: str(price) for key, price in asdict(self._figures.prices).items()}
        lines: dict[Hashable, Described] = {key: describe(line) for key, line in self._figures.lines.items()}
        return {"prices": Described("Points a ton", prices), **lines}


def figures_of(house_rules: FullMechHouseRules | None) -> Figures:
    return house_rules._figures if house_rules else STANDARD
