from builder.printing._summary import delayed_damage, epishell, full_mech, mechstorm
from builder.printing._summary.entry import GameSummary
from builder.rules._by_game import ByGame

SUMMARIES: ByGame[GameSummary] = ByGame(
    full_mech=full_mech, mechstorm=mechstorm, delayed_damage=delayed_damage, epishell=epishell
)
