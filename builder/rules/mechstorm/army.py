from typing import Literal

from builder.rules.army import Army, Listed
from builder.rules.game import Game
from builder.rules.rulings import Rulings


class MechstormArmy(Army[Listed]):
    game: Literal["mechstorm"] = "mechstorm"
    rulings: Rulings = Rulings()


GAME = Game(key="mechstorm", title="Mechstorm", tagline="", army=MechstormArmy, rulings=Rulings)
