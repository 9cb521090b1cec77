from typing import Any

from games.boards.contract import View
from games.files.moments import Moment
from games.models import Seat


def hint_context(seat: Seat, head: Moment, view: View[Any, Any]) -> dict[str, Any]:
    return {}
