"""A weapon's line on a record sheet. Every figure comes from the combat rules."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from django.utils.safestring import SafeString

from builder.drawing.full_mech.arcs import arc_diagram
from builder.printing._text import quoted
from builder.printing.parts import artwork, boxes, count_lines
from builder.rules._phrases import counted
from builder.rules.full_mech import combat
from builder.rules.full_mech.frame import divide_up
from builder.rules.full_mech.weapons import Weapon

RANGE_STEPS = tuple(range(combat.HIT_STEP_INCHES, 3 * combat.BAND_INCHES + 1, combat.HIT_STEP_INCHES))
_BAND_ENDS = tuple(inches for inches in RANGE_STEPS if inches % combat.BAND_INCHES == 0)
_SHOTS_BESIDE, _SHOTS_A_LINE, _SHOT_LINE_HEIGHT = 10, 40, 4.2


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

    @property
    def has_short_nickname(self) -> bool:
        """One that ends before the arcs begin."""
        return bool(self.nickname) and count_lines(quoted(self.nickname), 7.5, 38) == 1

    @property
    def ammunition_below(self) -> bool:
        return self.shots > _SHOTS_BESIDE

    @property
    def height_below(self) -> float:
        return 0.8 + _SHOT_LINE_HEIGHT * divide_up(self.shots, _SHOTS_A_LINE) if self.ammunition_below else 0


def _by_range(weapon: Weapon) -> tuple[str, ...]:
    steps = [inches for inches in RANGE_STEPS if inches <= combat.reach(weapon)]
    if weapon.type == "laser":
        dice = [combat.laser_dice(weapon, inches) for inches in steps if inches in _BAND_ENDS]
        return tuple(counted(count, "die") for count in dice)
    needed = map(combat.number_to_hit, steps)
    return tuple("Auto" if number == combat.AUTOMATIC else f"{number}+" for number in needed)


def _faces(damage_by_face: list[int]) -> str:
    """Such as `1–2 → 4; 3–6 → 2`."""
    runs = []
    for damage, run in groupby(enumerate(damage_by_face, 1), key=lambda pair: pair[1]):
        faces = [face for face, _ in run]
        if damage:
            runs.append(f"{faces[0]}{f'–{faces[-1]}' if faces[1:] else ''} → {damage}")
    return "; ".join(runs)


def damage_text(weapon: Weapon) -> str:
    if weapon.type == "laser":
        return f"{_faces([combat.laser_damage(face) for face in range(1, 7)])} and reroll"
    die = combat.damage_die(weapon)
    if weapon.type == "missile":
        return f"d{die}"
    return f"d{die}: {_faces([combat.hit_damage(weapon, face) for face in range(1, die + 1)])}"


@lru_cache(maxsize=2_048)
def weapon_line(number: int, weapon: Weapon, lost: bool, shots_left: int | None) -> WeaponLine:
    shots = weapon.shots or 0
    return WeaponLine(
        number=number,
        name=weapon.name,
        lost=boxes(1, lost),
        arcs=artwork(arc_diagram(weapon.arcs)),
        by_range=_by_range(weapon),
        in_bands=weapon.type == "laser",
        damage=damage_text(weapon),
        ammunition=boxes(shots, 0 if shots_left is None else shots - shots_left),
        shots=shots,
        nickname=weapon.nickname,
    )
