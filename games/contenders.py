"""The two sides of a match that is about to begin."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from builder.rules import limits
from builder.rules._house_rules import HouseRules, are_the_same, in_a_sentence
from builder.rules.army import Army
from builder.rules.game import Game
from builder.rules.rulings import Rulings
from games.files.opening import Opening
from games.referees.contract import Setup
from games.referees.refusals import Refusal, require

_MOST_NAMED = 5


@dataclass(frozen=True)
class Contender:
    name: str
    army: Army[Any]
    item_id: str | None = None
    """Set for an army in a hangar, whose record the match then counts towards."""

    def under(self, house_rules: HouseRules | None) -> "Contender":
        return replace(self, army=self.army.under(house_rules))


def _key_of(house_rules: HouseRules | None) -> str:
    """It follows from all that the set says, so that a choice never covers a set that was edited since."""
    if house_rules is None:
        return "standard"
    return hashlib.blake2b(house_rules.model_dump_json().encode(), digest_size=8).hexdigest()


def _sets_on_offer(contenders: Sequence[Contender]) -> dict[str, HouseRules | None]:
    """By key: each side's house rules and the standard game. Empty where there is nothing to choose."""
    own = [each.army.house_rules for each in contenders]
    if len(own) < 2 or are_the_same(*own):
        return {}
    return {_key_of(each): each for each in (*filter(None, own), None)}


def _under_chosen(contenders: Sequence[Contender], key: str) -> list[Contender]:
    """Under the set on offer that has this key. With no such set, each keeps its own."""
    offered = _sets_on_offer(contenders)
    return [each.under(offered[key]) if key in offered else each for each in contenders]


def _lack(army: Army[Any], house_rules: HouseRules | None) -> str:
    """Why an army cannot be played under a set that lacks something of it."""
    lacked = army.lacked_under(house_rules)
    more = len(lacked) - _MOST_NAMED
    what = ", ".join(lacked[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
    return f"“{army.name}” has what {in_a_sentence(house_rules)} lacks: {what}."


def opening_of(
    game: Game,
    first: Contender,
    second: Contender,
    rulings: Rulings,
    setup: Setup,
    points_limit: int | None = None,
) -> Opening:
    """Raises `Refusal` unless both armies are under the same house rules, and lack nothing there."""
    require(not _sets_on_offer((first, second)), "The two sides have to agree on house rules first.")
    second = second.under(first.army.house_rules)
    for each in (first, second):
        if each.army.missing:
            raise Refusal(_lack(each.army, each.army.house_rules))
    name_a, name_b = first.name, second.name
    if name_a == name_b:
        name_a, name_b = (f"{name_a[: limits.NAME_LENGTH - 2]} {side}" for side in "AB")
    return Opening(
        game, {"A": name_a, "B": name_b}, {"A": first.army, "B": second.army}, rulings, setup, points_limit
    )
