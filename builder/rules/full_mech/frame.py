"""The arithmetic of a chassis: class, engine mass, armor layers and body rows."""

from builder.rules.full_mech.rulings import FullMechRulings

CLASSES = ("light", "medium", "heavy", "assault")
TONS_A_CLASS = 50


def divide_up(total: int, parts: int) -> int:
    return -(-total // parts)


def layer_count(mass: int) -> int:
    return divide_up(mass, TONS_A_CLASS)


def weight_class(mass: int) -> str:
    return CLASSES[layer_count(mass) - 1]


def engine_mass(mass: int, rating: int, rulings: FullMechRulings) -> int:
    # Whole twentieths of a ton: floats and `round` both get the halves wrong.
    twentieths = mass * rating
    if rulings.engine_rounding == "up":
        return divide_up(twentieths, 20)
    return max((twentieths + 10) // 20, 1) if rating else 0


def engine_ratings(rating: int) -> tuple[int, int, int]:
    """After no hit, one and two."""
    return rating, rating // 2, 0


def _spread(boxes: int, rows: int) -> tuple[int, ...]:
    each, spare = divmod(boxes, rows)
    return tuple(each + (row < spare) for row in range(rows))


def armor_layers(mass: int, armor: int) -> tuple[int, ...]:
    """Outermost first. An empty layer is 0."""
    return _spread(armor, layer_count(mass))


def body_rows(body: int, rulings: FullMechRulings) -> tuple[int, ...]:
    if rulings.body_rows == "fours":
        return tuple(min(4, body - start) for start in range(0, body, 4))
    full = divide_up(body, 4)
    if rulings.body_rows == "short-last" and body > 3 * full:
        return (full, full, full, body - 3 * full)
    return tuple(row for row in _spread(body, 4) if row)
