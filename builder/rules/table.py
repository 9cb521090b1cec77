"""The games, by their keys."""

from builder.rules._by_game import ByGame
from builder.rules.delayed_damage.army import GAME as DELAYED_DAMAGE
from builder.rules.epishell.army import GAME as EPISHELL
from builder.rules.full_mech.army import GAME as FULL_MECH
from builder.rules.game import Game
from builder.rules.mechstorm.army import GAME as MECHSTORM

_ALL = ByGame(full_mech=FULL_MECH, mechstorm=MECHSTORM, delayed_damage=DELAYED_DAMAGE, epishell=EPISHELL)
GAMES: dict[str, Game] = {game.key: game for game in vars(_ALL).values()}
