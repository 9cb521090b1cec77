"""Released names. Our own code uses the tables in `referees/_table.py` and `boards/_table.py`."""

from dataclasses import dataclass
from importlib import import_module  # noqa: TID251
from typing import Any

from builder.rules.table import GAMES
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
    key: Parts(f"games.referees.{game.slug}.referee", f"games.boards.{game.slug}.board")
    for key, game in GAMES.items()
}
