"""The figures of the nine standard lines under a set, as tables. New lines are on the set's own page."""

from builder.printing.full_mech.weapon_lines import (
    _BAND_ENDS,
    RANGE_STEPS,
    _by_range,
    _numbers_needed,
    damage_text,
)
from builder.rules.full_mech._figures import STANDARD, Figures
from builder.rules.full_mech.combat import reach
from builder.rules.full_mech.weapons import SIZES, Weapon
from builder.rules.rulebook import Table


def _sized(kind: str, figures: Figures) -> list[Weapon]:
    return [Weapon.of(figures.lines[kind, size]) for size in SIZES]


def guns_go_by_size(figures: Figures) -> bool:
    """Whether racks and autocannons have their standard reach and damage, which one small table can give."""
    pairs = ((line, figures.lines[key]) for key, line in STANDARD.lines.items() if line.damage)
    return all((usual.bands, usual.damage) == (line.bands, line.damage) for usual, line in pairs)


def _row(weapon: Weapon, columns: int) -> tuple[str, ...]:
    cells = _by_range(weapon)
    return (weapon.size.capitalize(), *cells, *["–"] * (columns - len(cells)))


def weapon_tables(figures: Figures) -> tuple[Table, Table]:
    lasers, steps = _sized("laser", figures), [f'{inches}"' for inches in RANGE_STEPS]
    bands = [f'to {inches}"' for inches in _BAND_ENDS[: max(laser.bands for laser in lasers)]]
    dice = Table(("Laser", *bands), tuple(_row(laser, len(bands)) for laser in lasers))
    if not guns_go_by_size(figures):
        return dice, Table(("Range", *steps), (("To hit", *_numbers_needed(RANGE_STEPS[-1])),))
    racks = tuple((*_row(rack, len(steps)), damage_text(rack)) for rack in _sized("missile", figures))
    return dice, Table(("Size", *steps, "Rack"), racks)


def _in_brief(gun: Weapon) -> str:
    faces = gun.line.damage
    by_face = f"d{len(faces)} by face: {'/'.join(map(str, faces))}"
    return f'to {reach(gun)}", {min(damage_text(gun), by_face, key=len)}'


def damages(figures: Figures) -> list[tuple[str, str]]:
    """What `weapon_tables` leaves unsaid, under the lines' standard titles."""
    by_size = guns_go_by_size(figures)
    guns = [*([] if by_size else _sized("missile", figures)), *_sized("autocannon", figures)]
    words = damage_text if by_size else _in_brief
    laser = ("Laser", damage_text(_sized("laser", figures)[0]))
    return [laser, *((STANDARD.lines[gun.line.key].title, words(gun)) for gun in guns)]
