"""The table that a match may be played on."""

from typing import Annotated

from builder.rules._personal import unwritten
from builder.rules.full_mech._table_figures import GAP_INCHES as GAP_INCHES
from builder.rules.full_mech._table_figures import USUAL_DEPTH, USUAL_WIDTH
from builder.rules.full_mech._table_figures import ZONE_INCHES as ZONE_INCHES
from builder.rules.records import whole
from games.referees.contract import Setup
from games.tabletop._generated import generated
from games.tabletop._terrain import Table

MOST_TURNS = 100_000


class MatchTable(Table):
    turn_limit: Annotated[int, whole(1, MOST_TURNS)] | None = unwritten(None)


class FullMechSetup(Setup):
    table: MatchTable | None = unwritten(None)
    """Without one, the players measure on a table of their own."""


def generated_table(
    seed: int, turn_limit: int | None = None, width: float = USUAL_WIDTH, depth: float = USUAL_DEPTH
) -> MatchTable:
    terrain = generated(seed, width, depth, ZONE_INCHES)
    return MatchTable(width=width, depth=depth, terrain=terrain, turn_limit=turn_limit)
