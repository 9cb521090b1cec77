"""A game's rules in our words, each marked with where it comes from."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Rule:
    origin: Literal["written", "read", "supplied"]
    text: str
    why: str = field(default="", compare=False)
    """Why it has its mark, for a reader who asks."""


@dataclass(frozen=True)
class Table:
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Section:
    title: str
    rules: tuple[Rule, ...]
    table: Table | None = None

    @property
    def explained(self) -> list[Rule]:
        return [rule for rule in self.rules if rule.why]


def written(text: str, why: str = "") -> Rule:
    return Rule("written", text, why)


def read(text: str, why: str = "") -> Rule:
    """The author's text is unclear, and this is our reading."""
    return Rule("read", text, why)


def supplied(text: str, why: str = "") -> Rule:
    """The author's text is silent, and the rule is ours."""
    return Rule("supplied", text, why)


WINNING = Section(
    "Winning",
    (
        supplied(
            "The last side with a unit wins. If both lose their last at once, it is a draw.",
            "The author spells out no way to win, so all our games end alike.",
        ),
        supplied(
            "The players may end a match at any time and name the result.",
            "Stopping by agreement is there so that no match can stall.",
        ),
    ),
)
