from builder.rules._by_game import ByGame
from games.views._prices import full_mech, mechstorm
from games.views._prices.contract import PriceReport

REPORTS: ByGame[PriceReport | None] = ByGame(
    full_mech=full_mech.REPORT, mechstorm=mechstorm.REPORT, delayed_damage=None, epishell=None
)
