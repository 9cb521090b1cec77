from collections.abc import Callable
from typing import Any

from builder.printing._pocket_cards import delayed_damage, epishell, full_mech, mechstorm
from builder.printing._pocket_cards.rows import Unit
from builder.printing.order import Damage, Order
from builder.rules._by_game import ByGame
from builder.rules.army import Copy

UNITS: ByGame[Callable[[Copy[Any], Damage, Order[Any]], Unit]] = ByGame(
    full_mech=full_mech.unit_of,
    mechstorm=mechstorm.unit_of,
    delayed_damage=delayed_damage.unit_of,
    epishell=epishell.unit_of,
)
