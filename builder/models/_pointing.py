"""Content that points at designs in its hangar, so that an edit to one of those reaches it at once."""

from collections.abc import Mapping
from typing import Any, Self

from builder.rules._personal import unwritten
from builder.rules.game import Game
from builder.rules.records import Record


class Pointing(Record):
    house_rules: str | None = unwritten(None)

    @property
    def design_ids(self) -> set[str]:
        raise NotImplementedError

    def spelled_out(self, game: Game, designs: Mapping[str, Record]) -> Any:
        """The record that the rules see. `designs` has the content of each that it points at."""
        raise NotImplementedError

    def repointed(self, ids: Mapping[str, str]) -> Self:
        """At the designs that `ids` gives for its own. It lets go of any that `ids` lacks."""
        raise NotImplementedError


def ids_in(content: Record) -> set[str]:
    return content.design_ids if isinstance(content, Pointing) else set()


def as_unit(content: Record) -> dict[str, Any]:
    """A design's keys, for an army to hold under its own rules."""
    return {key: value for key, value in content if key != "house_rules"}


def ids_in_json(content: dict[str, Any]) -> set[str]:
    """Of a stored version, which is not validated for it."""
    lines = (line.get("design") for line in content.get("lines", ()))
    return {each for each in (content.get("catalogue"), content.get("house_rules"), *lines) if each}
