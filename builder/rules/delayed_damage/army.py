from typing import Literal

from builder.rules.army import Army, Listed
from builder.rules.game import Game
from builder.rules.rulings import Rulings


class DelayedDamageArmy(Army[Listed]):
    game: Literal["delayed-damage"] = "delayed-damage"
    rulings: Rulings = Rulings()


GAME = Game(key="delayed-damage", title="Delayed Damage", tagline="", army=DelayedDamageArmy, rulings=Rulings)
