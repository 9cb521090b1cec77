from builder.printing._standees import delayed_damage, epishell, full_mech, mechstorm
from builder.printing._standees.kit import GameKit
from builder.rules._by_game import ByGame

KITS: ByGame[GameKit] = ByGame(
    full_mech=full_mech, mechstorm=mechstorm, delayed_damage=delayed_damage, epishell=epishell
)
