from collections.abc import Callable
from dataclasses import dataclass

from builder.rules._by_game import ByGame
from games.players._contract import Players
from games.players.epishell import _parts as epishell
from games.players.full_mech import _parts as full_mech
from games.referees.contract import Setup


@dataclass(frozen=True)
class Opponent:
    players: Players
    setup: Callable[[int], Setup]
    """Where a simulated match is played, from a seed. It sets a limit, so that every match ends."""


OPPONENTS: ByGame[Opponent | None] = ByGame(
    full_mech=Opponent(full_mech.PLAYERS, full_mech.setup_from),
    mechstorm=None,
    delayed_damage=None,
    epishell=Opponent(epishell.PLAYERS, epishell.setup_from),
)
