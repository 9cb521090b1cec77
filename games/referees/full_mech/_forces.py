from functools import cached_property

from builder.rules.full_mech.army import ListedMech
from builder.rules.full_mech.construction import build
from builder.rules.full_mech.rulings import FullMechRulings
from games.referees.contract import Referee
from games.referees.full_mech._setup import FullMechSetup, MatchTable
from games.referees.full_mech.state import FullMechState, MechState, undamaged
from games.tabletop._surface import Surface


class Forces(Referee[ListedMech, FullMechState]):
    """What turns, attacks and checks know of their match. `referee.py` completes it."""

    rulings: FullMechRulings

    @cached_property
    def table(self) -> MatchTable | None:
        # A program written against 1.0 gives a plain `Setup`.
        return self.setup.table if isinstance(self.setup, FullMechSetup) else None

    @cached_property
    def surface(self) -> Surface:
        return Surface(self.table or MatchTable())

    @property
    def turn_limit(self) -> int | None:
        return self.table.turn_limit if self.table else None

    @cached_property
    def points(self) -> dict[str, int]:
        return {unit: build(copy.unit, self.rulings).points for unit, copy in self.units.items()}

    @cached_property
    def undamaged(self) -> dict[str, MechState]:
        return {unit: undamaged(copy.unit, self.rulings) for unit, copy in self.units.items()}
