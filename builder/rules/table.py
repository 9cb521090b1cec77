"""The builder's one table of games."""

from builder.rules.delayed_damage.army import GAME as DELAYED_DAMAGE
from builder.rules.epishell.army import GAME as EPISHELL
from builder.rules.full_mech.army import GAME as FULL_MECH
from builder.rules.game import Game
from builder.rules.mechstorm.army import GAME as MECHSTORM

GAMES: dict[str, Game] = {game.key: game for game in (FULL_MECH, MECHSTORM, DELAYED_DAMAGE, EPISHELL)}
