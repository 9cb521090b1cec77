from builder.rules._by_game import ByGame
from builder.rules._parts import RulesParts
from builder.rules.delayed_damage._parts import PARTS as DELAYED_DAMAGE
from builder.rules.epishell._parts import PARTS as EPISHELL
from builder.rules.full_mech._parts import PARTS as FULL_MECH
from builder.rules.mechstorm._parts import PARTS as MECHSTORM

RULES: ByGame[RulesParts] = ByGame(
    full_mech=FULL_MECH, mechstorm=MECHSTORM, delayed_damage=DELAYED_DAMAGE, epishell=EPISHELL
)
