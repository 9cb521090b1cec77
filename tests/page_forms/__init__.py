"""Every ordinary form that writes, and what pressing it is meant to do: for the sweeps over forms.

Each function of `CASES` prepares a hangar and gives a `Press`.
"""

from tests.page_forms import (
    accounts,
    army,
    bringing,
    computer,
    first_battle,
    following,
    hangar,
    items,
    league_games,
    leagues,
    live,
    matches,
    prices,
    trials,
)
from tests.page_forms.buttons import buttons_of
from tests.page_forms.cases import CASES, everything, in_turn

__all__ = [
    "CASES",
    "accounts",
    "army",
    "bringing",
    "buttons_of",
    "computer",
    "everything",
    "first_battle",
    "following",
    "hangar",
    "in_turn",
    "items",
    "league_games",
    "leagues",
    "live",
    "matches",
    "prices",
    "trials",
]
