"""Fill the last points: the part of an army's editor that offers combinations, and adds the chosen one."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

from builder.forms._stamps import stamp
from builder.forms.army import ArmyEditor
from builder.models import Refused
from builder.rules import limits
from builder.rules._combinations import combinations

_JUST_ASKED = "asked"
_PICK = re.compile(r"(\w+)\.([\w-]+)\.(\d{1,3})", re.ASCII)


@dataclass(frozen=True)
class Filler:
    op: str
    units: list[tuple[str, int]]
    """Each name, and how many."""
    points: int
    spare: int


class FillingEditor(ArmyEditor):
    """The hidden input `filling` stamps what the combinations on the page were worked out for."""

    _SETTINGS: ClassVar[tuple[str, ...]] = ("filling",)
    _ADDING_VERBS: ClassVar[tuple[str, ...]]

    def _fill_prices(self) -> dict[str, int]:
        """Of every unit that may be offered, by the operation that adds one."""
        raise NotImplementedError

    def _fill_names(self, ops: Collection[str]) -> dict[str, str]:
        raise NotImplementedError

    def _fill_filters(self) -> Any:
        """Whatever else `_fill_prices` goes by."""

    @property
    def _room(self) -> int:
        return limits.UNITS_AN_ARMY - self.army.size

    @property
    def can_fill(self) -> bool:
        return (self.points_left or 0) > 0 and self._room > 0

    @cached_property
    def filling(self) -> str:
        """Empty unless the player has asked, and nothing that matters has changed since."""
        asked = self.typed.get("filling")
        if not (asked and self.can_fill):
            return ""
        prices = [self.army.rulings.as_json(), self.house_rules and self.house_rules.as_json()]
        now = stamp([self.points_left, self._room, prices, self._fill_filters()])
        return now if asked in (now, _JUST_ASKED) else ""

    @cached_property
    def fillers(self) -> list[Filler]:
        left = self.points_left or 0
        found = combinations(self._fill_prices(), left, self._room)
        names = self._fill_names({op for each in found for op, _ in each.counts})
        return [
            Filler(
                "take:" + "+".join(f"{op.replace(':', '.')}.{count}" for op, count in each.counts),
                [(names.get(op, "?"), count) for op, count in each.counts],
                each.points,
                left - each.points,
            )
            for each in found
        ]

    def do_fill(self, wanted: str = "open") -> None:
        self.typed["filling"] = _JUST_ASKED if wanted == "open" else ""
        self.focus = "fill"

    def do_take(self, combination: str) -> None:
        picks = [(verb, key, int(count)) for verb, key, count in _PICK.findall(combination)]
        is_ours = all(verb in self._ADDING_VERBS and count for verb, _, count in picks)
        if not (
            self.typed.get("filling") and is_ours and sum(pick[2] for pick in picks) <= limits.UNITS_AN_ARMY
        ):
            raise Refused(f"The {self.item.noun} has changed since that was offered, so it was not added.")
        for verb, key, count in picks:
            for _ in range(count):
                getattr(self, f"do_{verb}")(key)
        self.typed["filling"], self.focus = "", "add-title"
