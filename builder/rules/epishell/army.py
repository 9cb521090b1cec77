from typing import Literal

from builder.rules.army import Army, Listed
from builder.rules.game import Game
from builder.rules.rulings import Rulings


class EpishellArmy(Army[Listed]):
    game: Literal["epishell"] = "epishell"
    rulings: Rulings = Rulings()


GAME = Game(key="epishell", title="The Epishell Wars", tagline="", army=EpishellArmy, rulings=Rulings)
