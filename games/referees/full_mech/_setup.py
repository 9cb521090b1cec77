"""The table that a match may be played on."""

from typing import Annotated

from builder.rules._personal import unwritten
from builder.rules.records import whole
from games.referees.contract import Setup
from games.tabletop._generated import generated
from games.tabletop._terrain import Table

ZONE_INCHES = 6
GAP_INCHES = 1
MOST_TURNS = 100_000


class MatchTable(Table):
    turn_limit: Annotated[int, whole(1, MOST_TURNS)] | None = unwritten(None)


class FullMechSetup(Setup):
    table: MatchTable | None = unwritten(None)
    """Without one, the players measure on a table of their own."""


def generated_table(
    seed: int, turn_limit: int | None = None, width: float = 48, depth: float = 36
) -> MatchTable:
    terrain = generated(seed, width, depth, ZONE_INCHES)
    return MatchTable(width=width, depth=depth, terrain=terrain, turn_limit=turn_limit)
