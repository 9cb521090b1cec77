"""What the tape-measure board and the table's have in common: the records, checks and initiative."""

from typing import Any

from games.boards.full_mech.cards import Card
from games.boards.full_mech.picks import MatchView
from games.referees.contract import SIDES, other
from games.referees.full_mech.state import Check
from games.referees.full_mech.threshold import systems_at_risk

# In a bigger match the records are drawn one at a time, on request.
_MOST_OPEN_RECORDS = 24


def records(view: MatchView, cards: dict[str, Card]) -> dict[str, Any]:
    referee, state = view.referee, view.state
    return {
        "forces": [
            (referee.names[side], [cards[unit] for unit in referee.ids(side)]) for side in view.own_side_first
        ],
        "open_records": list(cards) if len(cards) <= _MOST_OPEN_RECORDS else [view.picks.get("look")],
        "struck": state.struck and cards[state.struck.unit],
    }


def check_step(view: MatchView, cards: dict[str, Card], check: Check) -> dict[str, Any]:
    card = cards[check.unit]
    systems = systems_at_risk(card.design, card.mech, check, view.referee.rulings)
    return {"step": "threshold", "card": card, "check": check, "systems": systems}


def initiative_step(view: MatchView) -> dict[str, Any]:
    names, chooser = view.referee.names, view.state.chooser
    if chooser:
        return {"step": "choose", "chooser": chooser, "rival": other(chooser), "name": names[chooser]}
    return {"step": "initiative", "names": [(side, names[side]) for side in SIDES]}
