"""House rules that come as the bare object that an army holds, with no file's header round them."""

from typing import Any

from builder.exchange.reading import validated
from builder.rules._house_rules import HouseRules
from builder.rules.table import GAMES

_KEY = "house_rules"
# An army or a mech that has lost its header is not mistaken for one.
_NEVER_IN_A_SET = {"format", "units", "mass"}


def bare_set_in(data: Any) -> HouseRules | None:
    """Its keys tell its game. None if it has none of any game's."""
    place = [_KEY] if isinstance(data, dict) and set(data) == {_KEY} else []
    keys = data[_KEY] if place else data
    if not isinstance(keys, dict) or _NEVER_IN_A_SET & keys.keys():
        return None
    for model in (game.house_rules for game in GAMES.values() if game.house_rules):
        if keys.keys() & (model.model_fields.keys() - HouseRules.model_fields.keys()):
            return validated(model, keys, place)
    return None
