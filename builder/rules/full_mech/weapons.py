"""A mounted weapon: its mass, points and ammunition, by the figures of its line."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, Literal, Self

from pydantic import Field, InstanceOf, StrictBool, field_validator, model_validator
from pydantic.json_schema import SkipJsonSchema

from builder.rules._causes import fault, shown
from builder.rules._house_rules import handed_down
from builder.rules._personal import Nickname, unwritten
from builder.rules.full_mech._figures import SIZES as SIZES
from builder.rules.full_mech._figures import STANDARD, Figures, Line, missing_line
from builder.rules.full_mech._figures import Size as Size
from builder.rules.records import Name, Record, whole

WeaponType = Literal["laser", "missile", "autocannon"]
Arc = Literal["left", "front", "right"]

TYPES: tuple[WeaponType, ...] = ("laser", "missile", "autocannon")
ARCS: tuple[Arc, ...] = ("left", "front", "right")
MOST_AMMO_MASS = 200


@dataclass(frozen=True)
class Family:
    """What the three standard lines of a type share. The rules read `Weapon.line`."""

    noun: str
    masses: tuple[int, int, int]
    points_a_ton: int
    free_shots: int = 0
    shots_a_ton: int = 0
    shots_noun: str = ""


def _family_of(line: Line) -> Family:
    small, medium, large = (
        line if size == line.size else STANDARD.lines.get((line.type, size), line) for size in SIZES
    )
    noun = line.title if line.is_new else STANDARD.lines[line.key].title.partition(" ")[2]
    supply = (line.shots, line.shots_per_ton, line.shots_noun) if line.shots else ()
    return Family(noun, (small.mass, medium.mass, large.mass), line.points_per_ton, *supply)


FAMILIES: dict[WeaponType, Family] = {kind: _family_of(STANDARD.lines[kind, "small"]) for kind in TYPES}


def _key(kind: object, size: object) -> tuple[str, str]:
    """Of JSON that is not validated yet."""
    return (kind, size) if isinstance(kind, str) and isinstance(size, str) else ("", "")


def has_free_arcs(weapon_type: object, size: object, figures: Figures = STANDARD) -> bool:
    line = figures.lines.get(_key(weapon_type, size))
    return bool(line and line.free_arcs)


def _usual_arcs(line: Line | None) -> tuple[Arc, ...]:
    return ARCS if line and line.free_arcs else ("front",)


def default_arcs(weapon_type: object, size: object, figures: Figures = STANDARD) -> tuple[Arc, ...]:
    return _usual_arcs(figures.lines.get(_key(weapon_type, size)))


class _Mounting(Record):
    """What a designer chooses of a weapon."""

    type: Name
    """One of `TYPES`, unless house rules add it. Then it is a player's text."""
    size: Size
    arcs: Annotated[tuple[Arc, ...], Field(min_length=1, max_length=3)] = ("front",)
    ammo_mass: Annotated[int, whole(0, MOST_AMMO_MASS)] = 0
    nickname: Nickname = unwritten("")

    @field_validator("arcs")
    @classmethod
    def _each_once_from_the_left(cls, arcs: tuple[Arc, ...]) -> tuple[Arc, ...]:
        if len(set(arcs)) < len(arcs):
            raise ValueError("names an arc twice")
        return tuple(arc for arc in ARCS if arc in arcs)


class Weapon(_Mounting, Record):
    missing: StrictBool = unwritten(False)
    """Its line has gone from the house rules. Owning up to that is what tells it from a typing mistake."""
    house_line: SkipJsonSchema[InstanceOf[Line] | None] = handed_down()

    @classmethod
    def of(cls, line: Line, **keys: Any) -> Self:
        own = None if line.is_standard else line
        return cls.model_validate({"type": line.type, "size": line.size, "house_line": own, **keys})

    @model_validator(mode="before")
    @classmethod
    def _with_default_arcs(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        key, own = _key(data.get("type"), data.get("size")), data.get("house_line")
        if isinstance(own, Line) and own.key != key:
            data, own = {**data, "house_line": None}, None
        line = own if isinstance(own, Line) else STANDARD.lines.get(key)
        if line and data.get("missing") is True:
            data = {**data, "missing": False}
        return data if "arcs" in data else {**data, "arcs": _usual_arcs(line)}

    @model_validator(mode="after")
    def _fits_its_line(self) -> Self:
        if self.missing:
            return self
        if not (self.house_line or self.type in TYPES):
            known = f"'laser', 'missile' or 'autocannon', or the type of a {self.size} line in house_rules"
            raise fault(("type",), f"must be {known}, not {shown(self.type)}")
        if self.ammo_mass and not self.line.shots:
            what = "a laser" if self.line.is_standard else shown(self.name)
            raise fault(("ammo_mass",), f"{what} takes no ammunition")
        return self

    @property
    def line(self) -> Line:
        if self.missing:
            return missing_line(self.type, self.size)
        return self.house_line or STANDARD.lines[self.type, self.size]

    @property
    def family(self) -> Family:
        return _family_of(self.line)

    @property
    def name(self) -> str:
        """Under house rules it is a player's text."""
        return self.line.title

    @property
    def label(self) -> str:
        """With the player's own name for it, if it has one."""
        return f"{self.name} “{self.nickname}”" if self.nickname else self.name

    @property
    def bands(self) -> int:
        """How many range bands it reaches."""
        return self.line.bands

    @property
    def bulk(self) -> int:
        """Its size as a number, from 1 to 3."""
        return SIZES.index(self.size) + 1

    @property
    def fires_as_laser(self) -> bool:
        return bool(self.line.dice)

    @property
    def mass(self) -> int:
        line = self.line
        arcs = 0 if line.free_arcs else len(self.arcs) - 1
        return 0 if self.missing else line.mass + arcs + self.ammo_mass

    @property
    def points(self) -> int:
        return self.mass * self.line.points_per_ton

    @property
    def shots(self) -> int | None:
        """None if it never runs out."""
        line = self.line
        return line.shots and line.shots + self.ammo_mass * line.shots_per_ton


@lru_cache(maxsize=2**14)
def _fitted(mounting: _Mounting, own: Line | None) -> Weapon:
    """Few differ. Shared, they spare the garbage collector, which stops every request."""
    line = own or STANDARD.lines.get((mounting.type, mounting.size))
    ammo_mass = 0 if line and not line.shots else mounting.ammo_mass
    return Weapon.model_validate(
        {**dict(mounting), "house_line": own, "missing": not line, "ammo_mass": ammo_mass}
    )


def _mounted(weapon: Any, figures: Figures) -> Any:
    """JSON must fit the figures. A record is made to: it is marked `missing`, or loses needless ammo."""
    if isinstance(weapon, _Mounting):
        own = figures.own_lines.get((weapon.type, weapon.size))
        return weapon if isinstance(weapon, Weapon) and weapon.house_line == own else _fitted(weapon, own)
    if figures.own_lines and isinstance(weapon, dict):
        return {"house_line": figures.own_lines.get(_key(weapon.get("type"), weapon.get("size"))), **weapon}
    return weapon
