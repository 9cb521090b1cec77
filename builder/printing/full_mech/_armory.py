"""Every weapon's figures, as tables."""

from builder.printing.full_mech.weapon_lines import _BAND_ENDS, RANGE_STEPS, damage_text, weapon_line
from builder.rules.full_mech.weapons import SIZES, Weapon
from builder.rules.rulebook import Table


def sized(kind: str) -> list[Weapon]:
    return [Weapon.model_validate({"type": kind, "size": size}) for size in SIZES]


def weapon_tables() -> tuple[Table, Table]:
    def by_range(weapon: Weapon, columns: int) -> tuple[str, ...]:
        cells = weapon_line(1, weapon, False, None).by_range
        return (weapon.size.capitalize(), *cells, *["–"] * (columns - len(cells)))

    bands = [f'to {inches}"' for inches in _BAND_ENDS]
    lasers = Table(("Laser", *bands), tuple(by_range(laser, len(bands)) for laser in sized("laser")))
    guns = Table(
        ("Size", *(f'{inches}"' for inches in RANGE_STEPS), "Rack"),
        tuple((*by_range(rack, len(RANGE_STEPS)), damage_text(rack)) for rack in sized("missile")),
    )
    return lasers, guns
