"""What a device may mark, and which of two marks on one box stands.

A box is named `unit.track.number`, such as `2.armor1.5`, each counting from 1.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Self

from builder._pacing import paced
from builder.rules import limits
from builder.rules._causes import Unreadable, refuse, shown
from builder.rules._live_plans import Plan
from builder.rules._table import RULES
from builder.rules.army import Army
from builder.rules.records import whole
from builder.rules.table import GAMES

TURN, ENDED, FOLLOWED = "turn", "ended", "followed"
MOST_TURNS = 999
# The game's own values merge as boxes do.
_HIGHEST = {TURN: MOST_TURNS, ENDED: 1, FOLLOWED: 1}
_BOX = re.compile(r"([1-9][0-9]{0,2})\.([a-z0-9]{1,16})\.([1-9][0-9]{0,2})")

Mark = tuple[Annotated[int, whole(0, 10**15)], Annotated[int, whole(0, MOST_TURNS)]]
"""When it was made, in milliseconds, and its value. Of two, the greater stands, whichever came first."""
Marks = Mapping[str, Mark]


def plans_of(army: Army[Any]) -> list[Plan]:
    """One for each line, which its copies share."""
    plans, tracks = [], 0
    for unit in paced(army.units):
        plans.append(RULES[GAMES[army.game]].live.plan_of(unit, army))
        if (tracks := tracks + len(plans[-1].tracks)) > (most := limits.TRACKS_A_LIVE_GAME):
            raise Unreadable(f"its designs have more than {most:,} rows of boxes, weapons included")
    return plans


@dataclass(frozen=True)
class Boxes:
    """Which boxes an army has."""

    sizes: tuple[dict[str, int], ...]
    """Of each copy's tracks."""
    secret_tracks: frozenset[str]

    @classmethod
    def of(cls, army: Army[Any]) -> Self:
        plans = plans_of(army)
        lines = [{track.key: track.size for track in plan.tracks} for plan in plans]
        return cls(
            tuple(line for line, unit in zip(lines, army.units, strict=True) for _ in range(unit.count)),
            frozenset(track.key for plan in plans for track in plan.tracks if track.is_secret),
        )

    def _has(self, box: str) -> bool:
        found = _BOX.fullmatch(box)
        if not found or int(found[1]) > len(self.sizes):
            return False
        return int(found[3]) <= self.sizes[int(found[1]) - 1].get(found[2], 0)

    def check(self, marks: Marks) -> None:
        for box, (_, value) in marks.items():
            if not (box in _HIGHEST or self._has(box)):
                raise refuse(["marks"], f"the army has no box {shown(box)}")
            if value > _HIGHEST.get(box, 1):
                raise refuse(["marks", box], f"must be 0 or 1, not {value}")

    def is_secret(self, box: str) -> bool:
        found = _BOX.fullmatch(box)
        return found is not None and found[2] in self.secret_tracks


def damage_in(army: Army[Any], marks: Marks) -> tuple[dict[str, Any], ...]:
    """Each copy's state, for printing."""
    counts: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for box, (_, value) in marks.items():
        if found := _BOX.fullmatch(box):
            counts[int(found[1])][found[2]] += value
    damage_of = RULES[GAMES[army.game]].live.damage_of
    return tuple(damage_of(copy.unit, army, counts[place]) for place, copy in enumerate(army.copies(), 1))
