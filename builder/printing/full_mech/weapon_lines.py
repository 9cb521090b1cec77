"""A weapon's line on a record sheet. Every figure comes from the combat rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from django.utils.safestring import SafeString

from builder.drawing.full_mech.arcs import arc_diagram
from builder.printing._text import quoted
from builder.printing._wrapping import BOLD, hanging, width_of, wrap
from builder.printing.parts import artwork, boxes, count_lines
from builder.rules._phrases import counted
from builder.rules.full_mech import combat
from builder.rules.full_mech._house_rules import MOST_BANDS_OF_DICE
from builder.rules.full_mech._live import shot_boxes
from builder.rules.full_mech.frame import divide_up
from builder.rules.full_mech.weapons import Weapon

RANGE_STEPS = tuple(range(combat.HIT_STEP_INCHES, 3 * combat.BAND_INCHES + 1, combat.HIT_STEP_INCHES))
_BAND_ENDS = tuple(combat.BAND_INCHES * band for band in range(1, MOST_BANDS_OF_DICE + 1))
_SHOTS_BESIDE, _SHOTS_A_LINE, _SHOT_LINE_HEIGHT = 10, 40, 4.2
# Millimetres, as sheet.css has them: for a name with its number, for damage, and for each on a further line.
_NAME_WIDTH, _DAMAGE_WIDTH, _MORE_NAME_WIDTH, _MORE_DAMAGE_WIDTH = 36.5, 33, 180, 132
_AMMUNITION_WIDTH = 43
_SMALL_POINTS, _SMALL_LINE = 7.5, 3.4


@dataclass(frozen=True)
class WeaponLine:
    number: int
    name: str
    lost: str
    arcs: SafeString
    by_range: tuple[str, ...]
    """A laser's dice in each band, or the number needed in each step. It stops with the weapon's reach."""
    in_bands: bool
    damage: str
    ammunition: str
    shots: int
    nickname: str = ""
    name_lines: tuple[str, ...] = ()
    """Set for a name that is too long for its column."""
    damage_lines: tuple[str, ...] = ()
    """Likewise. These go under the weapon."""
    shots_left: int | None = None

    @property
    def supply(self) -> str:
        spent = self.shots_left not in (None, self.shots)
        return f"{self.shots_left:,} of {self.shots:,} shots left" if spent else f"{self.shots:,} shots"

    @property
    def damage_to_wrap(self) -> str:
        return _by_faces(self.damage) if self.damage.count(";") > 1 else self.damage

    @property
    def die(self) -> str:
        return self.damage.partition(":")[0]

    @property
    def has_short_nickname(self) -> bool:
        """One that ends before the arcs begin."""
        return (
            bool(self.nickname and not self.name_lines) and count_lines(quoted(self.nickname), 7.5, 38) == 1
        )

    @property
    def ammunition_below(self) -> bool:
        return bool(self.ammunition) and self.shots > _SHOTS_BESIDE

    @property
    def height_below(self) -> float:
        shots = 0.8 + _SHOT_LINE_HEIGHT * divide_up(self.shots, _SHOTS_A_LINE) if self.ammunition_below else 0
        return shots + _SMALL_LINE * (len(self.name_lines[1:]) + len(self.damage_lines))


def _columns(farthest: int) -> tuple[int, ...]:
    """Only dice reach beyond the steps, so a band there takes one column."""
    return (*RANGE_STEPS, *(end for end in _BAND_ENDS if RANGE_STEPS[-1] < end <= farthest))


def _by_range(weapon: Weapon) -> tuple[str, ...]:
    if weapon.fires_as_laser:
        return tuple(counted(count, "die") if count else "–" for count in weapon.line.dice)
    return _numbers_needed(combat.reach(weapon))


def _numbers_needed(reach: int) -> tuple[str, ...]:
    needed = (combat.number_to_hit(inches) for inches in RANGE_STEPS if inches <= reach)
    return tuple("Auto" if number == combat.AUTOMATIC else f"{number}+" for number in needed)


def _faces(damage_by_face: Iterable[int], *, with_misses: bool) -> str:
    """Such as `1–2 → 4; 3–6 → 2`."""
    runs = []
    for damage, run in groupby(enumerate(damage_by_face, 1), key=lambda pair: pair[1]):
        faces = [face for face, _ in run]
        if damage or with_misses:
            runs.append(f"{faces[0]}{f'–{faces[-1]}' if faces[1:] else ''} → {damage}")
    return "; ".join(runs)


def damage_text(weapon: Weapon) -> str:
    if weapon.missing:
        return "none"
    if weapon.fires_as_laser:
        return f"{_faces(map(combat.laser_damage, range(1, 7)), with_misses=False)} and reroll"
    die, faces = combat.damage_die(weapon), weapon.line.damage
    return f"d{die}" if faces == tuple(range(1, die + 1)) else f"d{die}: {_faces(faces, with_misses=True)}"


def _by_faces(damage: str) -> str:
    """So that a line breaks only between one face's damage and the next."""
    return damage.replace(" → ", "\xa0→\xa0")


def _in_lines(damage: str, points: float, width: float) -> tuple[str, ...]:
    return tuple(text for _, text in wrap(_by_faces(damage), points, width))


def _overflow(number: int, weapon: Weapon) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The lines of its name and of its damage, where they outgrow columns made for the standard ones."""
    if weapon.line.is_standard:
        return (), ()
    room = _NAME_WIDTH - width_of(f"{number}. ", 8.5, BOLD)
    name = hanging(weapon.name, 8.5, room, _MORE_NAME_WIDTH, BOLD)
    damage = damage_text(weapon)
    room_for_damage = _DAMAGE_WIDTH + (0 if weapon.shots else _AMMUNITION_WIDTH)
    fits = weapon.fires_as_laser or width_of(damage, _SMALL_POINTS) <= room_for_damage
    return name if name[1:] else (), () if fits else _in_lines(damage, _SMALL_POINTS, _MORE_DAMAGE_WIDTH)


@lru_cache(maxsize=2_048)
def weapon_line(number: int, weapon: Weapon, lost: bool, shots_left: int | None) -> WeaponLine:
    shots = weapon.shots or 0
    name_lines, damage_lines = _overflow(number, weapon)
    return WeaponLine(
        number=number,
        name=weapon.name,
        lost=boxes(1, lost),
        arcs=artwork(arc_diagram(weapon.arcs)),
        by_range=_by_range(weapon),
        in_bands=weapon.fires_as_laser,
        damage=damage_text(weapon),
        ammunition=boxes(shot_boxes(weapon), 0 if shots_left is None else shots - shots_left),
        shots=shots,
        nickname=weapon.nickname,
        name_lines=name_lines,
        damage_lines=damage_lines,
        shots_left=shots_left,
    )
