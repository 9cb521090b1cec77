"""Tables of our own design. Each is the same from both ends."""

from games.referees.full_mech._setup import MatchTable
from games.tabletop._generated import with_twin
from games.tabletop._shapes import building, patch
from games.tabletop._terrain import Piece


def _table(name: str, width: int, depth: int, *half: Piece, middle: tuple[Piece, ...] = ()) -> MatchTable:
    pairs = (each for piece in half for each in with_twin(piece, width, depth))
    return MatchTable(name=name, width=width, depth=depth, terrain=(*pairs, *middle))


FIRST_BATTLE = _table(
    "Proving Ground",
    30,
    24,
    patch("hill", (5, 8), 6.5, 5, 1),
    patch("light", (19.5, 8), 5, 3.5),
    building((26.5, 9), 3, 2, 2),
)

NAMED_TABLES: dict[str, MatchTable] = {
    "proving-ground": FIRST_BATTLE,
    "foundry-row": _table(
        "Foundry Row",
        48,
        36,
        building((7, 11), 7, 4),
        building((17.5, 10.5), 5, 4),
        building((30, 10), 8, 3),
        building((41, 12), 6, 3, 3),
        building((14, 18), 5, 3, 3),
        patch("heavy", (4.5, 18), 5, 4.5),
        patch("light", (23, 6), 4.5, 3.5),
        middle=(patch("light", (24, 18), 8, 6),),
    ),
    "tanglewood": _table(
        "Tanglewood",
        48,
        36,
        patch("light", (11, 12), 14, 9, 1),
        patch("heavy", (10, 12.5), 7, 4.5, 1),
        patch("light", (27, 9), 9, 5.5, 11),
        patch("heavy", (33.5, 15), 5.5, 4.5, 11),
        patch("hill", (41.5, 9), 7.5, 6),
        patch("light", (44, 17), 5, 4),
        middle=(building((24, 18), 3, 2, 1),),
    ),
    "hogback": _table(
        "Hogback",
        48,
        36,
        patch("hill", (7.5, 21), 11, 6, 1),
        patch("light", (12, 10), 7, 5),
        patch("heavy", (27, 9), 5.5, 4.5, 1),
        patch("light", (39, 6.5), 6, 4),
        building((3.8, 12.5), 3.5, 2.4, 1),
        middle=(patch("hill", (24, 18), 17, 7),),
    ),
    "salt-flats": _table(
        "Salt Flats",
        60,
        40,
        patch("hill", (9, 10), 9, 6.5, 1),
        patch("light", (27, 12), 6, 4),
        patch("heavy", (51, 16), 5, 4.5),
        building((40, 13), 4, 2.4, 11),
        middle=(building((30, 20), 5, 3, 1),),
    ),
}
CHARACTER = {
    "proving-ground": "Small and open, so the shooting starts at once. Good for a first battle.",
    "foundry-row": "Streets and corners around a park. Short ranges, and flanks to turn.",
    "tanglewood": "Cover nearly everywhere, and a lookout hill for each side.",
    "hogback": "A ridge hides each side from the other, until someone climbs it.",
    "salt-flats": "Wide and bare. Long guns rule, and the rest had better run.",
}
