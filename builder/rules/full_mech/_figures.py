"""Every figure that house rules can change. The standard game is one such set."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from builder.rules._house_rules import slug_of

Size = Literal["small", "medium", "large"]
SIZES: tuple[Size, ...] = ("small", "medium", "large")
BAND_INCHES = 12


@dataclass(frozen=True)
class Prices:
    """Points for a ton of each."""

    chassis: int = 1
    body: int = 2
    armor: int = 2
    engine: int = 2
    fcs: int = 4


@dataclass(frozen=True)
class Line:
    """One type of weapon in one size. It has `dice`, and fires as a laser does, or else `damage`."""

    type: str
    size: Size
    title: str
    """A player's text, as `type` is. No two lines of a set have the same."""
    mass: int
    points_per_ton: int
    bands: int
    """How many range bands it reaches."""
    dice: tuple[int, ...] = ()
    """For each band."""
    damage: tuple[int, ...] = ()
    """For each face of the die that a hit rolls."""
    free_arcs: bool = False
    shots: int | None = None
    """None if it never runs out."""
    shots_per_ton: int = 0
    shots_noun: str = "shots"

    @property
    def key(self) -> tuple[str, str]:
        return self.type, self.size

    @property
    def slug(self) -> str:
        return slug_of(self.type)

    @property
    def has_own_title(self) -> bool:
        return self.is_new or self.title != STANDARD.lines[self.key].title

    @property
    def fires_its_own_way(self) -> bool:
        """Whether its dice, damage or shots are not those of the standard game."""
        usual = STANDARD.lines.get(self.key)
        return not usual or (self.dice, self.damage, self.shots) != (usual.dice, usual.damage, usual.shots)

    @property
    def in_a_sentence(self) -> str:
        """A player's own title keeps its capitals."""
        return self.title if self.has_own_title else self.title.lower()

    @property
    def is_new(self) -> bool:
        return self.key not in STANDARD.lines

    @property
    def is_standard(self) -> bool:
        return self == STANDARD.lines.get(self.key)


@dataclass(frozen=True)
class Figures:
    prices: Prices
    lines: Mapping[tuple[str, str], Line]
    """By type and size: the standard nine, and then the new ones."""
    own_lines: Mapping[tuple[str, str], Line] = field(default_factory=dict)
    """Those of them that are not as in the standard game."""


def _laser(size: Size, mass: int, dice: tuple[int, ...], free_arcs: bool) -> Line:
    return Line("laser", size, f"{size.capitalize()} laser", mass, 3, len(dice), dice, (), free_arcs)


def _rack(size: Size, mass: int, bands: int, damage: tuple[int, ...]) -> Line:
    title = f"{size.capitalize()} missile rack"
    return Line("missile", size, title, mass, 3, bands, (), damage, False, 4, 2, "salvoes")


def _autocannon(size: Size, mass: int, bands: int, damage: tuple[int, ...]) -> Line:
    title = f"{size.capitalize()} autocannon"
    return Line("autocannon", size, title, mass, 4, bands, (), damage, False, 3, 1, "bursts")


_LINES = (
    _laser("small", 1, (1,), free_arcs=True),
    _laser("medium", 2, (2, 1), free_arcs=True),
    _laser("large", 3, (3, 2, 1), free_arcs=False),
    _rack("small", 2, 1, (1, 2, 3, 4)),
    _rack("medium", 3, 2, (1, 2, 3)),
    _rack("large", 4, 3, (1, 2)),
    _autocannon("small", 2, 1, (2, 1, 1, 1, 1, 1)),
    _autocannon("medium", 4, 2, (4, 4, 2, 2, 2, 2)),
    _autocannon("large", 6, 3, (6, 6, 6, 3, 3, 3)),
)
STANDARD = Figures(Prices(), {line.key: line for line in _LINES})


def missing_line(kind: str, size: Size) -> Line:
    """Stands in for one that has gone from its set: it weighs, costs and does nothing."""
    return Line(kind, size, f"{size.capitalize()} {kind} (missing)", 0, 0, 1, dice=(0,))
