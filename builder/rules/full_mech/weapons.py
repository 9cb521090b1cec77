"""A mounted weapon: its mass, points and ammunition."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationInfo, field_validator, model_validator

from builder.rules._personal import Nickname, unwritten
from builder.rules.records import Record, whole

WeaponType = Literal["laser", "missile", "autocannon"]
Size = Literal["small", "medium", "large"]
Arc = Literal["left", "front", "right"]

TYPES: tuple[WeaponType, ...] = ("laser", "missile", "autocannon")
SIZES: tuple[Size, ...] = ("small", "medium", "large")
ARCS: tuple[Arc, ...] = ("left", "front", "right")
MOST_AMMO_MASS = 200


@dataclass(frozen=True)
class Family:
    noun: str
    masses: tuple[int, int, int]
    points_a_ton: int
    free_shots: int = 0
    shots_a_ton: int = 0
    shots_noun: str = ""


FAMILIES: dict[WeaponType, Family] = {
    "laser": Family("laser", (1, 2, 3), 3),
    "missile": Family("missile rack", (2, 3, 4), 3, 4, 2, "salvoes"),
    "autocannon": Family("autocannon", (2, 4, 6), 4, 3, 1, "bursts"),
}


def has_free_arcs(weapon_type: object, size: object) -> bool:
    return weapon_type == "laser" and size in ("small", "medium")


def default_arcs(weapon_type: object, size: object) -> tuple[Arc, ...]:
    return ARCS if has_free_arcs(weapon_type, size) else ("front",)


class Weapon(Record):
    type: WeaponType
    size: Size
    arcs: Annotated[tuple[Arc, ...], Field(min_length=1, max_length=3)] = ("front",)
    ammo_mass: Annotated[int, whole(0, MOST_AMMO_MASS)] = 0
    nickname: Nickname = unwritten("")

    @model_validator(mode="before")
    @classmethod
    def _with_default_arcs(cls, data: Any) -> Any:
        if isinstance(data, dict) and "arcs" not in data:
            return {**data, "arcs": default_arcs(data.get("type"), data.get("size"))}
        return data

    @field_validator("arcs")
    @classmethod
    def _each_once_from_the_left(cls, arcs: tuple[Arc, ...]) -> tuple[Arc, ...]:
        if len(set(arcs)) < len(arcs):
            raise ValueError("names an arc twice")
        return tuple(arc for arc in ARCS if arc in arcs)

    @field_validator("ammo_mass")
    @classmethod
    def _none_on_a_laser(cls, ammo_mass: int, info: ValidationInfo) -> int:
        if ammo_mass and info.data.get("type") == "laser":
            raise ValueError("a laser takes no ammunition")
        return ammo_mass

    @property
    def family(self) -> Family:
        return FAMILIES[self.type]

    @property
    def name(self) -> str:
        return f"{self.size.capitalize()} {self.family.noun}"

    @property
    def label(self) -> str:
        """With the player's own name for it, if it has one. That is a player's text, unlike `name`."""
        return f"{self.name} “{self.nickname}”" if self.nickname else self.name

    @property
    def bands(self) -> int:
        """Its size as a number, which is also how many range bands it reaches."""
        return SIZES.index(self.size) + 1

    @property
    def mass(self) -> int:
        arcs = 0 if has_free_arcs(self.type, self.size) else len(self.arcs) - 1
        return self.family.masses[self.bands - 1] + arcs + self.ammo_mass

    @property
    def points(self) -> int:
        return self.mass * self.family.points_a_ton

    @property
    def shots(self) -> int | None:
        """None for a laser, which never runs out."""
        if self.type == "laser":
            return None
        return self.family.free_shots + self.ammo_mass * self.family.shots_a_ton
