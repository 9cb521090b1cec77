"""The deck: whose card each one is, and how many activations it gives."""

from dataclasses import dataclass
from typing import Literal

JOKER = "JOKER"
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = {"H": "hearts", "D": "diamonds", "C": "clubs", "S": "spades"}
DECK = (*(rank + suit for suit in SUITS for rank in RANKS), JOKER, JOKER)
_COURT = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}


@dataclass(frozen=True)
class Card:
    code: str
    """As a match file spells it: `10S`, `KH` or `JOKER`."""

    @property
    def is_joker(self) -> bool:
        return self.code == JOKER

    @property
    def rank(self) -> str:
        return "" if self.is_joker else self.code[:-1]

    @property
    def suit(self) -> str:
        return "" if self.is_joker else self.code[-1]

    @property
    def name(self) -> str:
        return "joker" if self.is_joker else f"{_COURT.get(self.rank, self.rank)} of {SUITS[self.suit]}"

    @property
    def side(self) -> Literal["A", "B"] | None:
        """Side A is red and side B black."""
        if self.is_joker:
            return None
        return "A" if self.suit in "HD" else "B"

    @property
    def activations(self) -> int:
        return {"": 0, "J": 2, "Q": 2, "K": 2, "A": 3}.get(self.rank, 1)

    @property
    def gamble_die(self) -> int | None:
        """The sides of the die that may be rolled in place of the card's activations."""
        return {"J": 3, "Q": 3, "K": 3, "A": 6}.get(self.rank)
