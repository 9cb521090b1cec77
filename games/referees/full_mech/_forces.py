from functools import cached_property

from builder.rules.full_mech.army import ListedMech
from builder.rules.full_mech.rulings import FullMechRulings
from games.referees.contract import Referee
from games.referees.full_mech.state import FullMechState, MechState, undamaged


class Forces(Referee[ListedMech, FullMechState]):
    """What turns, attacks and checks know of their match. `referee.py` completes it."""

    rulings: FullMechRulings

    @cached_property
    def undamaged(self) -> dict[str, MechState]:
        return {unit: undamaged(copy.unit, self.rulings) for unit, copy in self.units.items()}
