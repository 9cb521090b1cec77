"""A game's rules in our words, each marked with where it comes from."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Rule:
    origin: Literal["written", "read", "supplied"]
    text: str


@dataclass(frozen=True)
class Table:
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Section:
    title: str
    rules: tuple[Rule, ...]
    table: Table | None = None


def written(text: str) -> Rule:
    return Rule("written", text)


def read(text: str) -> Rule:
    """The author's text is unclear, and this is our reading."""
    return Rule("read", text)


def supplied(text: str) -> Rule:
    """The author's text is silent, and the rule is ours."""
    return Rule("supplied", text)


WINNING = Section(
    "Winning",
    (
        supplied("The last side with a unit wins. If both lose their last at once, it is a draw."),
        supplied("The players may end a match at any time and name the result."),
    ),
)
