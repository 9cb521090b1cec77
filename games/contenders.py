"""The two sides of a match that is about to begin."""

from dataclasses import dataclass
from typing import Any

from builder.rules import limits
from builder.rules.army import Army
from builder.rules.game import Game
from builder.rules.rulings import Rulings
from games.files.opening import Opening
from games.referees.contract import Setup


@dataclass(frozen=True)
class Contender:
    name: str
    army: Army[Any]
    item_id: str | None = None
    """Set for an army in a hangar, whose record the match then counts towards."""


def opening_of(
    game: Game,
    first: Contender,
    second: Contender,
    rulings: Rulings,
    setup: Setup,
    points_limit: int | None = None,
) -> Opening:
    name_a, name_b = first.name, second.name
    if name_a == name_b:
        name_a, name_b = (f"{name_a[: limits.NAME_LENGTH - 2]} {side}" for side in "AB")
    return Opening(
        game, {"A": name_a, "B": name_b}, {"A": first.army, "B": second.army}, rulings, setup, points_limit
    )
