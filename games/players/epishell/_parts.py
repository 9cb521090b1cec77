from builder.rules.epishell.scenarios import SCENARIOS
from games.players._contract import Players
from games.players.epishell._novice import Novice
from games.players.epishell._veteran import Veteran
from games.referees.epishell.state import EpishellSetup

PLAYERS: Players = {"novice": Novice, "veteran": Veteran}


def setup_from(seed: int) -> EpishellSetup:
    """The scenarios in turn. The referee refuses a squad that its starting side has no room for."""
    return EpishellSetup(map=SCENARIOS[seed % len(SCENARIOS)])
