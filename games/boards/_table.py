from typing import Any

from builder.rules._by_game import ByGame
from games.boards.contract import Board
from games.boards.delayed_damage.board import BOARD as DELAYED_DAMAGE
from games.boards.epishell.board import BOARD as EPISHELL
from games.boards.full_mech.board import BOARD as FULL_MECH
from games.boards.mechstorm.board import BOARD as MECHSTORM
from games.files.opening import Opening

BOARDS: ByGame[Board[Any, Any]] = ByGame(
    full_mech=FULL_MECH, mechstorm=MECHSTORM, delayed_damage=DELAYED_DAMAGE, epishell=EPISHELL
)


def board_of(opening: Opening) -> Board[Any, Any]:
    return BOARDS[opening.game].under(opening.setup)
