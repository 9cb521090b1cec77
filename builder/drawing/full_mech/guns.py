"""Models of the weapons, and which hardpoint carries each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from builder.drawing.full_mech.camera import Sprite, photograph
from builder.drawing.full_mech.solids import FLANK, Point, Solid, hoop, rib, tube
from builder.rules.full_mech.weapons import Weapon

_CELLS = {1: (2, 2), 2: (3, 2), 3: (4, 3)}
_CELL = 3.3
_PLACES = {
    "missile": ("shoulder", "arm", "chin"),
    "autocannon": ("arm", "shoulder", "chin"),
    "laser": ("arm", "chin", "shoulder"),
}


def _look(weapon: Weapon) -> str:
    """The standard type that it is drawn as. A new line goes by how it fires: racks roll the small dice."""
    line = weapon.line
    if not line.is_new:
        return line.type
    if line.dice:
        return "laser"
    return "missile" if len(line.damage) <= 4 else "autocannon"


def _height(weapon: Weapon) -> float:
    if _look(weapon) == "missile":
        return _CELLS[weapon.bulk][1] * _CELL + 2.4
    return (3 if _look(weapon) == "laser" else 4.6) + 1.5 * weapon.bulk


def _laser(weapon: Weapon, x: float, f: float, z: float) -> list[Solid]:
    """A slim emitter with a cooling ring for each size, and a lens."""
    size, half = weapon.bulk, _height(weapon) / 2
    nose, tip = f + 5 + size, f + 9 + 5.5 * size
    ribs = ((f - 5 - size, half), (nose - 3, half), (nose, half * 0.7))
    solids = [Solid([rib(at, 2 * r, z - r, z + r, r * 0.5, x) for at, r in ribs], "gun")]
    start = nose
    for ring in range(size):
        at = nose + 1.6 + 2.6 * ring
        solids += [tube(x, z, start, at, half * 0.4, "frame"), tube(x, z, at, at + 1, half * 0.85, "gun")]
        start = at + 1
    lens = tube(x, z, tip - 2, tip, half * 0.62, "plate").mark("glass", hoop(x, tip, z, half * 0.36, 8))
    return [*solids, tube(x, z, start, tip - 2, half * 0.4, "frame"), lens]


def _autocannon(weapon: Weapon, x: float, f: float, z: float) -> list[Solid]:
    """A boxy breech, a long sleeved barrel and a slotted muzzle brake."""
    size, half = weapon.bulk, _height(weapon) / 2
    nose, tip, brake = f + 7 + size, f + 18 + 7 * size, half * 0.62
    breech = Solid([rib(at, 1.8 * half, z - half, z + half, 1.2, x) for at in (f - 7 - size, nose)], "gun")
    muzzle = Solid(
        [rib(at, 2.2 * brake, z - brake, z + brake, 0.9, x) for at in (tip - 4 - size, tip)], "gun"
    )
    return [
        breech.paint("hole", 0, FLANK, (0.3, 0.7), (0.15, 0.6), 1 + size),
        tube(x, z, nose, nose + 3 + size, half * 0.68, "plate"),
        tube(x, z, nose + 3 + size, tip - 4 - size, half * 0.42, "frame"),
        muzzle.paint("hole", 0, FLANK, (0.1, 0.9), (0.25, 0.75), 2).mark(
            "hole", hoop(x, tip, z, brake * 0.6, 8)
        ),
    ]


def _rack(weapon: Weapon, x: float, f: float, z: float) -> list[Solid]:
    """A box of launch cells, longer with spare ammunition."""
    columns, rows = _CELLS[weapon.bulk]
    width, half, nose = columns * _CELL + 2.4, _height(weapon) / 2, f + 8
    tail = f - 7 - min(weapon.ammo_mass, 4)
    ribs = ((tail, 1), (tail + 3, 0), (nose - 3, 0), (nose, 0))
    box = Solid(
        [rib(at, width - 2 * less, z - half + less, z + half - less, 1.3, x) for at, less in ribs], "gun"
    )
    for column in range(columns):
        for row in range(rows):
            across, up = (column - (columns - 1) / 2) * _CELL, (row - (rows - 1) / 2) * _CELL
            box.mark("hole", hoop(x + across, nose, z + up, 1.1, 6))
    return [box]


_MODELS = {"laser": _laser, "autocannon": _autocannon, "missile": _rack}


@lru_cache(maxsize=512)
def _weapon_sprites(weapon: Weapon, at: Point) -> list[Sprite]:
    return photograph(_MODELS[_look(weapon)](weapon, *at))


@dataclass(frozen=True)
class Hardpoint:
    """Weapons stack on a shoulder and hang beneath an arm or a chin."""

    place: str
    at: Point
    room: int

    def sprites(self, weapons: Sequence[Weapon]) -> list[Sprite]:
        x, f, z = self.at
        way = 1 if self.place == "shoulder" else -1
        models = []
        for weapon in weapons:
            height = way * _height(weapon)
            models.append(_weapon_sprites(weapon, (x, f, z + height / 2)))
            z += height
        return [sprite for model in models[::way] for sprite in model]


def mount(weapons: Sequence[Weapon], hardpoints: Iterable[Hardpoint]) -> dict[Hardpoint, list[Weapon]]:
    """Hangs the biggest weapons first, spread evenly from the near side, until the hardpoints are full."""
    loads: dict[Hardpoint, list[Weapon]] = {point: [] for point in sorted(hardpoints, key=lambda p: -p.at[0])}
    for weapon in sorted(weapons, key=lambda weapon: (-weapon.bulk, _look(weapon))):
        liking = _PLACES[_look(weapon)]
        costs = {
            point: 1.5 * len(load) + liking.index(point.place)
            for point, load in loads.items()
            if len(load) < point.room
        }
        if not costs:
            break
        loads[min(costs, key=costs.__getitem__)].append(weapon)
    return loads
