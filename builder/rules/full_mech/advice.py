"""The warnings: what the rules advise but do not demand."""

from collections.abc import Iterator

from builder.rules.full_mech.frame import divide_up, layer_count
from builder.rules.full_mech.mech import MOST_MASS, Mech
from builder.rules.full_mech.weapons import ARCS
from builder.rules.problems import Fix, Problem


def body_range(mass: int) -> tuple[int, int]:
    return mass * 15 // 100, divide_up(mass, 5)


def suggested_body(mass: int) -> int:
    return max(1, (mass * 17 + 50) // 100)


def suggested_armor(mass: int, body: int) -> int:
    """Twice the body, as near as equal layers allow."""
    return _in_equal_layers(2 * body, mass)


def _in_equal_layers(armor: int, mass: int) -> int:
    layers = layer_count(mass)
    return min((2 * armor + layers - 1) // (2 * layers), MOST_MASS // layers) * layers


def _warning(code: str, field: str, message: str, better: int | None = None) -> Problem:
    fix = None if better is None else Fix(f"Set to {better}", better)
    return Problem("warning", code, message, field, fix)


def _outside(value: int, low: int, high: int) -> str:
    return f"{low - value} under" if value < low else f"{value - high} over"


def warnings(mech: Mech) -> Iterator[Problem]:
    low, high = body_range(mech.mass)
    if not low <= mech.body <= high:
        message = (
            f"Body is {_outside(mech.body, low, high)} the advised {low}–{high} (15–20% of the chassis)."
        )
        yield _warning("body-share", "body", message, low if mech.body < low else high)

    low, high = divide_up(3 * mech.body, 2), 5 * mech.body // 2
    if not low <= mech.armor <= high:
        message = f"Armor is {_outside(mech.armor, low, high)} the advised {low}–{high} (1.5–2.5 × body)."
        better = suggested_armor(mech.mass, mech.body)
        yield _warning("armor-ratio", "armor", message, better if low <= better <= high else None)

    layers = layer_count(mech.mass)
    if spare := mech.armor % layers:
        message = f"Armor does not divide into {layers} equal layers: {spare} spare, placed outermost."
        yield _warning("armor-uneven", "armor", message, _in_equal_layers(mech.armor, mech.mass))

    if not mech.engine:
        yield _warning("no-engine", "engine", "With no engine it cannot move or turn.", 1)
    if not mech.weapons:
        yield _warning("no-weapons", "weapons", "It has no weapons.")
    for index, weapon in enumerate(mech.weapons):
        if weapon.arcs == ("left", "right"):
            message = f"Weapon {index + 1} covers left and right, but not the front between them."
            fix = Fix("Add the front arc", ARCS)
            yield Problem("warning", "arcs-apart", message, f"weapons.{index}.arcs", fix)
