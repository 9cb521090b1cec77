"""What each game adds to chat text, and how it reads that back."""

from collections.abc import Callable, Sequence
from typing import Any

from builder.exchange._chat.house_rules import Notation
from builder.rules.army import UnitReport

Keys = dict[str, Any]
Known = Callable[[str], Sequence[Any]]
"""The designs of this game and this name in the player's hangar."""


class TextForm:
    """A reader may be lax: what it makes is written out again, and has to give the same line."""

    OWN_LINES: tuple[str, ...] = ()
    """How the lines of `settings` begin."""
    LACKS = ""
    """What release 1.0 left out of a unit's line."""
    ASSUMES = ""
    """What to tell a player whose units came from `older_units`."""
    NOTATION: Notation | None = None
    """Of its house rules, if it has any."""

    def summary(self, unit: Any, line: UnitReport) -> str:
        """With any of a player's words in it made safe."""
        return line.summary

    def facts(self, unit: Any, line: UnitReport) -> list[str]:
        """Those that follow its summary. Together they must settle all of the unit but its photograph."""
        raise NotImplementedError

    def unit(self, facts: list[str], house_rules: Any = None) -> Keys | None:
        """From its summary and `facts`. None for a line of release 1.0 that lacks some."""
        raise NotImplementedError

    def older_units(self, facts: list[str], points: int, army: Any) -> list[Keys]:
        """What a line of release 1.0 could stand for. Those that do not give that line are dropped."""
        return []

    def settings(self, army: Any) -> list[str]:
        """Lines for what `Army.extras` does not spell out."""
        return []

    def army(self, extras: list[str], settings: list[str], known: Known) -> tuple[Keys, list[str]]:
        """The game's own keys of an army, and any remarks for the player."""
        return {}, []
