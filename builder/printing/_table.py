from builder.printing.delayed_damage import sheets as delayed_damage
from builder.printing.epishell import sheets as epishell
from builder.printing.full_mech import sheets as full_mech
from builder.printing.mechstorm import sheets as mechstorm
from builder.printing.order import GameSheets
from builder.rules._by_game import ByGame

SHEETS: ByGame[GameSheets] = ByGame(
    full_mech=full_mech, mechstorm=mechstorm, delayed_damage=delayed_damage, epishell=epishell
)
