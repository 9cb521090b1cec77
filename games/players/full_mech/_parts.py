from games.players._contract import Players
from games.players.full_mech._novice import Novice
from games.players.full_mech._veteran import Veteran
from games.referees.full_mech._setup import FullMechSetup, generated_table

SIMULATED_TURNS = 20

PLAYERS: Players = {"novice": Novice, "veteran": Veteran}


def setup_from(seed: int) -> FullMechSetup:
    return FullMechSetup(table=generated_table(seed, SIMULATED_TURNS))
