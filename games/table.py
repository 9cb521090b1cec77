"""The match log's one table of games. Parts are named in strings, so that referees load without Django."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any

from games.referees.contract import AnyReferee


@dataclass(frozen=True)
class Parts:
    referee_module: str
    board_module: str

    @property
    def referee(self) -> type[AnyReferee]:
        referee: type[AnyReferee] = import_module(self.referee_module).REFEREE
        return referee

    @property
    def board(self) -> Any:
        return import_module(self.board_module).BOARD


PARTS = {
    "full-mech": Parts("games.referees.full_mech.referee", "games.boards.full_mech.board"),
    "mechstorm": Parts("games.referees.mechstorm.referee", "games.boards.mechstorm.board"),
    "delayed-damage": Parts("games.referees.delayed_damage.referee", "games.boards.delayed_damage.board"),
    "epishell": Parts("games.referees.epishell.referee", "games.boards.epishell.board"),
}
