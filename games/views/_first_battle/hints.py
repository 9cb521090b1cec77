from typing import Any

from games._hints.first_battle import NEWCOMER
from games._hints.showing import hint_for
from games.boards.contract import View
from games.files.moments import Moment
from games.models import Seat


def hint_context(seat: Seat, head: Moment, view: View[Any, Any]) -> dict[str, Any]:
    return {"hint": hint_for(seat.match, head, view)} if seat.role == NEWCOMER else {}
