"""The maps that come with Mechwright. Each is the same from either starting side."""

from builder.rules.epishell.hexes import distance, hex_at, place_of
from builder.rules.epishell.hexmap import MOST_SIDE, Hazard, HexMap, Objective, Plate, Start, Terrain


def _patch(centre: str, radius: int = 1) -> tuple[str, ...]:
    column, row = place_of(centre)
    span = range(-radius, radius + 1)
    return tuple(
        name for c in span for r in span if distance(centre, name := hex_at(column + c, row + r)) <= radius
    )


def _facing_pairs(
    columns: int, rows: int, *plates: tuple[tuple[Terrain, ...], tuple[str, ...]]
) -> tuple[Plate, ...]:
    """Each plate and its image after half a turn of the map, which needs an even number of columns."""
    return tuple(
        Plate(types=types, hexes=tuple(sorted(each)))
        for types, hexes in plates
        for each in (hexes, [hex_at(columns + 1 - c, rows + 1 - r) for c, r in map(place_of, hexes)])
    )


CINDER_FLATS = HexMap(
    name="Cinder Flats",
    notes="A death match across a burnt-out refinery. The smoke hides whoever stands in it, but some of it "
    "rises from ground that is still alight.",
    columns=14,
    rows=16,
    plates=_facing_pairs(
        14, 16,
        (("obscure",), _patch("0406")),
        (("obscure",), ("0905", "1004", "1005", "1105")),
        (("hostile-1",), ("0306", "0307", "0206", "0207")),
        (("resistant",), ("0707", "0708", "0607", "0807")),
        (("obscure", "resistant"), ("1207", "1307", "1308")),
        (("hostile-2",), ("0708", "0608")),
    ),
    hostile_1=Hazard(name="Embers", damage=1),
    hostile_2=Hazard(name="Slag", damage=2),
    circuit_limit=12,
)  # fmt: skip

RELAY_MARSH = HexMap(
    name="Relay Marsh",
    notes="Four relay masts stand in a poisoned fen. Walk onto a mast to take it: it stays yours until an "
    "enemy does the same.",
    columns=18,
    rows=12,
    start_a=Start(edge="west"),
    start_b=Start(edge="east"),
    plates=_facing_pairs(
        18, 12,
        (("resistant",), _patch("0805", 2)),
        (("obscure",), _patch("0603")),
        (("obscure",), ("0508", "0509", "0608", "0609")),
        (("hostile-1",), ("0905", "0906", "0805", "1005")),
        (("hostile-2",), ("0811", "0810", "0910")),
    ),
    hostile_1=Hazard(name="Marsh gas", damage=1),
    hostile_2=Hazard(name="Live cable", damage=3),
    objectives=(
        Objective(name="North mast", hex="1002"),
        Objective(name="West mast", hex="0707"),
        Objective(name="East mast", hex="1206"),
        Objective(name="South mast", hex="0911"),
    ),
    circuit_limit=6,
    decided_by="objectives",
)  # fmt: skip

SCENARIOS = (CINDER_FLATS, RELAY_MARSH)


def open_ground(units_a_side: int) -> HexMap:
    """The map of a match that names none: no terrain, and room for squads of any size."""
    columns = min(MOST_SIDE, max(14, units_a_side // 2))
    depth = max(2, -(-units_a_side // columns))
    return HexMap(
        name="Open ground",
        columns=columns,
        rows=12 + 2 * depth,
        start_a=Start(edge="south", depth=depth),
        start_b=Start(edge="north", depth=depth),
    )
