from builder.rules._by_game import ByGame
from games._damage import delayed_damage, epishell, full_mech, mechstorm
from games._damage.contract import DamageRules

DAMAGE: ByGame[DamageRules] = ByGame(
    full_mech=full_mech.RULES,
    mechstorm=mechstorm.RULES,
    delayed_damage=delayed_damage.RULES,
    epishell=epishell.RULES,
)
