"""Stock designs in an army. A line holds the record itself, so a later change to the stock never moves it."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from builder.forms._stamps import stamp
from builder.rules._table import RULES
from builder.rules.game import Game


@dataclass(frozen=True)
class Stock:
    number: int
    record: Any
    details: dict[str, Any]


@cache
def stock_of(game: Game) -> dict[str, Stock]:
    """By the stamp of its details, in the game's order."""
    stock = (
        Stock(number, record, record.as_json()) for number, record in enumerate(RULES[game].sample_designs)
    )
    return {stamp(each.details): each for each in stock}
